import { expect, test } from 'vitest';
import { folderWith, jsonLines, statespace } from '../../../test-support/command.js';
import { dataPath, dataTest, readData } from '../../../test-support/reference-data.js';

const MAP = 'type octile\r\nheight 3\r\nwidth 4\r\nmap\r\n....\r\n.@@.\r\n....\r\n';

const onMap = (command: string, args: string[], input = '') =>
  statespace([command, 'grid', '--map', 'a.map', ...args], {
    cwd: folderWith({ 'a.map': MAP }),
    input,
  });

dataTest('a scenario is answered in order, on one thread or two', () => {
  const scenario = 'grids/arena.map.scen';
  const rows = readData(scenario).trim().split('\n').slice(1);
  for (const jobs of ['1', '2']) {
    const files = ['--map', dataPath('grids/arena.map'), '--file', dataPath(scenario)];
    const lines = jsonLines(
      statespace(['solve', 'grid', ...files, '--json', '--jobs', jobs]).stdout,
    );
    expect(lines).toHaveLength(rows.length);
    lines.forEach(({ cost }, at) => expect(cost).toBeCloseTo(Number(rows[at].split('\t')[8]), 3));
  }
});

test('--start and --goal make an instance, and --ways chooses the heuristic', () => {
  const { stdout } = onMap('solve', ['--start', '0,1', '--goal', '3,1', '--ways', '4', '--json']);
  expect(JSON.parse(stdout)).toMatchObject({
    cost: 5,
    heuristic: 'manhattan',
    guarantee: 'least-cost',
  });
});

test('Manhattan distance with eight-way moves is never called optimal', () => {
  const args = ['solve', 'grid', 'S../..G', '--ways', '8', '--heuristic', 'manhattan'];
  expect(statespace(args).stdout).toMatch(/guarantee +none.*\nwarning +manhattan overestimates/);
  expect(JSON.parse(statespace([...args, '--json']).stdout).guarantee).toBe('none');
  const stopped = JSON.parse(statespace([...args, '--json', '--max-nodes', '1']).stdout);
  expect(stopped.lowerBound).toBeLessThanOrEqual(1 + Math.SQRT2);
});

test('the queries before a bad one are answered, and its line is named', () => {
  const { status, stdout, stderr } = onMap('solve', ['--json'], '0,0 3,0\n0,0 1,1\n');
  expect(jsonLines(stdout)).toMatchObject([{ cost: 3 }]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/2: the goal 1,1 is a wall/)]);
});

test('explore starts from the first open cell, and asks for a map if it has none', () => {
  expect(JSON.parse(onMap('explore', ['--json']).stdout).counts).toEqual([1, 2, 2, 2, 2, 1]);
  expect(statespace(['explore', 'grid'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--map'),
  });
});

test('generate prints queries that solve reads back, and check passes', () => {
  const { stdout } = onMap('generate', ['--count', '5', '--seed', '1']);
  const statuses = jsonLines(onMap('solve', ['--json'], stdout).stdout).map(({ status }) => status);
  expect(statuses).toEqual(Array(5).fill('solved'));
  expect(JSON.parse(onMap('check', ['--json']).stdout)).toMatchObject({ ok: true, findings: [] });
});
