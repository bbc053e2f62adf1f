import { bfs, dfbnb, dfs, idaStar, iterativeDeepening, rbfs, withCursor } from '@statespace/core';
import { defineEngine, defineFrontierEngine, type Run, type Steps } from '@statespace/core/engine';
import { expect, test } from 'vitest';
import { cursorProblemOf, graphOf, problemOf } from '../../test-support/graph-oracle.js';
import { untimed } from '../../test-support/paths.js';

const problem = problemOf(graphOf('S>A S>B A>B B>G'));
const engineOf = (search: (run: Run) => Steps) =>
  defineEngine(
    {
      title: 'Mine',
      guarantee: 'fewest-moves',
      f: 'depth',
      layout: 'queue',
      rules: { duplicates: 'generated' },
    },
    search,
  );

test('an engine may pause before every expansion, and return a child that it never added', () => {
  const mine = engineOf(function* (run) {
    for (const frontier = run.queue(); !frontier.isEmpty();) {
      yield;
      for (const child = frontier.pop().expand(); child.next();) {
        if (child.isGoal()) return child;
        if (child.isNew) frontier.add(child);
      }
    }
    return 'unsolvable';
  });
  const options = { goalTest: 'generate' } as const;
  expect(untimed(mine(problem, options))).toEqual(untimed(bfs(problem)));
  expect(mine(problem, { maxNodes: 1 })).toMatchObject({ reason: 'nodes', stats: { expanded: 1 } });
});

test.each<[string, (run: Run) => Steps]>([
  [
    'does not pause. Put "if (run.isDue()) yield;"',
    function* (run) {
      run.queue().pop().expand();
      yield;
    },
  ],
  [
    "returned undefined. Return a goal node, 'unsolvable' or 'incomplete'",
    function* () {
      yield;
    },
  ],
  [
    'takes a node from an empty frontier',
    function* (run) {
      const frontier = run.queue();
      yield;
      frontier.pop();
      return frontier.pop();
    },
  ],
  [
    'turns to another node before it has listed all the children',
    function* (run) {
      const frontier = run.queue();
      yield;
      const child = frontier.pop().expand();
      child.next();
      child.toNode().isGoal();
    },
  ],
  [
    'takes a second frontier',
    function* (run) {
      run.queue();
      yield;
      run.walk();
    },
  ],
])('a slip is named: the engine %s', (message, search) => {
  expect(() => engineOf(search)(problem)).toThrow(`The engine Mine ${message}`);
});

test('a node that is no goal is never passed off as a solution', () => {
  const mine = engineOf(function* (run) {
    yield;
    return run.queue().pop();
  });
  expect(() => mine(problem)).toThrow('does not replay');
});

test('moves are pruned only by the exact depth-first engines, under their own rules', () => {
  const { open } = cursorProblemOf(graphOf('S>A A>B B>G')).fastPath!;
  let asked = 0;
  const pruning = withCursor(problemOf(graphOf('S>A A>B B>G')), (heuristic) => {
    const cursor = open(heuristic);
    return { ...cursor, firstPruned: () => (asked++, cursor.first()) };
  });
  const prunes = (engine, options = {}) => {
    asked = 0;
    expect(engine(pruning, options).status).toBe('solved');
    return asked > 0;
  };
  for (const engine of [idaStar, iterativeDeepening, rbfs, dfbnb]) {
    expect(prunes(engine)).toBe(true);
    for (const rules of [{ ties: 'alphabetical' }, { duplicates: 'none' }, { moveOrder: [1] }]) {
      expect(prunes(engine, rules)).toBe(false);
    }
  }
  expect([bfs, dfs].map((engine) => prunes(engine))).toEqual([false, false]);
});

test('an engine may ask for the state of a node that it expanded long ago', () => {
  let states: unknown[] = [];
  const mine = engineOf(function* (run) {
    const nodes = [];
    for (const frontier = run.queue(); !frontier.isEmpty();) {
      yield;
      const node = frontier.pop();
      nodes.push(node);
      for (const child = node.expand(); child.next();) if (child.isNew) frontier.add(child);
    }
    states = nodes.map((node) => node.state);
    return nodes.find((node) => node.isGoal())!;
  });
  const result = mine({
    start: { n: 1 },
    isGoal: ({ n }) => n === 5,
    moves: ({ n }) => (n < 4 ? [0, 1] : []),
    apply: ({ n }, bit) => ({ n: 2 * n + bit }),
  });
  expect(states).toEqual([1, 2, 3, 4, 5, 6, 7].map((n) => ({ n })));
  expect(result).toMatchObject({ moves: [0, 1] });
});

test.each(['walk', 'root'] as const)(
  'a frontier engine that takes a %s is told what to do',
  (part) => {
    const mine = defineFrontierEngine(
      { title: 'Mine', layout: 'path', guarantee: 'none' },
      function* (run) {
        run[part]();
        yield;
        return 'incomplete';
      },
    );
    const problem = { start: 0, isGoal: () => false, moves: () => [], apply: () => 0 };
    expect(() => mine(problem)).toThrow('takes a walk or a root. Make it with defineEngine');
  },
);
