// Tells users where their code threw, and on which state.
import { isAbsolute, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@statespace/core';
import { show, worded } from '@statespace/core/internal';
import { callAtHand } from '@statespace/solver';
import { hyphenated } from '@statespace/text';
import { refusal } from '@statespace/text/advice';
import { isLibrary } from './own-files.js';

/** Whether the error already speaks to the user. */
export function isExplained(error: unknown): error is Error & { line?: number } {
  return error instanceof Error && (error.name === 'InputError' || error.name === 'ProblemError');
}

/** An option as the command line has it: `moveNames` is `--move-names`. */
export const asFlag = (option: string, value?: string): string =>
  `--${hyphenated(option)}${value === undefined ? '' : ` ${value}`}`;

/** One line on anything thrown: the user's file and line, the message, and the state at hand. */
export function describeError(error: unknown, fileAtHand?: string): string {
  if (isExplained(error) && fileAtHand === undefined) return worded(error, asFlag);
  const place = usersPlaceIn(error) ?? fileAtHand;
  const message = error instanceof Error ? String(error) : `${show(error)} was thrown`;
  return `${place ? `${place}: ` : ''}${message}${callAtHand()}`;
}

/** The innermost frame that is neither ours, nor Node's, nor a library's. */
export function usersPlaceIn(error: unknown): string | undefined {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  for (const [, called, bare, line] of stack.matchAll(
    /^ +at (?:.*? \((.+)|(.+)):(\d+):\d+\)?$/gm,
  )) {
    const file = (called ?? bare).replace(/^async /, '');
    const path = file.startsWith('file:') ? fileURLToPath(file) : file;
    if (!isAbsolute(path) || isLibrary(path)) continue;
    const nearby = relative('.', path);
    return `${nearby.startsWith('..') ? path : nearby}:${line}`;
  }
  return undefined;
}

export const threadDied = (cause: string): InputError =>
  refusal(`a thread of the search died: ${cause}`, { option: 'jobs', value: '1' });
