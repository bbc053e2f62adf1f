// A search as a student works it by hand: its steps, and the states that it expands, in order.
import type { SearchResult } from '@statespace/core';
import type { Rules } from '@statespace/core/engine';
import type { PreparedSearch } from '@statespace/solver';
import type { EngineNotes } from './engine-notes.js';
import { StepReducer, type SearchStep, type StepEvent } from './steps.js';

export interface Working {
  readonly steps: readonly SearchStep[];
  readonly events: readonly StepEvent[];
  /** Each expansion, and then the goal if the search ended at one. */
  readonly order: readonly StepEvent[];
  readonly result: SearchResult<unknown, unknown>;
}

interface WorkingOptions {
  /** The most expansions to work. */
  readonly maxNodes: number;
  /** Rules to follow in place of those that the search was prepared with. */
  readonly rules?: Partial<Rules>;
  readonly listsFrontiers?: boolean;
}

export function workingOf(
  prepared: PreparedSearch,
  engine: EngineNotes,
  { maxNodes, rules, listsFrontiers }: WorkingOptions,
): Working {
  const steps: SearchStep[] = [];
  const reducer = new StepReducer(engine, (step) => steps.push(step));
  const search = prepared.start!({ ...rules, maxNodes, observer: (it) => void reducer.add(it) });
  while (listsFrontiers && !search.result) {
    search.step();
    reducer.step.frontier = search.frontier();
  }
  const result = search.result ?? search.run();
  steps.push(reducer.step);
  const events = steps.flatMap((step) => step.events);
  const order = steps.flatMap(({ node }) => node ?? []);
  const goal = result.status === 'solved' && events.findLast(({ type }) => type === 'goal');
  return { steps, events, order: goal ? [...order, goal] : order, result };
}
