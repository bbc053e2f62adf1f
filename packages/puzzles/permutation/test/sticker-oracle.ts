// A cube as stickers in space, which shares nothing with the pieces and frames under test.
// x points right, y up and z to the front.

/** For each face: its normal, and the directions in which its columns and its rows advance. */
// prettier-ignore
const VIEWS = {
  U: [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
  R: [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
  F: [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
  D: [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
  L: [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
  B: [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
};

/** By name: the face that it follows, and the layers that turn, from 1 at that face to -1. */
const LAYERS = { M: ['L', 0], E: ['D', 0], S: ['F', 0] };
for (const [name, face] of ['xR', 'yU', 'zF']) LAYERS[name] = [face, 1, 0, -1];
for (const face of 'URFDLB') {
  LAYERS[face] = [face, 1];
  LAYERS[`${face}w`] = LAYERS[face.toLowerCase()] = [face, 1, 0];
}

export const namesFor = (side) => (side === 3 ? Object.keys(LAYERS) : [...'URFDLBxyz']);

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const clockwise = (v, n) =>
  [0, 1, 2].map((i) => {
    const [j, k] = [(i + 1) % 3, (i + 2) % 3];
    return n[i] * dot(v, n) - (n[j] * v[k] - n[k] * v[j]);
  });

/** The stickers after these moves, in the order of a facelet string. */
export function stickersAfter(side, moves, colours = 'URFDLB') {
  const steps = side === 3 ? [-1, 0, 1] : [-1, 1];
  const solved = Object.values(VIEWS).flatMap(([normal, across, down], face) =>
    steps.flatMap((row) =>
      steps.map((column) => ({
        at: normal.map((n, i) => n + column * across[i] + row * down[i]),
        normal,
        colour: [...colours][face],
      })),
    ),
  );
  const stickers = structuredClone(solved);
  for (const move of moves) {
    const [, name, suffix] = /^(\w+?)(['2]?)$/.exec(move);
    const [face, ...layers] = LAYERS[name];
    const [axis] = VIEWS[face];
    for (let turn = 0; turn < { '': 1, 2: 2, "'": 3 }[suffix]; turn++) {
      for (const sticker of stickers.filter(({ at }) => layers.includes(dot(at, axis)))) {
        sticker.at = clockwise(sticker.at, axis);
        sticker.normal = clockwise(sticker.normal, axis);
      }
    }
  }
  const placeOf = ({ at, normal }) => `${at} ${normal}`;
  const byPlace = new Map(stickers.map((sticker) => [placeOf(sticker), sticker.colour]));
  return solved.map((sticker) => byPlace.get(placeOf(sticker))).join('');
}

/** Whether each face has one colour. */
export const isSolved = (stickers) =>
  new RegExp(`^(?:(.)\\1{${stickers.length / 6 - 1}}){6}$`).test(stickers);
