import {
  aStar,
  beam,
  bidirectionalAStar,
  depthLimited,
  dfbnb,
  engines,
  hillClimbing,
  rbfs,
  uniformCost,
  type Engine,
  type SearchOptions,
} from '@statespace/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  bellmanFord,
  cursorProblemOf,
  forAll,
  graphCases,
  graphOf,
  problemOf,
  type Graph,
} from '../../test-support/graph-oracle.js';
import { expectWalk, solution, stopped } from '../../test-support/paths.js';

const graph = (text: string) => problemOf(graphOf(text));
const from = (estimates: Record<string, number>) => (node: string) => estimates[node] ?? 0;

function expansions(engine: Engine, text: string, options: SearchOptions<string, number>) {
  const order: string[] = [];
  engine(graph(text), { ...options, observer: (e) => e.type === 'expand' && order.push(e.state) });
  return order.join('');
}

describe('depth-limited search', () => {
  test('finds a path exactly when one lies within the limit, and never disproves a longer one', () => {
    forAll(fc.tuple(graphCases(), fc.nat(5)), 400, ([{ graph }, depthLimit]) => {
      const fewest = bellmanFord(graph, 'moves')[graph.start];
      for (const goalTest of ['expand', 'generate'] as const) {
        const result = depthLimited(problemOf(graph), { depthLimit, goalTest });
        if (fewest <= depthLimit) {
          expect(solution(problemOf(graph), result).moves.length).toBeLessThanOrEqual(depthLimit);
        } else if (fewest < Infinity) expect(stopped(result).reason).toBe('incomplete');
        else expect(result.status).not.toBe('solved');
      }
    });
  });

  test('proves that there is no path only if nothing was cut off', () => {
    expect(depthLimited(graph('S>A A>B'), { depthLimit: 1 }).status).toBe('stopped');
    expect(depthLimited(graph('S>A A>B'), { depthLimit: 3 }).status).toBe('unsolvable');
  });
});

// Russell and Norvig, Artificial Intelligence: A Modern Approach, 4th edition, figure 3.23.
test("RBFS goes through Romania with the textbook's limits and backed-up values", () => {
  const roads =
    'S-Z:75 S-I:140 S-T:118 I-F:99 I-O:151 I-R:80 F-G:211 R-P:97 R-C:146 P-G:101 P-C:138';
  const straight = { S: 366, Z: 374, I: 253, T: 329, F: 176, O: 380, R: 193, P: 100, C: 160 };
  const told: string[] = [];
  const result = rbfs(graph(roads), {
    heuristic: from(straight),
    observer({ type, state, f, bound = Infinity }) {
      if (type === 'expand') told.push(`${state} within ${bound}`);
      if (type === 'prune') told.push(`${state} is ${f}`);
    },
  });
  expect(told).toEqual([
    ...['S within Infinity', 'I within 447', 'R within 415', 'R is 417'],
    ...['F within 417', 'F is 450', 'R within 447', 'P within 447'],
  ]);
  expect(result).toMatchObject({ cost: 418 });
});

test('branch and bound goes on past a dearer goal, and tells of each that it finds', () => {
  const costs: number[] = [];
  const result = dfbnb(graph('S>A:1 A>G:9 S>B:2 B>G:3 S>C:6 C>G:1'), {
    observer: ({ type, g }) => type === 'goal' && costs.push(g),
  });
  expect([...new Set(costs)]).toEqual([10, 5]);
  expect(result).toMatchObject({ states: ['S', 'B', 'G'], stats: { expanded: 3 } });
});

test.each(Object.entries({ rbfs, dfbnb, bidirectionalAStar, depthLimited, hillClimbing }))(
  '%s reaches a depth of 100,000',
  (_, engine) => {
    const far = 100_000;
    const chain = {
      start: 0,
      goals: [far],
      reversible: true,
      isGoal: (n: number) => n === far,
      moves: (n: number) => (n === 0 ? [1] : n === far ? [-1] : [-1, 1]),
      apply: (n: number, step: number) => n + step,
    };
    expect(engine(chain, { heuristic: (n) => far - n, depthLimit: far })).toMatchObject({
      cost: far,
    });
  },
);

