import { expect, test } from 'vitest';
import { check } from 'statespace';
import { folderWith, jsonLines, statespace } from '../../../test-support/command.js';

const HUNDRED = `{
  start: 1,
  isGoal: (n) => n === 100,
  moves: (n) => (n < 100 ? ['double', 'add'] : []),
  apply: (n, move) => (move === 'double' ? 2 * n : n + 1),
}`;
const FILES = {
  'gap.mjs': `export default ${HUNDRED};
    export const heuristics = { gap: (n) => Math.abs(100 - n) };`,
  'costs.mjs': `export default { ...${HUNDRED}, costs: () => 2 };`,
  'stray.mjs': `export default ${HUNDRED}; export const heuristic = () => 0;`,
  'offered.mjs': `export default ${HUNDRED}; export const heuristic = () => 0;
    export const heuristics = { heuristic };`,
  'relay.mjs': `import { weightedAStar } from 'statespace';
    export default (problem, options) =>
      weightedAStar(problem, { ...options, weight: Number(options.parameter) });`,
};
const run = (line) => statespace(line.split(' '), { cwd: folderWith(FILES) });

test('solve withdraws the guarantee of a heuristic that its path disproves', () => {
  const { stdout } = run('solve gap.mjs');
  expect(stdout).toMatch(/^guarantee +none/m);
  expect(stdout).toMatch(/^warning +the heuristic overestimates: it gives 99 for state 1,/m);
  expect(jsonLines(run('solve gap.mjs --json').stdout)).toMatchObject([
    { cost: 42, guarantee: 'none', warning: expect.stringContaining('gives 99') },
  ]);
});

test('compare names that heuristic, and the cheaper path that another engine found', () => {
  const { stdout, stderr } = run('compare gap.mjs --engine a-star,bfs --heuristic gap');
  const text = (stdout + stderr).replace(/\s+/g, ' ');
  expect(text).toContain('gap is not admissible');
  expect(text).toContain('it found 42, but bfs found 8');
});

test('weighted A* says how far from the least its cost can be', () => {
  const { stdout } = run('solve eight-puzzle 867/254/3x1 --engine weighted-a-star:1.5');
  expect(stdout).toContain('at most 1.5 times the least cost, if the heuristic never');
});

test('an algorithm that we lack gets the list of engines, and a slip gets a guess', () => {
  expect(run('solve gap.mjs --engine ara-star').stderr).toMatch(/choose from .*bfs.*ida-star/);
  expect(run('solve gap.mjs --engine a-stat').stderr).toContain('did you mean a-star?');
});

test('an engine in a file can hand all its options on to a built-in one', () => {
  const { stdout } = run('solve offered.mjs --engine ./relay.mjs:1.5 --json');
  expect(jsonLines(stdout)).toMatchObject([{ status: 'solved', cost: 8 }]);
});

test.each([
  ['costs.mjs', 'Did you mean cost?'],
  ['stray.mjs', 'heuristics = { heuristic }'],
])('solve and check report the near miss in %s', (file, advice) => {
  expect(run(`solve ${file}`).stderr).toContain(advice);
  expect(jsonLines(run(`check ${file} --json`).stdout)[0].findings).toMatchObject([
    { kind: 'near-miss', message: expect.stringContaining(advice) },
  ]);
});

test('a heuristic that is on offer is no near miss', () => {
  expect(run('solve offered.mjs').stderr).toBe('');
});

const line = {
  start: 0,
  isGoal: (n) => n === 3,
  moves: (n) => (n < 3 ? [1] : []),
  apply: (n) => n + 1,
};
const kindsIn = (problem) => check(problem).findings.map(({ kind }) => kind);

test.each(['costs', 'getCost', 'step_cost', 'Key', 'is_solvable', 'reversable', 'predecessor'])(
  'the member %s is a near miss',
  (name) => expect(kindsIn({ ...line, [name]: () => 1 })).toEqual(['near-miss']),
);

test('ordinary members, and those that the rules use, are not', () => {
  const ordinary = { goal: 3, keys: ['a'], coast: 1, host: 1, cols: 2, move: () => 1 };
  expect(kindsIn({ ...line, ...ordinary })).toEqual([]);
  expect(kindsIn({ ...line, costs: [2], cost: () => 2 })).toEqual([]);
  const shop = {
    ...line,
    costs: [1, 1, 1, 9],
    moves(n) {
      return this.costs[n] < 5 ? [1] : [];
    },
  };
  expect(kindsIn(shop)).toEqual([]);
});
