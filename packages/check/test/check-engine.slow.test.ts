import { checkEngine } from '@statespace/check';
import { aStar, bfs, engines, type Guarantee, type SearchProblem } from '@statespace/core';
import type { OutsideSearch } from '@statespace/solver';
import { estimates, graphProblem } from '@statespace/graph';
import { interruptibly } from '@statespace/node/tools';
import { expect, test } from 'vitest';

const examine = (search: unknown, guarantee: Guarantee = 'least-cost') =>
  checkEngine(
    {
      search: search as OutsideSearch,
      guarantee,
      watchdog: (work, afterMs) => interruptibly(work, { afterMs }) !== undefined,
      describeError: String,
    },
    { count: 150 },
  );

type Problem = SearchProblem<unknown, unknown>;
interface Node {
  state: unknown;
  g: number;
  f: number;
  move?: unknown;
  parent?: Node;
}

/** A textbook A*, with one fault planted in it. */
const planted =
  (fault: string) =>
  (problem: Problem, { heuristic }: { heuristic(s: unknown): number }) => {
    const keyOf = (state: unknown) => (fault === 'by reference' ? state : JSON.stringify(state));
    const frontier: Node[] = [{ state: problem.start, g: 0, f: 0 }];
    const best = new Map([[keyOf(problem.start), 0]]);
    const closed = new Set();
    const solved = (node: Node) => {
      const moves = [];
      for (; fault === 'falsy move' ? node.move : node.parent; node = node.parent!)
        moves.push(node.move);
      return { status: 'solved', moves: fault === 'backwards' ? moves : moves.reverse() };
    };
    while (frontier.length > 0) {
      if (fault === 'short frontier') frontier.sort((a, b) => a.f - b.f).splice(7);
      const node = frontier
        .sort((a, b) => a.f - b.f || (fault === 'fifo' ? 0 : b.g - a.g))
        .shift()!;
      if (problem.isGoal(node.state)) return solved(node);
      closed.add(keyOf(node.state));
      for (const move of problem.moves(node.state)) {
        const state = problem.apply(node.state, move);
        const cost = problem.cost?.(node.state, move) ?? 1;
        if (!(cost >= 0) && fault !== 'any cost') throw new RangeError('bad cost');
        const child = {
          state,
          move,
          parent: node,
          g: node.g + cost,
          f: node.g + cost + heuristic(state),
        };
        const known = best.get(keyOf(state)) ?? Infinity;
        if (fault === 'goal on generation' && problem.isGoal(state)) return solved(child);
        if (fault === 'never reopens' && closed.has(keyOf(state))) continue;
        if (fault === 'never improves' && known < Infinity) continue;
        if (fault === 'zero-cost cycle' ? child.g > known : child.g >= known) continue;
        best.set(keyOf(state), child.g);
        frontier.push(child);
      }
    }
    return { status: 'unsolvable' };
  };

const edgesIn = (graph: string) => graph.split('->').length - 1;

test.each([...engines])('the built-in %s passes', (_, engine) => {
  expect(examine(engine, engine.guarantee).findings).toEqual([]);
});

test('a textbook A* passes', () => {
  expect(examine(planted('none'))).toMatchObject({ ok: true, findings: [], skipped: [] });
});

test('a sound engine passes on a machine that stalls at every other run', () => {
  let isStalled = false;
  function watchdog(work: () => void) {
    isStalled = !isStalled;
    if (!isStalled) work();
    return isStalled;
  }
  const engine = { search: aStar, guarantee: 'least-cost', watchdog, describeError: String };
  expect(checkEngine(engine, { count: 10 }).findings).toEqual([]);
});

