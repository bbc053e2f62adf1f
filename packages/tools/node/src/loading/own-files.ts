// Where this copy of statespace lies, to tell its files from a user's.
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder that holds this package: `packages/tools` in a clone, `node_modules/@statespace` once installed. */
const SIBLINGS = new URL('../../..', import.meta.url);
const ROOT = new URL('../..', SIBLINGS);
const OUR_FOLDERS = [SIBLINGS, new URL('packages/', ROOT)].map((url) => fileURLToPath(url));

/** Resolved from here, `statespace` and all its entry points are those of the running copy. */
export const OUR_MANIFEST = new URL('package.json', ROOT).href;

export const namesStatespace = (specifier: string): boolean => /^statespace(\/|$)/.test(specifier);

export const isOurs = (path: string): boolean => OUR_FOLDERS.some((ours) => path.startsWith(ours));

/** Whether a file is ours or an installed package's, and so not the user's own. */
export const isLibrary = (path: string): boolean =>
  isOurs(path) || path.includes(`${sep}node_modules${sep}`);
