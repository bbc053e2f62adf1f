// How a search ended, in words.
import type { Path, SearchResult, Solved, Stats, Stopped } from '@statespace/core';
import { demandOf } from '@statespace/solver';
import { capitalised, counted, figure } from '@statespace/text';
import type { NarratedEvent, EndingView, Solution } from './messages.js';
import type { Subject } from './subject.js';

const provisoOf = ({ heuristic, engine }: Subject) =>
  heuristic ? `, provided that the heuristic ${demandOf(engine)}` : '';

const after = ({ expanded }: Stats) => `after ${counted(expanded, 'expansion')}`;

/** `goal` is the taking of the goal from the frontier, in a search that tests for it then, or a meeting. */
export function endingOf(
  result: SearchResult<unknown, unknown>,
  subject: Subject,
  goal: NarratedEvent | undefined,
): EndingView {
  if (result.status === 'solved') return solved(result, subject, goal);
  return result.status === 'stopped' ? stopped(result, subject) : unsolvable(result.stats, subject);
}

const solutionOf = (
  { moves, states, cost }: Path<unknown, unknown>,
  subject: Subject,
): Solution => ({
  faces: states.map(subject.face),
  moves: moves.map((move, at) => subject.nameMove(move, states[at])),
  cost,
});

export const sizeOf = ({ moves, cost }: Path<unknown, unknown>, { problem }: Subject): string =>
  counted(moves.length, 'move') +
  (problem.cost && moves.length > 0 ? `, at cost ${figure(cost)}` : '');

function solved(
  result: Solved<unknown, unknown>,
  subject: Subject,
  goal?: NarratedEvent,
): EndingView {
  const { guarantee, costFactor, stats } = result;
  const { warning = result.warning, engine } = subject;
  const proof = engine.improves ? 'The lower bound has met the best cost. ' : '';
  const promises = {
    'least-cost': `${proof}No path costs less${provisoOf(subject)}.`,
    'fewest-moves': 'No path has fewer moves.',
    none: costFactor
      ? `It costs at most ${costFactor} times the least${provisoOf(subject)}.`
      : 'This search does not promise the best path.',
  };
  const choice = subject.isMap && engine.takesFirstRanked && goal?.depth ? `${goal.sentence} ` : '';
  const stop = goal?.type === 'meet' ? `${goal.sentence} ` : '';
  return {
    outcome: `finished ${after(stats)}`,
    headline: `Solved in ${sizeOf(result, subject)}.`,
    detail: choice + stop + (warning ? `Careful: ${warning}.` : promises[guarantee]),
    solution: solutionOf(result, subject),
  };
}

function unsolvable(stats: Stats, subject: Subject): EndingView {
  const { proof = 'The puzzle proves it without a search.', hint } = subject.explainUnsolvable();
  const allowed = subject.heuristic ? ' that the heuristic allows' : '';
  const detail =
    stats.stored + stats.expanded === 0
      ? proof
      : `The search ran out of states${allowed}, and none was a goal.`;
  return {
    outcome: `proved that there is no solution, ${after(stats)}`,
    headline: 'There is no solution.',
    detail: hint ? `${detail} Note that ${hint}.` : detail,
  };
}

function stopped(result: Stopped<unknown, unknown>, subject: Subject): EndingView {
  const { reason, stats, lowerBound, best } = result;
  if (reason === 'incomplete' && !best) {
    const why = subject.engine.reasons?.giveUp ?? 'it has nothing left to try';
    return {
      outcome: `gave up ${after(stats)}`,
      headline: `Gave up ${after(stats)}.`,
      detail: `${capitalised(why)}. The search passed over some states, so this does not prove that there is no solution.`,
    };
  }
  const limit = reason === 'memory' ? `holding ${counted(stats.stored, 'state')}` : after(stats);
  const isBound = lowerBound > 0;
  const bound = isBound
    ? `No solution costs less than ${figure(lowerBound)}${provisoOf(subject)}. `
    : '';
  const caution = result.warning ? `Careful: ${result.warning}. ` : '';
  if (best) {
    const [gaveUp, found] = [reason === 'incomplete', sizeOf(best, subject)];
    const how = gaveUp ? `gave up ${limit}` : `was stopped at this page’s limit, ${limit}`;
    return {
      outcome: `${how}, with a solution of ${found}`,
      headline: `Best found: ${found}.`,
      detail: `The search ${how}, so a better one may exist. ${caution}${bound}`.trim(),
      solution: solutionOf(best, subject),
      isCutShort: true,
    };
  }
  const stronger = subject.strongerHeuristic();
  const remedy =
    subject.problem.findSolutions && !subject.isUnobserved
      ? 'the engine “Anytime”'
      : stronger && `the heuristic “${stronger}”`;
  return {
    outcome: `was stopped at this page’s limit, ${limit}`,
    headline: `Stopped ${limit}, the most that this page allows.`,
    detail: `${caution}${bound}Try ${remedy ? `${remedy}, or ` : ''}the command line.`,
  };
}
