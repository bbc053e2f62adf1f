import type { SearchEvent } from '@statespace/core';
import type { AnyProblem, AnyResult } from '@statespace/solver';
import { stateJson } from '../json/index.js';
import type { AnyNode } from '../steps.js';

/**
 * The table engine searches nothing: it looks up each child's distance and takes a move that stays
 * optimal. This tells that walk as events, with the exact distance as h.
 */
export function* walkOf(
  problem: AnyProblem,
  { moves, states, cost }: Extract<AnyResult, { status: 'solved' }>,
  distanceFrom: (state: unknown) => number,
): Generator<SearchEvent<unknown, unknown>> {
  let lastId = 0;
  let node: AnyNode = { id: 0, parent: null, state: states[0], depth: 0, g: 0, h: cost, f: cost };
  yield { type: 'start', ...node };
  for (const taken of moves) {
    const from: AnyNode = node;
    yield { type: 'expand', ...from };
    for (const move of problem.moves(from.state)) {
      const state = problem.apply(from.state, move);
      const g = from.g + (problem.cost?.(from.state, move) ?? 1);
      const h = distanceFrom(state);
      const child = { id: ++lastId, parent: from.id, state, depth: from.depth + 1, g, h, f: g + h };
      yield { type: h === Infinity ? 'prune' : 'generate', ...child, move };
      if (stateJson(move) === stateJson(taken)) node = child;
    }
  }
  yield { type: 'goal', ...node };
}
