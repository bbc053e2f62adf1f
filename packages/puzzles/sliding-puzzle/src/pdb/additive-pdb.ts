import { refuseUnknownOptions, uncachedTables, type TableCache } from '@statespace/core';
import { manhattan } from '../heuristics.js';
import { slidingHeuristic, type SlidingHeuristic } from '../incremental.js';
import { Database } from './database.js';
import { groupsFor, type Partition } from './partition.js';
import { PdbCursor } from './pdb-cursor.js';

/** How to build an {@link additivePdb}. */
export interface PdbOptions {
  /** The default suits the board's size: 6-6-3 on 4x4. */
  readonly partition?: Partition;
  /** Where to keep the tables, such as `diskCache()` from `statespace/node`. The default is memory. */
  readonly cache?: TableCache;
}

/**
 * An additive pattern database: the tiles are split into groups, and the fewest moves that each
 * group needs on its own are added up. It works for every size and goal, and builds its tables at
 * its first use on each. It counts moves, so with tile costs it is admissible but weak.
 *
 * @example
 * ```ts
 * const heuristic = additivePdb({ partition: '5-5-5' });
 * idaStar(slidingPuzzle(board), { heuristic });
 * ```
 */
export function additivePdb(options: PdbOptions = {}): SlidingHeuristic {
  refuseUnknownOptions(options, ['partition', 'cache']);
  const { partition, cache = uncachedTables } = options;
  const heuristic = slidingHeuristic((layout) => {
    const database = new Database(layout, groupsFor(layout, partition), cache);
    const reader = new PdbCursor(layout, database);
    return {
      ofBoard(board) {
        reader.load(board);
        return reader.estimate();
      },
      openCursor: () => new PdbCursor(layout, database),
    };
  });
  // A table keeps the least over all places of the blank, so one move can lower it by more than 1.
  // Tables for the way back would have to be built anew for each start.
  return Object.assign(heuristic, { isConsistent: () => false, backward: manhattan.backward });
}
