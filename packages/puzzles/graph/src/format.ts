// Telling the formats of graphs apart.
import { isClosing, linesOf } from '@statespace/text/reading';
import { MarkedText } from './marked-text.js';
import { isNumber } from './numbers.js';
import { isDimacs } from './read-dimacs.js';
import { startsWithKeyword } from './read-text.js';
import { isHeader } from './table/headings.js';
import { firstRowsOf, SPACES, wordsOf, type TableRow } from './table/rows.js';

export type Format =
  | { readonly kind: 'text' | 'dot' | 'dimacs' }
  | { readonly kind: 'dictionary'; readonly from: number }
  | { readonly kind: 'table'; readonly delimiter: string };

/** A comma comes last because it may also stand inside the cells of the others, as in `2,5`. */
const DELIMITERS = ['\t', ';', '；', '|', ',', '，'];
const SAMPLE_LENGTH = 100_000;

const COMMENTS = /^(?:\s+|(?:#|\/\/).*|\/\*[^]*?\*\/)*/;
const PREAMBLE = /^(?:\s+|(?:#|\/\/|import \w|from [\w.]+ import ).*|\/\*[^]*?\*\/)*/;
const DOT = /^(?:strict\s+)?(?:di)?graph(?:\s+(?:"[^"]*"|[\p{L}\d_.-]+))?\s*\{/iu;
/** Up to the brace, which a key and its colon must follow: `{a} - {b}` is graph text. */
const DICTIONARY = /^(?:[\w .]+=\s*)?(?=\{(?:\s|#.*\n)*(?:u?"[^"\n]*"|u?'[^'\n]*'|[\w.]+)\s*:)/;

/** Where the brace is, if the text begins with a dictionary after any comments and imports. */
export function dictionaryStart(text: string): number | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const { length } = PREAMBLE.exec(sample)![0];
  const opening = DICTIONARY.exec(sample.slice(length));
  return opening ? length + opening[0].length : undefined;
}

/** `isTable` is set if the user has said that it is one. */
export function formatOf(text: string, isTable: boolean): Format {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const { length } = COMMENTS.exec(sample)![0];
  if (DOT.test(sample.slice(length))) return { kind: 'dot' };
  const from = dictionaryStart(sample);
  if (from !== undefined) return { kind: 'dictionary', from };
  if (isDimacs(sample)) return { kind: 'dimacs' };

  const lines = [...linesOf(sample)].map(({ content }) => MarkedText.ofLine(content));
  // A later version may look like anything, and must still be refused as that.
  if (/^version \d+(;|$)/.test(lines.find(({ marks }) => marks)?.marks ?? ''))
    return { kind: 'text' };
  const present = DELIMITERS.filter((candidate) => sample.includes(candidate));
  const found = delimiterOf(sample, lines, present);
  const delimiter = isSpaced(lines, found)
    ? SPACES
    : (found ?? (isTable ? (present[0] ?? SPACES) : undefined));
  return delimiter ? { kind: 'table', delimiter } : { kind: 'text' };
}

/** The delimiter, if the text is CSV: it has a header, or more lines like rows than like statements. */
function delimiterOf(
  sample: string,
  lines: MarkedText[],
  candidates: string[],
): string | undefined {
  let best: { delimiter?: string; score: number } = { score: 0 };
  for (const delimiter of candidates) {
    let score = 0;
    for (const row of firstRowsOf(sample, delimiter)) {
      const line = lines[row.line - 1];
      if (isHeader(row) && line.marks !== '' && !isStatement(line, row)) return delimiter;
      score += edgeScoreOf(row, line);
    }
    if (score > best.score) best = { delimiter, score };
  }
  return best.delimiter;
}

/**
 * Whether most lines are words between spaces. No line of graph text is, since each has a link or a
 * keyword. Against a delimiter only lines with a cost count, such as `A B 2,5`.
 */
function isSpaced(lines: MarkedText[], delimiter?: string): boolean {
  if (delimiter === '\t') return hasTabsAmongSpaces(lines);
  if (delimiter !== undefined && delimiter !== ',') return false;
  let lead = 0;
  for (const { text, marks } of lines.slice(0, 200)) {
    const words = wordsOf(text);
    if (marks === '' || /^\d+$/.test(text) || isClosing(text)) continue;
    const [from, to, cost = ''] = words;
    const ends = `${from} ${to}`;
    const isEdge =
      words.length === 3 && isNumber(cost) && !/[,;:=>↔→]|(^| )[-–—]|[-–—]( |$)/.test(ends);
    if (isEdge) lead += /[-–—]/.test(ends) ? 0.5 : 1;
    else if (delimiter) lead--;
    else if (/[-:=>↔]/.test(marks)) lead--;
    else if (words.length > 1) lead++;
  }
  return lead >= 1;
}

/**
 * Whether the edges were typed with spaces here and tabs there. Every line with a tab must then be an
 * edge by its words. So must one without, and it must not be a title such as `Road map 2024`: either
 * it names a node of another line, or the tabs alone leave some edge without its three cells.
 */
function hasTabsAmongSpaces(lines: MarkedText[]): boolean {
  const rows = lines
    .slice(0, 200)
    .filter(({ marks }) => marks !== '')
    .map(({ text }) => ({ words: wordsOf(text), cells: text.split(/\t+/).length }));
  const edges = rows.filter(({ words }) => words.length === 3 && isNumber(words[2]));
  if (rows.some(({ words, cells }) => cells > 1 && words.length !== 3)) return false;
  const sharesNode = (edge: (typeof edges)[0]) =>
    edges.some(
      (other) =>
        other !== edge &&
        edge.words.slice(0, 2).some((name) => other.words.slice(0, 2).includes(name)),
    );
  const hasShortRow = edges.some(({ cells }) => cells === 2);
  return edges.some((edge) => edge.cells === 1 && (hasShortRow || sharesNode(edge)));
}

const filled = ({ cells }: TableRow): string[] => cells.filter((cell) => cell !== '');

const isStatement = (line: MarkedText, row: TableRow): boolean =>
  startsWithKeyword(line) ||
  /[:>↔]/.test(line.marks) ||
  filled(row).every((cell) => /[-–—]/.test(cell)) ||
  filled(row).some((cell) => /^[-–—]+$/.test(cell));

/** A row with a cost outweighs a title or two that look like statements. */
function edgeScoreOf(row: TableRow, line: MarkedText): number {
  if (line.marks === '') return 0;
  const cells = filled(row);
  if (cells.length >= 3 && isNumber(cells[2]) && !startsWithKeyword(line)) return 3;
  if (isStatement(line, row)) return -1;
  return cells.length >= 2 ? 1 : 0;
}
