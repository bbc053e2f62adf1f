import { relative, sep } from 'node:path';
import { loadedFiles } from '@statespace/node/tools';
import type { Measurement } from '../results/run.js';

/** What a result file calls a file that a run has loaded. */
export const recordedName = (path: string): string => relative('.', path).replaceAll(sep, '/');

/**
 * The hashes of the files that this process has loaded and that the experiment's own hashes do not
 * vouch for: those loaded as late as in a search, and those whose bytes were not as `covered` says.
 */
export function otherFiles(covered: Readonly<Record<string, string>>): Measurement['otherFiles'] {
  const others = [...loadedFiles()].filter(([path, hash]) => covered[path] !== hash);
  if (others.length === 0) return undefined;
  return Object.fromEntries(others.map(([path, hash]) => [recordedName(path), hash]));
}
