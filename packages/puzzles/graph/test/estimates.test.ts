import { aStar } from '@statespace/core';
import { estimates, graphProblem, puzzle, readGraph, romania } from '@statespace/graph';
import { expect, test } from 'vitest';
import { folderWith, statespace } from '../../../test-support/command.js';
import { refusalOf } from '../../../test-support/refusal.js';
import { withRemarks } from '../../../test-support/remarks.js';

const EDGES = 'Ash,Birch Hill,3\nBirch Hill,Cedar,4\nAsh,Cedar,9';
const ENDS = { start: 'Ash', goal: 'Cedar' };
const GRAPH = "graph = {'S': {'A': 3, 'G': 9}, 'A': {'G': 4}, 'G': {}}";

const estimatesIn = (given) =>
  Object.fromEntries(graphProblem(EDGES, { ...ENDS, estimates: given }).estimates);

test.each([
  ['Ash 6\nBirch Hill 2.5\nCedar 0'],
  ['\ufeffAsh\t6\r\n"Birch Hill"  2.5\r\n\r\nCedar 0\r\nEND OF INPUT'],
  ['node,h\nAsh,6,\n"Birch Hill","2,5",\nCedar,0,\n,,'],
  ['Estimates;\nTown;To Cedar\nAsh;6\nBirch Hill;2,5\nCedar;0'],
  ['# to Cedar\nAsh: 6  # far\nBirch Hill = 2.5\nh(Cedar) = 0'],
  ['```\nAsh 6\nBirch Hill 2.5\nCedar 0\n```'],
  ['{"Ash": 6, "Birch Hill": 2.5, "Cedar": 0}'],
  ["# to Cedar\nh = {\n  'Ash': 6,\n  'Birch Hill': 2.5,\n  'Cedar': 0,\n}"],
  [{ Ash: 6, 'Birch Hill': 2.5, Cedar: 0 }],
  [new Map(Object.entries({ Ash: 6, 'Birch Hill': 2.5, Cedar: 0 }))],
])('%j gives the estimates', (given) => {
  expect(estimatesIn(given)).toEqual({ Ash: 6, 'Birch Hill': 2.5, Cedar: 0 });
});

test.each([
  ['Ash 6\nCeder 0', /--estimates: line 2: .*"Ceder".*Cedar/],
  ['Ahs 6\nCedar 0', /line 1: .*"Ahs"/],
  ['Ash six\nCedar 0', /line 1: the estimate "six"/],
  ['Ash\nCedar 0', /line 1: "Ash" is not a name and a number/],
  ['Ash,6,7', /not a name and a number/],
  ['Ash -6', /0 or more/],
  ['Ash 6\nAsh 7', /already has the estimate 6/],
  ['Ash 1,250', /decimal mark or a thousands mark/],
  ["a = {'Ash': 1}\nb = {'Ash': 2}", /line 2: this is a second dictionary/],
  ['', /there are none/],
  [{ Oak: 1 }, /"Oak"/],
])('%j is refused', (given, message) => {
  expect(refusalOf(() => estimatesIn(given))?.[0]).toMatch(message);
});

test('nodes without an estimate are reported', () => {
  const { notes } = withRemarks((tell) =>
    puzzle.parse(EDGES, { ...ENDS, estimates: 'Ash 6' }, tell),
  );
  expect(notes).toEqual([expect.stringMatching(/no estimate for "Birch Hill", "Cedar"/)]);
});

test('given estimates are for the goal in force, and are printed', () => {
  const problem = graphProblem(romania, { goal: 'Sibiu', estimates: { Arad: 100, Zerind: 150 } });
  expect(aStar(problem, { heuristic: puzzle.heuristics.estimates.prepare(problem) }).cost).toBe(
    140,
  );
  expect(estimates('Zerind', graphProblem(puzzle.print(problem)))).toBe(150);
});

test.each([
  `${GRAPH}\nh = {'S': 6, 'A': float('inf'), 'G': 0}`,
  `import math\nh = {'S': 6, 'A': math.inf, 'G': 0}\n\n${GRAPH}`,
  `${GRAPH}\nplaces = {'S': (0, 1)}\nh = {\n  'S': 6,  # far\n  'A': inf,\n  'G': 0\n}\ndef f():\n  g = {'S': 0}`,
])('a second dictionary holds the estimates in %j', (text) => {
  expect(Object.fromEntries(graphProblem(text).estimates)).toEqual({ S: 6, A: Infinity, G: 0 });
});

test('a second dictionary is held to the graph, and a third leaves the choice to the user', () => {
  expect(refusalOf(() => readGraph(`${GRAPH}\nh = {'S': 1, 'X': 1}`))).toEqual([
    expect.stringMatching(/"X"/),
    2,
  ]);
  const { value, notes } = withRemarks((tell) =>
    readGraph(`${GRAPH}\nh1 = {'S': 1}\nh2 = {'S': 2}`, {}, tell),
  );
  expect(value.estimates).toBeUndefined();
  expect(notes[0]).toMatch(/several dictionaries/);
});

test('a dictionary of numbers that names no node is left alone', () => {
  expect(readGraph(`${GRAPH}\nlimits = {'depth': 3}`).estimates).toBeUndefined();
});

test('estimates that are 0 at another node than G are for that goal', () => {
  const text = `${GRAPH}\nh = {'S': 3, 'A': 0, 'G': 5}`;
  expect(graphProblem(text, { goal: 'A' }).estimates.get('S')).toBe(3);
});

test('the command reads them from a file', () => {
  const cwd = folderWith({ 'edges.csv': EDGES, 'h.txt': 'Ash 6\nBirch Hill 3\nCedar 0' });
  const args = 'solve graph --file edges.csv --estimates h.txt --start Ash --goal Cedar --json';
  const { stdout } = statespace(args.split(' '), { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ cost: 7, heuristic: 'estimates' });
});

test.each([
  ['Oslo  Bergen 463\nBergen\tAlta 1790', 2],
  ['Oslo Bergen 463\nBergen\tAlta\t1790', 2],
  ['Road map 2024\nOslo\tBergen\t463', 1],
  ['Main hall\tRoom 12\nLobby\tRoom 12', 2],
])('tabs among spaces: %j has %d edges', (text, edges) => {
  expect(readGraph(text).edges).toHaveLength(edges);
});
