import type { Layout } from '../layout.js';

/** The cells that the blank can be in are the bits of one word, so larger boards do not track it. */
const MOST_TRACKED_CELLS = 32;

const maskArrayFor = (cells: number) =>
  cells > 16 && cells <= MOST_TRACKED_CELLS ? Int32Array : Uint16Array;

/** The working memory that `fillGroup` needs. */
export function bytesToFill(cells: number, entries: number): number {
  return 3 * entries * maskArrayFor(cells).BYTES_PER_ELEMENT;
}

/**
 * Fills in, for every placement of a group's tiles, the fewest moves *of those tiles* that bring
 * them home. A placement's index has the cell of each tile as a digit, in base `cells`.
 *
 * It is a breadth-first search from the goal. Other tiles move for free, so a state is a placement
 * and the region that the blank can roam in, and the table keeps the least over all regions. Each
 * layer is a scan in index order instead of a queue, which keeps memory access sequential.
 */
export function fillGroup(
  layout: Layout,
  homes: readonly number[],
  table: Uint8Array,
  report: (placements: number) => void,
): void {
  const search = new GroupSearch(layout, homes, table);
  for (let moves = 0; search.expandLayer(moves); moves++) report(search.placements);
}

class GroupSearch {
  placements = 0;
  // By placement, the cells that the blank has been in, is in now, and will be in after one more move.
  private readonly seen: Uint16Array | Int32Array;
  private layer: Uint16Array | Int32Array;
  private nextLayer: Uint16Array | Int32Array;
  private readonly tracksBlank: boolean;
  private readonly positions: Int32Array;
  /** By cell: its neighbours, as bits. */
  private readonly around: Int32Array;
  private readonly board: number;
  private readonly leftEdge: number;

  constructor(
    private readonly layout: Layout,
    homes: readonly number[],
    private readonly table: Uint8Array,
  ) {
    const { cells, columns, rows } = layout;
    const Masks = maskArrayFor(cells);
    this.seen = new Masks(table.length);
    this.layer = new Masks(table.length);
    this.nextLayer = new Masks(table.length);
    this.tracksBlank = cells <= MOST_TRACKED_CELLS;
    this.positions = new Int32Array(homes.length);
    this.board = (2 ** cells - 1) | 0;
    this.leftEdge = 0;
    for (let row = 0; row < rows; row++) this.leftEdge |= 1 << (row * columns);
    this.around = Int32Array.from({ length: cells }, (_, cell) => this.neighbours(1 << cell));

    const goal = homes.reduceRight((index, home) => index * cells + home, 0);
    this.layer[goal] = this.tracksBlank ? 1 << layout.home[0] : 1;
  }

  /** False if the layer was empty. */
  expandLayer(moves: number): boolean {
    const { seen, layer, table } = this;
    // Most of a layer is empty, and reading it by words passes over that faster.
    const words = new Int32Array(layer.buffer, 0, layer.byteLength >> 2);
    const perWord = 4 / layer.BYTES_PER_ELEMENT;
    let found = false;
    for (let word = 0; word <= words.length; word++) {
      if (word < words.length && words[word] === 0) continue;
      const end = Math.min((word + 1) * perWord, layer.length);
      for (let index = word * perWord; index < end; index++) {
        const blanks = layer[index] & ~seen[index];
        layer[index] = 0;
        if (blanks === 0) continue;
        if (seen[index] === 0) {
          // Capping keeps the estimate admissible on a board so long that a byte would overflow.
          table[index] = Math.min(moves, 255);
          this.placements++;
        }
        seen[index] |= this.tracksBlank ? this.expand(index, blanks) : this.expandFreely(index);
        found = true;
      }
    }
    [this.layer, this.nextLayer] = [this.nextLayer, layer];
    return found;
  }

  /** Slides each tile into each neighbouring cell that the blank can reach. Gives those cells. */
  private expand(index: number, blanks: number): number {
    const { nextLayer, around } = this;
    const { cells } = this.layout;
    const positions = this.decode(index);
    let free = this.board;
    for (let i = 0; i < positions.length; i++) free &= ~(1 << positions[i]);
    let region = 0;
    for (let grown = blanks; grown !== region; grown |= this.neighbours(grown) & free)
      region = grown;

    for (let i = 0, stride = 1; i < positions.length; i++, stride *= cells) {
      const from = positions[i];
      for (let open = around[from] & region; open !== 0;) {
        const to = 31 - Math.clz32(open);
        open ^= 1 << to;
        nextLayer[index + Math.imul(to - from, stride)] |= 1 << from;
      }
    }
    return region;
  }

  /** Slides each tile into each neighbouring cell that the group leaves free. */
  private expandFreely(index: number): number {
    const { cells, target } = this.layout;
    const positions = this.decode(index);
    for (let i = 0, stride = 1; i < positions.length; i++, stride *= cells) {
      for (let move = 4 * positions[i]; move >> 2 === positions[i]; move++) {
        const to = target[move];
        if (to >= 0 && !positions.includes(to)) {
          this.nextLayer[index + (to - positions[i]) * stride] = 1;
        }
      }
    }
    return 1;
  }

  private decode(index: number): Int32Array {
    const { positions } = this;
    const { cells } = this.layout;
    for (let i = 0, rest = index; i < positions.length; i++) {
      const higher = cells === 16 ? rest >> 4 : (rest / cells) | 0;
      positions[i] = rest - Math.imul(higher, cells);
      rest = higher;
    }
    return positions;
  }

  private neighbours(region: number): number {
    const { leftEdge } = this;
    const { columns } = this.layout;
    const sideways = ((region << 1) & ~leftEdge) | ((region & ~leftEdge) >>> 1);
    return (sideways | (region << columns) | (region >>> columns)) & this.board;
  }
}
