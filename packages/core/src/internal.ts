// What the checker, the solver and the lab need of the core's internals. It is not public, so puzzles
// and engines may not import it.
export { show, withAdvice, worded } from './errors.js';
export { engineOf } from './kit/define-engine.js';
export { guaranteeAt, hasFrontier, rulesUnder, takes, wantedBy } from './kit/description.js';
export type { SubtreeCounts, Guide, Guided, Route } from './kit/guide.js';
export { guideSearch } from './kit/guided-walk.js';
export { PathSearch, type SearchOutcome } from './kit/path-search.js';
export { shortCutsOf } from './kit/short-cuts.js';
export { No } from './none.js';
export { LIMITS, RULE_CHOICES, validateOptions } from './options.js';
export { seededRandom } from './random.js';
export { Counts } from './run/counts.js';
export { now } from './run/host.js';
export { setMemoryBudget } from './run/memory-gauges.js';
export { hasRoomFor, roomOutsideHeap } from './run/memory.js';
export { AUDITED_STATES } from './space/audit.js';
export { canSearchBackward, openBothWays, waysInto } from './space/backward.js';
export { isComparable, sameValue } from './space/by-value.js';
export {
  badCost,
  badEstimate,
  childOf,
  costOf,
  hashOf,
  identityOf,
  isCost,
  isEstimate,
  METHODS,
  movesOf,
  refuseAsync,
  validateProblem,
} from './space/contract.js';
export { BATCHING, batchingOf, type Batching, type Estimator } from './space/estimator.js';
export { inMoveOrder } from './space/move-order.js';
export { replay, sameMove } from './space/replay.js';
export { Snapshot } from './space/snapshot.js';
export { Space } from './space/space.js';
export { isOutdated, plainCopy, usableFastPath } from './space/spreading.js';
export { StateIndex } from './space/state-index.js';
export { refuseStrayProperties } from './space/stray-properties.js';
export { changedKey, changedState } from './space/watched-state.js';
export { NodeQueue } from './structures/node-queue.js';
export { TableBuild } from './tables/distance-table.js';
export { setPatternCache, type Pattern, type PatternCache } from './tables/pattern-cache.js';
export { Sweep } from './tables/sweep.js';
export { ROUNDING } from './tolerance.js';
