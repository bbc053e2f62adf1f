import { puzzle as eightPuzzle } from '@statespace/eight-puzzle';
import { puzzle as graph } from '@statespace/graph';
import { Solver, type AnyPuzzle } from '@statespace/solver';
import { expect, test } from 'vitest';
import { folderWith, jsonLines, statespace } from '../../../test-support/command.js';
import { markOrder } from '@statespace/teach/marking';
import { label, notesOf } from '@statespace/teach';

/** By hand, A* takes S (f = 0), A (5), B (8), A again (3) and then G (9). */
const LESSON = 'S>A:5 S>B:1 B>A:2 A>G:6 h(B)=7';
const TIED = 'S>A:1 S>B:1 A>G:5 B>G:5';

function mark(engine: string, order: string, text = LESSON, puzzle = graph as AnyPuzzle) {
  const [{ problem }] = puzzle.parse(text, {});
  const solver = new Solver({ puzzle, isUsers: false }, { puzzle: '', options: {}, engine });
  const plan = solver.prepare(problem);
  const description = solver.engineOf(plan).description!;
  const nameOf = (state: unknown) => label({ puzzle, problem }, state);
  return markOrder(plan, order, { nameOf, engine: notesOf(description, {}) });
}

test.each([
  'S A B A',
  'S A B A G',
  'sabag',
  'S, A, B, A',
  'S-A-B-A',
  'S → A -> B > A (G)',
  "['S', 'A', 'B', 'A']",
])('%s is right', (order) => expect(mark('a-star', order).status).toBe('correct'));

test('names may hold spaces, and a board may be written in several ways', () => {
  // Russell and Norvig's trace of A* from Arad.
  const order = 'Arad Sibiu Rimnicu Vilcea Fagaras Pitesti Bucharest';
  expect(mark('a-star', order, 'romania').status).toBe('correct');
  const boards = '123/456/.78, 123456708, 123/456/78x';
  expect(mark('a-star', boards, '123456078', eightPuzzle as AnyPuzzle).status).toBe('correct');
});

test.each([
  ['a-star', 'S B', 2, 'A', 'B', 'B has g + h = 8 and A has g + h = 5'],
  ['a-star', 'S A G', 3, 'B', 'G', 'G has g + h = 11'],
  ['a-star', 'S G', 2, 'A', 'G', 'G has not been generated'],
  ['a-star', 'S A S', 3, 'B', 'S', 'S was expanded at step 1'],
  ['a-star', 'S A', 3, 'B', null, 'not over'],
  ['a-star', 'S A B A G B', 6, null, 'B', 'it has found G'],
  ['a-star', 'A B', 1, 'S', 'A', 'begins at S'],
  ['a-star', '', 1, 'S', null, 'not over'],
  ['bfs', 'S B', 2, 'A', 'B', 'A joined the queue before it'],
  ['bfs', 'S A B G', 3, 'G', 'B', 'as soon as it generates the goal'],
  ['ida-star', 'S A', 2, 'S', 'A', 'a new pass begins'],
])('under %s, "%s" is wrong at step %i', (engine, order, step, expected, got, why) => {
  const reason = expect.stringContaining(why);
  expect(mark(engine, order)).toMatchObject({ status: 'wrong', step, expected, got, reason });
});

test('it names the conventions under which a wrong order is right, and only those', () => {
  expect(mark('bfs', 'S A B G').rightUnder).toEqual([{ goalTest: 'expand' }]);
  expect(mark('uniform-cost', 'S A B', TIED)).toMatchObject({
    reason: 'A and B both have g = 1, and ties go to the newest state',
    rightUnder: [{ ties: 'fifo' }, { ties: 'alphabetical' }, { ties: 'path' }],
  });
  expect(mark('a-star', 'S G').rightUnder).toEqual([]);
  expect(mark('uniform-cost', 'S A B G').isOrderGenerated).toBe(true);
});

test("the command follows the course's rules", () => {
  const args = ['verify', 'graph', LESSON, '--engine', 'a-star', '--order', 'S A B G'];
  const wrong = statespace(args);
  expect([wrong.status, wrong.stdout]).toEqual([
    1,
    expect.stringContaining('--duplicates expanded'),
  ]);
  const right = statespace([...args, '--duplicates', 'expanded', '--json']);
  expect([right.status, jsonLines(right.stdout)]).toEqual([
    0,
    [{ status: 'correct', step: null, expected: null, got: null }],
  ]);
});

test('an engine that puts depth before f is not said to take the lowest f', () => {
  const cwd = folderWith({
    'deep.js': `import { defineEngine } from 'statespace/engine';
      const description = { title: 'Deep', f: 'g', layout: 'priority-queue', guarantee: 'none' };
      export default defineEngine(description, function* (run) {
        const frontier = run.priorityQueue((g) => g, 'deepest');
        for (let node; !(node = frontier.pop()).isGoal(); ) {
          if (run.isDue()) yield;
          for (const child = node.expand(); child.next(); ) frontier.add(child);
        }
        return 'incomplete';
      });`,
  });
  // After S and B, A waits with g = 5, and C, which is deeper, with g = 21.
  const args = ['graph', 'S>A:5 S>B:1 B>C:20 C>G', '--engine', './deep.js', '--order', 'S B A'];
  const [{ reason }] = jsonLines(statespace(['verify', ...args, '--json'], { cwd }).stdout);
  expect(reason).toBe('A is waiting, but this engine takes C first');
});

test('a lone move is counted in the singular', () => {
  const { stdout } = statespace(['verify', 'graph', 'S>G:5', '--moves', 'G']);
  expect(stdout).toContain('cost       5, in 1 move\n');
});
