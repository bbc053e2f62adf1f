import {
  aStar,
  bfs,
  bidirectionalBfs,
  distanceTable,
  explore,
  greedy,
  idaStar,
  type Engine,
  type SearchEvent,
  type SearchProblem,
} from '@statespace/core';
import { describe, expect, test } from 'vitest';
import {
  cursorProblemOf,
  forAll,
  graphCases,
  graphOf,
  problemOf,
} from '../../test-support/graph-oracle.js';
import { stopped, untimed } from '../../test-support/paths.js';
import { persistentEngines } from '../../test-support/engines.js';

/** An endless binary tree forwards, and an endless chain backwards from a goal that is not in it. */
const endless: SearchProblem<bigint, number> = {
  start: 1n,
  goals: [-1n],
  isGoal: (n) => n === -1n,
  moves: (n) => (n > 0n ? [0, 1] : [0]),
  apply: (n, bit) => (n > 0n ? 2n * n + BigInt(bit) : n + 1n),
  predecessors: (n) => [{ state: n - 1n, move: 0 }],
};

const graph = (text: string) => problemOf(graphOf(text));

function eventsOf(engine: Engine, text: string, estimates: Record<string, number> = {}) {
  const events: SearchEvent<string, number>[] = [];
  engine(graph(text), {
    heuristic: (node) => estimates[node] ?? 0,
    observer: (event) => events.push(event),
  });
  return events;
}

const story = (events: SearchEvent<string, number>[]) =>
  events.map(({ type, state, f }) => `${type} ${state} ${f}`).join(', ');

describe.each(persistentEngines)('%s', (name, engine) => {
  test('expands exactly maxNodes states', () => {
    for (const maxNodes of [0, 1, 257, 1000]) {
      const result = engine(endless, { maxNodes });
      expect(result).toMatchObject({ reason: 'nodes', stats: { expanded: maxNodes } });
    }
  });

  test('holds exactly maxStored states', () => {
    const result = engine(endless, { maxStored: 8 });
    expect(result).toMatchObject({ reason: 'memory', stats: { stored: 8 } });
  });

  test('stops when its time is up', () => {
    const { reason, stats } = stopped(engine(endless, { timeoutMs: 10 }));
    expect(reason).toBe('time');
    expect(stats.ms).toBeGreaterThanOrEqual(10);
  });

  test('does no work under a signal that is already aborted', () => {
    const result = engine(endless, { signal: AbortSignal.abort() });
    expect(result).toMatchObject({ reason: 'aborted', stats: { expanded: 0 } });
  });

  test('lets a timer abort it, and reports progress, when it runs asynchronously', async () => {
    const controller = new AbortController();
    const progress: number[] = [];
    const result = await engine.start(endless, { signal: controller.signal }).runAsync((stats) => {
      if (progress.push(stats.expanded) === 2) setTimeout(() => controller.abort());
    });
    expect(stopped(result).reason).toBe('aborted');
    expect(progress[1]).toBeGreaterThan(progress[0]);
  });

  test('does nothing until it is first stepped', () => {
    const events: unknown[] = [];
    const search = engine.start(endless, { observer: (event) => events.push(event) });
    expect(events).toEqual([]);
    search.step();
    expect(events[0]).toMatchObject({ type: 'start' });
  });

  test('believes isSolvable, and asks it once', () => {
    const asked: bigint[] = [];
    const result = engine({ ...endless, isSolvable: (n) => asked.push(n) < 0 });
    expect(result).toMatchObject({ status: 'unsolvable', stats: { expanded: 0 } });
    expect(asked).toEqual([1n]);
  });

  test('gives the same result stepped, observed and inspected as when run', () => {
    forAll(graphCases(), 100, ({ graph, estimates }) => {
      const heuristic = (node: string) => estimates[node];
      for (const problem of [problemOf(graph), cursorProblemOf(graph)]) {
        const events: SearchEvent<string, number>[] = [];
        const search = engine.start(problem, { heuristic, observer: (e) => events.push(e) });
        for (let steps = 0; !search.result; steps++) {
          expect(search.stats.expanded).toBe(steps);
          const [next] = search.frontier();
          const seen = events.length;
          search.step();
          const expanded = events.slice(seen).find(({ type }) => type === 'expand');
          if (next && expanded && !name.startsWith('bidirectional'))
            expect(expanded).toMatchObject(next);
        }
        expect(untimed(search.result)).toEqual(untimed(engine(problem, { heuristic })));
        expect(search.step()).toBe(search.run());
      }
    });
  });

  test('reports events that add up to its counts and form a tree of real moves', () => {
    forAll(graphCases(), 100, ({ graph, estimates }) => {
      const events: SearchEvent<string, number>[] = [];
      const { stats } = engine(problemOf(graph), {
        heuristic: (node) => estimates[node],
        observer: (event) => events.push(event),
      });
      const count = (...types: string[]) =>
        events.filter((e) => types.includes(e.type) && !e.wasHeld).length;
      expect(stats).toMatchObject({
        expanded: count('expand'),
        generated: count('generate', 'improve', 'reopen', 'duplicate', 'prune'),
        reopened: count('reopen'),
      });
      const states = new Map<number | null, string>();
      for (const { id, parent, state, move, h, side } of events) {
        expect(states.get(id) ?? state).toBe(state);
        expect(h).toBe(engine.usesHeuristic && side !== 'backward' ? estimates[state] : 0);
        states.set(id, state);
        if (move === undefined) continue;
        expect(graph.edges[move]).toMatchObject({ from: states.get(parent), to: state });
      }
    });
  });
});

