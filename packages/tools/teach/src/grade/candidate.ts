import type { Guarantee } from '@statespace/core';
import { describeError, interruptibly } from '@statespace/node/tools';
import type { OutsideSearch } from '@statespace/solver';

/** A user's engine as `checkEngine` takes it, with a way to break off an endless loop. */
export const candidateOf = (search: OutsideSearch, guarantee: Guarantee) => ({
  search,
  guarantee,
  watchdog: (work: () => void, afterMs: number) => interruptibly(work, { afterMs }) !== undefined,
  describeError,
});