test.each([
  ['never reopens', 4],
  ['never improves', 3],
  ['goal on generation', 3],
])(
  'one that %s is shown wrong on a graph of %i edges, which the graph puzzle reads',
  (fault, edges) => {
    const { ok, findings } = examine(planted(fault));
    expect({ ok, kinds: findings.map(({ kind }) => kind) }).toEqual({
      ok: false,
      kinds: ['not-optimal'],
    });
    expect(edgesIn(findings[0].state)).toBeLessThanOrEqual(edges);

    const problem = graphProblem(findings[0].state);
    const { moves } = planted(fault)(problem, {
      heuristic: (node) => estimates(node as string, problem),
    }) as { moves: string[] };
    const cost = moves.reduce(
      (sum, to, i) => sum + problem.cost(moves[i - 1] ?? problem.start, to),
      0,
    );
    expect(cost).toBeGreaterThan((aStar(problem) as { cost: number }).cost);
  },
);

test.each([
  ['backwards', 'bad-path', 'error'],
  ['falsy move', 'bad-path', 'error'],
  ['zero-cost cycle', 'hangs', 'error'],
  ['fifo', 'slow-ties', 'warning'],
  ['any cost', 'accepts-bad-cost', 'warning'],
  ['by reference', 'compares-by-reference', 'warning'],
])('the fault "%s" is reported as %s', (fault, kind, severity) => {
  expect(examine(planted(fault)).findings).toMatchObject([{ kind, severity }]);
});

test('an engine is held to the guarantee that it claims, and no more', () => {
  expect(examine(bfs, 'least-cost').findings).toMatchObject([{ kind: 'not-optimal' }]);
  expect(examine(aStar, 'fewest-moves').findings).toMatchObject([{ kind: 'not-optimal' }]);
  expect(examine(planted('goal on generation'), 'none').ok).toBe(true);
  const givesUp = () => ({ status: 'stopped' });
  expect(examine(givesUp).findings).toMatchObject([{ kind: 'gives-up' }]);
});

test.each<[string, unknown]>([
  ['false-unsolvable', () => ({ status: 'unsolvable' })],
  ['bad-result', () => ['S', 'G']],
  ['bad-result', () => null],
  ['bad-result', () => Promise.reject(new Error('late'))],
  ['throws', (problem: Problem) => Object.assign(problem, { visited: [] })],
  ['bad-path', (problem: Problem) => ({ ...bfs(problem), cost: 0 })],
  ['bad-path', (problem: Problem) => ({ ...bfs(problem), states: [] })],
])('reports %s whatever the guarantee', (kind, search) => {
  expect(examine(search, 'none').findings).toMatchObject([{ kind, severity: 'error' }]);
});

test('finds an engine that remembers its last search', () => {
  const seen = new Set();
  const isNew = (state: unknown) => !seen.has(state) && seen.add(state);
  const search = (problem: Problem) =>
    planted('none')(
      { ...problem, moves: (state) => (isNew(state) ? problem.moves(state) : []) },
      { heuristic: () => 0 },
    );
  expect(examine(search, 'fewest-moves').findings).toMatchObject([{ kind: 'nondeterministic' }]);
});

test('finds recursion that overflows on a long chain', () => {
  const search = (problem: Problem) => {
    const seen = new Set();
    const visit = (state: unknown): unknown[] | undefined => {
      if (problem.isGoal(state)) return [];
      if (seen.has(state)) return undefined;
      seen.add(state);
      for (const move of problem.moves(state)) {
        const rest = visit(problem.apply(state, move));
        if (rest) return [move, ...rest];
      }
      return undefined;
    };
    const moves = visit(problem.start);
    return moves ? { status: 'solved', moves } : { status: 'unsolvable' };
  };
  const [{ kind, state, message }] = examine(search, 'none').findings;
  expect([kind, state, message].join()).toMatch(/^throws,a chain of 100,000 .*RangeError/);
});

test('finds a fault that no graph of seven nodes shows', () => {
  const [{ kind, state }] = examine(planted('short frontier')).findings;
  expect(kind).toMatch(/not-optimal|false-unsolvable/);
  expect(edgesIn(state)).toBeLessThanOrEqual(12);
});
