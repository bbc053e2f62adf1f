// Estimates that come apart from the edges: a name and a number to a line, or a dictionary.
import { InputError } from '@statespace/core';
import { counted } from '@statespace/text';
import { faultInOption, remarkOnOption } from '@statespace/text/advice';
import { cellsOf } from '@statespace/text/cells';
import {
  abridged,
  cite,
  isClosing,
  isFence,
  LINE_END,
  linesOf,
  ReadReport,
  type Tell,
} from '@statespace/text/reading';
import { EstimateList, INFINITY } from './estimate-list.js';
import { dictionaryStart } from './format.js';
import { tidyName, unknownNode } from './graph.js';
import { dictionariesFrom, type Dictionary } from './literal.js';
import { isNumber, type DecimalMark } from './numbers.js';
import { decimalMarks } from './table/table.js';

/** `Rimnicu Vilcea 193`, `Arad: 366` or `h(A) = 3`. The name takes all but the last word. */
const TYPED = /^(.*?[^\s:=])(?:\s*[:=]\s*|\s+)([^\s:=]+)$/;
const LONGEST_LINE = 1000;

/** An estimate as it was written. */
interface Written {
  readonly name: string;
  readonly value: string;
  readonly line?: number;
  readonly mark?: DecimalMark;
}

function estimatesOf(written: Written[], nodes: ReadonlySet<string>, report?: ReadReport) {
  const list = new EstimateList();
  for (const { name, value, line, mark } of written) {
    if (!nodes.has(name)) throw unknownNode(name, nodes, 'estimate', line);
    list.add(name, value, line, mark);
  }
  const lacking = [...nodes].filter((node) => !list.byName.has(node));
  if (lacking.length > 0) {
    const names = abridged(lacking.slice(0, 4).map(cite), lacking.length);
    report?.note(`there is no estimate for ${names}, so 0 is used`);
  }
  return list.byName;
}

export const holdsOnlyNumbers = ({ entries }: Dictionary): boolean =>
  entries.length > 0 && entries.every(([key, value]) => 'value' in key && value.kind === 'number');

export function estimatesIn(
  dictionary: Dictionary,
  nodes: ReadonlySet<string>,
  report: ReadReport,
) {
  const written = dictionary.entries.map((entry) => {
    const [name, value] = entry.map((part) => ('value' in part ? part.value : part.source));
    return { name: tidyName(name), value, line: entry[0].line };
  });
  report.use(dictionary.line, dictionary.lastLine);
  return estimatesOf(written, nodes, report);
}

type GivenEstimates = string | ReadonlyMap<string, number> | Readonly<Record<string, number>>;

/** Reads the option `estimates`. Its faults and notes name that option, and their line in it. */
export function readEstimates(
  given: GivenEstimates,
  nodes: readonly string[],
  decimal?: DecimalMark,
  tell?: Tell,
): Map<string, number> {
  const passOn: Tell = (remark) => tell?.(remarkOnOption('estimates', remark));
  try {
    if (typeof given === 'string') return readText(given, new Set(nodes), decimal, tell && passOn);
    const entries: [unknown, unknown][] =
      Symbol.iterator in given ? [...given] : Object.entries(given);
    const written = entries.map(([name, h]) => ({
      name: tidyName(String(name)),
      value: String(h),
    }));
    return estimatesOf(written, new Set(nodes));
  } catch (error) {
    throw faultInOption('estimates', error);
  }
}

function readText(typed: string, nodes: Set<string>, decimal?: DecimalMark, tell?: Tell) {
  const text = typed.replace(/^\ufeff/, '').replace(LINE_END, '\n');
  const report = new ReadReport(text, tell);
  const from = dictionaryStart(text);
  let estimates: Map<string, number>;
  if (from === undefined)
    estimates = estimatesOf(linesIn(text, nodes, decimal, report), nodes, report);
  else {
    const [first, ...others] = dictionariesFrom(text, from);
    const second = others.find(holdsOnlyNumbers);
    if (second)
      throw new InputError('this is a second dictionary of estimates; keep one', second.line);
    estimates = estimatesIn(first, nodes, report);
    for (const line of linesOf(text, Infinity))
      if (/^\s*#/.test(line.content)) report.comment(line);
  }
  if (estimates.size === 0)
    throw new InputError('there are none; write each as a line such as A 5');
  report.close(counted(estimates.size, 'estimate'));
  return estimates;
}

function linesIn(
  text: string,
  nodes: Set<string>,
  decimal: DecimalMark | undefined,
  report: ReadReport,
) {
  const rows: { cells: string[]; line: number }[] = [];
  for (const each of linesOf(text, LONGEST_LINE)) {
    const { content, line } = each;
    const cells = pairIn(content.replace(/\s#\s.*/, ''), nodes);
    const isOfNode = nodes.has(cells[0]);
    const hasNumber = cells.some((cell) => isNumber(cell) || INFINITY.test(cell));
    if (cells.length === 0) continue;
    if (!isOfNode && /^\s*(#|\/\/)/.test(content)) report.comment(each, hasNumber);
    else if (!isOfNode && (isClosing(content) || isFence(content))) report.skip(each);
    else if (!isOfNode && !hasNumber && rows.length === 0) report.skip(each, 'a heading');
    else if (cells.length !== 2) {
      throw new InputError(`${cite(content)} is not a name and a number, as in A 5`, line);
    } else {
      report.use(line);
      rows.push({ cells, line });
    }
  }
  const delimiter = text.includes(';') ? ';' : ',';
  const markOf = decimalMarks({ delimiter, decimal }, rows, (column) => column === 1);
  return rows.map(({ cells: [name, value], line }) => ({
    name,
    value,
    line,
    mark: markOf(value, line),
  }));
}

/** The cells of a line, by whichever separator gives a node and one cell more. */
function pairIn(typed: string, nodes: Set<string>): string[] {
  const content = typed.replace(/[，；：＝]/g, (wide) => wide.normalize('NFKC'));
  const separated = ['\t', ';', '|', ',']
    .filter((separator) => content.includes(separator))
    .map((separator) => cellsOf(content, { separator }).map(tidyName).filter(Boolean));
  const [, name, value] = TYPED.exec(tidyName(content).replace(/[,;]$/, '')) ?? [];
  const bare = name
    ?.replace(/^h\s*\((.*)\)$/i, '$1')
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2');
  const readings = [
    ...separated,
    ...(name === undefined ? [] : [[nodes.has(name) ? name : bare, value]]),
    [tidyName(content)].filter(Boolean),
  ];
  return readings.find((cells) => cells.length === 2 && nodes.has(cells[0])) ?? readings[0];
}
