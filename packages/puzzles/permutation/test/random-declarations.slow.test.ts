import { check } from '@statespace/check';
import { aStar, bidirectionalAStar, distanceTable, idaStar, rbfs } from '@statespace/core';
import { seededRandom } from '@statespace/core/internal';
import { permutationPuzzle, type PermutationDeclaration } from '@statespace/permutation';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { declarations, distancesOf, stepsFrom } from './oracle.js';

const RUNS = Number(process.env.RUNS ?? 60);

function forAll(
  seed: number,
  holds: (found: ReturnType<typeof examined>) => void,
  numRuns = RUNS,
): void {
  const property = fc.property(declarations, (declaration) => holds(examined(declaration)));
  fc.assert(property, { seed, numRuns, endOnFailure: true });
}

function examined(declaration: PermutationDeclaration) {
  const puzzle = permutationPuzzle(declaration);
  const problem = puzzle.solved({});
  const distances = [...distancesOf(declaration)];
  const { pdb } = puzzle.heuristics;
  const prepared = (parameter?: string) =>
    'prepare' in pdb ? pdb.prepare(problem, { parameter }) : pdb;
  const pieces = [...new Set(declaration.goal)];
  const last = pieces.at(-1);
  const heuristics = {
    chosen: prepared(),
    apart: prepared((pieces.length > 1 ? pieces.slice(1) : pieces).join('/')),
    seenAround: prepared(`${last}/0+twists~6`),
    // Where piece 0 is a blank, these are added, and in each of two symmetries.
    withBlank: prepared(
      `${
        pieces
          .slice(1)
          .map((piece) => `0+${piece}`)
          .join('/') || 0
      }~8`,
    ),
  };
  return { declaration, puzzle, problem, distances, heuristics, whole: prepared(pieces.join('+')) };
}

test('the plain problem makes the declared moves, and a printed state reads back', () => {
  forAll(1, ({ declaration, puzzle, problem, distances }) => {
    const steps = distances.map(([state]) =>
      [...problem.moves(state)].map((name) => ({
        name,
        child: problem.apply(state, name),
        cost: problem.cost?.(state, name) ?? 1,
      })),
    );
    const expected = distances.map(([state]) => stepsFrom(declaration, state));
    expect(JSON.stringify(steps)).toBe(JSON.stringify(expected));
    const text = distances.map(([start]) => puzzle.print({ ...problem, start })).join('\n');
    expect([...puzzle.parse(text, {})].map((read) => String(read.problem.start))).toEqual(
      distances.map(([state]) => String(state)),
    );
  });
});

test('unsolvable is a proof, and without guards or equal pieces it is always found', () => {
  forAll(2, ({ declaration: { goal, moves }, puzzle, problem, distances }) => {
    const isGuarded = Object.values(moves).some((move) => [move].flat().some(({ when }) => when));
    const mustKnow =
      (!isGuarded && new Set(goal).size === goal.length) ||
      problem.fastPath!.open(undefined).waivesPathCheck;
    const wrong = distances.filter(([state, distance]) =>
      distance < Infinity ? !problem.isSolvable!(state) : mustKnow && problem.isSolvable!(state),
    );
    expect(wrong).toEqual([]);
    const { start } = puzzle.random(seededRandom(1), {});
    expect(distances.find(([state]) => String(state) === String(start))![1]).toBeLessThan(Infinity);
  });
});

test('no table overestimates, and one of all the pieces is exact', () => {
  forAll(3, ({ declaration, problem, distances, heuristics, whole }) => {
    for (const h of [whole, ...Object.values(heuristics)]) {
      expect(distances.filter(([state, cost]) => !(h(state, problem) <= cost + 1e-9))).toEqual([]);
    }
    const costs = Object.values(declaration.moves).flatMap((move) => [move].flat()[0].cost!);
    if (costs.some((cost) => ![0, 1, 2, 3].includes(cost))) return;
    expect(distances.filter(([state, cost]) => whole(state, problem) !== cost)).toEqual([]);
  });
});

test('searches keep the least cost, with move pruning and without', () => {
  forAll(4, ({ problem, distances, heuristics }) => {
    const table = distanceTable(problem);
    const solvable = distances.filter(([, cost]) => cost < Infinity);
    for (const [start, cost] of solvable.filter(
      (_, i) => i % Math.ceil(solvable.length / 6) === 0,
    )) {
      const from = { ...problem, start };
      const results = [
        table.solve(start),
        aStar(from, { heuristic: heuristics.apart }),
        bidirectionalAStar(from, { heuristic: heuristics.chosen }),
        idaStar(from, { heuristic: heuristics.chosen, maxNodes: 3000 }),
        idaStar(from, { heuristic: heuristics.seenAround, maxNodes: 3000 }),
        idaStar(from, { heuristic: heuristics.withBlank, maxNodes: 3000 }),
        rbfs(from, { heuristic: heuristics.apart, maxNodes: 3000 }),
      ];
      for (const result of results) {
        if (result.status === 'stopped') expect(result.lowerBound).toBeLessThan(cost + 1e-9);
        else expect(result).toMatchObject({ cost: expect.closeTo(cost, 9) });
      }
    }
  });
});

test('check finds no fault, from the goal or from anywhere', () => {
  forAll(
    5,
    ({ problem, distances, heuristics }) => {
      for (const start of [problem.start, distances.at(-1)![0]]) {
        expect(check({ ...problem, start }, { heuristics }).findings).toEqual([]);
      }
    },
    Math.ceil(RUNS / 4),
  );
});
