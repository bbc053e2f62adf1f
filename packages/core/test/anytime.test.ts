import { aStar, anytime, bfs, dfbnb, idaStar, withCursor } from '@statespace/core';
import { defineEngine } from '@statespace/core/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  bellmanFord,
  cursorProblemOf,
  forAll,
  graphCases,
  graphOf,
  heuristicOf,
  problemOf,
} from '../../test-support/graph-oracle.js';
import { expectWalk, solution, stopped } from '../../test-support/paths.js';

/** As a user might write it: A* that reports each goal when it is generated, in mid-expansion. */
const eager = defineEngine(
  { title: 'Eager', f: 'g + h', layout: 'priority-queue', guarantee: 'least-cost', improves: true },
  function* (run) {
    const frontier = run.priorityQueue((g, h) => g + h);
    while (!frontier.isEmpty() && frontier.first().f < run.bestCost) {
      const node = frontier.pop();
      if (node.isGoal()) return node;
      run.prove(node.f);
      if (run.isDue()) yield;
      for (const child = node.expand(); child.next();) {
        if (child.g >= child.knownG) continue;
        frontier.add(child);
        if (child.rest === 0) run.report(child);
      }
    }
    return run.best ?? 'unsolvable';
  },
);

/** Branch and bound on a walk. */
const walking = defineEngine(
  { title: 'Walking', f: 'g + h', layout: 'passes', guarantee: 'least-cost', improves: true },
  function* (run) {
    const walk = run.walk();
    walk.restart(Number.MAX_VALUE);
    do {
      if (walk.f >= run.bestCost) continue;
      walk.visit();
      if (walk.isGoal()) run.report(walk);
      else {
        if (run.isDue()) yield;
        walk.expand();
      }
    } while (walk.next());
    return run.best ?? 'unsolvable';
  },
);

function following(engine, problem, options = {}) {
  const found = [];
  const onSolution = (path, lowerBound) => found.push({ path, lowerBound });
  const result = engine(problem, { ...options, onSolution });
  return { result, found, costs: found.map(({ path }) => path.cost) };
}

/** Every solution is legal and better than the last, every bound is true, and the last is kept. */
function expectTruth(engine, problem, options, least) {
  const { result, found, costs } = following(engine, problem, options);
  for (const [at, { path, lowerBound }] of found.entries()) {
    expectWalk(problem, path);
    expect(problem.isGoal(path.states.at(-1))).toBe(true);
    expect(path.cost).toBeLessThan(costs[at - 1] ?? Infinity);
    expect(lowerBound).toBeLessThanOrEqual(least + 1e-9);
    expect(lowerBound).toBeGreaterThanOrEqual(found[at - 1]?.lowerBound ?? 0);
  }
  if (result.status === 'stopped') {
    expect(result.best).toEqual(found.at(-1)?.path);
    expect(result.lowerBound).toBeLessThanOrEqual(least + 1e-9);
  } else if (least === Infinity) expect(result.status).toBe('unsolvable');
  else {
    expect(result).toMatchObject({ guarantee: 'least-cost', cost: costs.at(-1) });
    expect(result.cost).toBeCloseTo(least, 9);
  }
  return { result, costs };
}

describe.each(Object.entries({ anytime, dfbnb, eager, walking }))('%s', (_, engine) => {
  test('tells the truth about each solution, wherever a limit falls', () => {
    const limits = [{}, { maxNodes: 3 }, { maxNodes: 6 }, { maxStored: 5 }];
    let kept = 0;
    forAll(graphCases(), 150, ({ graph, estimates }) => {
      const least = bellmanFord(graph, 'cost')[graph.start];
      const heuristic = heuristicOf({ graph, estimates });
      for (const problem of [problemOf(graph), cursorProblemOf(graph)]) {
        for (const limit of limits) {
          if (expectTruth(engine, problem, { heuristic, ...limit }, least).result.best) kept++;
        }
      }
    });
    expect(kept).toBeGreaterThan(0);
  });
});

test('anytime finds the least cost in graphs that take it several beams', () => {
  const node = fc.noBias(fc.nat(39)).map(String);
  const edge = fc.record({ from: node, to: node, cost: fc.noBias(fc.nat(9)) });
  let improved = 0;
  forAll(fc.array(edge, { minLength: 140, maxLength: 140 }), 150, (edges) => {
    const graph = { edges, start: '0', goals: ['39'], weighted: true };
    const exact = bellmanFord(graph, 'cost');
    const inconsistent = (state) => (state % 3 === 0 ? exact[state] : 0);
    for (const heuristic of [undefined, inconsistent]) {
      const { costs } = expectTruth(anytime, problemOf(graph), { heuristic }, exact[0]);
      if (costs.length > 1) improved++;
    }
  });
  expect(improved).toBeGreaterThan(30);
});

