import { verify } from '@statespace/check';
import { bfs } from '@statespace/core';
import {
  burntPancake,
  pancake,
  permutationPuzzle,
  pocketCube,
  readTws,
  rubiksCube,
  topspin,
} from '@statespace/permutation';
import { describe, expect, test } from 'vitest';

const read = (text, puzzle = rubiksCube, options = {}) => [...puzzle.parse(text, options)];
const problemOf = (...request) => read(...request)[0].problem;
const startOf = (...request) => problemOf(...request).start;

describe('the grammar', () => {
  test.each([
    ['[F, D]', "F D F' D'"],
    ['[F: D]', "F D F'"],
    ["[F: [R, U]]'", "F U R U' R' F'"],
    ["(R U2)2'", "U2 R' U2 R'"],
    ['((R)2 U)*2', 'R R U R R U'],
    ["RUR'U2", "R U R' U2"],
    ["R3 U2' F'2 D- B4", "R' U2 F2 D'"],
    ['R U // then [F', 'R U'],
    ['R -> U', 'R U'],
    ['R U F2 (3f)', 'R U F2'],
    ['R . U (2q*, 2f)\n', 'R U'],
    ['["F", "D"]', 'F D'],
    [`['F', "D'"]`, "F D'"],
    ["('F', 'D')", 'F D'],
    ['[F, D, L]', 'F D L'],
    ['[F D]', 'F D'],
    ['"[F, D]",,', "F D F' D'"],
    ['(R U) (x2) U', 'R U D'],
  ])('%s is %s, for verify', (text, plain) => {
    expect(verify(rubiksCube.solved({}), text).moves.join(' ')).toBe(plain);
  });

  test.each([
    ["[F: [R, U]]'", "F U R U' R' F'"],
    ['first: [F: D] # a: b', "F D F'"],
    [`['F', "D'"]`, "F D'"],
    ['["F", "D"]', 'F D'],
    ['12. R U', 'R U'],
    ['R U (20f*)', 'R U'],
    ['R U (2 moves)', 'R U'],
    ['(R U)105', 'R4'],
  ])('%s is %s, as a scramble', (text, plain) => {
    expect(startOf(text)).toEqual(startOf(plain));
  });

  test.each([
    ['(R U)x3', /could repeat it, or be the move x/],
    ['(R U) x2', /could repeat it, or be the move x/],
    ["[d'] R", /could rotate the cube or be a turn; write y or d'/],
    ['[F: R, U]', /could be \[A: \[B, C\]\] or \[\[A: B\], C\]/],
    ['F: [R, U]', /could name this scramble, or be the first moves of a conjugate/],
    [`['R U', "F D'"]`, /could be one scramble or several/],
    ['[["R"], ["F", "D"]]', /could be one scramble or several/],
    ['R-U-F', /write "R U F" or "R' U' F"/],
    ["R''", /there is no move "R''"/],
    ['R D+', /there is no move "D\+"; choose from/],
    ['(R U', /a \( is never closed/],
    ['R U]', /a \] closes nothing/],
    ['((R U)999)999', /more moves than the limit of 100,000/],
    [`${'['.repeat(40)}R${', U]'.repeat(40)}`, /more moves than the limit/],
    [`${'('.repeat(9999)}R`, /nested at most 50 deep/],
  ])('text %# is refused', (text, message) => {
    expect(() => read(`U\n${text}`)).toThrow(message);
    expect(() => read(`U\n${text}`)).toThrow(expect.objectContaining({ line: 2 }));
  });

  test('no other move is suggested', () => {
    expect(() => read('r', pocketCube)).toThrow('there is no move "r"; choose from');
    expect(() => read('T12', topspin)).toThrow('there is no move "T12"; choose from');
    expect(() => read('R', rubiksCube, { using: 'r' })).toThrow('choose from');
  });

  test('[R, U] is a list, as Java prints it, if those two moves solve', () => {
    const movesFor = (scramble) => verify(problemOf(scramble), '[R, U]\n', { maxNodes: 0 });
    expect(movesFor("U' R'")).toMatchObject({ status: 'solved', cost: 2 });
    expect(movesFor('[U, R]')).toMatchObject({ status: 'solved', cost: 4 });
  });

  test('verify gives bad syntax and unknown moves as verdicts', () => {
    const problem = problemOf('R');
    expect(verify(problem, '(R').illegal.fault).toMatch('never closed');
    expect(verify(problem, '(R U)2 Q').illegal).toMatchObject({ number: 5, move: 'Q' });
  });

  test('verify takes a loose name only where no rotation has changed its face', () => {
    expect(verify(problemOf("R'", pocketCube), 'r').status).toBe('solved');
    expect(verify(problemOf("R'", pocketCube), 'y r').illegal.fault).toMatch('no move "r"');
  });

  const ring = permutationPuzzle({
    name: 'ring',
    goal: [1, 2, 3, 4],
    moves: { turn: { cycles: [[0, 1, 2, 3]] }, 'swap(0-1)': { cycles: [[0, 1]] } },
  });

  test('a scramble may undo a move that no move undoes, but a solution may not', () => {
    expect(startOf("turn'", ring)).toEqual([2, 3, 4, 1]);
    expect(startOf('[turn: swap(0-1)]', ring)).toEqual([4, 2, 3, 1]);
    expect(verify(problemOf('turn', ring), "turn'").illegal.fault).toMatch('undoes turn');
    expect(verify(problemOf('swap(0-1)', ring), 'SWAP(0-1)').status).toBe('solved');
    expect(verify(problemOf('turn', ring), 'turn3').status).toBe('solved');
  });
});

describe('pancakes', () => {
  test.each([
    ['2 0 1', pancake, 2],
    ['30 10 20', pancake, 2],
    ['3.0E+01,1.0E+01,2.0E+01', pancake, 2],
    ['2.5, -1, 0.5', pancake, 2],
    ['-2 -1 3', burntPancake, 1],
    ['[−20, −10, +30]', burntPancake, 1],
    ['–2 –1 3', burntPancake, 1],
    ['-0 1', burntPancake, 1],
    ['(3 2 2 4)1', pancake, 2],
  ])('%s is read', (text, puzzle, flips) => {
    expect(bfs(problemOf(text, puzzle)).cost).toBe(flips);
  });

  test('what could be two things is refused with both', () => {
    expect(() => read('3 2 2 4', pancake)).toThrow(/two pancakes of size 2.*if these are flips/);
    expect(() => read("2' 1", burntPancake)).toThrow('could be a stack or flips');
    expect(() => read('3/2 1 5', pancake)).toThrow('could part the pancakes, or belong');
    expect(() => read('1,5 2,7', pancake)).toThrow('could part the pancakes, or belong');
  });

  test.each([
    ['30,10,#N/A', "#N/A is a spreadsheet's error"],
    ['#DIV/0!,10,20\n2 1', "#DIV/0! is a spreadsheet's error"],
    ['2.5 NaN 1', '"NaN" is no pancake'],
  ])('%j is refused for its cell', (text, message) => {
    expect(() => read(text, pancake)).toThrow(message);
  });

  test('flips are still read where the size tells them from a stack', () => {
    expect(startOf('3 2', pancake, { size: '4' })).toEqual([2, 3, 1, 4]);
  });

  test.each(['[3, 2]', '3 2', '32', "(2 3)'"])('verify reads %s as two flips', (text) => {
    expect(verify(problemOf('3 1 2', pancake), text)).toMatchObject({ cost: 2, excess: 0 });
  });
});

describe('.tws', () => {
  const face = readTws(
    'Set P 5 2\nSolved\nP\n1 2 3 4 5\n0 1 0 0 0\nEnd\nMove U\nP\n5 1 2 3 4\nEnd',
    'face',
  );

  test("verify reads U2' on a face of five sides, as a scramble does", () => {
    expect(verify(problemOf('U2', face), "U2'")).toMatchObject({ status: 'solved', moves: ['U3'] });
  });

  test('a .scr file holds named instances', () => {
    const scr = [
      '# three ways to turn once',
      'ScrambleAlg moves\nU2\nU-\nEnd',
      'Scramble from-one\nP\n5 1 2 3 4\n0 0 1 0 0\nEnd',
      'ScrambleState from-zero\nP\n4 0 1 2 3\n0 0 1 0 0\nEnd',
    ].join('\n');
    const starts = read(scr.replaceAll('\n', '\r\n'), face).map((it) => [
      it.name,
      it.problem.start,
    ]);
    const once = startOf('U', face);
    expect(starts).toEqual(['moves', 'from-one', 'from-zero'].map((name) => [name, once]));
    expect(startOf('ScrambleAlg a\nR U\nEnd')).toEqual(startOf('R U'));
  });

  test.each([
    ['ScrambleAlg a\nU', 'has no End'],
    ['Scramble a\nP\n0 1 2 3 4\nEnd', 'P holds 1 2 3 4 5'],
    ['ScrambleAlg a\nU\nEnd\nU', 'begins no scramble'],
  ])('%j is refused', (text, message) => {
    expect(() => read(text, face)).toThrow(message);
  });

  // Three pairs, each with its own swap. x carries the pair of A to that of B, and that to C's.
  const move = (name, pieces) => `Move ${name}\nP\n${pieces}\nEnd\n`;
  const pairs = readTws(
    'Set P 6 1\nSolved\nP\n1 2 3 4 5 6\nEnd\n' +
      move('A', '2 1 3 4 5 6') +
      move('B', '1 2 4 3 5 6') +
      move('C', '1 2 3 4 6 5') +
      move('x', '5 6 1 2 3 4'),
    'pairs',
  );

  test('after a rotation, the solution is for the puzzle as it is then held', () => {
    expect(bfs(problemOf('A x', pairs)).moves).toEqual(['B']);
    expect(verify(problemOf('A', pairs), 'x B').status).toBe('solved');
  });

  test('a rotation that using names is a move like any other', () => {
    expect(bfs(problemOf('x', pairs, { using: 'A,x' })).moves).toEqual(["x'"]);
  });
});
