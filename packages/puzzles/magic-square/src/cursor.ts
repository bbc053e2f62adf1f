import { cantorRank, NO_MOVE, type Cursor } from '@statespace/core';
import { BACKWARD, FORWARD, MOVES, type MagicBoard, type MagicMove } from './moves.js';

const SWAP_ROWS = MOVES.indexOf('A');

/** A board in one word: four bits for each place, the first place lowest, holding its tile less 1. */
function wordOf(board: MagicBoard): number {
  return board.reduce((word, tile, place) => word | ((tile - 1) << (4 * place)), 0);
}

function rearrange(word: number, from: readonly number[]): number {
  let next = 0;
  for (let place = 0; place < 8; place++) next |= ((word >> (4 * from[place])) & 7) << (4 * place);
  return next;
}

export class MagicCursor implements Cursor<MagicBoard, MagicMove> {
  readonly words = 1;
  readonly ranks = 40_320;
  private word = 0;
  private readonly goal: number;
  private readonly tiles = new Uint8Array(8);

  constructor(
    private readonly target: MagicBoard,
    private readonly sources = FORWARD,
    private readonly undoSources = BACKWARD,
  ) {
    this.goal = wordOf(target);
  }

  reversed(): MagicCursor {
    return new MagicCursor(this.target, this.undoSources, this.sources);
  }

  load(board: MagicBoard): void {
    this.word = wordOf(board);
  }

  state(): MagicBoard {
    const board: number[] = [];
    for (let place = 0; place < 8; place++) board.push(((this.word >> (4 * place)) & 7) + 1);
    return board;
  }

  isGoal(): boolean {
    return this.word === this.goal;
  }

  first(): number {
    return 0;
  }

  next(move: number): number {
    return move + 1 < MOVES.length ? move + 1 : NO_MOVE;
  }

  label(move: number): MagicMove {
    return MOVES[move];
  }

  apply(move: number): void {
    this.word = rearrange(this.word, this.sources[move]);
  }

  undo(move: number): void {
    this.word = rearrange(this.word, this.undoSources[move]);
  }

  inverse(move: number): number {
    return move === SWAP_ROWS ? SWAP_ROWS : NO_MOVE;
  }

  pack(packed: Int32Array): void {
    packed[0] = this.word;
  }

  unpack(packed: Int32Array): void {
    this.word = packed[0];
  }

  repack(move: number, packed: Int32Array): void {
    packed[0] = rearrange(packed[0], this.sources[move]);
  }

  rank(packed: Int32Array): number {
    for (let place = 0; place < 8; place++) this.tiles[place] = (packed[0] >> (4 * place)) & 7;
    return cantorRank(this.tiles);
  }
}