describe('events', () => {
  test('A* tells of a cheaper route to a waiting state and to an expanded one', () => {
    expect(story(eventsOf(aStar, 'S>A:5 S>B:1 B>A:2 A>G:6', { B: 7 }))).toBe(
      'start S 0, expand S 0, generate A 5, generate B 8, expand A 5, generate G 11, ' +
        'expand B 8, reopen A 3, expand A 3, improve G 9, goal G 9',
    );
  });

  test('BFS tells of duplicates, but not of steps straight back', () => {
    expect(story(eventsOf(bfs, 'S-a S-b a-b b-G'))).toBe(
      'start S 0, expand S 0, generate a 1, generate b 1, expand a 1, duplicate b 2, ' +
        'expand b 1, duplicate a 2, generate G 2, goal G 2',
    );
  });

  test('IDA* tells of each pass and of what it cut off', () => {
    expect(story(eventsOf(idaStar, 'S>A:1 A>G:2', { S: 1 }))).toBe(
      'start S 1, expand S 1, generate A 1, expand A 1, prune G 3, ' +
        'start S 1, expand S 1, generate A 1, expand A 1, generate G 3, goal G 3',
    );
  });

  test('bidirectional BFS works on the smaller side, and tells of the meeting on both', () => {
    const events = eventsOf(bidirectionalBfs, 'S>a S>b b>c c>G');
    const told = (type: string) =>
      events.filter((event) => event.type === type).map(({ side, state }) => `${side} ${state}`);
    expect(told('expand')).toEqual(['forward S', 'backward G', 'backward c']);
    expect(told('meet')).toEqual(['forward b', 'backward b']);
  });

  test('an observer can abort the search at once', () => {
    const controller = new AbortController();
    const result = bfs(endless, {
      signal: controller.signal,
      observer: ({ type, state }) => type === 'expand' && state === 5n && controller.abort(),
    });
    expect(result).toMatchObject({ reason: 'aborted', stats: { expanded: 5 } });
  });
});

describe('a stopped search', () => {
  const problem = graph('S>A:1 S>B:1 A>C:1 B>D:4 C>E:9 D>G:1');
  const estimates: Record<string, number> = { S: 3, A: 2, B: 4, C: 1, D: 1, E: 5 };
  const heuristic = (node: string) => estimates[node] ?? 0;

  test.each(Object.entries({ aStar, idaStar, greedy }))(
    '%s gives the closest path',
    (_, engine) => {
      const { closest } = stopped(engine(problem, { heuristic, maxNodes: 3 }));
      expect(closest).toEqual({ moves: [0, 2], states: ['S', 'A', 'C'], cost: 2 });
    },
  );

  test.each(Object.entries({ aStar, idaStar }))(
    '%s raises its bound to the next f',
    (_, engine) => {
      expect(stopped(engine(problem, { heuristic, maxNodes: 2 })).lowerBound).toBe(3);
      expect(stopped(engine(problem, { heuristic, maxNodes: 3 })).lowerBound).toBe(5);
    },
  );

  test('BFS has ruled out every depth that it generated', () => {
    expect(stopped(bfs(endless, { maxNodes: 7 }))).toMatchObject({
      lowerBound: 4,
      closest: { moves: [], states: [1n] },
      stats: { expanded: 7, generated: 14, stored: 15, maxFrontier: 8, maxDepth: 3 },
    });
  });
});

test('a search that threw throws the same error when resumed', () => {
  let calls = 0;
  const search = aStar.start(endless, { heuristic: () => (++calls === 3 ? NaN : 0) });
  expect(() => search.run()).toThrow('returned NaN');
  expect(() => search.step()).toThrow('returned NaN');
});

test('tables and explorations take limits and steps too', async () => {
  expect(explore(endless, { maxNodes: 3 })).toMatchObject({ stopped: 'nodes', counts: [1, 2, 4] });
  const build = distanceTable.start(endless, { maxNodes: 5 });
  expect(build.step()).toBeUndefined();
  expect(build.stats.expanded).toBe(1);
  const table = await build.runAsync();
  expect(table).toMatchObject({ stopped: 'nodes', size: 6 });
  expect(table.distance(-6n)).toBe(5);
  expect(() => table.distance(-7n)).toThrow('stopped for nodes. Raise the limit');
});
