import { parseArgs } from 'node:util';
import { puzzle } from '@statespace/graph';
import { Solver } from '@statespace/solver';
import { expect, test } from 'vitest';
import { dataTest, readData } from '../../../test-support/reference-data.js';

const FLAGS = ['start', 'goal', 'engine', 'heuristic', 'ties', 'duplicates', 'goal-test'];

function worked(text: string, flags: string) {
  const { values } = parseArgs({
    args: flags.split(' '),
    options: Object.fromEntries(FLAGS.map((name) => [name, { type: 'string' }])),
  });
  const { start, goal, engine, heuristic, ties, duplicates, 'goal-test': goalTest } = values;
  const options = { start, goal };
  const setup = { puzzle: '', options, engine, heuristic, rules: { ties, duplicates, goalTest } };
  const [{ problem }] = puzzle.parse(text, options);
  const plan = new Solver({ puzzle, isUsers: false }, setup).prepare(problem);
  const order: unknown[] = [];
  const result = plan.start({ observer: (e) => e.type === 'expand' && order.push(e.state) }).run();
  return { engine: plan.engine, result, order: order.join(' ') };
}

dataTest("every published key of Berkeley CS188, MIT 6.034 and Poole's book comes out", () => {
  const rows = readData('courses/keys.tsv').trim().split('\n').slice(1);
  expect(rows.length).toBeGreaterThan(30);
  for (const row of rows) {
    const [file, , flags, paths, orders] = row.split('\t');
    const { result, order } = worked(readData(`courses/${file}`), flags);
    expect(paths.split(' | '), row).toContain(result.states?.join(' ') ?? 'none');
    if (orders) expect(orders.split(' | '), row).toContain(order);
  }
});

test.each([
  ['ucs', 'uniform-cost'],
  ['dijkstra', 'uniform-cost'],
  ['astar', 'a-star'],
  ['a*', 'a-star'],
  ['A*', 'a-star'],
  ['ida*', 'ida-star'],
  ['iddfs', 'iterative-deepening'],
])('%s is %s', (alias, engine) => {
  expect(worked('S>G', `--engine ${alias}`)).toMatchObject({ engine, result: { cost: 1 } });
});

test.each([
  ['beam', 'give the width: a whole number, 1 or more, as in beam:2'],
  ['beam:0', 'the width is a whole number, 1 or more, as in beam:2, not "0"'],
  ['depth-limited:', 'the depth limit is a whole number, 0 or more'],
  ['hill-climbing:3', 'write hill-climbing or hill-climbing:backtrack'],
  ['rbfs:2', 'takes no parameter'],
])('%s is refused', (engine, message) => {
  expect(() => worked('S>G', `--engine ${engine}`)).toThrow(message);
});

test('a dead end that the graph knows to be none proves nothing, unless no estimate is used', () => {
  const text = 'S>A A>G h(A)=inf';
  for (const engine of ['a-star', 'ida-star', 'greedy', 'rbfs']) {
    const { result } = worked(text, `--engine ${engine}`);
    expect(result).toMatchObject({ status: 'stopped', reason: 'incomplete', lowerBound: 0 });
  }
  expect(worked(text, '--engine bfs').result).toMatchObject({ guarantee: 'fewest-moves' });
});

test("bidirectional A* claims nothing under a graph's inconsistent estimates", () => {
  const { result } = worked('S>A:5 S>B:1 B>A:2 A>G:6 h(B)=7', '--engine bidirectional-a-star');
  expect(result).toMatchObject({ status: 'solved', guarantee: 'none' });
});
