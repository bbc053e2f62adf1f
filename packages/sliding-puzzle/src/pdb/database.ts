import { InputError, type TableCache } from '@statespace/core';
import type { Layout } from '../layout.js';
import { bytesToFill, fillGroup } from './fill-group.js';

/** Indexes are 32-bit integers. */
const MOST_BYTES = 2 ** 31 - 1;

/**
 * The tables of all the groups, end to end, and how to index them. A *view* is the board as it is
 * (view 0) or reflected in a diagonal through the blank's home (view 1); a board and its reflection
 * are equally far from the goal, so the larger of their two sums is admissible.
 */
export class Database {
  readonly table: Uint8Array;
  readonly views: 1 | 2;
  /** By slot, which is `view * groups + group`: where that group's table starts. */
  readonly offsets: Int32Array;
  /** By `view * cells + tile`: the tile's slot. */
  readonly slotOf: Uint8Array;
  /** By `(view * cells + tile) * cells + cell`: what the tile adds to its slot's index from there. */
  readonly term: Int32Array;

  constructor(layout: Layout, groups: number[][], cache: TableCache) {
    const { cells, home, goal } = layout;
    // In order of home cell, so that a table depends on where tiles belong and not on their numbers.
    const homes = groups.map((tiles) => tiles.map((tile) => home[tile]).sort((a, b) => a - b));
    const starts = [0];
    for (const group of homes) starts.push(starts.at(-1)! + cells ** group.length);
    this.table = tableFor(layout, homes, starts, cache);

    const mirror = diagonalMirror(layout);
    this.views = mirror ? 2 : 1;
    this.offsets = new Int32Array(this.views * homes.length);
    this.slotOf = new Uint8Array(2 * cells);
    this.term = new Int32Array(2 * cells * cells);
    for (let view = 0; view < this.views; view++) {
      const seenAs = view === 0 ? (cell: number) => cell : mirror!;
      homes.forEach((group, number) => {
        const slot = view * homes.length + number;
        this.offsets[slot] = starts[number];
        group.forEach((homeCell, digit) => {
          const tile = view * cells + goal[seenAs(homeCell)];
          this.slotOf[tile] = slot;
          for (let cell = 0; cell < cells; cell++) {
            this.term[tile * cells + cell] = seenAs(cell) * cells ** digit;
          }
        });
      });
    }
  }
}

function tableFor(layout: Layout, homes: number[][], starts: number[], cache: TableCache) {
  const { rows, columns, cells } = layout;
  const bytes = starts.at(-1)!;
  const sizes = homes.map((group) => group.length);
  if (bytes > MOST_BYTES) {
    throw new InputError(
      `the ${sizes.join('-')} pattern database would take ${(bytes / 2 ** 30).toFixed(1)} GiB, ` +
        'and the most is 2 GiB; use smaller groups',
    );
  }
  const name = `sliding-v1 ${rows}x${columns} blank ${layout.home[0]} groups ${homes.join('/')}`;
  const bytesToBuild = bytesToFill(cells, cells ** Math.max(...sizes));
  return cache({ name, bytes, bytesToBuild }, (table, report) => {
    const placements = sizes.map((size) => arrangements(cells, size));
    const total = placements.reduce((sum, count) => sum + count);
    let done = 0;
    homes.forEach((group, number) => {
      const part = table.subarray(starts[number], starts[number + 1]);
      fillGroup(layout, group, part, (filled) => report((done + filled) / total));
      done += placements[number];
    });
  });
}

const arrangements = (cells: number, tiles: number): number =>
  tiles === 0 ? 1 : cells * arrangements(cells - 1, tiles - 1);

/** The reflection in a diagonal that leaves the blank's home where it is, if there is one. */
function diagonalMirror(layout: Layout): ((cell: number) => number) | undefined {
  const { rows, columns, cells, home } = layout;
  if (rows !== columns) return undefined;
  const transposed = (cell: number) => layout.columnOf(cell) * columns + layout.rowOf(cell);
  const turned = (cell: number) => cells - 1 - transposed(cell);
  return [transposed, turned].find((mirror) => mirror(home[0]) === home[0]);
}
