import type { Layout } from '../layout.js';
import { holds, regionFinder } from './regions.js';

/** By cell: where it goes when the board is flipped or turned. */
export type Symmetry = readonly number[];

/** All that a group's table depends on, besides the board's size. */
export interface Pattern {
  /** Where the group's tiles belong, in rising order. */
  readonly homes: readonly number[];
  /** The first cell that the blank can reach from its home while those tiles stay in theirs. */
  readonly blank: number;
  readonly name: string;
}

/** A board's symmetries: four for a rectangle and eight for a square. The first moves nothing. */
export function symmetriesOf(layout: Layout): Symmetry[] {
  const { rows, columns, cells } = layout;
  const same = [...Array(cells).keys()];
  const flipped = same.map((cell) => cell + columns - 1 - 2 * layout.columnOf(cell));
  const four = [same, flipped].flatMap((to) => [to, to.map((cell) => cells - 1 - cell)]);
  if (rows !== columns) return four;
  return [...four, ...four.map((to) => to.map((cell) => transposed(layout, cell)))];
}

const transposed = (layout: Layout, cell: number) =>
  layout.columnOf(cell) * layout.columns + layout.rowOf(cell);

/** The reflection in a diagonal that leaves the blank's home where it is, if there is one. */
export function diagonalMirror(layout: Layout): Symmetry | undefined {
  const { rows, columns, cells, home } = layout;
  if (rows !== columns) return undefined;
  const main = Array.from({ length: cells }, (_, cell) => transposed(layout, cell));
  const other = main.map((cell) => cells - 1 - cell);
  return [main, other].find((mirror) => mirror[home[0]] === home[0]);
}

/**
 * The pattern of a group of tiles, and the symmetry that takes the board to it. Groups that are images
 * of each other get the same pattern, and so share a table.
 */
export function patternOf(layout: Layout, tiles: readonly number[]) {
  const homes = tiles.map((tile) => layout.home[tile]);
  const region = regionFinder(layout)(homes).find((cells) => holds(cells, layout.home[0]))!;
  const images = symmetriesOf(layout).map((symmetry) => {
    const moved = homes.map((cell) => symmetry[cell]).sort((a, b) => a - b);
    const blank = Math.min(
      ...symmetry.filter((_, cell) => holds(region, cell) && !homes.includes(cell)),
    );
    const pattern: Pattern = { homes: moved, blank, name: `${moved.join()} blank ${blank}` };
    return { pattern, symmetry };
  });
  return images.reduce((first, image) => (image.pattern.name < first.pattern.name ? image : first));
}
