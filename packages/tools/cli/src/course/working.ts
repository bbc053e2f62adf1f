// A search as a student works it by hand: the states that it expands, in order.
import type { SearchEvent, SearchResult } from '@statespace/core';
import type { Rules } from '@statespace/core/engine';
import type { PreparedSearch } from '@statespace/solver';

export type AnyEvent = SearchEvent<unknown, unknown>;

export interface Working {
  readonly events: readonly AnyEvent[];
  /** Each expansion, and then the goal if the search ended at one. */
  readonly order: readonly AnyEvent[];
  readonly result: SearchResult<unknown, unknown>;
}

/** The first `most` expansions, with any of the plan's rules replaced. */
export function workingOf(plan: PreparedSearch, most: number, rules: Partial<Rules> = {}): Working {
  const events: AnyEvent[] = [];
  const observer = (event: AnyEvent) => void events.push(event);
  const result = plan.start!({ ...rules, maxNodes: most, observer }).run();
  const order = events.filter(({ type }) => type === 'expand');
  const goal = result.status === 'solved' && events.findLast(({ type }) => type === 'goal');
  return { events, order: goal ? [...order, goal] : order, result };
}
