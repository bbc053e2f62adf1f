import { InputError } from '@statespace/core';
import { count, counted } from '@statespace/text';
import { cite, linesOf, type ReadReport } from '@statespace/text/reading';
import { MOST_ITEMS, tooMany, type GraphBuilder, type Reading } from './builder.js';
import { costFrom } from './numbers.js';

const PROBLEM = /^\s*p\s+sp\s+(\d+)\s+(\d+)\s*$/;
const ARC = /^\s*a\s+(\d+)\s+(\d+)\s+(\S+)\s*$/;
const COMMENT = /^\s*(c(\s|$)|#)/;

export const isDimacs = (text: string): boolean =>
  /^[ \t]*p[ \t]+sp[ \t]+\d+[ \t]+\d+\s*$/m.test(text);

/** Reads the `.gr` format of the DIMACS challenge on shortest paths. */
export function readDimacs(text: string, builder: GraphBuilder, report: ReadReport): Reading {
  let promise: { nodes: number; arcs: number; line: number } | undefined;
  /** By number, so that a name is made and checked once. */
  let names: (string | undefined)[] = [];

  function nodeFor(number: number, line: number): string {
    if (number >= 1 && number <= promise!.nodes)
      return (names[number] ??= builder.addNode(String(number), line));
    throw new InputError(`node ${number} is not one of 1 to ${promise!.nodes}`, line);
  }

  for (const each of linesOf(text)) {
    const { content, line } = each;
    const arc = promise && ARC.exec(content);
    const problem = !promise && PROBLEM.exec(content);
    if (arc) {
      const [from, to] = [nodeFor(Number(arc[1]), line), nodeFor(Number(arc[2]), line)];
      builder.addEdge({ from, to, cost: costFrom(arc[3], 'point', line), twoWay: false }, line);
      report.use(line);
    } else if (problem) {
      promise = { nodes: Number(problem[1]), arcs: Number(problem[2]), line };
      if (promise.nodes > MOST_ITEMS) throw tooMany('nodes', line);
      if (promise.arcs > MOST_ITEMS) throw tooMany('edges', line);
      names = new Array(promise.nodes + 1);
      report.use(line);
    } else if (COMMENT.test(content)) {
      report.comment(each, /\d\s+\d+\s+\d+\s*$/.test(content));
    } else if (content.trim() !== '') {
      const expected = promise ? 'a FROM TO COST' : 'p sp NODES ARCS';
      throw new InputError(`${cite(content)} is not "${expected}", nor a comment after c`, line);
    }
  }
  const { nodes, arcs, line } = promise!;
  if (arcs !== builder.edges.length) {
    const found = count(builder.edges.length);
    throw new InputError(
      `this line promises ${counted(arcs, 'arc')}, but the file has ${found}`,
      line,
    );
  }
  for (let number = 1; number <= nodes; number++) nodeFor(number, line);
  return { how: 'DIMACS' };
}
