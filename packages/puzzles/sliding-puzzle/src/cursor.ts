import type { Cursor } from '@statespace/core';
import {
  DIRECTIONS,
  filled,
  MoveBits,
  type Layout,
  type SlidingBoard,
  type SlidingMove,
} from './layout.js';

/** Up to 9! ranks, an array of them all is small, and a rank needs only the first word. */
const MOST_RANKED_CELLS = 9;

/**
 * A sliding board that changes in place. Subclasses add an estimate that is updated move by move.
 * Packed, a cell takes 4 bits on boards of up to 16 cells and 8 bits on larger ones, cell 0 lowest.
 */
export class SlidingCursor implements Cursor<SlidingBoard, SlidingMove> {
  readonly words: number;
  readonly ranks: number | undefined;
  readonly waivesPathCheck = true;
  protected readonly cells: number;
  /** By cell, padded with zeros to a multiple of four. */
  protected readonly tiles: number[];
  private readonly firstMove: number[];
  private readonly nextMove: number[];
  private readonly blankHome: number;
  private readonly bits: number;

  constructor(protected readonly layout: Layout) {
    const cells = (this.cells = layout.cells);
    this.bits = cells <= 16 ? 4 : 8;
    this.words = (cells * this.bits + 31) >> 5;
    this.ranks = cells <= MOST_RANKED_CELLS ? factorial(cells) : undefined;
    this.tiles = filled((cells + 3) & ~3, 0);
    this.firstMove = layout.firstMove;
    this.nextMove = layout.nextMove;
    this.blankHome = layout.home[0];
  }

  load(board: SlidingBoard): void {
    const { tiles, cells, layout } = this;
    if (board.length !== cells) throw layout.noBoard(board);
    for (let cell = 0; cell < cells; cell++) {
      tiles[cell] = board[cell] & MoveBits.CellMask;
      if (tiles[cell] !== board[cell] || tiles[cell] >= cells) throw layout.noBoard(board);
    }
  }

  state(): SlidingBoard {
    const board = new Array<number>(this.cells);
    for (let cell = 0; cell < this.cells; cell++) board[cell] = this.tiles[cell];
    return board;
  }

  isGoal(): boolean {
    return this.tiles[this.blankHome] === 0 && this.tilesAreHome();
  }

  private tilesAreHome(): boolean {
    const { tiles, layout } = this;
    for (let cell = 0; cell < this.cells; cell++) {
      if (layout.home[tiles[cell]] !== cell) return false;
    }
    return true;
  }

  first(): number {
    return this.firstMove[(this.tiles.indexOf(0) << 3) | MoveBits.OmitsNone];
  }

  firstOnward(move: number): number {
    return this.firstMove[((move >> MoveBits.Tile) << 3) | (~move & 3)];
  }

  next(move: number): number {
    return this.nextMove[move & MoveBits.ListMask];
  }

  label(move: number): SlidingMove {
    return DIRECTIONS[move & 3];
  }

  /** Engines ask only if the problem has costs, and then a tile costs its number. */
  cost(move: number): number {
    return this.tiles[move >> MoveBits.Tile];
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
    // Four cells a round, which always lie in one word.
    for (let cell = 0, at = 0; cell < tiles.length; cell += 4, at += 4 * bits) {
      const four = packed[at >> 5] >> at;
      tiles[cell] = four & mask;
      tiles[cell + 1] = (four >> bits) & mask;
      tiles[cell + 2] = (four >> (2 * bits)) & mask;
      tiles[cell + 3] = (four >> (3 * bits)) & mask;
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
    // An octal digit for each tile counts the smaller tiles seen so far.
    let smallerSeen = 0;
    for (let left = this.cells, word = packed[0]; left > 1; left = (left - 1) | 0, word >>= 4) {
      const tile = word & 15;
      rank = (Math.imul(rank, left) + tile - ((smallerSeen >> (3 * tile)) & 7)) | 0;
      smallerSeen = (smallerSeen + (0o111111110 << (3 * tile))) | 0;
    }
    return rank;
  }
}

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