describe('beam search', () => {
  /** Layer by layer with plain arrays: the last states of the paths that are expanded. */
  function byHand({ edges, start, goals }: Graph, h: (node: string) => number, width: number) {
    const order: string[] = [];
    for (let paths = h(start) < Infinity ? [[start]] : []; paths.length > 0;) {
      const longer: string[][] = [];
      for (const path of paths) {
        if (goals.includes(path[0])) return { order, path: path.toReversed() };
        order.push(path[0]);
        const onward = edges.filter((e) => e.from === path[0] && !path.includes(e.to));
        longer.push(...onward.filter(({ to }) => h(to) < Infinity).map(({ to }) => [to, ...path]));
      }
      paths = longer.sort((a, b) => h(a[0]) - h(b[0])).slice(0, width);
    }
    return { order };
  }

  test('keeps the paths of least estimate at each depth, and an empty beam proves nothing', () => {
    forAll(fc.tuple(graphCases(), fc.integer({ min: 1, max: 3 })), 400, ([given, width]) => {
      const heuristic = from(given.estimates);
      const order: string[] = [];
      const result = beam(problemOf(given.graph), {
        heuristic,
        width,
        duplicates: 'path',
        observer: ({ type, state }) => type === 'expand' && order.push(state),
      });
      const expected = byHand(given.graph, heuristic, width);
      expect(order).toEqual(expected.order);
      expect(result).toMatchObject(
        expected.path ? { states: expected.path, guarantee: 'none' } : { reason: 'incomplete' },
      );
    });
  });

  test('by default gives no two places in the beam to one state', () => {
    const text = 'S>A S>B A>C B>C B>D D>G';
    const options = { heuristic: from({ A: 1, B: 2, C: 1, D: 2 }), width: 2 };
    expect(expansions(beam, text, options)).toBe('SABCD');
    expect(expansions(beam, text, { ...options, duplicates: 'path' })).toBe('SABCC');
  });
});

describe('hill climbing', () => {
  const text = 'S>B S>A A>C C>D B>G';
  const heuristic = from({ S: 5, A: 2, B: 3, C: 2, D: 1 });

  test('stops where no child is better, a plateau included, and gives the way there', () => {
    const result = stopped(hillClimbing(graph(text), { heuristic }));
    expect(result).toMatchObject({ reason: 'incomplete', closest: { states: ['S', 'A'] } });
    expectWalk(graph(text), result.closest);
  });

  test('with backtracking goes depth first, in order of estimate', () => {
    expect(expansions(hillClimbing, text, { heuristic, backtrack: true })).toBe('SACDB');
  });
});

describe('bidirectional A*', () => {
  /** A share of the exact distances, with a ceiling, is consistent. */
  const consistent =
    (exact: Record<string, number>, share: number, ceiling: number) => (node: string) =>
      Math.min(share * exact[node], ceiling);
  const share = fc.constantFrom(0.25, 0.5, 1);
  const ceiling = fc.constantFrom(0, 2, 600, Infinity);

  test('finds the least cost under any consistent estimates both ways', () => {
    forAll(fc.tuple(graphCases(), share, ceiling, share, ceiling), 1000, ([{ graph }, ...by]) => {
      const toGoal = bellmanFord(graph, 'cost');
      const edges = graph.edges.map((edge) => ({ ...edge, from: edge.to, to: edge.from }));
      const fromStart = {
        ...Object.fromEntries(graph.goals.map((goal) => [goal, Infinity])),
        ...bellmanFord({ ...graph, edges, goals: [graph.start] }, 'cost'),
      };
      const options = {
        heuristic: consistent(toGoal, by[0], by[1]),
        backwardHeuristic: consistent(fromStart, by[2], by[3]),
      };
      const least = toGoal[graph.start];
      for (const problem of [problemOf(graph), cursorProblemOf(graph)]) {
        const search = bidirectionalAStar.start(problem, options);
        while (!search.step()) expect(search.lowerBound).toBeLessThanOrEqual(least + 1e-9);
        if (least === Infinity) expect(search.result!.status).toBe('unsolvable');
        else {
          expect(solution(problem, search.result!).cost).toBeCloseTo(least, 9);
          expect(search.result).toMatchObject({ guarantee: 'least-cost' });
        }
      }
    });
  });

  test('asks the heuristic for its backward estimate, and never guesses one', () => {
    const asked: string[] = [];
    const heuristic = Object.assign(() => 0, { backward: (node: string) => +!asked.push(node) });
    bidirectionalAStar(graph('S>A A>G'), { heuristic });
    expect(asked).toContain('G');
  });

  test('claims no least cost once it sees that the heuristic is inconsistent', () => {
    const result = bidirectionalAStar(graph('S>A:1 A>G:5'), { heuristic: from({ S: 6 }) });
    expect(result).toMatchObject({ cost: 6, guarantee: 'none' });
  });

  test('searches forward alone when a spread has outdated the goals', () => {
    const fast = cursorProblemOf(graphOf('S>B:9 S>A:1 A>B:2 B>G:1'));
    const result = bidirectionalAStar({ ...fast, isGoal: (node) => node === 'B' });
    expect(result).toMatchObject({ cost: 3, guarantee: 'least-cost' });
  });
});

