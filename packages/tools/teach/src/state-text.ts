import type { PuzzleOptions } from '@statespace/core';
import { show } from '@statespace/core/internal';
import { drawState, type AnyProblem, type AnyPuzzle } from '@statespace/solver';

interface Instance {
  readonly puzzle: AnyPuzzle;
  readonly options: PuzzleOptions;
  readonly problem: AnyProblem;
}

/** A 10x10 board fits. A larger drawing, such as a map, would swamp the trace, so the raw state is shown. */
const LARGEST_DRAWING = 400;

export function drawing({ puzzle, options, problem }: Instance, state: unknown): string {
  const drawn = drawState(puzzle, state, problem, options).replace(/\n+$/, '');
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
