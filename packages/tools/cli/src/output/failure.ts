import { describeError, forbidExit, isExplained, usersPlaceIn } from '@statespace/node/tools';
import { CommanderError } from 'commander';
import { note } from './print.js';

export const enum Exit {
  /** A limit stopped a search, or a check found an error. */
  Unanswered = 1,
  BadUsage = 2,
}

/** Runs a command so that it ends with its results or with a message, whatever users' code does. */
export async function reportingFailure(command: () => Promise<unknown>): Promise<void> {
  forbidExit();
  // A timer or a forgotten promise in a user's file throws where no command can catch it.
  process.on('uncaughtException', (error) => {
    reportFailure(error);
    process.exit();
  });
  await command().catch(reportFailure);
}

function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode && Exit.BadUsage;
    return;
  }
  note(describeError(error));
  // What neither the input nor a user's file explains is our fault, and a report needs the stack.
  if (error instanceof Error && !isExplained(error) && !usersPlaceIn(error)) note(`${error.stack}`);
  process.exitCode = Exit.BadUsage;
}
