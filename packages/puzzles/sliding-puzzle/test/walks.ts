import { NO_MOVE } from '@statespace/core';
import { seededRandom } from '@statespace/core/internal';
import type { SlidingHeuristic, SlidingProblem } from '@statespace/sliding-puzzle';
import { expect } from 'vitest';

/** The problem, started some random moves away. */
export function afterRandomMoves(problem: SlidingProblem, steps: number): SlidingProblem {
  const random = seededRandom(2024);
  let { start } = problem;
  for (; steps > 0; steps--) {
    const moves = [...problem.moves(start)];
    start = problem.apply(start, moves[Math.floor(random() * moves.length)]);
  }
  return { ...problem, start };
}

/** Walks a cursor at random, and holds all it says of each child to the plain definition. */
export function expectCursorAgrees(problem: SlidingProblem, heuristic: SlidingHeuristic): void {
  const random = seededRandom(15);
  const cursor = problem.fastPath!.open(heuristic);
  const reader = problem.fastPath!.open(heuristic);
  const packed = new Int32Array(cursor.words);
  let board = afterRandomMoves(problem, 500).start;
  cursor.load(board);
  for (let step = 0; step < 150; step++) {
    const moves: number[] = [];
    const said: unknown[] = [];
    for (let move = cursor.first(); move !== NO_MOVE; move = cursor.next(move)) {
      moves.push(move);
      cursor.pack(packed);
      cursor.repack!(move, packed);
      reader.unpack(packed);
      const h = cursor.peek!(move, cursor.estimate!(), Infinity);
      said.push([cursor.label(move), reader.state(), h, reader.estimate!()]);
    }
    const truth = [...problem.moves(board)].map((move) => {
      const child = problem.apply(board, move);
      const h = heuristic(child, problem);
      return [move, child, h, h];
    });
    expect(JSON.stringify(said)).toBe(JSON.stringify(truth));
    const move = moves[Math.floor(random() * moves.length)];
    board = problem.apply(board, cursor.label(move));
    cursor.apply(move);
  }
}
