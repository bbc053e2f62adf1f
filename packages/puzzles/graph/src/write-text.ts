import { writeName } from './edge-text.js';
import type { GraphProblem } from './problem.js';
import { VERSION } from './read-text.js';

/** The problem as one line of graph text. */
export function writeText({ graph, start, goals, estimates }: GraphProblem): string {
  const list = (names: readonly string[]) => names.map(writeName).join(', ');
  const linked = new Set(graph.edges.flatMap(({ from, to }) => [from, to]));
  const unlinked = graph.nodes.filter((node) => !linked.has(node));
  return [
    `version ${VERSION}`,
    `start: ${writeName(start)}`,
    `goal: ${list(goals)}`,
    ...graph.edges.map(
      ({ from, to, cost, twoWay }) =>
        `${writeName(from)} ${twoWay ? '-' : '->'} ${writeName(to)}: ${cost}`,
    ),
    ...(unlinked.length > 0 ? [`nodes: ${list(unlinked)}`] : []),
    ...[...estimates].map(([node, h]) => `h(${writeName(node)}) = ${h}`),
  ].join('; ');
}
