import { expect, test } from 'vitest';
import { jsonLines, statespace } from '../../../test-support/command.js';

const solveAll = (args: string[], input = '') => statespace(['solve', ...args, '--all'], { input });

test('the two hardest eight-puzzles have 40 solutions each, and a swapped pair none', () => {
  const { stdout } = solveAll(['eight-puzzle', '--json'], '867254301\n647850321\n213456780\n');
  const summary = jsonLines(stdout).map(({ status, count, solutions }) => [
    status,
    count,
    new Set(solutions.map(String)).size,
  ]);
  expect(summary).toEqual([
    ['solved', '40', 40],
    ['solved', '40', 40],
    ['unsolvable', '0', 0],
  ]);
});

test('an open 30x30 grid is counted in full and listed in part', () => {
  const map = `S${'.'.repeat(29)}\n${`${'.'.repeat(30)}\n`.repeat(28)}${'.'.repeat(29)}G\n`;
  const { stdout } = solveAll(['grid', '--ways', '4', '--list', '2'], map);
  expect(stdout).toContain('solutions  30,067,266,499,541,040, through 900 states');
  expect(stdout).toContain('and 30,067,266,499,541,038 more');
});

test('a heuristic known to overestimate is left out, and the order of moves is followed', () => {
  const args = ['graph', 'S>A S>B A>G B>G h(A)=5', '--move-order', 'B,A', '--json'];
  expect(JSON.parse(solveAll(args).stdout)).toMatchObject({
    heuristic: 'zero',
    solutions: [
      ['B', 'G'],
      ['A', 'G'],
    ],
  });
});

test('a limit gives no count, and another engine is refused', () => {
  const stopped = solveAll(['eight-puzzle', '867254301', '--max-nodes', '9', '--json']);
  expect(stopped.status).toBe(1);
  expect(JSON.parse(stopped.stdout)).not.toHaveProperty('count');
  const refused = solveAll(['eight-puzzle', '867254301', '--engine', 'bfs']);
  expect([refused.status, refused.stderr]).toEqual([
    2,
    expect.stringContaining('leave out --engine'),
  ]);
});

test('a heuristic that chose its own parameter is named as solve names it', () => {
  const args = ['pancake', '3 1 2 5 4', '--heuristic', 'pdb', '--json'];
  const { parameter } = JSON.parse(statespace(['solve', ...args]).stdout);
  expect(parameter).toEqual(expect.any(String));
  expect(JSON.parse(solveAll(args).stdout)).toMatchObject({ parameter });
});
