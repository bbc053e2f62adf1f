// The commands that run users' files in other languages.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { InputError } from '@statespace/core';
import { commandIn, isPython } from '@statespace/solver';
import parseCommand from 'string-argv';

/** What stands for the file in a command such as `ruby {}`. */
export const FILE = '{}';

export function wordsOf(run: string): string[] {
  const words = parseCommand(run);
  const named = words.filter((word) => word.includes(FILE));
  if (named.length === 0) throw new InputError('put {} for the file, as in --run "python3 {}"');
  if (named.some((word) => /[\s;|&<>`$]/.test(word))) {
    throw new InputError(
      `a shell could obey a file's name there; hand it over as an argument: sh -c 'cat "$0"' {}`,
    );
  }
  return words;
}

/** The file is given by its whole path, which cannot be mistaken for a flag. */
export const commandFor = (words: readonly string[], file: string): string[] =>
  words.map((word) => word.split(FILE).join(resolve(file)));

export const python = (): string => process.env.STATESPACE_PYTHON || 'python3';

export function cannotStart(program: string, cause?: string): InputError {
  const remedy =
    program === python()
      ? 'install Python 3, or set STATESPACE_PYTHON to the path of an interpreter'
      : 'is it installed, and may it be run?';
  return new InputError(`${program} cannot be started (${cause}); ${remedy}`);
}

/** Throws unless the interpreters that these heuristics need, by name, can be started. */
export async function confirmInterpreters(names: readonly string[]): Promise<void> {
  const programs = names.flatMap((name) => {
    const command = commandIn(name);
    return command ? wordsOf(command)[0] : isPython(name) ? python() : [];
  });
  for (const program of new Set(programs)) {
    if (program.includes(FILE)) continue;
    const trial = spawn(program, ['--version'], { stdio: 'ignore' });
    await once(trial, 'spawn').catch((error) => Promise.reject(cannotStart(program, error.code)));
    if (program !== python()) {
      trial.kill('SIGKILL');
      continue;
    }
    // Windows and macOS come with a `python3` that only says how to install one.
    const [code] = await once(trial, 'exit');
    if (code !== 0) throw cannotStart(program, `it exited with code ${code}`);
  }
}
