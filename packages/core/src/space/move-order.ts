import { InputError, show } from '../errors.js';
import type { CourseRules } from '../options.js';
import type { SearchProblem } from '../problem.js';
import { sameValue } from './by-value.js';
import { childOf, movesOf } from './contract.js';
import { plainCopy } from './spreading.js';

/** Orders states by their text, with runs of digits as numbers, the same in every locale. */
export function alphabetically(a: unknown, b: unknown): number {
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(textOf(a), textOf(b));
}

let collator: Intl.Collator | undefined;

const textOf = (state: unknown): string => (typeof state === 'string' ? state : show(state));

/**
 * The problem with its moves in the order that a course asks for, or the problem itself.
 * `sortChildren` is for engines that have no queue in which to break ties alphabetically.
 */
export function inMoveOrder<S, M>(
  problem: SearchProblem<S, M>,
  moveOrder: CourseRules<M>['moveOrder'],
  sortChildren = false,
): SearchProblem<S, M> {
  if (moveOrder === undefined && !sortChildren) return problem;
  const byMove = moveOrder === undefined ? undefined : comparisonOf(moveOrder);
  return {
    ...plainCopy(problem),
    moves(state) {
      const moves = [...movesOf(problem, state)];
      if (sortChildren) {
        moves.sort((a, b) =>
          alphabetically(childOf(problem, state, a), childOf(problem, state, b)),
        );
      }
      return byMove ? moves.sort(byMove) : moves;
    },
  };
}

function comparisonOf<M>(order: readonly M[] | ((a: M, b: M) => number)): (a: M, b: M) => number {
  if (typeof order === 'function') return order;
  if (!Array.isArray(order)) {
    throw new InputError(
      `The option moveOrder must be an array or a function, not ${show(order)}.`,
    );
  }
  const placeOf = (move: M): number => {
    const place = order.findIndex((listed) => sameValue(listed, move));
    return place < 0 ? order.length : place;
  };
  return (a, b) => placeOf(a) - placeOf(b);
}
