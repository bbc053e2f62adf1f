// A symmetry renames the cells so that each move becomes a move of the same cost: a cube seen from
// another side, or in a mirror. A position and its image are equally far from the goal, so one table
// gives another lower bound for each symmetry.
import { content, pieceOf, twistOf, type Position } from '../position.js';
import { inSequence, isLegal, type PermutationRules } from '../rules.js';
import type { Homes } from '../homes.js';

/** The search gives up past these. To miss a symmetry only weakens the heuristic. */
const MOST_MOVES = 128;
const MOST_TRIES = 20_000;
const MOST_SYMMETRIES = 96;

export interface Symmetry {
  /** By move: its image. */
  readonly moves: readonly number[];
  /** By cell: its image, where a twist t there becomes `sign * t + shift`. */
  readonly cells: readonly Image[];
}

interface Image {
  readonly cell: number;
  readonly sign: number;
  readonly shift: number;
}

export const identitySymmetry = ({ moves, goal }: PermutationRules): Symmetry => ({
  moves: moves.map((_, move) => move),
  cells: goal.map((_, cell) => ({ cell, sign: 1, shift: 0 })),
});

export const isIdentity = ({ cells }: Symmetry): boolean =>
  cells.every(({ cell, sign, shift }, from) => cell === from && sign === 1 && shift === 0);

/** The identity comes first. With equal pieces in an orbit, it is the only one looked for. */
export function symmetriesOf(homes: Homes): Symmetry[] {
  const { rules } = homes;
  const { moves, goal } = rules;
  const found = [identitySymmetry(rules)];
  if (!homes.areDistinct || moves.length > MOST_MOVES) return found;

  // Renaming cells keeps all this of each two moves in a row, which leaves few images to try.
  const shapes = moves.map((a) =>
    moves.map((b) => {
      const both = inSequence(a, b, rules);
      return `${a.cost} ${isLegal(a, goal)} ${both && shapeOf(both.effect)}`;
    }),
  );
  let tries = 0;
  /** `open` holds the moves that have no image yet, each with those that it could have. */
  function extend(images: readonly number[], open: { move: number; could: number[] }[]): void {
    if (open.length === 0) {
      const cells = images.some((image, move) => image !== move) && cellImages(images, homes);
      if (cells && keepsGuards({ moves: images, cells }, homes))
        found.push({ moves: images, cells });
      tries += goal.length;
      return;
    }
    const [{ move, could }, ...others] = open.toSorted((a, b) => a.could.length - b.could.length);
    for (const image of could) {
      if (tries++ > MOST_TRIES || found.length === MOST_SYMMETRIES) return;
      const narrowed = others.map(({ move: other, could }) => ({
        move: other,
        could: could.filter((its) => its !== image && shapes[its][image] === shapes[other][move]),
      }));
      extend(images.with(move, image), narrowed);
    }
  }
  const all = found[0].moves;
  const like = (move: number) => all.filter((image) => shapes[image][image] === shapes[move][move]);
  extend(
    all,
    all.map((move) => ({ move, could: like(move) })),
  );
  return found;
}

function keepsGuards({ moves: images, cells }: Symmetry, homes: Homes): boolean {
  const { moves } = homes.rules;
  const asked = (move: number, renamed: (cell: number) => number) =>
    moves[move].guards
      .map(({ cell, piece }) => `${renamed(cell)} ${renamed(homes.homeOf(cell, piece))}`)
      .sort()
      .join();
  return images.every(
    (image, move) =>
      asked(move, (cell) => cells[cell]?.cell ?? -1) === asked(image, (cell) => cell),
  );
}

/** Writes the image of a position, with the pieces renamed so that the goal is its own image. */
export function reflect(
  cells: ArrayLike<number>,
  { cells: images }: Symmetry,
  homes: Homes,
  into: Int32Array,
) {
  const { goal, orientations, labels } = homes.rules;
  for (let cell = 0; cell < cells.length; cell++) {
    const { cell: target, sign, shift } = images[cell];
    const home = homes.homeOf(cell, pieceOf(cells[cell]));
    const piece = home < 0 ? labels.length : pieceOf(goal[images[home].cell]);
    const twist = sign * twistOf(cells[cell]) + shift - (home < 0 ? 0 : images[home].shift);
    into[target] = content(piece, modulo(twist, orientations[cell]));
  }
  return into;
}

const modulo = (number: number, k: number) => (number + 2 * k) % k;

/** The lengths of an effect's cycles. */
function shapeOf(effect: Position): string {
  const lengthFrom = (first: number) => {
    let length = 1;
    for (let cell = pieceOf(effect[first]); cell !== first; cell = pieceOf(effect[cell])) length++;
    return length;
  };
  return String(effect.map((_, cell) => lengthFrom(cell)).sort());
}

/** The renaming of cells that turns each move into its image, if there is one. */
function cellImages(moveImages: readonly number[], { rules, orbits }: Homes): Image[] | undefined {
  const { moves, orientations } = rules;
  const images: Image[] = [];
  const taken = new Set<number>();

  /** The image of one cell settles those of its whole orbit. */
  function spread(first: number, target: number, sign: number): Map<number, Image> | undefined {
    const k = orientations[first];
    const known = new Map([[first, { cell: target, sign, shift: 0 }]]);
    for (const [cell, image] of known) {
      for (const [move, { effect }] of moves.entries()) {
        const source = effect[cell];
        const imageSource = moves[moveImages[move]].effect[image.cell];
        const shift = modulo(image.shift + sign * twistOf(source) - twistOf(imageSource), k);
        const met = known.get(pieceOf(source));
        if (!met) known.set(pieceOf(source), { cell: pieceOf(imageSource), sign, shift });
        else if (met.cell !== pieceOf(imageSource) || met.shift !== shift) return undefined;
      }
    }
    return new Set([...known.values()].map(({ cell }) => cell)).size === known.size
      ? known
      : undefined;
  }

  for (const first of new Set(orbits)) {
    let known: Map<number, Image> | undefined;
    for (let target = 0; target < orbits.length && !known; target++) {
      if (taken.has(target) || orientations[target] !== orientations[first]) continue;
      known = spread(first, target, 1) ?? spread(first, target, -1);
    }
    if (!known) return undefined;
    for (const [cell, image] of known) taken.add((images[cell] = image).cell);
  }
  return images;
}
