// Runs users' code in a process of its own, and says why that process ended. The limits guard against
// accidents, not against malice.
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { countDown } from './clock.js';
import { OUT_OF_MEMORY } from './watchdog.js';
import { watchMemory } from './memory-watch.js';

export interface ChildLimits {
  /**
   * The memory that the child may hold. A script of ours measures itself. Any other program, and
   * whatever a `detached` child starts, is measured from outside, which needs `canWatchMemory`.
   */
  readonly maxBytes: number;
  /** How much it may write to each of its piped outputs. */
  readonly maxOutputBytes?: number;
  readonly signal?: AbortSignal;
}

export interface ChildExit {
  /** The limit that it broke, `aborted` by the signal, or else `exit`. */
  readonly cause: 'time' | 'memory' | 'output' | 'aborted' | 'exit';
  /** The signal that ended it, or else its exit code. */
  readonly status: NodeJS.Signals | number;
  /** What it wrote to each piped output, or the last part of that if there is no limit on output. */
  readonly stdout: string;
  readonly stderr: string;
}

/** What a script's process says as it dies for want of memory. */
const FULL_HEAP = [OUT_OF_MEMORY, 'invalid size'];
const KEPT_OUTPUT_BYTES = 20_000;

/** No child outlives this process. */
const running = new Set<SupervisedChild>();
const killAll = () => running.forEach((child) => child.kill());

export class SupervisedChild {
  /** For its input and its messages. */
  readonly process: ChildProcess;
  /** Is rejected if the process cannot be started. */
  readonly exit: Promise<ChildExit>;
  private cause: ChildExit['cause'] | undefined;
  private isScript = false;
  private cancelClock: (() => void) | undefined;

  /**
   * Starts any program. If `detached`, it is ended with all that it has started, where the system
   * has process groups; but Ctrl-C then misses it, so the caller must exit on that.
   */
  constructor(
    [command, ...args]: readonly string[],
    private readonly limits: ChildLimits,
    private readonly options: SpawnOptions = {},
  ) {
    const detached = options.detached && process.platform !== 'win32';
    this.process = spawn(command, args, { ...options, detached });
    this.exit = this.supervise();
  }

  /** Starts one of our own scripts, which calls `startWatchdog`. */
  static ofScript(
    script: URL,
    nodeFlags: readonly string[],
    limits: ChildLimits,
    options: SpawnOptions,
  ): SupervisedChild {
    const watchdogArgs = [process.pid, limits.maxBytes].map(String);
    const command = [process.execPath, ...nodeFlags, fileURLToPath(script), ...watchdogArgs];
    const child = new SupervisedChild(command, limits, options);
    child.isScript = true;
    return child;
  }

  /** Gives the child `ms` from now, in place of any time that it had left. */
  startClock(ms: number): void {
    this.stopClock();
    this.cancelClock = countDown(ms, () => this.stop('time'));
  }

  stopClock(): void {
    this.cancelClock?.();
  }

  /** Ends a child whose work is done. */
  kill(): void {
    this.cause ??= 'exit';
    this.killGroup();
  }

  private killGroup(): void {
    if (this.options.detached && running.has(this)) {
      try {
        process.kill(-this.process.pid!, 'SIGKILL');
      } catch {
        // The group is empty already, or this is Windows, which has none.
      }
    }
    this.process.kill('SIGKILL');
  }

  private stop(cause: ChildExit['cause']): void {
    this.cause ??= cause;
    this.killGroup();
    // A process that it started may still hold the pipes open.
    for (const pipe of this.process.stdio) pipe?.destroy();
  }

  private async supervise(): Promise<ChildExit> {
    const { maxBytes, signal } = this.limits;
    const abort = () => this.stop('aborted');
    let stopWatching: (() => void) | undefined;
    try {
      await once(this.process, 'spawn');
      if (running.add(this).size === 1) process.on('exit', killAll);
      const [stdout, stderr] = [this.process.stdout, this.process.stderr].map((pipe) =>
        this.collect(pipe),
      );
      if (maxBytes < Infinity && (!this.isScript || this.options.detached)) {
        stopWatching = watchMemory(this.process.pid!, (bytes) => {
          if (bytes > maxBytes) this.stop('memory');
        });
      }
      signal?.addEventListener('abort', abort);
      if (signal?.aborted) abort();
      // What it has started ends with it.
      this.process.on('exit', () => this.killGroup());

      const [code, killedBy] = await once(this.process, 'close');
      const isFull =
        this.isScript && code !== 0 && FULL_HEAP.some((words) => stderr().includes(words));
      const cause = this.cause ?? (isFull ? 'memory' : 'exit');
      return { cause, status: killedBy ?? code, stdout: stdout(), stderr: stderr() };
    } finally {
      this.stopClock();
      stopWatching?.();
      signal?.removeEventListener('abort', abort);
      if (running.delete(this) && running.size === 0) process.off('exit', killAll);
    }
  }

  /** Gives a function that returns what has come through the pipe. */
  private collect(pipe: Readable | null): () => string {
    const { maxOutputBytes } = this.limits;
    const chunks: Buffer[] = [];
    let bytes = 0;
    pipe?.on('data', (chunk: Buffer) => {
      chunks.push(chunk);
      bytes += chunk.length;
      if (maxOutputBytes === undefined) {
        while (bytes - chunks[0].length > KEPT_OUTPUT_BYTES) bytes -= chunks.shift()!.length;
      } else if (bytes > maxOutputBytes) this.stop('output');
    });
    return () => String(Buffer.concat(chunks));
  }
}
