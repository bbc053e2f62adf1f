import type { Limits, Resumable } from '@statespace/core';
import { interruptibly } from '@statespace/node/tools';
import { countsText } from './counts-text.js';
import { showStatus } from './status-line.js';

/** Runs work that shows its counts as it goes, and that Ctrl-C stops as a limit would. */
export function untilCtrlC<Result>(start: (signal: Limits['signal']) => Resumable<Result>): Result {
  let isInterrupted = false;
  const work = start({
    get aborted() {
      showStatus(() => countsText(work.stats));
      return isInterrupted;
    },
  });
  isInterrupted = interruptibly(() => work.run(), { onCtrlC: true }) !== undefined;
  return work.run();
}
