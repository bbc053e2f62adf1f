import { puzzle as graph } from '@statespace/graph';
import { Solver, type AnyPuzzle, type Files, type Setup } from '@statespace/solver';
import { expect, test } from 'vitest';

function solve(text: string, names: Partial<Setup>, files?: Files) {
  const puzzle = graph as AnyPuzzle;
  const [{ problem }] = puzzle.parse(text, {});
  const setup = { puzzle: 'graph', options: {}, ...names };
  return new Solver({ puzzle, isUsers: false }, setup, { files }).prepare(problem).run();
}

test('a heuristic comes from the files that are handed in', () => {
  const files = { 'h.ts': { default: (node: string) => (node === 'A' ? 9 : 0) } };
  const result = solve('S>A A>G S>B B>G:5', { engine: 'greedy', heuristic: 'h.ts' }, files);
  expect(result).toMatchObject({ states: ['S', 'B', 'G'] });
});

test.each(['a-star', 'ida-star', 'greedy'])(
  '%s proves nothing by dropping states on the word of a heuristic that overestimates',
  (engine) => {
    expect(solve('S>A A>G h(A)=inf', { engine })).toMatchObject({
      status: 'stopped',
      reason: 'incomplete',
      lowerBound: 0,
    });
  },
);

test('a search that dropped nothing is a proof under any heuristic', () => {
  expect(solve('S>A B>G h(B)=9', { engine: 'a-star' }).status).toBe('unsolvable');
});

test.each(['bfs', 'table'])(
  'under %s, a proof that outlasts the time limit is broken off',
  (engine) => {
    const isSolvable = () => {
      throw new Error('asked outside the time limit');
    };
    const problem = { start: 0, isGoal: () => false, moves: () => [], apply: () => 0, isSolvable };
    const puzzle = { name: 'slow', parse: () => [{ problem }] };
    const setup = { puzzle: 'slow.ts', options: {}, engine, limits: { timeoutMs: 10 } };
    // This host breaks all work off before it begins.
    for (const isUsers of [true, false]) {
      const solver = new Solver({ puzzle, isUsers }, setup, { within: () => {} });
      expect(solver.prepare(problem).run()).toMatchObject({ status: 'stopped', reason: 'time' });
    }
  },
);
