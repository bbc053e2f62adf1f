import type { TableCache } from '@statespace/core';
import { filled, type Layout } from '../layout.js';
import { diagonalMirror, patternOf } from './pattern.js';
import { rankingFor, type Ranking } from './ranking.js';
import { tablesFor } from './tables.js';

/** One group in one view. */
export interface Slot {
  /** Where its table starts. */
  readonly start: number;
  readonly ranking: Ranking;
  /** Its tiles, in the order of their digits. */
  readonly tiles: readonly number[];
  /** By cell of the board: the cell that its table takes that for. And the other way round. */
  readonly seenAs: readonly number[];
  readonly seenFrom: readonly number[];
}

/** For a tile of a densely ranked slot. */
export interface Passing extends Pick<Slot, 'seenAs' | 'seenFrom'> {
  /** By other tile: what is also added to the index when this tile passes it on a move between rows. */
  readonly gains: readonly number[];
}

/**
 * The tables of all the groups, and how to index them. A *view* is the board as it is (view 0) or
 * reflected in a diagonal through the blank's home (view 1); a board and its reflection are equally
 * far from the goal, so the larger of their two sums is admissible.
 */
export class Database {
  readonly table: Uint8Array;
  /** By `view * groups + group`. */
  readonly slots: Slot[];
  readonly reflects: boolean;
  /** These two by `2 * tile + view`. */
  readonly slotOf: number[];
  readonly passing: (Passing | undefined)[] = [];
  /** By `2 * (move index * cells + tile) + view`: what the index gains if the tile passes no other. */
  readonly shifts: number[];

  constructor(layout: Layout, groups: number[][], cache: TableCache) {
    const { cells, goal } = layout;
    const images = groups.map((tiles) => patternOf(layout, tiles));
    const patterns = images.map(({ pattern }) => pattern);
    const { table, starts } = tablesFor(layout, patterns, cache);
    this.table = table;

    const mirror = diagonalMirror(layout);
    this.reflects = mirror !== undefined;
    const same = goal.map((_, cell) => cell);
    this.slots = (mirror ? [same, mirror] : [same]).flatMap((view) =>
      images.map(({ pattern, symmetry }) => {
        const seenAs = filled(cells, 0);
        const seenFrom = filled(cells, 0);
        view.forEach((image, cell) => (seenFrom[(seenAs[cell] = symmetry[image])] = cell));
        const tiles = pattern.homes.map((home) => goal[seenFrom[home]]);
        const ranking = rankingFor(cells, tiles.length);
        return { start: starts.get(pattern.name)!, ranking, tiles, seenAs, seenFrom };
      }),
    );

    this.slotOf = filled(2 * cells, 0);
    this.shifts = filled(8 * cells * cells, 0);
    this.slots.forEach(({ ranking: { isDense, weights }, tiles, seenAs, seenFrom }, slot) => {
      const view = Math.floor(slot / groups.length);
      tiles.forEach((tile, digit) => {
        this.slotOf[2 * tile + view] = slot;
        for (const { index, from, to } of layout.slides) {
          this.shifts[2 * (index * cells + tile) + view] =
            (weights[digit] * (seenAs[to] - seenAs[from])) | 0;
        }
        if (!isDense) return;
        // An earlier tile's cell is not counted, and a later tile gains a free cell before its own.
        const gains = filled(cells, 0);
        tiles.forEach((passed, at) => (gains[passed] = at < digit ? -weights[digit] : weights[at]));
        this.passing[2 * tile + view] = { gains, seenAs, seenFrom };
      });
    });
  }
}