describe('where narrow beams find nothing', () => {
  /** Each of 40 doors opens on an endless maze, and only those behind the last 20 have an exit. */
  const doors = {
    start: '',
    isGoal: (route) => route.length === 30 && route.charCodeAt(0) >= 20,
    moves: (route) => (route ? [0, 1] : [...Array(40).keys()]),
    apply: (route, move) => route + String.fromCharCode(move),
  };

  test('anytime dives, alike on every run and under an observer', () => {
    const [plain, watched] = [{}, { observer() {} }].map((options) =>
      stopped(anytime(doors, { ...options, maxNodes: 5000 })),
    );
    expectWalk(doors, plain.best);
    expect(plain.best.cost).toBe(30);
    expect(plain.lowerBound).toBeLessThan(30);
    expect(watched.best).toEqual(plain.best);
  });

  test('a dive never enters a dead end', () => {
    const isDead = (route) => route.length > 1 && route.endsWith('\0');
    const heuristic = (route) => (isDead(route) ? Infinity : 0);
    const moves = (route) => {
      expect(isDead(route)).toBe(false);
      return route.length < 5 ? doors.moves(route) : [];
    };
    expect(anytime({ ...doors, moves }, { heuristic }).status).toBe('unsolvable');
  });
});

/** The first way found costs 7, and the cheapest 4. */
const twoWays = problemOf(graphOf('S>A:1 S>B:2 A>C:1 C>G:5 B>D:1 D>G:1'));

test.each(Object.entries({ anytime, dfbnb }))('%s obeys an abort from onSolution', (_, engine) => {
  const signal = { aborted: false };
  const result = engine(twoWays, { signal, onSolution: () => (signal.aborted = true) });
  expect(result).toMatchObject({ reason: 'aborted', best: { states: [...'SACG'], cost: 7 } });
});

test('anytime can be stopped while it cuts off the rest of a wide layer', () => {
  const signal = { aborted: false };
  let tested = 0;
  const fan = {
    start: 0,
    isGoal: () => ((signal.aborted = ++tested > 100), false),
    moves: (n) => (n === 0 ? Array.from({ length: 5000 }, (_, at) => at + 1) : []),
    apply: (_, move) => move,
  };
  expect(anytime(fan, { signal }).reason).toBe('aborted');
  expect(tested).toBeLessThan(400);
});

test('an engine that ends at its first solution tells of that one', () => {
  expect(following(aStar, twoWays).found).toMatchObject([{ path: { cost: 4 }, lowerBound: 4 }]);
});

test('a solution that disproves the heuristic withdraws the bound for good', () => {
  const heuristic = (node) => (node === 'C' ? 6 : 0);
  const result = anytime(twoWays, { heuristic, maxNodes: 5 });
  expect(result).toMatchObject({ lowerBound: 0, best: { cost: 7 }, warning: expect.any(String) });
});

describe('in an endless space', () => {
  /** The first move leads into an endless corridor, and the second to the goal. */
  const corridor = (stepCost) => ({
    start: 0,
    isGoal: (n) => n === -2,
    moves: (n) => (n === 0 ? [1, -1] : [Math.sign(n)]),
    apply: (n, move) => n + move,
    cost: (_, move) => (move === 1 ? stepCost : 5),
  });

  test.each([undefined, (n) => (n > 0 ? 1 / n : 0)])('anytime ends with a proof', (heuristic) => {
    expect(anytime(corridor(1), { heuristic })).toMatchObject({ status: 'solved', cost: 10 });
  });

  test('free moves put off the proof, but not the answer', () => {
    const result = anytime(corridor(0), { maxNodes: 2000 });
    expect(result).toMatchObject({ status: 'stopped', lowerBound: 0, best: { cost: 10 } });
  });

  test('the bound rises, and memory running out loses nothing', () => {
    const tree = {
      start: '',
      isGoal: (word) => word === 'a'.repeat(12),
      moves: () => ['a', 'b', 'c'],
      apply: (word, letter) => word + letter,
    };
    const [small, large] = [100, 5000].map((maxStored) => stopped(anytime(tree, { maxStored })));
    expect(small).toMatchObject({ reason: 'memory', best: { cost: 12 } });
    expect(large.lowerBound).toBeGreaterThan(small.lowerBound);
  });
});

