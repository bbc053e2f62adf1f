import { readFileSync } from 'node:fs';
import { anytime, idaStar } from '@statespace/core';
import { permutationPuzzle, readTws, rubiksCube } from '@statespace/permutation';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distancesOf, stepsFrom } from './oracle.js';
import { isSolved, stickersAfter } from './sticker-oracle.js';

const KOCIEMBA = 'U,D,R2,L2,F2,B2';
const upTo = (length) => Array.from({ length }, (_, index) => index);
const seeded = (seed) => () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;

/** Runs a problem's stages alone, until they end or have generated so many nodes. */
function staged(problem, nodes, costOf = (moves) => moves.length, cache = undefined) {
  const context = { bestCost: Infinity, cache };
  const found = { solutions: [], lowerBound: 0, generated: 0 };
  for (const { moves, lowerBound, generated } of problem.findSolutions(problem.start, context)) {
    expect(lowerBound).toBeGreaterThanOrEqual(found.lowerBound);
    found.lowerBound = lowerBound;
    if (moves) {
      expect(costOf(moves)).toBeLessThan(context.bestCost);
      context.bestCost = costOf(moves);
      found.solutions.push(moves);
    }
    if ((found.generated += generated) > nodes) break;
  }
  return { ...found, cost: context.bestCost };
}

/** Whether turns leave a cube of 54 stickers solved. A sticker is its place in space, and its face. */
function leavesSolved(turns) {
  const AXES = { R: [0, 1], L: [0, -1], U: [1, 1], D: [1, -1], F: [2, 1], B: [2, -1] };
  const stickers = Object.values(AXES).flatMap(([axis, side]) =>
    upTo(9).map((at) => {
      const place = [(at % 3) - 1, Math.floor(at / 3) - 1].toSpliced(axis, 0, 2 * side);
      return { place, axis, side };
    }),
  );
  for (const [face, suffix] of turns) {
    const [axis, side] = AXES[face];
    const [a, b] = [(axis + 1) % 3, (axis + 2) % 3];
    for (let quarters = { 2: 2, "'": 3 }[suffix] ?? 1; quarters > 0; quarters--) {
      for (const { place } of stickers) {
        if (place[axis] * side > 0) [place[a], place[b]] = [side * place[b], -side * place[a]];
      }
    }
  }
  return stickers.every(({ place, axis, side }) => place[axis] === 2 * side);
}

const scrambleOf = (length, random, faces = 'URFDLB') =>
  upTo(length).map(
    () => faces[Math.floor(random() * faces.length)] + ['', '2', "'"][Math.floor(random() * 3)],
  );
const cubeAfter = (turns, options = {}) =>
  [...rubiksCube.parse(turns.join(' '), options)][0].problem;

