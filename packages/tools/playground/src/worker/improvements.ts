import type { Path } from '@statespace/core';
import { sizeOf } from './ending.js';
import type { Improvement } from './messages.js';
import type { Subject } from './subject.js';

const MOST_LISTED = 12;
const MOST_MOVES = 1000;

/** Each solution that was the best of its time. */
export class Improvements {
  private readonly found: Improvement[] = [];

  constructor(private readonly subject: Subject) {}

  note(step: number, best: Path<unknown, unknown> | undefined): void {
    if (!best || best.cost === this.found.at(-1)?.cost) return;
    const { moves, states, cost } = best;
    const names = moves
      .slice(0, MOST_MOVES)
      .map((move, at) => this.subject.nameMove(move, states[at]));
    const text = names.join(' ') + (moves.length > MOST_MOVES ? ' …' : '');
    this.found.push({ step, cost, size: sizeOf(best, this.subject), moves: text });
  }

  /** The latest comes first. */
  upTo(step: number): Improvement[] {
    const end = this.found.findLastIndex((one) => one.step <= step) + 1;
    return this.found.slice(Math.max(0, end - MOST_LISTED), end).reverse();
  }
}
