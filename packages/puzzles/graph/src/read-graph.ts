import { InputError, refuseUnknownOptions, type Remark } from '@statespace/core';
import { count, counted } from '@statespace/text';
import { badOption } from '@statespace/text/advice';
import { ReadReport, LINE_END } from '@statespace/text/reading';
import {
  GraphBuilder,
  normalName,
  normalNameInTable,
  MOST_ITEMS,
  tooMany,
  type Reading,
} from './builder.js';
import { readDot } from './dot/read-dot.js';
import { formatOf, type Format } from './format.js';
import { madeTwoWay, type Graph, type GraphEdge } from './graph.js';
import { readDictionary } from './read-dictionary.js';
import { readDimacs } from './read-dimacs.js';
import { readText } from './read-text.js';
import { readTable } from './table/read-table.js';

/** How to read a graph. */
export interface GraphFormat {
  /** Makes every edge two-way. Without it the rows of a CSV are one-way. */
  readonly undirected?: boolean;
  /** Takes look-alike names, such as `Arad` and `ARAD`, for two nodes instead of refusing them. */
  readonly exactNames?: boolean;
  /** The decimal mark of a CSV's costs. Needed only if nothing tells what `1,250` or `1.250` is. */
  readonly decimal?: 'point' | 'comma';
  /** Which columns of a table are `FROM,TO` or `FROM,TO,COST`: their headings, or numbers from 1. */
  readonly columns?: string;
}

export const FORMAT_OPTIONS = ['undirected', 'exactNames', 'decimal', 'columns'];

const LONGEST_TEXT = 100_000_000;
/** Of DOT or a dictionary, which is parsed whole before any edge is added. */
const LONGEST_PARSED = 5_000_000;

/**
 * Reads graph text, a table of edges, a labelled matrix, DIMACS, DOT or a dictionary of neighbours,
 * whichever it is given. It throws an `InputError` for bad text, and passes `tell` what it skipped
 * or guessed, and last how it read the text.
 *
 * @example
 * ```ts
 * readGraph('from,to,cost\nA,B,5', { undirected: true }).nodes; // ['A', 'B']
 * ```
 */
export function readGraph(
  text: string,
  options: GraphFormat = {},
  tell?: (remark: Remark) => void,
): Graph {
  refuseUnknownOptions(options, FORMAT_OPTIONS);
  const { undirected, exactNames, decimal, columns } = options;
  if (decimal !== undefined && decimal !== 'point' && decimal !== 'comma') {
    throw badOption('decimal', `write point or comma, not "${String(decimal)}"`);
  }
  if (text.length > LONGEST_TEXT) {
    throw new InputError(`a graph may have at most ${count(LONGEST_TEXT)} characters`);
  }
  const unmarked = text.replace(/^\ufeff/, '');
  const plain = unmarked.includes('\r') ? unmarked.replace(LINE_END, '\n') : unmarked;
  checkLineCount(plain);
  const format = formatOf(plain, columns !== undefined);
  const isTable = format.kind === 'table';
  if (columns !== undefined && !isTable) {
    throw badOption('columns', 'this graph is no table, so it has no columns');
  }
  const builder = new GraphBuilder(
    exactNames ? undefined : isTable ? normalNameInTable : normalName,
  );
  const report = new ReadReport(plain, tell);
  const { how, details = [], ...ends } = read(plain, format, options, builder, report);
  if (builder.nodes.size === 0)
    throw new InputError('the graph has no edges; write one as A - B: 5');
  const edges = undirected ? madeTwoWay(builder.edges) : builder.edges;
  report.close(how, [...details, `${counted(builder.nodes.size, 'node')}, ${tally(edges)}`]);
  return { nodes: [...builder.nodes.keys()], edges, ...ends };
}

function read(
  text: string,
  format: Format,
  options: GraphFormat,
  builder: GraphBuilder,
  report: ReadReport,
): Reading {
  if (format.kind === 'text') return readText(text, builder, report);
  if (format.kind === 'table') return readTable(text, { ...options, ...format }, builder, report);
  if (format.kind === 'dimacs') return readDimacs(text, builder, report);
  if (text.length > LONGEST_PARSED) {
    throw new InputError(
      `DOT or a dictionary may have at most ${count(LONGEST_PARSED)} characters; save a larger graph as a table of edges`,
    );
  }
  return format.kind === 'dictionary'
    ? readDictionary(text, format.from, builder, report)
    : readDot(text, builder, report);
}

function tally(edges: readonly GraphEdge[]): string {
  const twoWay = edges.reduce((sum, edge) => sum + Number(edge.twoWay), 0);
  const oneWay = edges.length - twoWay;
  if (twoWay === 0) return counted(oneWay, 'one-way edge');
  return (oneWay > 0 ? `${count(oneWay)} one-way and ` : '') + counted(twoWay, 'two-way edge');
}

/** Counting is far quicker than reading, so a graph that is too large is refused without a wait. */
function checkLineCount(text: string): void {
  for (let line = 1, start = 0; start < text.length; line++) {
    if (line > MOST_ITEMS) throw tooMany('lines', line);
    start = text.indexOf('\n', start) + 1 || text.length;
  }
}
