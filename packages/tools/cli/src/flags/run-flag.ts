import { statSync } from 'node:fs';
import { InputError } from '@statespace/core';
import { fileIn } from '@statespace/solver';
import { Option } from 'commander';

export const runOption = (): Option =>
  new Option('--run <command>', 'how to run a heuristic in another language, as in "ruby {}"');

/** Heuristics' names, with the command added to each file that cannot be loaded without one. */
export function withRun(names: readonly string[], run: string | undefined): string[] {
  if (run === undefined) return [...names];
  if (!run.includes('{}')) throw new InputError('put {} for the file, as in --run "ruby {}"');
  const needsRun = (name: string) =>
    !fileIn(name) && statSync(name, { throwIfNoEntry: false })?.isFile();
  if (names.some(needsRun)) return names.map((name) => (needsRun(name) ? `${name}:${run}` : name));
  const missing = names.find((name) => !fileIn(name) && /[./\\]/.test(name));
  throw new InputError(
    missing === undefined
      ? "--run is for a heuristic's file in another language; .ts, .js and .py files need none"
      : `there is no file ${missing} (looked from ${process.cwd()})`,
  );
}
