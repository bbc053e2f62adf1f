import { fork, type ChildProcess } from 'node:child_process';
import { InputError, type OptionWording } from '@statespace/core';
import { advised } from '@statespace/text/advice';
import type { Fault, Measurement } from '../results/run.js';
import { OUT_OF_MEMORY, type Reply, type Request } from './protocol.js';

/** What a command adds to an experiment. */
export interface Host {
  /** How advice names the options that it recommends. */
  readonly wording?: OptionWording;
  /** Hears, from 0 to 1, how far a contestant has come in building a large table. */
  onBuild?(table: string, done: number): void;
}

/** What all the processes of an experiment share. */
export interface Track extends Host {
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

/** Silence is counted in ticks, not by the clock, so that Ctrl-Z or a sleeping laptop is no hang. */
const TICK_MS = 100;
/** Starting Node and compiling TypeScript are not held against a user's file. */
const START_UP_MS = 5_000;
const POLITE_SIGNALS: unknown[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const STANDARD_ERROR = 2;

/** A contestant's process, seen from the experiment. It takes one request at a time. */
export class ContestantProcess {
  private readonly child: ChildProcess;
  private readonly closed: Promise<Death | Error>;
  private errorOutput = '';
  private hasHung = false;

  constructor(private readonly track: Track) {
    const { maxMemoryMb, signal } = track;
    const heapFlags = maxMemoryMb
      ? [`--max-old-space-size=${maxMemoryMb}`]
      : process.execArgv.filter((flag) => /^--max[-_]old[-_]space[-_]size=/.test(flag));
    this.child = fork(new URL('contestant-main.js', import.meta.url), [String(process.pid)], {
      stdio: ['ignore', STANDARD_ERROR, 'pipe', 'ipc'],
      execArgv: ['--expose-gc', ...heapFlags],
    });
    this.child.stderr!.on('data', (chunk: Buffer) => {
      this.errorOutput = (this.errorOutput + chunk).slice(-20_000);
    });
    const kill = () => this.child.kill('SIGKILL');
    signal.addEventListener('abort', kill);
    this.closed = new Promise<Death | Error>((resolve) => {
      this.child.on('error', resolve);
      this.child.on('close', (code, killedBy) => {
        const isInterrupted = signal.aborted || POLITE_SIGNALS.includes(killedBy);
        resolve(isInterrupted ? new Interrupted() : this.deathBy(killedBy ?? `exit code ${code}`));
      });
    }).finally(() => signal.removeEventListener('abort', kill));
    if (signal.aborted) kill();
  }

  /** Gives nothing once the request is done, or else how the process died on it. */
  async ask(request: Request, onReply?: (reply: Reply) => void): Promise<Death | undefined> {
    const { child } = this;
    let silentMs = request.type === 'load' || request.type === 'import' ? -START_UP_MS : 0;
    const watch = setInterval(() => {
      if ((silentMs += TICK_MS) < this.track.patienceMs) return;
      this.hasHung = true;
      child.kill('SIGKILL');
    }, TICK_MS);
    const answered = new Promise<undefined>((resolve, reject) => {
      child.on('message', (reply: Reply) => {
        silentMs = 0;
        try {
          onReply?.(reply);
          if (reply.type === 'building') this.track.onBuild?.(reply.table, reply.done);
          if (reply.type === 'refused') throw new InputError(reply.message);
          if (reply.type === 'done') resolve(undefined);
        } catch (error) {
          reject(error);
        }
      });
    });
    // If it cannot be sent, the process is dying, and `closed` will say why.
    child.send(request, () => {});
    try {
      const outcome = await Promise.race([answered, this.closed]);
      if (outcome instanceof Error) throw outcome;
      return outcome;
    } finally {
      clearInterval(watch);
      child.removeAllListeners('message');
    }
  }

  async end(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.closed;
  }

  private deathBy(cause: string): Death {
    const death = (reason: Fault, message: string): Death => ({
      status: 'failed',
      reason,
      message,
    });
    if (this.hasHung) {
      const seconds = this.track.patienceMs / 1000;
      const remedy = { option: 'patienceMs', note: 'if it is only slow' };
      return death(
        'hung',
        advised(`its code did not return in ${seconds} s`, [remedy], this.track.wording),
      );
    }
    if (this.errorOutput.includes(OUT_OF_MEMORY) || this.errorOutput.includes('invalid size')) {
      const remedy = { option: 'maxMemoryMb', note: 'if it needs more' };
      return death('memory', advised('it ran out of memory', [remedy], this.track.wording));
    }
    const [error] = /^\w*Error\b.*/m.exec(this.errorOutput) ?? [];
    return death('crashed', `its process ended with ${cause}${error ? `: ${error}` : ''}`);
  }
}
