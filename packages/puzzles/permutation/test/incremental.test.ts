import { check } from '@statespace/check';
import { bfs, engines, fastPathOf, idaStar, type PreparedHeuristic } from '@statespace/core';
import { burntPancake, pancake, permutationPuzzle } from '@statespace/permutation';
import { expect, test } from 'vitest';

const gapFor = (puzzle: typeof pancake, text: string, parameter?: string) => {
  const [{ problem }] = puzzle.parse(text, {});
  const gap = puzzle.heuristics.gap as PreparedHeuristic<unknown, unknown>;
  return { problem, heuristic: gap.prepare(problem, { parameter }) };
};

test.each([
  // The gaps are 3|1, 2|5 and 4|plate.
  [pancake, '3 1 2 5 4', '0', 3],
  [pancake, '3 1 2 5 4', '1', 2],
  [pancake, '3 1 2 5 4', '2', 1],
  // Burnt, a descending pair fits only if both lie burnt side up.
  [burntPancake, '2+1 1+1 3 4', '0', 1],
  [burntPancake, '2 1 3 4', '0', 2],
  [burntPancake, '1 2 3 4+1', '0', 2],
  [burntPancake, '2 1 3 4+1', '1', 2],
])('gap counts by whole stacks and move by move alike (%#)', (puzzle, text, ignored, gaps) => {
  const { problem, heuristic } = gapFor(puzzle, text, ignored);
  expect(heuristic(problem.start, problem)).toBe(gaps);
  expect(fastPathOf(problem, heuristic)).toBe('incremental');
  const report = check(problem, { heuristic });
  expect(report).toMatchObject({ ok: true, exhaustive: true });
  expect(idaStar(problem, { heuristic }).cost).toBe(bfs(problem).cost);
});

/** Words as pieces. The move `i` swaps cells i and i + 1, which changes the inversions by one. */
function sorting(changeBy: (left: string, right: string) => number, weight = 1) {
  const swaps = [0, 1, 2].map((cell) => [cell, { cycles: [[cell, cell + 1]] }]);
  const puzzle = permutationPuzzle({
    name: 'sorting',
    goal: [...'abcd'],
    moves: Object.fromEntries(swaps),
  });
  const inversions = (row) =>
    weight * row.flatMap((piece, cell) => row.slice(cell).filter((later) => later < piece)).length;
  const afterMove = (move) => (row, h) => h + changeBy(row[+move], row[+move + 1]);
  const [{ problem }] = puzzle.parse('d c b a', {});
  return { problem, heuristic: Object.assign(inversions, { afterMove }) };
}

test("a heuristic of one's own is followed move by move", () => {
  const { problem, heuristic } = sorting((left, right) => (left < right ? 1 : -1));
  expect(check(problem, { heuristic }).ok).toBe(true);
  expect(idaStar(problem, { heuristic })).toMatchObject({ cost: 6, stats: { expanded: 6 } });
});

test.each([0.1, 0.3, 0.7, 1 / 3])('steps of %d may add up to just below 0 at the goal', (step) => {
  const { problem, heuristic } = sorting((left, right) => (left < right ? step : -step), step);
  expect(check(problem, { heuristic }).ok).toBe(true);
  for (const name of ['a-star', 'ida-star', 'rbfs', 'dfbnb', 'anytime', 'bidirectional-a-star']) {
    const result = engines.get(name)!(problem, { heuristic });
    expect(result).toMatchObject({ cost: 6, guarantee: 'least-cost' });
  }
});

test('an afterMove that counts down past 0 is refused', () => {
  const { problem, heuristic } = sorting(() => -4);
  expect(() => idaStar(problem, { heuristic })).toThrow('returned -2');
});

test('check finds an afterMove that departs from its heuristic', () => {
  const { problem, heuristic } = sorting(() => -1);
  expect(check(problem, { heuristic }).findings).toContainEqual(
    expect.objectContaining({ severity: 'error', message: expect.stringContaining('that child') }),
  );
});

test('with equal pieces, whose paths can cycle, an observer changes no count', () => {
  const puzzle = permutationPuzzle({
    name: 'beads',
    goal: [1, 1, 2, 2, 3, 3],
    moves: {
      turn: { cycles: [[0, 1, 2, 3, 4, 5]] },
      swap: { cycles: [[0, 1]] },
      three: { cycles: [[0, 1, 2]] },
    },
  });
  const [{ problem }] = puzzle.parse('3 2 1 3 2 1', {});
  const [quiet, observed] = [undefined, () => {}].map((observer) => idaStar(problem, { observer }));
  expect(quiet.cost).toBe(bfs(problem).cost);
  expect({ ...quiet.stats, ms: 0 }).toEqual({ ...observed.stats, ms: 0 });
});
