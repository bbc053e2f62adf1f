import { join } from 'node:path';
import { aStar, greedy, idaStar } from 'statespace';
import { eightPuzzle } from 'statespace/eight-puzzle';
import { pythonHeuristic } from 'statespace/node';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../../../test-support/command.js';
import { lacksPython } from '../../../test-support/find-python.js';

test.skipIf(lacksPython)(
  'a heuristic in Python gives the counts that it gives in TypeScript',
  () => {
    const text = 'def heuristic(s): return sum(t not in (0, c + 1) for c, t in enumerate(s))';
    const inPython = pythonHeuristic(join(folderWith({ 'h.py': text }), 'h.py'));
    onTestFinished(() => inPython.close());
    const misplaced = (board) => board.filter((tile, cell) => tile && tile !== cell + 1).length;
    const problem = eightPuzzle('413726058');
    const harder = eightPuzzle('245013786');
    const plain = { ...harder, fastPath: undefined };
    for (const engine of [aStar, idaStar, greedy]) {
      for (const instance of [problem, harder, plain]) {
        const [actual, expected] = [inPython, misplaced].map((heuristic) => {
          const { moves, stats } = engine(instance, { heuristic });
          return { moves, stats: { ...stats, ms: 0 } };
        });
        expect(actual).toEqual(expected);
      }
    }
  },
);
