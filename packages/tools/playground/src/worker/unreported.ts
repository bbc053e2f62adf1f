// What a class would ask about, though no engine reports it.
import { childOf, costOf, identityOf, movesOf, sameValue } from '@statespace/core/internal';
import type { AnyProblem } from '@statespace/solver';
import type { Candidate } from './messages.js';
import type { Event } from './recorded-tree.js';
import type { Subject } from './subject.js';

/** The g of a child. In iterative deepening it is a number of moves, whatever they cost. */
export const gAfter = (engine: Subject['engine'], parent: { g: number }, cost: number) =>
  parent.g + (engine.groupsBy === 'passes' && engine.guarantee === 'fewest-moves' ? 1 : cost);

/** The moves, or on a backward side the ways in, that lead from a node straight to its parent. */
export function waysBack(problem: AnyProblem, { state, side }: Event, parent: unknown) {
  const isTurned = side === 'backward' && !problem.reversible;
  const ways = isTurned
    ? [...problem.predecessors!(state)]
    : movesOf(problem, state).map((move) => ({ move, state: childOf(problem, state, move) }));
  const identity = identityOf(problem, parent);
  return ways
    .filter((way) => sameValue(identityOf(problem, way.state), identity))
    .map(({ move }) => ({ move, cost: costOf(problem, isTurned ? parent : state, move) }));
}

/** Every child of a node, though a depth-first search makes them only as it gets to them. */
export function childrenOf(
  { problem, engine, heuristic, face, nameMove }: Subject,
  node: Event,
): Candidate[] {
  return movesOf(problem, node.state).map((move) => {
    const child = childOf(problem, node.state, move);
    return {
      face: face(child),
      move: nameMove(move, node.state),
      parent: node.id,
      depth: node.depth + 1,
      g: gAfter(engine, node, costOf(problem, node.state, move)),
      h: heuristic?.(child, problem) ?? 0,
    };
  });
}
