import type { Cursor } from '@statespace/core';
import {
  DIRECTIONS,
  MoveBits,
  type Layout,
  type SlidingBoard,
  type SlidingMove,
} from './layout.js';

/** Up to 10! ranks, an array of them all is small. */
const MOST_RANKED_CELLS = 10;

const ONES_IN = new Uint8Array(1 << MOST_RANKED_CELLS);
for (let bits = 1; bits < ONES_IN.length; bits++) ONES_IN[bits] = ONES_IN[bits >> 1] + (bits & 1);

/**
 * A sliding board that changes in place. Subclasses add an estimate that is updated move by move.
 * Packed, a cell takes 4 bits on boards of up to 16 cells and 8 bits on larger ones, cell 0 lowest.
 */
export class SlidingCursor implements Cursor<SlidingBoard, SlidingMove> {
  readonly words: number;
  readonly ranks: number | undefined;
  readonly waivesPathCheck = true;
  protected readonly cells: number;
  protected readonly tiles: Uint8Array;
  private readonly firstMove: Int32Array;
  private readonly nextMove: Int32Array;
  private readonly blankHome: number;
  private readonly bits: number;
  private blank = 0;

  constructor(protected readonly layout: Layout) {
    const cells = (this.cells = layout.cells);
    this.bits = cells <= 16 ? 4 : 8;
    this.words = (cells * this.bits + 31) >> 5;
    this.ranks = cells <= MOST_RANKED_CELLS ? factorial(cells) : undefined;
    this.tiles = new Uint8Array(cells);
    this.firstMove = layout.firstMove;
    this.nextMove = layout.nextMove;
    this.blankHome = layout.home[0];
  }

  load(board: SlidingBoard): void {
    const { tiles, cells, layout } = this;
    if (board.length !== cells) throw layout.noBoard(board);
    for (let cell = 0; cell < cells; cell++) {
      tiles[cell] = board[cell];
      if (tiles[cell] !== board[cell] || tiles[cell] >= cells) throw layout.noBoard(board);
    }
    this.blank = board.indexOf(0);
  }

  state(): SlidingBoard {
    const board = new Array<number>(this.cells);
    for (let cell = 0; cell < this.cells; cell++) board[cell] = this.tiles[cell];
    return board;
  }

  isGoal(): boolean {
    return this.blank === this.blankHome && this.tilesAreHome();
  }

  private tilesAreHome(): boolean {
    const { tiles, layout } = this;
    for (let cell = 0; cell < tiles.length; cell++) {
      if (layout.home[tiles[cell]] !== cell) return false;
    }
    return true;
  }

  first(): number {
    return this.firstMove[this.blank];
  }

  next(move: number): number {
    return this.nextMove[move & MoveBits.IndexMask];
  }

  label(move: number): SlidingMove {
    return DIRECTIONS[move & 3];
  }

  /** Engines ask only if the problem has costs, and then a tile costs its number. */
  cost(move: number): number {
    return this.tiles[move >> MoveBits.Tile];
  }

  inverse(move: number): number {
    const blank = (move >> MoveBits.Blank) & MoveBits.CellMask;
    return (blank << MoveBits.Tile) | ((move >> MoveBits.Tile) << MoveBits.Blank) | (~move & 3);
  }

  apply(move: number): void {
    this.slide(move >> MoveBits.Tile, (move >> MoveBits.Blank) & MoveBits.CellMask);
  }

  undo(move: number): void {
    this.slide((move >> MoveBits.Blank) & MoveBits.CellMask, move >> MoveBits.Tile);
  }

  /** Slides the tile in one cell to the blank in another. */
  protected slide(from: number, to: number): void {
    const { tiles } = this;
    tiles[to] = tiles[from];
    tiles[from] = 0;
    this.blank = from;
  }

  // A shift uses only the low five bits of its count, which are the place within the word.

  pack(packed: Int32Array): void {
    const { tiles, bits } = this;
    for (let word = 0; word < this.words; word++) packed[word] = 0;
    for (let cell = 0, at = 0; cell < this.cells; cell++, at += bits) {
      packed[at >> 5] |= tiles[cell] << at;
    }
  }

  unpack(packed: Int32Array): void {
    const { tiles, bits } = this;
    const mask = (1 << bits) - 1;
    for (let cell = 0, at = 0; cell < this.cells; cell++, at += bits) {
      const tile = (packed[at >> 5] >> at) & mask;
      tiles[cell] = tile;
      // Without a branch, which could not be predicted: the mask is all ones for the blank alone.
      this.blank ^= (this.blank ^ cell) & ((tile - 1) >> 31);
    }
  }

  repack(move: number, packed: Int32Array): void {
    const tile = this.tiles[move >> MoveBits.Tile];
    const from = (move >> MoveBits.Tile) * this.bits;
    const to = ((move >> MoveBits.Blank) & MoveBits.CellMask) * this.bits;
    packed[from >> 5] ^= tile << from;
    packed[to >> 5] ^= tile << to;
  }

  /** The Cantor rank: each cell's digit is the number of smaller tiles not yet seen. */
  rank(packed: Int32Array): number {
    let rank = 0;
    let seen = 0;
    for (let left = this.cells, at = 0; left > 1; left--, at += 4) {
      const tile = (packed[at >> 5] >> at) & 15;
      rank = (Math.imul(rank, left) + tile - ONES_IN[seen & ((1 << tile) - 1)]) | 0;
      seen |= 1 << tile;
    }
    return rank;
  }
}

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
