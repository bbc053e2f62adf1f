import { MoveBits, type Layout, type SlidingBoard } from './layout.js';
import { TileSumCursor, type TileCharges } from './tile-sum.js';

/**
 * Counts the tiles that must leave their home row or column to let others pass: all but the longest
 * run that is already in order. Charging for every reversed pair instead would overestimate.
 * Lines are numbered with the rows first, then the columns.
 */
export class Conflicts {
  /** By `line * cells + tile`: a bit for the tile's place in that line, or 0 if it belongs elsewhere. */
  private readonly placeBit: Int16Array;
  /** By `tile << MoveBits.Omitted | move index`: the home line that the tile leaves or enters, or -1. */
  readonly lineCrossed: Int8Array;

  constructor(private readonly layout: Layout) {
    const { rows, columns, cells, home, slides } = layout;
    this.placeBit = new Int16Array((rows + columns) * cells);
    this.lineCrossed = new Int8Array(cells << MoveBits.Omitted).fill(-1);
    for (let tile = 1; tile < cells; tile++) {
      const [row, column] = [layout.rowOf(home[tile]), layout.columnOf(home[tile])];
      this.placeBit[row * cells + tile] = 1 << column;
      this.placeBit[(rows + column) * cells + tile] = 1 << row;
      for (const { index, from, to } of slides) {
        if ((layout.rowOf(from) === row) !== (layout.rowOf(to) === row)) {
          this.lineCrossed[(tile << MoveBits.Omitted) | index] = row;
        } else if ((layout.columnOf(from) === column) !== (layout.columnOf(to) === column)) {
          this.lineCrossed[(tile << MoveBits.Omitted) | index] = rows + column;
        }
      }
    }
  }

  onBoard(board: SlidingBoard): number {
    let total = 0;
    for (let line = this.layout.rows + this.layout.columns - 1; line >= 0; line--) {
      total += this.inLine(board, line);
    }
    return total;
  }

  /** Patience sorting, with the top of each pile as a bit: a tile that starts no pile must leave. */
  inLine(tiles: SlidingBoard, line: number): number {
    const { rows, columns, cells } = this.layout;
    const isRow = line < rows;
    const step = isRow ? 1 : columns;
    const end = isRow ? (line + 1) * columns : cells;
    let tops = 0;
    let leaving = 0;
    for (let cell = isRow ? line * columns : line - rows; cell < end; cell += step) {
      const place = this.placeBit[line * cells + tiles[cell]];
      const higher = tops & (0 - place);
      const covered = higher & (0 - higher);
      tops ^= covered | place;
      leaving += (0 - covered) >>> 31;
    }
    return leaving;
  }
}

/** A slide keeps the order along its own line, so at most one line's conflicts change. */
export class ConflictCursor extends TileSumCursor {
  constructor(
    layout: Layout,
    distances: TileCharges,
    private readonly conflicts: Conflicts,
  ) {
    super(layout, distances);
  }

  override estimate(): number {
    return super.estimate() + 2 * this.conflicts.onBoard(this.state());
  }

  override peek(move: number, h: number): number {
    const { conflicts, tiles } = this;
    const moved = super.peek(move, h);
    const tile = tiles[move >> MoveBits.Tile];
    const line = conflicts.lineCrossed[(tile << MoveBits.Omitted) | (move & MoveBits.IndexMask)];
    if (line < 0) return moved;
    const before = conflicts.inLine(tiles, line);
    this.apply(move);
    const after = conflicts.inLine(tiles, line);
    this.undo(move);
    return moved + 2 * (after - before);
  }
}
