// Text that would make a board, but likely not the one that was meant.
import { InputError } from '@statespace/core';
import { cite } from '@statespace/text/reading';
import type { BoardFormat } from './board.js';
import type { Entry } from './entries.js';
import { GIVE_GOAL_APART } from './shape.js';
import { isFullSet } from './tiles.js';

const NAMES_GOAL = /^"?(?:goal|target|final|end(?! of )|目标)(?![a-z])/i;
const NAMES_START = /^"?(?:start|initial|初始)(?![a-z])/i;

export function refuseUnclear(
  { strays: [stray], loose, line, text, tiles }: Entry,
  format: BoardFormat,
): void {
  const run = format.blank && !isFullSet(tiles, true) && /\b[1-8]{8}\b/.exec(text)?.[0];
  if (run && new Set(run).size === 8) {
    throw new InputError(
      `${cite(run)} has no blank; write it as 0 or x. A spreadsheet drops a leading 0 unless the column is text`,
      line,
    );
  }
  if (stray !== undefined) {
    const advice = /^[\dxX_*]+$/.test(stray)
      ? 'above ten tiles, put spaces or commas between them'
      : text.startsWith('{')
        ? 'in JSON, give the list of tiles alone'
        : `write a number${format.blank ? ', or 0 or x for the blank' : ''}`;
    throw new InputError(`${cite(stray)} is not a tile; ${advice}`, line);
  }
  if (loose && format.strictRows) {
    throw new InputError(
      'these groups could be rows or one list; put / between rows, or separate all tiles alike',
      line,
    );
  }
}

/** Read as two instances, a start and its goal would both be answered, and both wrongly. */
export function refuseStartWithGoal(label = '', following: Entry): void {
  const nextLabel = following.name ?? (following.rows.length === 0 ? following.text : '');
  if (nextLabel === '') return;
  if (!(NAMES_GOAL.test(label) ? NAMES_START : NAMES_GOAL).test(nextLabel)) return;
  throw new InputError(
    'the text holds both a start and a goal; keep one',
    following.line,
    GIVE_GOAL_APART,
  );
}
