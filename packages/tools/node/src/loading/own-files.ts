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

/** What `scripts/bundle.js` writes into the command's bundle: its entry files, by specifier. */
const BUNDLED = (import.meta as { bundled?: Record<string, string> }).bundled;

/** In the command's bundle, the URL of its copy of a public entry point or a built-in puzzle. */
export const bundledCopyOf = (specifier: string): string | undefined =>
  BUNDLED?.[specifier] && new URL(BUNDLED[specifier], import.meta.url).href;

/** Put before a URL, it tells the hooks that the file is the user's, wherever it lies. */
export const NAMED_BY_USER = 'named-by-user:';

export const isOurs = (path: string): boolean => OUR_FOLDERS.some((ours) => path.startsWith(ours));

/** Whether a file is ours or an installed package's, and so not the user's own. */
export const isLibrary = (path: string): boolean =>
  isOurs(path) || path.includes(`${sep}node_modules${sep}`);
