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
const DOT = /^(?:strict\s+)?(?:di)?graph(?:\s+(?:"[^"]*"|[\p{L}\d_.-]+))?\s*\{/iu;
/** Up to the brace, which a key and its colon must follow: `{a} - {b}` is graph text. */
const DICTIONARY = /^(?:[\w .]+=\s*)?(?=\{(?:\s|#.*\n)*(?:u?"[^"\n]*"|u?'[^'\n]*'|[\w.]+)\s*:)/;

/** `isTable` is set if the user has said that it is one. */
export function formatOf(text: string, isTable: boolean): Format {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const { length } = COMMENTS.exec(sample)![0];
  if (DOT.test(sample.slice(length))) return { kind: 'dot' };
  const opening = DICTIONARY.exec(sample.slice(length));
  if (opening) return { kind: 'dictionary', from: length + opening[0].length };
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
