import { SlidingCursor } from './cursor.js';
import { filled, MoveBits, type Layout, type SlidingBoard } from './layout.js';

/** An estimate that adds up a charge for each tile, depending only on the cell that it is in. */
export class TileCharges {
  /** By `cell * cells + tile`. The blank is free. */
  private readonly charge: Int16Array;
  /** By `tile << MoveBits.Omitted | move index`: how the sum changes when that move slides that tile. */
  readonly change: number[];

  constructor(layout: Layout, chargeFor: (tile: number, cell: number) => number) {
    const { cells, slides } = layout;
    this.charge = new Int16Array(cells * cells);
    this.change = filled(cells << MoveBits.Omitted, 0);
    for (let tile = 1; tile < cells; tile++) {
      for (let cell = 0; cell < cells; cell++) {
        this.charge[cell * cells + tile] = chargeFor(tile, cell);
      }
      for (const { index, from, to } of slides) {
        this.change[(tile << MoveBits.Omitted) | index] =
          (chargeFor(tile, to) - chargeFor(tile, from)) | 0;
      }
    }
  }

  sum(board: SlidingBoard, cells = board.length): number {
    const { charge } = this;
    let sum = 0;
    for (let cell = 0; cell < cells; cell++) sum += charge[cell * cells + board[cell]];
    return sum;
  }
}

/** A move slides one tile, so it changes one term of the sum. */
export class TileSumCursor extends SlidingCursor {
  private readonly change: number[];

  constructor(
    layout: Layout,
    private readonly charges: TileCharges,
  ) {
    super(layout);
    this.change = charges.change;
  }

  estimate(): number {
    return this.charges.sum(this.tiles, this.cells);
  }

  peek(move: number, h: number): number {
    const tile = this.tiles[move >> MoveBits.Tile];
    return (h + this.change[(tile << MoveBits.Omitted) | (move & MoveBits.IndexMask)]) | 0;
  }
}
