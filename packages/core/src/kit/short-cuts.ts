import { KitSearch } from './kit-search.js';
import { PathRules } from './path-rules.js';
import type { Search } from './path-search.js';

/** What a problem's cursor spares a search that remembers only its path, for a tool that explains it. */
export function shortCutsOf(search: Search<unknown, unknown>) {
  if (!(search instanceof KitSearch)) return undefined;
  const { states, prunesMoves } = new PathRules(search);
  return { waivesPathCheck: search.rules.duplicates === 'path' && !states, prunesMoves };
}
