import { statSync } from 'node:fs';
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';
import { InputError } from '@statespace/core';
import { describeError } from './blame.js';

export type Exports = Readonly<Record<string, unknown>>;

let hooksRegistered = false;

/** Whether a name given for a puzzle, an engine or a heuristic is the path of a file. */
export const isFileName = (name: string): boolean => /\.(m?ts|[cm]?js)$/.test(name);

/** Runs a user's TypeScript or JavaScript file, wherever it lies, and gives its exports. */
export async function importFile(path: string): Promise<Exports> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new InputError(`there is no file ${path} (looked from ${process.cwd()})`);
  }
  if (!hooksRegistered) {
    hooksRegistered = true;
    process.setSourceMapsEnabled(true);
    register('./hooks.js', import.meta.url);
  }
  try {
    return await import(pathToFileURL(path).href);
  } catch (error) {
    throw new InputError(describeError(error, path));
  }
}
