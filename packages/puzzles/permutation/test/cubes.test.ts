import { verify } from '@statespace/check';
import { bfs } from '@statespace/core';
import { fromFacelets, pocketCube, rubiksCube, toFacelets } from '@statespace/permutation';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dataTest, readData } from '../../../test-support/reference-data.js';
import { isSolved, namesFor, stickersAfter } from './sticker-oracle.js';

const read = (text, puzzle = rubiksCube) => [...puzzle.parse(text, {})];
function only(text, puzzle = rubiksCube) {
  const instances = read(text, puzzle);
  expect(instances).toHaveLength(1);
  return instances[0].problem;
}
const inverseOf = (moves) =>
  moves
    .map((move) =>
      move.endsWith("'") ? move.slice(0, -1) : move.endsWith('2') ? move : `${move}'`,
    )
    .reverse();

const SOLVED = stickersAfter(3, []);

test.each([
  [SOLVED, 0],
  ['UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR', 0],
  ['UR UB UL UF DF DR DB DL FR FL BR BL URB UBL ULF UFR DRF DFL DLB DBR', 1],
  ['[F, D]', 4],
  ['[F: D]', 3],
  ["R U R' // F2L", 3],
  ['F (D L) B', 4],
  ['(F D)2', 4],
  ['Rw U', 2],
  ['r U', 2],
  ['M U', 3],
  ['y F D', 2],
  ['F1 D3 L2', 3],
  ['F D- L2', 3],
  ['Fʼ D', 2],
])('%s is %i turns from solved', (text, turns) => {
  expect(bfs(only(text), { maxNodes: 200_000 }).cost).toBe(turns);
});

test('the pocket cube takes all six faces', () => {
  expect(bfs(only('L U', pocketCube)).cost).toBe(2);
});

dataTest('scrambles leave the stickers that cubejs gives', () => {
  const rows = readData('cube-facelets.tsv').trim().split('\n').slice(1);
  expect(rows.length).toBeGreaterThan(10);
  for (const [scramble, facelets] of rows.map((row) => row.split('\t'))) {
    expect(toFacelets(only(scramble).start), scramble).toBe(facelets);
    expect(only(facelets).start, scramble).toEqual(only(scramble).start);
  }
});

