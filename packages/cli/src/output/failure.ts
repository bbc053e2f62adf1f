import { describeError, isExplained, usersPlaceIn } from '@statespace/node/tools';
import { note } from './print.js';

export const enum Exit {
  /** A limit stopped a search, or a check found an error. */
  Unanswered = 1,
  BadUsage = 2,
}

export function reportFailure(error: unknown): void {
  note(describeError(error));
  // What neither the input nor a user's file explains is our fault, and a report needs the stack.
  if (error instanceof Error && !isExplained(error) && !usersPlaceIn(error)) note(`${error.stack}`);
  process.exitCode = Exit.BadUsage;
}
