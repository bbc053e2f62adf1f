// Splitting a spreadsheet's rows into cells, for every reader. CSV libraries do not serve here: typed
// rows have spaces before their quotes, and a board in brackets holds commas that part no cells.

export interface CellRow {
  /** A quoted cell is given without its quotes. Any other keeps the spaces round it. */
  readonly cells: string[];
  /** Where the next row begins. */
  readonly end: number;
  /** Whether a cell begins with a quote but does not end at its closing quote. */
  readonly hasBadQuotes: boolean;
}

export interface CellFormat {
  /** One character. */
  readonly separator: string;
  /** Whether brackets hide separators as quotes do, so that `easy,[1,2,3,0],4` has three cells. */
  readonly brackets?: boolean;
}

const DEPTH_CHANGES: Record<string, number> = { '[': 1, '(': 1, '{': 1, ']': -1, ')': -1, '}': -1 };

/** 1 for a bracket that opens, -1 for one that closes, and otherwise 0. */
export const depthChange = (char: string): number => DEPTH_CHANGES[char] ?? 0;

/** The row that begins at `from`. It ends at the first `\n` that is not inside a quoted cell. */
export function rowAt(text: string, from: number, { separator, brackets }: CellFormat): CellRow {
  const cells: string[] = [];
  let hasBadQuotes = false;
  for (let start = from; ;) {
    const opening = afterSpaces(text, start, separator);
    const closing = text[opening] === '"' ? closingQuote(text, opening) : -1;
    let end = closing < 0 ? start : afterSpaces(text, closing + 1, separator);
    if (closing >= 0 && endsCell(text, end, separator)) {
      cells.push(text.slice(opening + 1, closing).replaceAll('""', '"'));
    } else {
      hasBadQuotes ||= text[opening] === '"';
      end = (brackets ? endOutsideBrackets : endOfCell)(text, start, separator);
      cells.push(text.slice(start, end));
    }
    if (text[end] !== separator) return { cells, end: end + 1, hasBadQuotes };
    start = end + 1;
  }
}

/** The cells of one line. */
export const cellsOf = (line: string, format: CellFormat): string[] => rowAt(line, 0, format).cells;

const endsCell = (text: string, at: number, separator: string): boolean =>
  at >= text.length || text[at] === separator || text[at] === '\n';

function afterSpaces(text: string, at: number, separator: string): number {
  const isSpace = (char: string) => (char <= ' ' || char > '~') && char.trim() === '';
  while (!endsCell(text, at, separator) && isSpace(text[at])) at++;
  return at;
}

/** Inside quotes, `""` stands for one quote. Gives -1 if they are never closed. */
function closingQuote(text: string, opening: number): number {
  let at = text.indexOf('"', opening + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

function endOfCell(text: string, at: number, separator: string): number {
  while (!endsCell(text, at, separator)) at++;
  return at;
}

function endOutsideBrackets(text: string, at: number, separator: string): number {
  for (let depth = 0, isQuoted = false; at < text.length && text[at] !== '\n'; at++) {
    if (text[at] === '"') isQuoted = !isQuoted;
    else if (!isQuoted) depth += depthChange(text[at]);
    if (text[at] === separator && depth <= 0 && !isQuoted) break;
  }
  return at;
}
