import { expect, test } from 'vitest';
import { evaluate, withBudget, withHeap } from './in-new-node.js';

test('an endless space stops each search for memory, and its memory comes back for the next', () => {
  const results = withHeap(
    48,
    `[core.bfs, core.bidirectionalBfs, core.aStar, core.dfs, core.explore, core.distanceTable].map(
      (search) => brief(search({
        ...numbers,
        goals: [-1],
        isGoal: (n) => n === -1,
        predecessors: (n) => [{ state: n - 1, move: 1 }],
      })))`,
  );
  expect(results).toHaveLength(6);
  for (const { reason, expanded } of results) {
    expect(reason).toBe('memory');
    expect(expanded).toBeGreaterThan(50_000);
  }
});

test('a table that must explore an endless space first stops for memory', () => {
  expect(withHeap(48, 'brief(core.distanceTable(lists(20)))').reason).toBe('memory');
});

test.each([
  ['aStar', 'numbers', '(n) => 1e9 - n'],
  ['greedy', 'lists(20)', '([n]) => 1e9 - n'],
  ['aStar', 'lists(20_000)', '([n]) => 1e9 - n'],
  ['idaStar', 'lists(20)', '([n]) => 1e9 - n'],
])('%s on %s survives a closest path as large as the whole search', (engine, problem, h) => {
  const result = withHeap(64, `brief(core.${engine}(${problem}, { heuristic: ${h} }))`);
  expect(result).toMatchObject({ status: 'stopped', reason: 'memory' });
  expect(result.closest).toBeLessThan(result.stored);
});

test('a solution too large to write out stops for memory', () => {
  const result = withHeap(64, 'brief(core.bfs({ ...lists(20_000), isGoal: ([n]) => n === 900 }))');
  expect(result).toMatchObject({ status: 'stopped', reason: 'memory', expanded: 900 });
});

test('more states fit than the 2^24 that a Map can hold', () => {
  const result = withHeap(2400, 'brief(core.bfs(numbers, { maxNodes: 2 ** 24 + 10 }))');
  expect(result).toMatchObject({ reason: 'nodes', stored: 2 ** 24 + 11 });
});

test.each([
  ['bfs', 30],
  ['aStar', 1],
  ['aStar', 30],
  ['idaStar', 1],
])('%s stops on states of 8 MB with %i moves each', (engine, moves) => {
  const problem = `{
    ...lists(),
    moves: () => [...Array(${moves}).keys()],
    apply: ([n], move) => Array(2 ** 20).fill(n + move + 1),
  }`;
  const result = withHeap(
    128,
    `brief(core.${engine}(${problem}, { heuristic: ([n]) => 1e9 - n }))`,
  );
  expect(result).toMatchObject({ status: 'stopped', reason: 'memory' });
  expect(result.stored).toBeGreaterThan(5);
});

test('a search stops for memory in a heap that was nearly full before it began', () => {
  const ballast = 'globalThis.ballast = Array.from({ length: 92 }, () => Array(2 ** 17).fill(0))';
  const reasons = `(${ballast}, [1, 2, 3].map(() => brief(core.bfs(lists(20))).reason))`;
  expect(withHeap(128, reasons)).toEqual(['memory', 'memory', 'memory']);
});

test('a table may be larger than the heap, and leaves the heap to searches', () => {
  const result = withHeap(
    48,
    `[core.uncachedTables({ name: 'large', bytes: 2 ** 28 }, () => {}), core.bfs(numbers)]
       .map((made) => made.length ?? made.stats.stored)`,
  );
  expect(result[0]).toBe(2 ** 28);
  expect(result[1]).toBeGreaterThan(50_000);
});

test('a table too large for the machine is refused before it is filled, with its size', () => {
  const { message } = evaluate('refusal({ bytes: 2 ** 29, bytesToBuild: 2 ** 50 })');
  expect(message).toMatch(/a table of 512 MiB.*does not fit.*use a smaller one/);
});

test('a table beyond the budget is refused with a budget that would do', () => {
  const request = `{ description: 'the big one', bytes: 2 ** 28, bytesToBuild: 2 ** 27 }`;
  const { message, advice } = withBudget(300, `refusal(${request})`);
  expect(message).toMatch(/^the big one of 256 MiB, with 128 MiB more to build it, does not fit/);
  const [{ option, value }] = advice.remedies;
  expect(option).toBe('maxMemory');
  expect(withBudget(value, `core.uncachedTables(${request}, () => {}).length`)).toBe(2 ** 28);
});

test.each(['bfs', 'dfs', 'uniformCost', 'explore'])('%s lets go of expanded states', (search) => {
  // Held all at once, these states would take 160 MB.
  const result = withHeap(48, `brief(core.${search}(lists(1000), { maxNodes: 20_000 }))`);
  expect(result).toMatchObject({ reason: 'nodes', expanded: 20_000 });
});
