// Turning what an engine found into a path in the problem's own terms.
import { ProblemError, show } from '../errors.js';
import { No } from '../none.js';
import type { SearchProblem } from '../problem.js';
import type { Path } from '../result.js';
import type { SearchTree } from '../structures/search-tree.js';
import { sameValue } from './by-value.js';
import { childOf, costOf } from './contract.js';
import type { Space } from './space.js';

/** Plays moves from the start by the plain definition, whatever cursor found them. */
export function replay<S, M>(problem: SearchProblem<S, M>, moves: M[]): Path<S, M> {
  let state = problem.start;
  let cost = 0;
  const states = [state];
  for (const move of moves) {
    cost += costOf(problem, state, move);
    states.push((state = childOf(problem, state, move)));
  }
  return { moves, states, cost };
}

/**
 * Finds the moves that lead from the start through these packed states. Stored moves would not do:
 * under a symmetric key they belong to a mirror image, and a backward search's point the wrong way.
 * Of several moves to one state it takes the first, or the first of the cheapest.
 */
export function movesThrough<S, M>(
  space: Space<S, M>,
  waypoints: Iterable<Int32Array>,
  prefer: 'first' | 'cheapest',
): M[] {
  const { cursor } = space;
  const child = new Int32Array(cursor.words);
  const moves: M[] = [];
  cursor.load(space.problem.start);
  for (const waypoint of waypoints) {
    let best = No.Move;
    for (let move = cursor.first(); move !== No.Move; move = cursor.next(move)) {
      cursor.apply(move);
      const known = space.packHere(child);
      cursor.undo(move);
      if (!known || !sameValue(child, waypoint)) continue;
      if (best === No.Move || space.cost(move) < space.cost(best)) best = move;
      if (prefer === 'first' || !space.weighted) break;
    }
    if (best === No.Move) throw doesNotReplay(cursor.state());
    moves.push(cursor.label(best));
    cursor.apply(best);
  }
  return moves;
}

/** The moves from the start to a node of a forward tree. */
export function movesTo<S, M>(
  tree: SearchTree<S, M>,
  node: number,
  prefer: 'first' | 'cheapest',
): M[] {
  return movesThrough(tree.space, tree.ancestry(node).reverse().slice(1), prefer);
}

/** The problem's own names for a cursor's moves from the start. */
export function labelsOf<S, M>(space: Space<S, M>, moves: readonly number[]): M[] {
  const { cursor, problem } = space;
  cursor.load(problem.start);
  return moves.map((move) => {
    cursor.first();
    const label = cursor.label(move);
    cursor.apply(move);
    return label;
  });
}

export function doesNotReplay(state: unknown): ProblemError {
  return new ProblemError(
    `The path that was found does not replay: it breaks off at state ${show(state)}. ` +
      'Make sure that apply leaves its argument unchanged, that key merges only equivalent states, ' +
      'and that reversible, predecessors and any cursor agree with moves and apply.',
  );
}
