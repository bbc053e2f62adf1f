// Telling a CSV edge list from graph text.
import { isHeader } from './csv-columns.js';
import { firstRowsOf, type Row } from './csv-rows.js';
import { linesOf, MarkedText } from './marked-text.js';
import { isNumber } from './numbers.js';
import { startsWithKeyword } from './read-text.js';

/** A comma comes last because it may also stand inside the cells of the others, as in `2,5`. */
const DELIMITERS = ['\t', ';', '；', '|', ',', '，'];
const SAMPLE_LENGTH = 100_000;

/** The delimiter, if the text is CSV: it has a header, or more lines like rows than like statements. */
export function csvDelimiterOf(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const lines = [...linesOf(sample)].map(([content]) => MarkedText.ofLine(content));
  // A later version may look like anything, and must still be refused as that.
  if (/^version \d+(;|$)/.test(lines.find(({ marks }) => marks)?.marks ?? '')) return undefined;
  let best: { delimiter?: string; score: number } = { score: 0 };
  for (const delimiter of DELIMITERS.filter((candidate) => sample.includes(candidate))) {
    const rows = firstRowsOf(sample, delimiter);
    let score = 0;
    for (const row of rows) {
      const line = lines[row.line - 1];
      if (isHeader(row) && line.marks !== '' && !isStatement(line, row)) return delimiter;
      score += likenessToEdge(row, line);
    }
    if (score > best.score) best = { delimiter, score };
  }
  return best.delimiter;
}

const filled = ({ cells }: Row): string[] => cells.filter((cell) => cell !== '');

const isStatement = (line: MarkedText, row: Row): boolean =>
  startsWithKeyword(line) ||
  /[:>↔]/.test(line.marks) ||
  filled(row).every((cell) => /[-–—]/.test(cell)) ||
  filled(row).some((cell) => /^[-–—]+$/.test(cell));

/** A row with a cost outweighs a title or two that look like statements. */
function likenessToEdge(row: Row, line: MarkedText): number {
  if (line.marks === '') return 0;
  const cells = filled(row);
  if (cells.length >= 3 && isNumber(cells[2]) && !startsWithKeyword(line)) return 3;
  if (isStatement(line, row)) return -1;
  return cells.length >= 2 ? 1 : 0;
}
