// Tables are filled inside a call that cannot wait for the event loop, which rules out a pool that
// answers with promises. Here the calling thread works too, and then blocks.
// Two threads build the 15-puzzle's `pdb:7-6-2` 1.5 times as fast as one; the benchmark `pdb-7-8`
// times a larger build.
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { InParts } from '@statespace/core';
import { roomOutsideHeap } from '@statespace/core/internal';

/** What a helper is sent. All that it learns later, or says back, goes through shared memory. */
export interface PartsJob<Data> {
  readonly module: string;
  readonly data: Data;
  readonly parts: number;
  /** How many parts have been taken, and how many are over. */
  readonly tally: Int32Array;
  /** By part: 1 if it threw. */
  readonly failed: Uint8Array;
}

const TAKEN = 0;
const OVER = 1;
/** Mostly address space. V8 aborts the process if a thread cannot have it. */
const BYTES_PER_THREAD = 2 ** 28;

/** Takes parts until none is left. A thread that starts late, or never, only takes fewer. */
export function takeParts<Data>(
  job: PartsJob<Data>,
  work: (data: Data, part: number) => void,
): void {
  const { data, parts, tally, failed } = job;
  for (let part; (part = Atomics.add(tally, TAKEN, 1)) < parts;) {
    try {
      work(data, part);
    } catch {
      failed[part] = 1;
    }
    Atomics.add(tally, OVER, 1);
    Atomics.notify(tally, OVER);
  }
}

/** Lends `use` a thread for each core. They start when they are first needed, and end with it. */
export function withAllCores(use: (inParts: InParts) => void): void {
  let helpers: Worker[] | undefined;
  try {
    use(({ module, work, data, parts }) => {
      const tally = new Int32Array(new SharedArrayBuffer(8));
      const failed = new Uint8Array(new SharedArrayBuffer(parts));
      const job = { module, data, parts, tally, failed };
      for (const helper of (helpers ??= startHelpers())) helper.postMessage(job);
      takeParts(job, work);
      for (let over; (over = Atomics.load(tally, OVER)) < parts;) Atomics.wait(tally, OVER, over);

      const part = failed.indexOf(1);
      if (part < 0) return;
      // Doing it again here gives the error itself, with its stack.
      work(data, part);
      throw new Error(
        `Part ${part} of the work in ${module} failed on one thread, but not on all.`,
      );
    });
  } finally {
    for (const helper of helpers ?? []) void helper.terminate();
  }
}

function startHelpers(): Worker[] {
  const affordable = Math.floor(roomOutsideHeap(0) / BYTES_PER_THREAD);
  return Array.from({ length: Math.min(availableParallelism() - 1, affordable) }, () => {
    const helper = new Worker(new URL('in-parts-helper.js', import.meta.url), { execArgv: [] });
    // Ctrl-C skips the `finally` that ends a helper, so it must not keep the process alive.
    helper.unref();
    // A helper that cannot load the module takes no part, and the others do its share.
    return helper.on('error', () => {});
  });
}
