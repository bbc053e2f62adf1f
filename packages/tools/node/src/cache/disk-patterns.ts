// Keeps the named tables of `patternDatabase` on disk. The key is made of the table's name and of the
// bytes of the user's files as they were loaded. Whatever else a table depends on is in its name.
import { writeSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { Pattern, PatternCache } from '@statespace/core/internal';
import { loadedFiles } from '../loading/loaded-files.js';
import { cacheFolder } from './cache-folder.js';
import { lengthOfTable, readTable, tablePath, writeTable } from './table-file.js';

/** It must change with the way that states are flattened or hashed. */
const FORMAT = 'pattern database 2';
const STDERR = 2;

/** The names that this thread has built or spoken of, so that a batch says each thing once. */
const seen = new Set<string>();

function noteOnce(name: string, note: string): void {
  if (!seen.has(name)) writeSync(STDERR, `statespace: ${note}\n`);
  seen.add(name);
}

/** The path leaves out the files' hashes, so that the table of edited code replaces the old one. */
function placeOf(name: string) {
  const files = loadedFiles();
  return {
    path: tablePath(cacheFolder(), `pattern ${name} ${JSON.stringify([...files.keys()])}`),
    key: JSON.stringify([FORMAT, name, ...files]),
  };
}

function read(path: string, key: string): Pattern | undefined {
  try {
    const bytes = new Uint8Array(lengthOfTable(path));
    readTable(path, key, bytes);
    return deserialize(bytes) as Pattern;
  } catch {
    // It is missing, damaged, or from before an edit.
    return undefined;
  }
}

export const diskPatterns: PatternCache = {
  find(name, fits) {
    const { path, key } = placeOf(name);
    const pattern = read(path, key);
    if (pattern === undefined || !fits(pattern)) return undefined;
    noteOnce(name, `reusing the pattern database ${JSON.stringify(name)} from ${cacheFolder()}`);
    return pattern;
  },

  keep(name, pattern, buildMs) {
    const { path, key } = placeOf(name);
    try {
      writeTable(path, key, serialize(pattern), buildMs);
      seen.add(name);
    } catch (error) {
      noteOnce(
        name,
        `the pattern database ${JSON.stringify(name)} could not be saved ` +
          `(${(error as Error).message}); set STATESPACE_CACHE to a folder that can be written`,
      );
    }
  },
};