describe("a problem's own findSolutions", () => {
  const counting = {
    start: 0,
    isGoal: (n) => n === 500,
    moves: () => [1, 2],
    apply: (n, move) => n + move,
  };
  const work = { lowerBound: 0, expanded: 1000, generated: 2000 };
  const helped = {
    ...counting,
    *findSolutions() {
      yield { ...work, moves: Array(500).fill(1) };
      yield { ...work, moves: Array(250).fill(2), lowerBound: 250 };
    },
  };

  test('gives solutions and the proof, and its work is counted', () => {
    const { result, costs } = following(anytime, helped);
    expect([costs[0], solution(helped, result).cost]).toEqual([500, 250]);
    expect(result.stats.expanded).toBeGreaterThanOrEqual(2000);
  });

  test('is held to maxNodes exactly', () => {
    expect(stopped(anytime(helped, { maxNodes: 999 })).best).toBeUndefined();
    const result = anytime(helped, { maxNodes: 1001 });
    expect(result).toMatchObject({ best: { cost: 500 }, stats: { expanded: 1001 } });
  });

  test('can be stopped though it expands nothing', () => {
    const signal = { aborted: false };
    let reports = 0;
    function* findSolutions() {
      for (;;) {
        signal.aborted = ++reports === 3;
        yield { lowerBound: 0, expanded: 0, generated: 0 };
      }
    }
    expect(anytime({ ...counting, findSolutions }, { signal }).reason).toBe('aborted');
    expect(reports).toBe(3);
  });

  test('is set aside when a spread changes the rules', () => {
    const fast = withCursor(helped, () => undefined);
    expect(following(anytime, { ...fast, start: 0 }).found[0].path.cost).toBe(500);
    expect(anytime({ ...fast, isGoal: (n) => n === 4 })).toMatchObject({ cost: 2 });
    expect(anytime({ ...fast, cost: () => 0.5 })).toMatchObject({ cost: 125 });
  });

  test.each([
    [{ ...work, moves: [3] }, 'not a legal move'],
    [{ ...work, moves: Array(250).fill(2), lowerBound: 251 }, 'gave a lowerBound of 251'],
    [{ moves: [] }, 'needs lowerBound, expanded and generated'],
  ])('is refused if a report is wrong', (report, message) => {
    expect(() => anytime({ ...counting, findSolutions: () => [report] })).toThrow(message);
  });
});

describe('an unsolvable search', () => {
  const problem = problemOf(graphOf('S>A:1 S>B:1 B>C:1 C>D:1 G>S:1'));
  const heuristic = (node) => ({ S: 4, A: 3, B: 3, C: 1, D: 2 })[node];

  test.each(Object.entries({ aStar, idaStar, dfbnb, anytime }))(
    'by %s gives the way to the least estimate',
    (_, engine) => {
      const result = engine(problem, { heuristic });
      expect(result).toMatchObject({ status: 'unsolvable', closest: { states: [...'SBC'] } });
    },
  );

  test('has no closest path unless a heuristic guided it', () => {
    const proved = { ...problem, isSolvable: () => false };
    const results = [aStar(problem), bfs(problem, { heuristic }), aStar(proved, { heuristic })];
    expect(results.map(Object.keys)).toEqual(Array(3).fill(['status', 'stats']));
  });
});

describe('a solution that begins as the last one did', () => {
  /** Ten steps along a line, and then three ways to the goal, of which the dearest is tried first. */
  const forked = {
    start: 0,
    isGoal: (at) => at === 99,
    moves: (at) => (at < 10 ? [at + 1] : at === 10 ? [11, 12, 13] : [99]),
    apply: (_, to) => to,
    cost: (at) => (at > 10 ? 14 - at : 0.5),
  };
  const line = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

  test('has all its states, and its whole cost', () => {
    const found = [];
    dfbnb(forked, { onSolution: ({ states, cost }) => found.push({ states, cost }) });
    expect(found).toEqual([
      { states: [...line, 11, 99], cost: 8.5 },
      { states: [...line, 12, 99], cost: 7.5 },
      { states: [...line, 13, 99], cost: 6.5 },
    ]);
  });

  test('is not spoilt by what onSolution did to the last one', () => {
    const result = dfbnb(forked, {
      onSolution: ({ states, cost }) => cost > 7 && states.reverse(),
    });
    expect(result).toMatchObject({ states: [...line, 13, 99], cost: 6.5 });
  });
});