describe('the stages of the cube', () => {
  it.each([
    ["Kociemba's, as declared", {}, 22],
    // The last of these keeps parities and more, which no blurring of pieces describes.
    ["Thistlethwaite's", { stages: `U,D,R,L,F2,B2/${KOCIEMBA}/U2,D2,R2,L2,F2,B2` }, 45],
  ])('%s solve well-mixed cubes', (_, options, most) => {
    const random = seeded(1);
    for (let round = 0; round < 3; round++) {
      const scramble = scrambleOf(80, random);
      const { solutions, cost } = staged(cubeAfter(scramble, options), 1.5e6);
      expect(leavesSolved(scramble)).toBe(false);
      for (const moves of solutions) expect(leavesSolved([...scramble, ...moves])).toBe(true);
      expect(cost).toBeLessThanOrEqual(most);
    }
  });

  it('prove the least cost of an easy scramble, within the last stage or not', () => {
    for (const scramble of ["R U2 F' L D B2 R'", "U R2 D' F2 U2 L2 D", 'R']) {
      const turns = scramble.split(' ');
      const problem = cubeAfter(turns);
      const least = idaStar(problem, {
        heuristic: rubiksCube.heuristics.pdb.prepare(problem),
      }).cost;
      expect(staged(problem, 1e7)).toMatchObject({ cost: least, lowerBound: least });
    }
  });

  it('come back to an end that took too much effort to go on from', () => {
    const turns = "U R2 D' F2 U2 L2 D B2 U' R2 D2 F2".split(' ');
    const { cost, lowerBound } = staged(cubeAfter(turns), 1e7);
    expect(lowerBound).toBeLessThanOrEqual(cost);
    expect(cost).toBeLessThanOrEqual(turns.length);
  });

  it('serve anytime, whose counts do not depend on whether the tables were built', () => {
    const scramble = scrambleOf(80, seeded(4));
    const problem = cubeAfter(scramble, { stages: 'U,D,R,L,F2,B2/U,D,R2,L2,F2,B2' });
    const [first, second] = [1, 2].map(() => anytime(problem, { maxNodes: 200_000 }));
    expect(leavesSolved([...scramble, ...first.best.moves])).toBe(true);
    expect({ ...second.stats, ms: 0 }).toEqual({ ...first.stats, ms: 0 });
    expect(anytime(cubeAfter(['R', 'U2']))).toMatchObject({ cost: 2, guarantee: 'least-cost' });
  });

  it('are left out under using, unless stages are given too', () => {
    expect(rubiksCube.solved({ using: 'U,R' }).findSolutions).toBeUndefined();
    const scramble = scrambleOf(60, seeded(2), 'UR');
    const { solutions } = staged(cubeAfter(scramble, { using: 'U,R', stages: 'U,R2' }), 1e6);
    expect(solutions.at(-1).join('')).toMatch(/^[UR2']+$/);
    expect(leavesSolved([...scramble, ...solutions.at(-1)])).toBe(true);
  });

  it('are built afresh after a cache has failed, and then only once', () => {
    const problem = cubeAfter(['R', 'F'], {
      stages: 'U,D,R,L,F2,B2/U,D,R2,L2,F2,B2/U2,D2,R2,L2,F2,B2 ',
    });
    const failing = () => {
      throw new Error('no room');
    };
    expect(() => staged(problem, 1e6, undefined, failing)).toThrow('no room');
    expect(staged(problem, 1e6).cost).toBe(2);
    expect(staged(problem, 1e6, undefined, failing).cost).toBe(2);
  });
});

it('solves Loopover from a .tws file, in four stages', () => {
  const file = new URL('../../../../examples/loopover.tws', import.meta.url);
  const loopover = readTws(readFileSync(file, 'utf8'), 'loopover');
  const problem = loopover.random(seeded(3), { stages: 'C,D,E,R,S,T/D,E,S,T/E,T' });
  const board = [...problem.start];
  for (const [letter, suffix] of staged(problem, 2e6).solutions.at(-1)) {
    const [row, column] = ['ABCDE'.indexOf(letter), 'PQRST'.indexOf(letter)];
    const line = upTo(5).map((at) => (row >= 0 ? 5 * row + at : 5 * at + column));
    const steps = suffix === "'" ? 4 : Number(suffix ?? 1);
    line.map((cell) => board[cell]).forEach((tile, at) => (board[line[(at + steps) % 5]] = tile));
  }
  expect(board).toEqual(upTo(25).map((cell) => cell + 1));
});

/** Moves with twists and costs, on pieces that may be equal. Each stage keeps fewer of them. */
const stagedDeclarations = fc
  .record({
    shape: fc.constantFrom([5, 1], [6, 1], [4, 2], [3, 3], [3, 4]),
    equal: fc.constantFrom(false, false, true),
    powers: fc.boolean(),
    costs: fc.constantFrom([1], [1], [1, 3], [0.7, 1, 2.3]),
  })
  .chain(({ shape: [cells, k], equal, powers, costs }) => {
    const move = fc
      .record({
        order: fc.shuffledSubarray(upTo(cells), { minLength: 2 }),
        cut: fc.nat(cells),
        twists: fc.array(fc.tuple(fc.nat(cells - 1), fc.nat(k - 1)), { maxLength: 2 }),
        cost: fc.constantFrom(...costs),
      })
      .map(({ order, cut, twists, cost }) => ({
        cycles: [order.slice(0, cut), order.slice(cut)],
        twists: Object.fromEntries(twists),
        cost,
      }));
    return fc
      .tuple(fc.array(move, { minLength: 3, maxLength: 3 }), fc.constantFrom('a', 'ab', 'ab/a'))
      .map(([[a, b, c], stages]) => ({
        name: 'random',
        goal: upTo(cells).map((cell) => (equal ? Math.min(cell, cells - 2) : cell)),
        orientations: k,
        powers,
        moves: { a, b, c },
        stages: stages.split('/').map((names) => [...names]),
      }));
  });

it('ends at the least cost on small random declarations, with every solution legal', () => {
  const property = fc.property(stagedDeclarations, fc.nat(), (declaration, seed) => {
    let solved;
    try {
      solved = permutationPuzzle(declaration).solved({});
    } catch (error) {
      fc.pre(!/can make all that|changes nothing|does nothing/.test(error.message));
      throw error;
    }
    // Without a heuristic that sees every piece, a proof for a long path would take too long here.
    const near = [...distancesOf(declaration)].filter(([, distance]) => distance <= 12);
    const random = seeded(seed);
    for (let round = 0; round < 6; round++) {
      const [start, distance] = near[Math.floor(random() * near.length)];
      function costOf(moves) {
        let [state, total] = [start, 0];
        for (const move of moves) {
          const { child, cost } = stepsFrom(declaration, state).find(({ name }) => name === move);
          [state, total] = [child, total + cost];
        }
        expect(state).toEqual(solved.start);
        return total;
      }
      const { cost, lowerBound } = staged({ ...solved, start }, Infinity, costOf);
      expect(cost).toBeCloseTo(distance);
      expect(lowerBound).toBeCloseTo(distance);
    }
  });
  fc.assert(property, { numRuns: 150 });
});

describe('refuses stages', () => {
  const swaps = { a: { cycles: [[0, 1]] }, b: { cycles: [[1, 2]] } };
  const declared = (more) => () =>
    permutationPuzzle({
      name: 'row',
      goal: [0, 1, 2],
      moves: swaps,
      stages: [['a']],
      ...more,
    }).solved({});
  const ofCube = (options) => () => rubiksCube.solved(options);
  const ring = { goal: upTo(14), moves: { ...swaps, a: { cycles: [upTo(14)] } } };

  it.each([
    [
      'that are no subgroup',
      ofCube({ stages: 'U,R2/R' }),
      /stage R has R, which the moves of the stage before/,
    ],
    ['that are no smaller', ofCube({ stages: 'U,D,R,L,F' }), /can make all that/],
    ['with an unknown move', ofCube({ stages: 'U,Q' }), /move "Q"/],
    ['that are empty', ofCube({ stages: 'U,D/' }), /move ""/],
    [
      'with a move that using leaves out',
      ofCube({ using: 'U,R', stages: 'F' }),
      /has F, which solutions may not/,
    ],
    [
      'with guards',
      declared({ moves: { ...swaps, b: { ...swaps.b, when: { 1: 0 } } } }),
      /move b is not always legal/,
    ],
    [
      'with a free move',
      declared({ moves: { ...swaps, b: { ...swaps.b, cost: 0 } } }),
      /move b is free/,
    ],
    ['that are no list of lists', declared({ stages: ['a'] }), /stages must list/],
    ['that no table can lead to', declared(ring), /no table can lead to it/],
  ])('%s', (_, make, message) => expect(make).toThrow(message));
});

it('solves a cube as it is held after rotations and wide turns, or as its stickers show it', () => {
  const moves = "x Rw U2 M' F y' d B2 S L' z2 Uw' R E2 f D' r2 B U' l F2".split(' ');
  for (const text of [moves.join(' '), stickersAfter(3, moves, 'wrgyob')]) {
    const [{ problem }] = rubiksCube.parse(text, {});
    const stop = new AbortController();
    const { best } = anytime(problem, { signal: stop.signal, onSolution: () => stop.abort() });
    expect(isSolved(stickersAfter(3, [...moves, ...best.moves]))).toBe(true);
  }
});
