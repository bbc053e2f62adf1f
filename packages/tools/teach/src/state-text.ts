import { show } from '@statespace/core/internal';
import { drawState, type AnyProblem, type AnyPuzzle } from '@statespace/solver';

interface Instance {
  readonly puzzle: AnyPuzzle;
  readonly problem: AnyProblem;
}

/** A 10x10 board fits. A larger drawing is mostly scenery, which would bury the trace. */
const LARGEST_DRAWING = 400;

export function drawing({ puzzle, problem }: Instance, state: unknown): string {
  const drawn = drawState(puzzle, state, problem).replace(/\n+$/, '');
  return drawn.length > LARGEST_DRAWING ? show(state) : drawn;
}

/** The drawing on one line, with `/` between its rows: `867/254/3.1`. */
export function label(traced: Instance, state: unknown): string {
  const lines = drawing(traced, state).replaceAll('\t', ' ').split(/\r?\n/);
  const rows = lines.map((line) => line.trim().split(/ +/));
  const isBoard =
    rows.length > 1 &&
    rows.every(
      (row) => row.every((cell) => /^(\d+|\.)$/.test(cell)) && row.length === rows[0].length,
    );
  // Anywhere else a space may be an empty cell.
  if (!isBoard) return lines.join('/');
  const gap = rows.every((row) => row.every((cell) => cell.length === 1)) ? '' : ' ';
  return rows.map((row) => row.join(gap)).join('/');
}

const isCollection = (value: object): boolean =>
  value instanceof Set || value instanceof Map || ArrayBuffer.isView(value);

/** JSON for any state that the engines can compare, and a description of any other. */
export function json(state: unknown, isList = isCollection): string {
  const asJson = (_: string, value: unknown): unknown => {
    if (typeof value === 'bigint') return String(value);
    const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
    return isObject && isList(value) ? Array.from(value as Iterable<unknown>) : value;
  };
  try {
    return JSON.stringify(state, asJson) ?? 'null';
  } catch {
    return JSON.stringify(show(state));
  }
}
