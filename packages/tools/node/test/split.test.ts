import { puzzle as graph } from '@statespace/graph';
import { puzzle as sliding } from '@statespace/sliding-puzzle';
import { Solver, type AnyPuzzle, type Setup } from '@statespace/solver';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { SharedPass, type PassData } from '../src/split/shared-pass.js';
import { Splitter } from '../src/split/splitter.js';
import type { Team } from '../src/split/team.js';

/**
 * Searches alone, and then with a team that at once takes all the subtrees, or the first few, under
 * a clock by which every search is long. Gives how many expansions the team reported.
 */
function expectAlike(puzzle: AnyPuzzle, text: string, names: Partial<Setup>, most = Infinity) {
  const setup = { puzzle: '', options: {}, engine: 'ida-star', ...names };
  const [{ problem }] = puzzle.parse(text, setup.options);
  const planWith = (poll?: () => void) =>
    new Solver({ puzzle, isUsers: false }, setup, { poll }).prepare(problem);
  const alone = planWith().run();

  let [time, reported] = [0, 0];
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (time += 3));
  const plan = planWith(() => splitter.poll());
  const team = {
    threads: 1,
    hasStarted: true,
    start() {},
    confirmAlive() {},
    announce(data: PassData) {
      const pass = new SharedPass(data);
      for (let taken = 0; taken < most && pass.searchNext(plan);) taken++;
      data.routes.forEach((_, at) => (reported += pass.countsOf(at)?.expanded ?? 0));
    },
  };
  const splitter = new Splitter(plan, setup.limits ?? {}, team as Team, () => {});
  const split = plan.run(splitter);
  clock.mockRestore();
  expect(split).toEqual({ ...alone, stats: { ...alone.stats, ms: expect.any(Number) } });
  return reported;
}

const BOARD = '8 6 7 2 5 4 3 0 1';

test.each<Partial<Setup>>([
  {},
  { plain: true },
  { options: { cost: 'tile' }, limits: { maxNodes: 20_000 } },
  { rules: { moveOrder: 'rdlu', goalTest: 'generate', duplicates: 'path' } },
  { limits: { maxNodes: 9_999 } },
  { limits: { maxStored: 29 } },
  { engine: 'iterative-deepening', limits: { maxNodes: 50_000 } },
])('a board split under %j ends as it does on one thread', (names) => {
  const setup = { heuristic: 'manhattan', ...names };
  expect(expectAlike(sliding as AnyPuzzle, BOARD, setup)).toBeGreaterThan(100);
});

test('so do graphs, with cycles of no cost, dead ends and no way to the goal', () => {
  const node = fc.constantFrom(...'SABCDEFH');
  const edge = fc.tuple(node, node, fc.constantFrom(0, 0.5, 1, 2));
  const names = fc.record({
    engine: fc.constantFrom('ida-star', 'iterative-deepening'),
    limits: fc.record({ maxNodes: fc.integer({ min: 0, max: 3000 }) }),
  });
  let reported = 0;
  fc.assert(
    fc.property(
      fc.array(edge, { minLength: 12, maxLength: 24, size: 'max' }),
      fc.constantFrom('H>G:3', 'G>H'),
      names,
      fc.constantFrom(1, 3, Infinity),
      (edges, last, setup, most) => {
        const text = ['S>A', ...edges.map(([from, to, cost]) => `${from}>${to}:${cost}`), last];
        const options = { start: 'S', goal: 'G' };
        reported += expectAlike(graph as AnyPuzzle, text.join(' '), { ...setup, options }, most);
      },
    ),
    { numRuns: 150, seed: 1 },
  );
  expect(reported).toBeGreaterThan(1000);
});
