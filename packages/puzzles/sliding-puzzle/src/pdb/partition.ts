import { InputError } from '@statespace/core';
import type { Layout } from '../layout.js';
import { symmetriesOf } from './pattern.js';

/**
 * How tiles are split into groups: by the groups' sizes, as `'5-5-5'`, or tile by tile, as
 * `[[1, 2, 3], [4, 5, 6]]` or `'1+2+3/4+5+6'`. A tile in no listed group forms a group of its own.
 * `'7-8'` on 4x4 and `'6-6-6-6'` on 5x5 are Korf and Felner's partitions.
 */
export type Partition = string | readonly (readonly number[])[];

/** Korf and Felner's (2002), by board. Their groups are cells, for a blank whose home is cell 0. */
// prettier-ignore
const PUBLISHED: Record<string, { sizes: string; groups: number[][] } | undefined> = {
  '4x4': { sizes: '7-8', groups: [[1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14, 15]] },
  '5x5': { sizes: '6-6-6-6', groups: [
    [1, 5, 6, 10, 11, 12], [2, 3, 4, 7, 8, 9], [13, 14, 18, 19, 23, 24], [15, 16, 17, 20, 21, 22],
  ] },
};

export const publishedFor = ({ rows, columns }: Pick<Layout, 'rows' | 'columns'>) =>
  PUBLISHED[`${rows}x${columns}`];

/** The groups of tiles for a layout. With no partition, the largest that build in seconds. */
export function groupsFor(layout: Layout, partition: Partition | undefined): number[][] {
  if (partition === undefined) return chop(layout, defaultSizes(layout.cells));
  if (typeof partition !== 'string') return completed(layout, partition);
  const published = publishedFor(layout);
  if (partition === published?.sizes) return fitted(layout, published.groups);
  if (/^\d+(-\d+)*$/.test(partition)) return chop(layout, partition.split('-').map(Number));
  if (/^\d+([+,/]\d+)+$/.test(partition)) {
    const groups = partition.split('/').map((group) => group.split(/[+,]/).map(Number));
    return completed(layout, groups);
  }
  throw new InputError(
    `"${partition}" is no partition; give sizes, as in 5-5-5, or tiles, as in 1+2+3/4+5+6`,
  );
}

/**
 * The groups are cells, made for a blank whose home is cell 0. This turns them to bring that corner
 * near the real home. If the home is still in a group, the corner's tile takes its place there.
 */
function fitted(layout: Layout, groups: number[][]): number[][] {
  const blank = layout.home[0];
  const turn = symmetriesOf(layout).reduce((best, other) =>
    other.indexOf(blank) < best.indexOf(blank) ? other : best,
  );
  return groups.map((cells) =>
    cells.map((cell) => layout.goal[turn[cell]] || layout.goal[turn[0]]),
  );
}

function defaultSizes(cells: number): number[] {
  const largest = cells <= 9 ? 4 : cells <= 16 ? 6 : cells <= 25 ? 5 : cells <= 42 ? 4 : 3;
  const sizes: number[] = [];
  for (let left = cells - 1; left > 0; left -= largest) sizes.push(Math.min(left, largest));
  return sizes;
}

function chop(layout: Layout, sizes: number[]): number[][] {
  const tiles = tour(layout).map((cell) => layout.goal[cell]);
  const total = sizes.reduce((sum, size) => sum + size);
  if (total !== tiles.length || sizes.includes(0)) {
    throw new InputError(
      `the groups ${sizes.join('-')} must share out the ${tiles.length} tiles of a ` +
        `${layout.rows}x${layout.columns} board, with none left empty`,
    );
  }
  return sizes.map((size) => tiles.splice(0, size));
}

/**
 * Every cell but the blank's, ordered so that any stretch is compact: tiles that lie close get in
 * each other's way, and that is what a group can see. It snakes through bands of two or three rows,
 * and ends with the blank's row.
 */
function tour({ rows, columns, home }: Layout): number[] {
  const blankRow = Math.floor(home[0] / columns);
  const otherRows = [...Array(rows).keys()].filter((row) => row !== blankRow);
  const columnOrder = [...Array(columns).keys()];
  if (blankRow < rows / 2) otherRows.reverse();
  if (home[0] % columns >= columns / 2) columnOrder.reverse();

  const cells: number[] = [];
  for (let band: number[] = []; band[0] !== blankRow; columnOrder.reverse()) {
    band = otherRows.length > 0 ? otherRows.splice(0, otherRows.length === 3 ? 3 : 2) : [blankRow];
    for (const column of columnOrder) {
      cells.push(...band.reverse().map((row) => row * columns + column));
    }
  }
  return cells.filter((cell) => cell !== home[0]);
}

function completed(layout: Layout, groups: readonly (readonly number[])[]): number[][] {
  const unused = new Set(layout.goal.filter((tile) => tile !== 0));
  for (const tile of groups.flat()) {
    if (unused.delete(tile)) continue;
    throw new InputError(
      tile !== 0 && layout.goal.includes(tile)
        ? `tile ${tile} is in the partition twice, so its moves would count twice`
        : `the partition names tile ${tile}, but the tiles are 1 to ${layout.cells - 1}`,
    );
  }
  const listed = groups.filter((group) => group.length > 0).map((group) => [...group]);
  return [...listed, ...[...unused].map((tile) => [tile])];
}
