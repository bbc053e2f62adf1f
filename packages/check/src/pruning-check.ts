// Move pruning drops a sequence only for another that is no longer and costs no more. So within any
// number of moves, the pruned sequences must reach every state, and as cheaply as all sequences do.
import { exceeds, type Cursor } from '@statespace/core';
import { No, show } from '@statespace/core/internal';
import { counted } from '@statespace/text';
import { OnwardCheck } from './onward-check.js';

const DEEPEST = 8;

/** Pruning rules are mostly the same everywhere, so look deep from the start, and briefly from a few others. */
function sequencesToTry(statesChecked: number): number {
  if (statesChecked === 0) return 120_000;
  return statesChecked < 32 || statesChecked % 4096 === 0 ? 2000 : 0;
}

/** What is wrong with `firstPruned`, if anything, in the sequences from the cursor's position. */
export function faultOfPruning<S, M>(
  cursor: Cursor<S, M>,
  statesChecked: number,
  tolerance: number,
): string | undefined {
  const most = sequencesToTry(statesChecked);
  for (let depth = 2; most > 0 && depth <= DEEPEST; depth++) {
    const all = new Sequences(cursor, 'all', depth, most);
    if (all.left < 0) return undefined;
    const pruned = new Sequences(cursor, 'pruned', depth, most);
    if (pruned.fault) return pruned.fault;
    for (const [position, { cost, moves }] of all.cheapest) {
      const kept = pruned.cheapest.get(position)?.cost ?? Infinity;
      if (!exceeds(kept, cost, tolerance)) continue;
      const rest = kept === Infinity ? 'none does' : `the cheapest costs ${kept}, not ${cost}`;
      return (
        `firstPruned drops the moves ${show(moves)}. Of the sequences that it keeps, of up to ` +
        `${counted(depth, 'move')}, one must lead to the same state as cheaply, but ${rest}`
      );
    }
  }
  return undefined;
}

/** The sequences of up to `depth` moves from a position, at which it leaves the cursor. */
class Sequences<S, M> {
  /** By the position that it leads to. */
  readonly cheapest = new Map<string, { cost: number; moves: M[] }>();
  fault: string | undefined;
  private readonly moves: M[] = [];
  private readonly onward: OnwardCheck<S, M>;
  private readonly packed: Int32Array;

  constructor(
    private readonly cursor: Cursor<S, M>,
    private readonly which: 'all' | 'pruned',
    private readonly depth: number,
    /** Falls below 0 if there are more sequences than this. */
    public left: number,
  ) {
    this.onward = new OnwardCheck(cursor);
    this.packed = new Int32Array(cursor.words);
    this.extend(No.Move, 0);
  }

  private extend(arrivedBy: number, cost: number): void {
    const { cursor, cheapest, moves } = this;
    cursor.pack(this.packed);
    const position = this.packed.join();
    if (cost < (cheapest.get(position)?.cost ?? Infinity)) {
      cheapest.set(position, { cost, moves: [...moves] });
    }
    if (moves.length === this.depth) return;

    const prunes = this.which === 'pruned' && arrivedBy !== No.Move;
    const fault = prunes && this.onward.faultIn('firstPruned', arrivedBy);
    if (fault) this.fault ??= `after the moves ${show(moves)}, ${fault}`;
    let move = prunes ? cursor.firstPruned!(arrivedBy) : cursor.first();
    for (; move !== No.Move && !this.fault && --this.left >= 0; move = cursor.next(move)) {
      const through = cost + (cursor.cost?.(move) ?? 1);
      moves.push(cursor.label(move));
      cursor.apply(move);
      this.extend(move, through);
      cursor.undo(move);
      moves.pop();
    }
  }
}