describe.each([
  [3, rubiksCube],
  [2, pocketCube],
])('against stickers in space, on side %i', (side, puzzle) => {
  const move = fc.tuple(fc.constantFrom(...namesFor(side)), fc.constantFrom('', '2', "'"));
  const sequences = (maxLength) =>
    fc.array(
      move.map((parts) => parts.join('')),
      { minLength: 1, maxLength, size: 'max' },
    );

  test('a scramble and the colours that it leaves are one cube', () => {
    fc.assert(
      fc.property(sequences(25), (moves) => {
        const { start } = only(moves.join(' '), puzzle);
        for (const colours of ['URFDLB', 'wrgyob', '012345', '⬜🟥🟩🟨🟧🟦']) {
          expect(only(stickersAfter(side, moves, colours), puzzle).start).toEqual(start);
        }
        expect(fromFacelets(toFacelets(start))).toEqual(start);
      }),
      { numRuns: 25 },
    );
  });

  test('the solution is for the cube as it is then held', () => {
    fc.assert(
      fc.property(sequences(side === 3 ? 2 : 4), (moves) => {
        const solution = bfs(only(moves.join(' '), puzzle)).moves;
        expect(isSolved(stickersAfter(side, [...moves, ...solution]))).toBe(true);
      }),
      { numRuns: 30 },
    );
  });

  test('verify follows the same notation', () => {
    fc.assert(
      fc.property(sequences(12), sequences(2), (moves, more) => {
        const problem = only(moves.join(' '), puzzle);
        for (const answer of [inverseOf(moves), [...inverseOf(moves), ...more]]) {
          const due = isSolved(stickersAfter(side, [...moves, ...answer]))
            ? 'solved'
            : 'unfinished';
          expect(verify(problem, answer.join(' '), { maxNodes: 0 }).status).toBe(due);
        }
      }),
    );
  });

  const TURNS = "R U2 F' L D B2 R'";
  const stickers = stickersAfter(side, TURNS.split(' '));
  const inRows = (width) => stickers.match(new RegExp(`.{${width}}`, 'g'));
  const problem = () => only(TURNS, puzzle);
  const NAMES = { U: 'White', R: 'red', F: 'green', D: 'yellow', L: 'orange', B: 'blue' };

  test.each([
    ['a word to a face', () => inRows(side * side).join(' ')],
    ['a line to a face', () => inRows(side * side).join('\r\n')],
    [
      'named faces',
      () =>
        inRows(side * side)
          .map((face, i) => `${'URFDLB'[i]}: ${face}`)
          .reverse()
          .join('\n'),
    ],
    [
      'faces under their names',
      () =>
        inRows(side * side)
          .map(
            (face, i) =>
              `${['Up', 'Right', 'Front', 'Down', 'Left', 'Back'][i]}:\n${face.match(new RegExp(`.{${side}}`, 'g')).join('\n')}`,
          )
          .join('\n\n'),
    ],
    [
      'a table of faces',
      () =>
        inRows(side * side)
          .map((face, i) => `${'URFDLB'[i]}\t${face}`)
          .join('\n'),
    ],
    ['two lines', () => inRows(3 * side * side).join('\n')],
    ['a line to a sticker', () => JSON.stringify([...stickers], null, 2)],
    ['a quoted string', () => `'${stickers}'`],
    ['a line to a row', () => inRows(side).join('\n')],
    ['cells of a spreadsheet', () => `\ufeff${[...stickers].join(';')};;\r\n`],
    ["Python's list", () => `['${[...stickers].join("', '")}']`],
    ['names of colours', () => [...stickers].map((face) => NAMES[face]).join(' ')],
    ['mixed case', () => stickers.slice(0, 10).toLowerCase() + stickers.slice(10)],
    ['the drawn net', () => puzzle.draw(problem().start, problem())],
    ['what print writes', () => puzzle.print(problem(), { facelets: true })],
  ])('stickers may come as %s', (_, text) => {
    expect(only(text(), puzzle).start).toEqual(problem().start);
    expect(read(`${text()}\n${text()}\nU`, puzzle)).toHaveLength(3);
  });

  test.each([
    [
      'a short face',
      () =>
        inRows(side * side)
          .join('\n')
          .slice(1),
      /stickers, but there are [25]3/,
    ],
    [
      'a missing face',
      () =>
        inRows(side * side)
          .slice(1)
          .join('\n'),
      /stickers, but there are (20|45)/,
    ],
    ['a short row', () => inRows(side).join('\n').slice(1), /stickers, but there are [25]3/],
    [
      'a short named face',
      () =>
        inRows(side * side)
          .map((face, i) => `${'URFDLB'[i]}: ${face.slice(+(i === 2))}`)
          .join('\n'),
      /the face F needs/,
    ],
    [
      'a gap in the net',
      () => puzzle.draw(problem().start, problem()).slice(0, -1),
      /this row of the net needs/,
    ],
    [
      'slips in the net',
      () => puzzle.draw(problem().start, problem()).replace(/U/g, 'R'),
      /each of six colours/,
    ],
    ['a scramble beside them', () => `${TURNS}\t${stickers}`, /has a cube's stickers and also "R"/],
  ])('stickers with %s are not taken for scrambles', (_, text, cause) => {
    expect(() => read(text(), puzzle)).toThrow(cause);
  });
});

test('print writes pieces unless it is asked for stickers', () => {
  expect(pocketCube.print(only('U', pocketCube))).toBe('4 1 2 3 5 6 7');
});

test('pieces with a line each are no stickers', () => {
  expect(read('1\n2\n3\n4\n5\n6\n7\n'.repeat(5), pocketCube)).toHaveLength(5);
});

test('long scrambles without a prime stay scrambles', () => {
  for (const text of ['R U '.repeat(27), 'R U F D L B '.repeat(8), `(${SOLVED})1`]) {
    expect(toFacelets(only(text).start)).toBe(stickersAfter(3, text.match(/[A-Z]/g)));
  }
  expect(read('R U F\nD L R\n'.repeat(9))).toHaveLength(18);
});

/** The solved cube, with the stickers at these places moved round. */
function cycled(...cycles) {
  const stickers = [...SOLVED];
  for (const cycle of cycles) {
    cycle.forEach((place, i) => (stickers[cycle[(i + 1) % cycle.length]] = SOLVED[place]));
  }
  return stickers.join('');
}

// Places 8, 9 and 20 are the corner URF, clockwise. 5 and 10 are the edge UR, and 7 and 19 are UF.
test.each([
  [SOLVED.slice(1), /has 54 stickers, but there are 53. If these are turns/],
  [stickersAfter(2, []), /has 54 stickers, but there are 24/],
  [`R${SOLVED.slice(1)}`, /needs 9 stickers, but there are 10 of R, 8 of U/],
  [cycled([9, 20]), /the corner at URF shows U F R, which no piece does/],
  [cycled([4, 9]), /two centres are R/],
  [cycled([10, 25]), /the edge at UF shows U F, and so is the same piece as that at UR/],
])('%s is refused with its cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test.each([
  [cycled([8, 9, 20]), /^the corner at URF is twisted clockwise,/],
  [cycled([20, 9, 8]), /^the corner at URF is twisted anticlockwise,/],
  [cycled([5, 10]), /^the edge at UR is flipped,/],
  [cycled([5, 7], [10, 19]), /^the pieces at UR and UF are swapped,/],
])('%s is unsolvable, and is told why', (text, cause) => {
  expect(bfs(only(text)).status).toBe('unsolvable');
  expect(rubiksCube.explainUnsolvable(only(text))).toMatch(cause);
});

const FACES = stickersAfter(3, "R U2 F' L D B2 R'".split(' ')).match(/.{9}/g);

test.each([
  SOLVED.slice(0, 42),
  SOLVED.slice(0, 27),
  SOLVED + SOLVED,
  [...SOLVED.slice(0, 45)].join(' '),
  FACES.join('').slice(0, 42),
  FACES.map((face) => face.slice(1)).join('\n'),
  FACES.map((face) => `${face}U`).join('\n'),
  FACES.join('').slice(0, 42).match(/.../g).join('\n'),
])('%j is refused as too few stickers or too many', (text) => {
  expect(() => read(text)).toThrow(/has 54 stickers, but there are \d+. If these are turns/);
});

test('turns that run together stay a scramble if they are few, or never repeat a face', () => {
  for (const text of ['RRRUUUFFDLLLB', 'RUFDLBRUF'.repeat(6)]) {
    expect(toFacelets(only(text).start)).toBe(stickersAfter(3, [...text]));
  }
});

test('six rows that are too long are all counted', () => {
  expect(() => read(FACES.map((face) => `${face}UR`).join('\n'))).toThrow('there are 66');
});
