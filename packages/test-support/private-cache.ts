import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Keeps the tests out of the user's table cache, and its contents out of the tests. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'statespace-cache-'));
  process.env.STATESPACE_CACHE = folder;
  // Whether progress is shown depends on the clock, and no test may.
  process.env.STATESPACE_QUIET = '1';
  return () => rmSync(folder, { recursive: true, force: true });
}
