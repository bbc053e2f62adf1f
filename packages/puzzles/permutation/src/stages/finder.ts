import {
  uncachedTables,
  type FinderContext,
  type FinderReport,
  type TableCache,
} from '@statespace/core';
import type { PermutationRules } from '../rules.js';
import type { State, States } from '../states.js';
import { StagedSearch } from './staged-search.js';
import { stagesOf } from './stages.js';

/** The members by which a problem with stages offers them to `anytime`. */
export function finderOf(subgroups: readonly PermutationRules[], states: States) {
  const stages = stagesOf(subgroups);
  const prepareFinder = (cache: TableCache) => void [...stages(cache)];

  function* findSolutions(start: State, context: FinderContext): Generator<FinderReport<string>> {
    const building = stages(context.cache ?? uncachedTables);
    let step = building.next();
    for (; !step.done; step = building.next()) yield { lowerBound: 0, expanded: 0, generated: 0 };

    const search = new StagedSearch(step.value, () => context.bestCost);
    let before = { expanded: 0, generated: 0 };
    function progress() {
      const { lowerBound, expanded, generated } = search;
      const since = {
        expanded: expanded - before.expanded,
        generated: generated - before.generated,
      };
      before = { expanded, generated };
      return { lowerBound, ...since };
    }
    for (const solution of search.run(states.positionOf(start))) {
      yield { ...progress(), moves: solution?.map(({ name }) => name) };
    }
    yield progress();
  }
  return { findSolutions, prepareFinder };
}
