// Between a cube's state and its stickers.
import { InputError } from '@statespace/core';
import type { PermutationState } from '../declaration.js';
import { oncePer } from '../once.js';
import { cellShowing, cellsOf, FACES, placesOf, type Side } from './geometry.js';

/** For a cell such as `URF`, where its stickers stand in a facelet string, in that order. */
export const placesIn = oncePer((side: Side) => {
  const places = placesOf(side);
  return oncePer((cell: string) =>
    [...cell].map((face) =>
      places.findIndex((place) => place[0] === face && cellShowing(place, [cell]) === 0),
    ),
  );
});

export const solvedFacelets = (side: Side): string[] =>
  [...FACES].flatMap((face) => new Array<string>(side * side).fill(face));

/**
 * The 54 stickers of a state of `rubiksCube`, or the 24 of `pocketCube`. The faces come in the order
 * U R F D L B, each row by row as the drawn net shows it. A sticker is the letter of its own face.
 */
export function toFacelets(state: PermutationState): string {
  const side = ([2, 3] as const).find((each) => state.length === 2 * cellsOf(each).length);
  if (side === undefined) throw new InputError('this is no state of rubiksCube or pocketCube');
  const cells = cellsOf(side);
  const stickers = solvedFacelets(side);
  cells.forEach((name, cell) => {
    const [piece, twist] = [cells[state[cell] - 1], state[cells.length + cell]];
    placesIn(side)(name).forEach((place, face) => {
      // A piece in a cell of the wrong kind has no sticker to show.
      stickers[place] = piece.length === name.length ? piece.at(face - twist)! : '?';
    });
  });
  return stickers.join('');
}

/**
 * The state of `rubiksCube` with these 54 stickers, or of `pocketCube` with these 24, in the order of
 * {@link toFacelets} and in any six colours. If they make no set of pieces, an `InputError` says why.
 * A cube with a twisted corner, a flipped edge or a swap has a state, which is unsolvable.
 */
export function fromFacelets(facelets: Iterable<string>): PermutationState {
  const colours = [...facelets];
  const side = ([2, 3] as const).find((each) => colours.length === 6 * each * each);
  if (side === undefined)
    throw new InputError(`a cube has 54 or 24 stickers, not ${colours.length}`);
  refuseWrongCounts(colours, side);
  const cells = cellsOf(side);
  const shownIn = (cell: string) => placesIn(side)(cell).map((place) => colours[place]);
  const described = (cell: string) =>
    `the ${cell.length === 3 ? 'corner' : 'edge'} at ${cell} shows ${shownIn(cell).join(' ')}`;

  // Of the schemes that a pocket cube could have, the one meant leaves the fewest pieces wrong.
  const wrongIn = (held: readonly unknown[]) => held.filter((piece) => !piece).length;
  const [held] = schemesOf(colours, side)
    .map((scheme) =>
      cells.map((cell) => {
        const faces = shownIn(cell).map((colour) => FACES[scheme.indexOf(colour)]);
        return pieceShowing(faces.join(''), cells);
      }),
    )
    .sort((a, b) => wrongIn(a) - wrongIn(b));

  const pieces = held.map((each, cell) => {
    if (each) return each.piece;
    const others = wrongIn(held) > 1 ? `, nor do ${wrongIn(held) - 1} of the others fit` : '';
    throw new InputError(
      `${described(cells[cell])}, which no piece does in that order${others}; check those ` +
        'stickers, and that the faces come in the order U R F D L B',
    );
  });
  const second = pieces.findIndex((piece, cell) => pieces.indexOf(piece) < cell);
  if (second < 0) return [...pieces, ...held.map((each) => each!.twist)];
  const first = cells[pieces.indexOf(pieces[second])];
  throw new InputError(
    `${described(cells[second])}, and so is the same piece as that at ${first}; check both`,
  );
}

function pieceShowing(faces: string, cells: readonly string[]) {
  for (let twist = 0; twist < faces.length; twist++) {
    const home = cells.indexOf(faces.slice(twist) + faces.slice(0, twist));
    if (home >= 0) return { piece: home + 1, twist };
  }
  return undefined;
}

/** How many stickers there are of each colour, the commonest first. */
export function countsOf(colours: readonly string[]): [colour: string, count: number][] {
  const counts = new Map<string, number>();
  for (const colour of colours) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function refuseWrongCounts(colours: readonly string[], side: Side): void {
  const wrong = countsOf(colours).filter(([, count]) => count !== side * side);
  if (wrong.length === 0) return;
  const found = wrong.map(([colour, count]) => `${count} of ${colour}`).join(', ');
  throw new InputError(`each of six colours needs ${side * side} stickers, but there are ${found}`);
}

/** The colours that the faces could have when solved, each list in the order of `FACES`. */
function schemesOf(colours: readonly string[], side: Side): string[][] {
  // What never moves gives the colours: the centres, or the corner that a pocket cube is held by.
  const fixed =
    side === 3
      ? [...FACES].map((face) => colours[placesIn(side)(face)[0]])
      : placesIn(side)('DLB').map((place) => colours[place]);
  const twice = fixed.find((colour, place) => fixed.indexOf(colour) < place);
  if (twice !== undefined) {
    const where = side === 3 ? 'two centres are' : 'two stickers of the corner at DBL are';
    throw new InputError(`${where} ${twice}; check them, and that each face is given row by row`);
  }
  if (side === 3) return [fixed];
  const others = [...new Set(colours)].filter((colour) => !fixed.includes(colour));
  return others.flatMap((up) => {
    const [a, b] = others.filter((colour) => colour !== up);
    return [
      [up, a, b, ...fixed],
      [up, b, a, ...fixed],
    ];
  });
}
