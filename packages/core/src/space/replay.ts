// Turning what an engine found into a path in the problem's own terms.
import { ProblemError, show } from '../errors.js';
import { No } from '../none.js';
import type { SearchProblem } from '../problem.js';
import type { Path } from '../result.js';
import type { NodeStore } from '../structures/node-store.js';
import type { SearchTree } from '../structures/search-tree.js';
import { childOf, costOf } from './contract.js';
import type { Space } from './space.js';

/**
 * Plays moves from the start by the plain definition, whatever cursor found them. The path ends early
 * if `goesOn` says so.
 */
export function replay<S, M>(
  problem: SearchProblem<S, M>,
  moves: M[],
  goesOn?: () => boolean,
): Path<S, M> {
  let state = problem.start;
  let cost = 0;
  const states = [state];
  for (const move of moves) {
    if (goesOn?.() === false) return { moves: moves.slice(0, states.length - 1), states, cost };
    cost += costOf(problem, state, move);
    states.push((state = childOf(problem, state, move)));
  }
  return { moves, states, cost };
}

/**
 * Finds the moves that lead from the cursor's position through the states of these nodes. Stored
 * moves would not do: under a symmetric key they belong to a mirror image, and a backward search's
 * point the wrong way. Of several moves to one state it takes the first, or the first of the cheapest.
 */
export function movesThrough<S, M>(
  space: Space<S, M>,
  nodes: NodeStore,
  waypoints: readonly number[],
  prefer: 'first' | 'cheapest',
): M[] {
  const { cursor } = space;
  const child = new Int32Array(cursor.words);
  return waypoints.map((waypoint) => {
    let best = No.Move;
    for (let move = cursor.first(); move !== No.Move; move = cursor.next(move)) {
      cursor.apply(move);
      const known = space.packHere(child);
      cursor.undo(move);
      if (!known || !nodes.holds(waypoint, child)) continue;
      if (best === No.Move || space.cost(move) < space.cost(best)) best = move;
      if (prefer === 'first' || !space.weighted) break;
    }
    if (best === No.Move) throw doesNotReplay(cursor.state());
    return space.take(best);
  });
}

/** The moves from the start to a node of a forward tree. It leaves the cursor at their end. */
export function movesTo<S, M>(
  tree: SearchTree<S, M>,
  node: number,
  prefer: 'first' | 'cheapest',
): M[] {
  const { space, nodes } = tree;
  space.cursor.load(space.problem.start);
  return movesThrough(space, nodes, tree.ancestry(node).reverse().slice(1), prefer);
}

/** The problem's own names for a cursor's moves from the start. */
export function labelsOf<S, M>(space: Space<S, M>, moves: readonly number[]): M[] {
  const { cursor, problem } = space;
  cursor.load(problem.start);
  return moves.map((move) => {
    cursor.first();
    return space.take(move);
  });
}

export function doesNotReplay(state: unknown): ProblemError {
  return new ProblemError(
    `The path that was found does not replay: it breaks off at state ${show(state)}. ` +
      'Make sure that apply leaves its argument unchanged, that key merges only equivalent states, ' +
      'and that reversible, predecessors and any cursor agree with moves and apply.',
  );
}
