// The geometry of the cubes. A cell is named by the faces that it shows, clockwise, beginning with
// the one on which its piece's first sticker lies when the twist is 0.
import type { PermutationMove } from '../declaration.js';

/** In the order of a facelet string. Each lies opposite the third after it. */
export const FACES = 'URFDLB';

export const opposite = (face: string): string => FACES[(FACES.indexOf(face) + 3) % 6];

/** The faces round each face, clockwise from the one that the net draws above it. */
export const AROUND: Readonly<Record<string, string>> = {
  U: 'BRFL',
  R: 'UBDF',
  F: 'URDL',
  D: 'FRBL',
  L: 'UFDB',
  B: 'ULDR',
};

/** The corner `DBL` comes last, because the pocket cube holds it still and leaves it out. */
const CORNERS = 'URF UFL ULB UBR DFR DLF DRB DBL'.split(' ');
const EDGES = 'UR UF UL UB DR DF DL DB FR FL BL BR'.split(' ');

/** How many stickers lie along an edge. */
export type Side = 2 | 3;

/** Piece 1 belongs in the first cell. */
export const cellsOf = (side: Side): string[] =>
  side === 3 ? [...CORNERS, ...EDGES] : CORNERS.slice(0, -1);

/** For each place in a facelet string, the faces that its piece shows, beginning with its own. */
export const placesOf = (side: Side): string[] =>
  [...FACES].flatMap((face) =>
    Array.from({ length: side * side }, (_, place) => {
      const [row, column] = [Math.floor(place / side), place % side];
      const touches = [row === 0, column === side - 1, row === side - 1, column === 0];
      return face + [...AROUND[face]].filter((_, i) => touches[i]).join('');
    }),
  );

export const cellShowing = (faces: string, cells: readonly string[]): number =>
  cells.findIndex((name) => [...name].sort().join() === [...faces].sort().join());

export function quarterTurn(face: string, cells: readonly string[]): PermutationMove {
  const ring = AROUND[face];
  const turned = (shown: string) => (shown === face ? face : ring[(ring.indexOf(shown) + 1) % 4]);
  const cycles: number[][] = [];
  const twists: Record<number, number> = {};
  cells.forEach((name, first) => {
    if (!name.includes(face) || first in twists) return;
    const cycle: number[] = [];
    for (let cell = first; cycle.length < 4; cycle.push(cell)) {
      const arriving = [...cells[cell]].map(turned).join('');
      cell = cellShowing(arriving, cells);
      twists[cell] = cells[cell].indexOf(arriving[0]);
    }
    cycles.push(cycle);
  });
  return { cycles, twists };
}
