// Searches for parts of a pass. Each is the engine itself, run for one pass under a guide.
import type { SubtreeCounts, Guide, Guided, Route } from '@statespace/core/internal';
import type { PreparedSearch } from '@statespace/solver';

/** Past this many, the subtrees at a depth cost more to list than their evenness is worth. */
const MOST_ROUTES = 50_000;

/** The subtrees of a pass that begin at one depth, in move order. */
export interface Subtrees {
  readonly depth: number;
  readonly routes: readonly Route[];
}

/**
 * Cuts a pass, no higher than at `depth`, into about as many subtrees as are wanted. A narrow tree
 * may never give as many, so only `withinMs` is spent on it.
 */
export function cutPass(
  prepared: PreparedSearch,
  bound: number,
  { depth, wanted, withinMs }: Record<'depth' | 'wanted' | 'withinMs', number>,
): Subtrees {
  const deadline = performance.now() + withinMs;
  let subtrees: Subtrees = { depth, routes: [] };
  for (; subtrees.routes.length < wanted; depth += 1 + (depth >> 4)) {
    const routes: Route[] = [];
    const mustStop = () => routes.length > MOST_ROUTES || performance.now() > deadline;
    const isWhole = searchPart(prepared, { bound, route: [] }, mustStop, depth, (walk) => {
      routes.push(walk.route());
      return true;
    });
    const isBetter = isWhole
      ? routes.length > subtrees.routes.length
      : subtrees.routes.length === 0;
    if (isBetter) subtrees = { depth, routes };
    if (!isWhole || routes.length === 0) break;
  }
  return subtrees;
}

class PartIsOver {
  constructor(readonly nextBound: number) {}
}

/**
 * Gives nothing if the part ends in a goal, at a limit or in a fault. The whole search then goes
 * through it itself, and so ends just as it would have on one thread.
 */
export function searchPart(
  prepared: PreparedSearch,
  part: NonNullable<Guide['part']>,
  mustStop: () => boolean,
  askAt = -1,
  skips: Guide['skips'] = () => false,
): SubtreeCounts | undefined {
  let walk: Guided | undefined;
  const beginPass: Guide['beginPass'] = (begun, bound) => {
    if (walk) throw new PartIsOver(bound);
    (walk = begun).askAt = askAt;
  };
  const signal = {
    get aborted() {
      return mustStop();
    },
  };
  const search = prepared.startPart!({ part, beginPass, skips }, signal);
  let nextBound: number | undefined;
  try {
    if (search.run().status === 'unsolvable') nextBound = Infinity;
  } catch (thrown) {
    if (thrown instanceof PartIsOver) nextBound = thrown.nextBound;
  }
  if (nextBound === undefined) return undefined;
  const { expanded, generated, maxDepth } = search.stats;
  return { expanded, generated, nextBound, maxDepth, leastH: walk!.leastH };
}
