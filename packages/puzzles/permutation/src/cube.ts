// The geometry of the cubes. A cell is named by the faces that it shows, clockwise, beginning with
// the one on which its piece's first sticker lies when the twist is 0.
import type { PermutationDeclaration, PermutationMove, PermutationState } from './declaration.js';

/** The faces round each face, clockwise from the one that the net draws above it. */
const AROUND: Readonly<Record<string, string>> = {
  U: 'BRFL',
  R: 'UBDF',
  F: 'URDL',
  D: 'FRBL',
  L: 'UFDB',
  B: 'ULDR',
};

/** The corner `DBL` comes last, because the pocket cube holds it still and leaves it out. */
export const CORNERS = 'URF UFL ULB UBR DFR DLF DRB DBL'.split(' ');
export const EDGES = 'UR UF UL UB DR DF DL DB FR FL BL BR'.split(' ');

const cellShowing = (faces: string, cells: readonly string[]): number =>
  cells.findIndex((name) => [...name].sort().join() === [...faces].sort().join());

/** A cube with these cells, of which these faces turn. Piece 1 belongs in the first cell. */
export function cube(
  cells: readonly string[],
  faces: string,
): Omit<PermutationDeclaration, 'name'> {
  const side = cells.includes(EDGES[0]) ? 3 : 2;
  return {
    goal: cells.map((_, cell) => cell + 1),
    orientations: cells.map((name) => name.length),
    moves: Object.fromEntries([...faces].map((face) => [face, quarterTurn(face, cells)])),
    powers: true,
    draw: (state) => net(state, cells, side),
  };
}

function quarterTurn(face: string, cells: readonly string[]): PermutationMove {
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

/** U above F and D below it, in the row L F R B. A sticker is the letter of its own face. */
function net(state: PermutationState, cells: readonly string[], side: number): string {
  function sticker(face: string, row: number, column: number): string {
    const touches = [row === 0, column === side - 1, row === side - 1, column === 0];
    const cell = cellShowing(face + [...AROUND[face]].filter((_, i) => touches[i]).join(''), cells);
    if (cell < 0) return face;
    const piece = cells[state[cell] - 1];
    // A piece in a cell of the wrong kind has no sticker to show.
    if (piece.length !== cells[cell].length) return '?';
    return piece.at(cells[cell].indexOf(face) - state[cells.length + cell])!;
  }
  const places = Array.from({ length: side }, (_, place) => place);
  const rowOf = (face: string, row: number) =>
    places.map((column) => (face === ' ' ? ' ' : sticker(face, row, column))).join(' ');
  return [' U', 'LFRB', ' D']
    .flatMap((band) => places.map((row) => [...band].map((face) => rowOf(face, row)).join('  ')))
    .join('\n');
}
