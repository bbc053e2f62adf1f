import { totalmem } from 'node:os';
import { getHeapStatistics } from 'node:v8';
import { InputError } from '@statespace/core';
import { SupervisedChild, type ChildExit } from '@statespace/node/child';
import { advised } from '@statespace/text/advice';
import type { Fault, Measurement } from '../results/run.js';
import type { CompareOptions } from './options.js';
import type { Reply, Request } from './protocol.js';

/** What all the processes of an experiment share. */
export interface Supervision extends Pick<CompareOptions, 'wording' | 'onBuild'> {
  readonly signal: AbortSignal;
  /** How long users' code may run without returning. */
  readonly patienceMs: number;
  /** The size of the heap. Left out, it is this process's own. */
  readonly maxMemoryMb?: number;
}

export interface Death extends Measurement {
  readonly reason: Fault;
}

/** Somebody asked for the work to end, so that no run is to blame. */
export class Interrupted extends InputError {
  constructor() {
    super(
      "a contestant's process was told to end; the same command does the runs that are missing",
    );
  }
}

/** Starting Node and compiling TypeScript are not held against a user's file. */
const START_UP_MS = 5_000;
const POLITE_SIGNALS: unknown[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const STANDARD_ERROR = 2;
const MIB = 2 ** 20;
/** Node itself, its loader's thread, the young generation and the collector's slack. */
const OVERHEAD_BYTES = 384 * MIB;

/** The limit on the whole process, which also covers typed arrays, since they lie outside the heap. */
function maxBytesFor(heapMb: number | undefined): number {
  const heapBytes = heapMb ? heapMb * MIB : getHeapStatistics().heap_size_limit;
  const machineBytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.min(1.5 * heapBytes + OVERHEAD_BYTES, 0.9 * machineBytes);
}

/** A contestant's process, seen from the experiment. It takes one request at a time. */
export class ContestantProcess {
  private readonly child: SupervisedChild;
  private readonly closed: Promise<Death | Error>;

  constructor(private readonly supervision: Supervision) {
    const { maxMemoryMb, signal } = supervision;
    const heapFlags = maxMemoryMb
      ? [`--max-old-space-size=${maxMemoryMb}`]
      : process.execArgv.filter((flag) => /^--max[-_]old[-_]space[-_]size=/.test(flag));
    // It is not `detached`, and so not measured from outside, which would disturb the times.
    this.child = SupervisedChild.ofScript(
      new URL('contestant-main.js', import.meta.url),
      ['--expose-gc', ...heapFlags],
      { signal, maxBytes: maxBytesFor(maxMemoryMb) },
      { stdio: ['ignore', STANDARD_ERROR, 'pipe', 'ipc'] },
    );
    this.closed = this.child.exit.then(
      (exit) =>
        exit.cause === 'aborted' || POLITE_SIGNALS.includes(exit.status)
          ? new Interrupted()
          : this.deathBy(exit),
      (error: Error) => error,
    );
  }

  /** Gives nothing once the request is done, or else how the process died on it. */
  async ask(request: Request, onReply?: (reply: Reply) => void): Promise<Death | undefined> {
    const { child } = this;
    const { patienceMs } = this.supervision;
    const isStarting = request.type === 'load' || request.type === 'import';
    child.startClock(patienceMs + (isStarting ? START_UP_MS : 0));
    const answered = new Promise<undefined>((resolve, reject) => {
      child.process.on('message', (reply: Reply) => {
        child.startClock(patienceMs);
        try {
          onReply?.(reply);
          if (reply.type === 'building') this.supervision.onBuild?.(reply.table, reply.done);
          if (reply.type === 'refused') throw new InputError(reply.message);
          if (reply.type === 'done') resolve(undefined);
        } catch (error) {
          reject(error);
        }
      });
    });
    // If it cannot be sent, the process is dying, and `closed` will say why.
    child.process.send(request, () => {});
    try {
      const outcome = await Promise.race([answered, this.closed]);
      if (outcome instanceof Error) throw outcome;
      return outcome;
    } finally {
      child.stopClock();
      child.process.removeAllListeners('message');
    }
  }

  async end(): Promise<void> {
    this.child.kill();
    await this.closed;
  }

  private deathBy({ cause, status, stderr }: ChildExit): Death {
    const death = (reason: Fault, message: string): Death => ({
      status: 'failed',
      reason,
      message,
    });
    if (cause === 'time') {
      const seconds = this.supervision.patienceMs / 1000;
      const remedy = { option: 'patienceMs', note: 'if it is only slow' };
      return death(
        'hung',
        advised(`its code did not return in ${seconds} s`, [remedy], this.supervision.wording),
      );
    }
    if (cause === 'memory') {
      const remedy = { option: 'maxMemoryMb', note: 'if it needs more' };
      return death('memory', advised('it ran out of memory', [remedy], this.supervision.wording));
    }
    const [error] = /^\w*Error\b.*/m.exec(stderr) ?? [];
    const ending = typeof status === 'number' ? `exit code ${status}` : status;
    return death('crashed', `its process ended with ${ending}${error ? `: ${error}` : ''}`);
  }
}