test('ties by path compare whole paths: S-A-Z goes before S-B-A', () => {
  const text = 'S>B:1 S>A:2 B>C:2 A>Z:1 Z>G:9';
  expect(expansions(uniformCost, text, { ties: 'alphabetical' })).toBe('SBACZ');
  expect(expansions(uniformCost, text, { ties: 'path' })).toBe('SBAZC');
});

test('ties by path expand as a sorted list of whole paths does', () => {
  forAll(graphCases(['unit', 'often zero']), 300, ({ graph }) => {
    const expected: string[] = [];
    for (const fringe = [{ path: [graph.start], g: 0 }]; fringe.length > 0;) {
      const text = (entry: (typeof fringe)[0]) => entry.path.join(' ');
      fringe.sort((a, b) => a.g - b.g || Number(text(a) > text(b)) - Number(text(a) < text(b)));
      const { path, g } = fringe.shift()!;
      const end = path.at(-1)!;
      if (graph.goals.includes(end)) break;
      if (expected.includes(end)) continue;
      expected.push(end);
      for (const { from, to, cost } of graph.edges) {
        if (from === end) fringe.push({ path: [...path, to], g: g + cost });
      }
    }
    const order: string[] = [];
    uniformCost(problemOf(graph), {
      ties: 'path',
      duplicates: 'expanded',
      observer: ({ type, state }) => type === 'expand' && order.push(state),
    });
    expect(order).toEqual(expected);
  });
});

describe.each([...engines])('%s', (_, engine) => {
  test('names the overflow when costs add up to more than a number holds', () => {
    const options = { backtrack: true };
    expect(() => engine(graph('S>A:1e308 A>G:1e308'), options)).toThrow('overflows');
  });

  test.runIf(engine.usesHeuristic)('proves nothing by a heuristic known to overestimate', () => {
    const options = { overestimates: true, backtrack: true };
    for (const estimates of [{ S: 7, A: Infinity }, { S: Infinity }]) {
      expect(engine(graph('S>A A>G'), { ...options, heuristic: from(estimates) })).toMatchObject({
        reason: 'incomplete',
        lowerBound: 0,
      });
    }
    const solved = engine(graph('S>A A>G'), { ...options, heuristic: from({ S: 7 }) });
    expect(solved).toMatchObject({ cost: 2, guarantee: 'none' });
  });
});

test('a search that dropped nothing on the word of such a heuristic is still a proof', () => {
  const options = { heuristic: from({ S: 7 }), overestimates: true };
  expect(aStar(graph('S>A B>G'), options).status).toBe('unsolvable');
});

test.each([
  [beam, { width: 0 }, 'width must be a whole number, 1 or more, not 0'],
  [depthLimited, { depthLimit: 2.5 }, 'depthLimit must be a whole number, 0 or more'],
  [hillClimbing, { backtrack: 'yes' }, 'backtrack must be true or false'],
])('a bad parameter is refused', (engine, options, message) => {
  expect(() => engine(graph('S>G'), options as never)).toThrow(message);
});

test.each([5, 100])('branch and bound tries %i children by f, and then in move order', (count) => {
  const cost = (child: number) => 1 + ((child * 7) % 3);
  const children = Array.from({ length: count }, (_, at) => at + 1);
  const order: number[] = [];
  dfbnb<number, number>(
    {
      start: 0,
      isGoal: () => false,
      moves: (state) => (state === 0 ? children : []),
      apply: (_, child) => child,
      cost: (_, child) => cost(child),
    },
    { observer: ({ type, state }) => type === 'expand' && order.push(state) },
  );
  expect(order).toEqual([0, ...children.toSorted((a, b) => cost(a) - cost(b))]);
});
