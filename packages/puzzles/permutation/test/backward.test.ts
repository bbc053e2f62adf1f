import { bfs, type PreparedHeuristic } from '@statespace/core';
import { burntPancake } from '@statespace/permutation';
import { expect, test } from 'vitest';

test('with a table of all the pieces, the backward estimate is the distance from each start', () => {
  const stacks = ['3+1 1 2', '2 3+1 1+1', '1 2 3', '1+1 3 2'];
  const problems = [...burntPancake.parse(stacks.join('\n'), {})].map(({ problem }) => problem);
  const pdb = burntPancake.heuristics.pdb as PreparedHeuristic<unknown, unknown>;
  const { backward } = pdb.prepare(problems[0], { parameter: '1+2+3' });
  for (const problem of problems) {
    const { start, moves, apply } = problem;
    for (const { start: state } of problems) {
      const isGoal = (other) => String(other) === String(state);
      expect(backward(state, problem)).toBe(bfs({ start, moves, apply, isGoal }).cost);
    }
  }
});
