import {
  bfs,
  refuseUnknownOptions,
  type Puzzle,
  type PuzzleOptions,
  type Remark,
} from '@statespace/core';
import { advised, refusal } from '@statespace/text/advice';
import { estimates, overestimateIn } from './estimates.js';
import { tidyName } from './graph.js';
import { graphProblem, type GraphProblem } from './problem.js';
import { readEstimates } from './read-estimates.js';
import { readGraph, type GraphFormat } from './read-graph.js';
import { romania } from './romania.js';
import { writeText } from './write-text.js';

/** Weighted graphs, as the tools see them. */
export const graphs: Puzzle<string, string, GraphProblem> = {
  name: 'graph',
  description:
    'find a route through a graph: typed text, a table, DIMACS, DOT, a dictionary, or "romania"',
  options: {
    start: { kind: 'text', description: 'the node to start from' },
    goal: { kind: 'text', description: 'the node to reach, or several between commas' },
    estimates: {
      kind: 'file',
      description: "the nodes' estimates: a name and a number to a line, or a dictionary",
    },
    undirected: { kind: 'switch', description: 'make every edge two-way' },
    exactNames: { kind: 'switch', description: 'take names such as Arad and ARAD for two nodes' },
    columns: {
      kind: 'text',
      description: "FROM,TO,COST: a table's columns, by heading or by number from 1",
    },
    decimal: {
      kind: 'text',
      description: "point or comma: the decimal mark of a CSV's costs, where it is in doubt",
    },
  },
  heuristics: {
    estimates: {
      prepare(problem) {
        if (problem.estimates.size > 0 || !problem.graph.estimates?.size) return estimates;
        const own = problem.graph.goals?.slice(0, 5).join(', ') ?? 'another goal';
        throw refusal(`the graph's estimates are for ${own}, so they do not hold for this goal`, {
          option: 'heuristic',
          value: 'zero',
          note: 'until you have written new ones',
        });
      },
    },
  },

  parse(text, options, tell) {
    refuseUnknownOptions(options, Object.keys(graphs.options!));
    return [{ problem: problemFrom(text, options, tell) }];
  },
  print: writeText,

  recommend(problem) {
    if (problem.estimates.size === 0) return { engine: 'a-star', heuristic: 'zero' };
    // Estimates that are too high stay the graph's heuristic, for `check` to find them at fault.
    return { engine: overestimateIn(problem) ? 'uniform-cost' : 'a-star', heuristic: 'estimates' };
  },

  warnOfHeuristic: (name, problem) => (name === 'estimates' ? overestimateIn(problem) : undefined),

  explainUnsolvable({ graph, start, goals }, wording) {
    if (bfs(graphProblem(graph, { start, goals, undirected: true })).status === 'solved') {
      return advised(
        'a route exists against the direction of some edges',
        [{ option: 'undirected', note: 'to make them two-way' }],
        wording,
      );
    }
    const spellings = new Map<string, string>();
    for (const node of graph.nodes) {
      const other = spellings.get(node.toLowerCase());
      if (other) return `"${other}" and "${node}" are different nodes, since letter case counts`;
      spellings.set(node.toLowerCase(), node);
    }
    return undefined;
  },
};

function problemFrom(
  text: string,
  { start, goal, undirected, exactNames, decimal, columns, estimates: given }: PuzzleOptions,
  tell?: (remark: Remark) => void,
) {
  if (text.trim() === '') {
    throw refusal('give a graph: its text, or "romania" for the built-in map', {
      option: 'file',
      note: 'to read one',
    });
  }
  const graph = readGraph(
    /^romania$/i.test(text.trim()) ? romania : text,
    {
      undirected: undirected === true,
      exactNames: exactNames === true,
      decimal: decimal as GraphFormat['decimal'],
      columns: columns === undefined ? undefined : String(columns),
    },
    tell,
  );
  const goals = goal === undefined ? undefined : tidyName(String(goal));
  const mark = decimal as GraphFormat['decimal'];
  const read =
    given === undefined ? undefined : readEstimates(String(given), graph.nodes, mark, tell);
  if (read && [...(graph.estimates ?? [])].some(([node, h]) => read.get(node) !== h)) {
    tell?.({ text: "they replace the graph's own", advice: { field: 'estimates' } });
  }
  return graphProblem(graph, {
    estimates: read,
    start: start === undefined ? undefined : String(start),
    // A name may hold a comma, so the whole is tried as one name first.
    goals: goals !== undefined && graph.nodes.includes(goals) ? [goals] : goals?.split(/[,，]/),
  });
}
