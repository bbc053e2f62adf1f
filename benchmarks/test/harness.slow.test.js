import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT } from '../../packages/test-support/command.js';
import { confirmAnswers } from '../harness/answers.js';
import { ngraphCost } from '../peers/ngraph-a-star.js';
import { packed } from '../peers/packed-eight-puzzle.js';
import { pathfindingCost } from '../peers/pathfinding-ida-star.js';
import { textbookCost } from '../peers/textbook-a-star.js';

test('the peers are wired up to give published optimal lengths', () => {
  const hardest = packed([8, 6, 7, 2, 5, 4, 3, 0, 1]);
  expect([ngraphCost(hardest), textbookCost(hardest)]).toEqual([31, 31]);
  // Korf's 79th instance.
  expect(pathfindingCost([0, 1, 9, 7, 11, 13, 5, 3, 14, 12, 4, 2, 8, 6, 10, 15])).toBe(42);
});

test('a wrong answer or node count fails the run', () => {
  const right = { costs: [5, 7], generated: 9 };
  const confirming = (comparison, theirs) => () => confirmAnswers(comparison, { right, theirs });
  expect(confirming({}, right)).not.toThrow();
  expect(confirming({}, { costs: [5, 9] })).toThrow('theirs gave 5,9, not 5,7');
  expect(confirming({}, { costs: [5, null] })).toThrow('theirs gave');
  expect(confirming({ costs: [5, 6] }, right)).toThrow('right gave');
  expect(confirming({ generated: 8 }, right)).toThrow('made 9 nodes, not 8');
});

test('a comparison runs from end to end', () => {
  const args = ['benchmarks/run.js', '--rounds', '1', 'table'];
  expect(String(execFileSync(process.execPath, args, { cwd: ROOT }))).toMatch(
    /^statespace( +[\d.,]+){3} +181,440/m,
  );
});
