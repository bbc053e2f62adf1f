import { KitSearch } from './kit-search.js';
import { PathRules } from './path-rules.js';
import type { Search } from './path-search.js';

/** Whether a cursor lets a depth-first search skip the check for states on its path, and prune moves. */
export function shortCutsOf(search: Search<unknown, unknown>) {
  if (!(search instanceof KitSearch)) return undefined;
  const { states, prunesMoves } = new PathRules(search);
  return { waivesPathCheck: search.rules.duplicates === 'path' && !states, prunesMoves };
}
