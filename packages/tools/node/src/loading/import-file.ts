import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { InputError } from '@statespace/core';
import { setPatternCache } from '@statespace/core/internal';
import { isPython, type Exports } from '@statespace/solver';
import { diskPatterns } from '../cache/disk-patterns.js';
import { describeError } from './blame.js';
import { installHooks } from './install-hooks.js';
import { NAMED_BY_USER } from './own-files.js';

let hooksInstalled: Promise<void> | undefined;

/**
 * Runs a user's TypeScript or JavaScript file, wherever it lies, and gives its exports. A `.tws`
 * file exports its puzzle. A Python file, or one with a `command` to run it, exports its heuristic,
 * and `timeoutMs` limits the wait for it.
 */
export async function importFile(
  path: string,
  command?: string,
  timeoutMs?: number,
): Promise<Exports> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new InputError(`there is no file ${path} (looked from ${process.cwd()})`);
  }
  if (/\.tws$/i.test(path)) {
    return { default: await (await import('./tws-file.js')).twsPuzzleIn(path) };
  }
  if (command || isPython(path)) {
    const { heuristicIn } = await import('../foreign/heuristic-file.js');
    return { default: heuristicIn(path, command, timeoutMs) };
  }
  setPatternCache(diskPatterns);
  await (hooksInstalled ??= installHooks());
  let giveUp = () => {};
  // With nothing left that could settle an `await` in the file, Node would end without a word.
  const stalled = new Promise<never>((_, reject) => {
    giveUp = () => reject(new Error('it awaits something that never comes'));
  });
  process.once('beforeExit', giveUp);
  try {
    const exports = await Promise.race([import(NAMED_BY_USER + pathToFileURL(path).href), stalled]);
    // Node makes all of a CommonJS file's exports its default, even one that is called `default`.
    const whole = Object(exports.default);
    return whole.__esModule || Object.hasOwn(whole, 'default') ? whole : exports;
  } catch (error) {
    throw new InputError(describeError(error, path));
  } finally {
    process.off('beforeExit', giveUp);
  }
}
