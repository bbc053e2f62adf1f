import { Mover } from '../cursor/mover.js';
import { after, content, pieceOf, TWIST_MASK } from '../position.js';
import { isLegal, reversedRules, type PermutationRules } from '../rules.js';
import type { Homes } from '../homes.js';
import { sizeOf, type Part } from './pattern.js';

/** The value of a coordinate for all that does not lead to the goal. No move leaves it. */
export const DEAD = 0;
/** The value of a coordinate at the goal. */
export const HOME = 1;

/**
 * A small abstraction of the puzzle, enumerated once so that a move is one look-up. A position is
 * *blurred*: the pieces that the part does not follow become one alike, and unseen twists become 0.
 * Guards are blurred too, so what is legal in the puzzle is legal here.
 */
export class Coordinate {
  /** How many values it has, `DEAD` among them. */
  size = HOME;
  /** By value, then move: the value after the move. */
  readonly next: Int32Array;

  private readonly kinds: number;
  /** By cell, then piece: the blurred piece, and a mask for its twist. */
  private readonly blurredPiece: Int32Array;
  private readonly twistMask: Int32Array;
  /** The blurred position of each value, end to end. */
  private readonly rows: Int32Array;
  /** Values by the hash of their row, with linear probing. `DEAD` marks a free slot. */
  private readonly slots: Int32Array;
  private readonly row: Int32Array;

  constructor(
    readonly part: Part,
    private readonly homes: Homes,
  ) {
    const { goal, labels, moves } = homes.rules;
    const other = labels.length;
    this.kinds = other + 1;
    this.blurredPiece = new Int32Array(goal.length * this.kinds);
    this.twistMask = new Int32Array(goal.length * this.kinds);
    for (let cell = 0; cell < goal.length; cell++) {
      for (let piece = 0; piece <= other; piece++) {
        const isFollowed = piece < other && part.pieces.includes(homes.homeOf(cell, piece));
        const showsTwist = (isFollowed && part.ownTwists) || part.twistCells.includes(cell);
        this.blurredPiece[cell * this.kinds + piece] = content(isFollowed ? piece : other);
        this.twistMask[cell * this.kinds + piece] = showsTwist ? TWIST_MASK : 0;
      }
    }
    const most = HOME + sizeOf(part, homes);
    this.row = new Int32Array(goal.length);
    this.rows = new Int32Array(most * goal.length);
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(3 * most)));
    this.next = new Int32Array(most * moves.length);
    this.enumerate(homes);
  }

  /** Breadth first, backwards from the goal. Powers reach nothing new, and are filled in last. */
  private enumerate({ rules }: Homes): void {
    const backward = reversedRules(rules);
    const mover = new Mover(backward);
    const moves = backward.moves.map((move) => ({
      ...move,
      guards: move.guards.map(({ cell, piece }) => ({
        cell,
        piece: pieceOf(this.blurredPiece[cell * this.kinds + piece]),
      })),
    }));
    const { next } = this;
    const bases = basesOf(rules);
    const cells = Int32Array.from(rules.goal);
    this.add(cells);
    for (let value = HOME; value < this.size; value++) {
      const row = this.rows.subarray(value * cells.length, (value + 1) * cells.length);
      for (let move = 0; move < moves.length; move++) {
        if (bases[move] < move || !isLegal(moves[move], row)) continue;
        for (let cell = 0; cell < cells.length; cell++) cells[cell] = row[cell];
        mover.apply(cells, move);
        next[this.add(cells) * moves.length + move] = value;
      }
    }
    bases.forEach((base, move) => {
      for (let at = 0; base < move && at < this.size * moves.length; at += moves.length) {
        next[at + move] = next[next[at + move - 1] * moves.length + base];
      }
    });
  }

  after(value: number, move: number): number {
    return value < this.size ? this.next[value * this.homes.rules.moves.length + move] : DEAD;
  }

  /** The first home of the piece that a value has in a cell, or -1 if that is not one it follows. */
  homeAt(value: number, cell: number): number {
    const piece = pieceOf(this.rows[value * this.row.length + cell]);
    return piece < this.kinds - 1 ? this.homes.homeOf(cell, piece) : -1;
  }

  valueOf(cells: Int32Array): number {
    return this.slots[this.slotOf(cells)];
  }

  private add(cells: Int32Array): number {
    const slot = this.slotOf(cells);
    if (this.slots[slot] !== DEAD) return this.slots[slot];
    this.rows.set(this.row, this.size * cells.length);
    return (this.slots[slot] = this.size++);
  }

  /** Blurs the cells into `row`, and finds that row's slot or the free one where it would go. */
  private slotOf(cells: Int32Array): number {
    const { row, rows, slots, kinds, blurredPiece, twistMask } = this;
    const { length } = cells;
    let hash = 0;
    for (let cell = 0; cell < length; cell++) {
      const at = cell * kinds + pieceOf(cells[cell]);
      row[cell] = blurredPiece[at] | (cells[cell] & twistMask[at]);
      hash = Math.imul(hash + row[cell], 0x9e3779b1);
    }
    for (
      let slot = hash >>> Math.clz32(slots.length - 1);
      ;
      slot = (slot + 1) & (slots.length - 1)
    ) {
      if (slots[slot] === DEAD) return slot;
      const start = slots[slot] * length;
      let cell = 0;
      while (cell < length && rows[start + cell] === row[cell]) cell++;
      if (cell === length) return slot;
    }
  }
}

/** By move: the earlier one that, made after the move before it, has the same effect; or else itself. */
function basesOf({ moves, orientations }: PermutationRules): number[] {
  let base = 0;
  return moves.map(({ effect, guards }, move) => {
    const isFree = move > 0 && guards.length + moves[base].guards.length === 0;
    const power = isFree && after(moves[move - 1].effect, moves[base].effect, orientations);
    return String(power) === String(effect) ? base : (base = move);
  });
}
