import { validateOptions, type Limits } from '../options.js';
import type { Stats, StopReason } from '../result.js';
import { Counts } from './counts.js';
import { now, yieldToEventLoop } from './host.js';
import { hasRoomFor, OutOfRoom } from './memory.js';

/** Work that can be run to its end, stepped, or run in slices, in any mixture. */
export interface Resumable<Result> {
  /** How it ended, once it has. */
  readonly result: Result | undefined;
  /** The counts so far. */
  readonly stats: Stats;
  /** Expands one more state. Returns the result if that ended the work. */
  step(): Result | undefined;
  /** Runs to the end. */
  run(): Result;
  /**
   * Runs to the end, yielding to the event loop about sixty times a second so that a signal can
   * abort it. `onProgress` is called at each of those pauses.
   */
  runAsync(onProgress?: (stats: Stats) => void): Promise<Result>;
}

/** A result before its counts are added. */
export type Outcome<Result> = Result extends unknown ? Omit<Result, 'stats'> : never;

/** Limits are checked between slices, which are sized to take about this long. */
const SLICE_MS = 2;
const LONGEST_SLICE = 2 ** 16;
const YIELD_EVERY_MS = 16;
const CHECK_MEMORY_EVERY_MS = 8;

/**
 * Runs work in short slices and checks the limits between them, so that a subclass only has to say
 * how to advance. The size of a slice changes neither the answer nor the counts.
 */
export abstract class SlicedRun<Result extends { stats: Stats }> implements Resumable<Result> {
  result: Result | undefined = undefined;
  readonly counts: Counts;
  // V8 stores -0 as it does a fraction. With 0, it would compile every loop again at the first fraction.
  private ms = -0;
  private memoryCheckedAt = -0;
  private begun = false;
  private failure: { error: unknown } | undefined = undefined;
  private slice = 1;
  /** When the slice under way began, if there is one, and the count of expansions at which it ends. */
  private sliceBegan: number | undefined = undefined;
  private sliceEnd = 0;
  private lastTask: Generator<void, Outcome<Result>> | undefined = undefined;

  constructor(
    private readonly limits: Limits,
    private readonly longestSlice = LONGEST_SLICE,
  ) {
    validateOptions(limits);
    this.counts = new Counts(limits.maxStored);
  }

  /** Sets up the roots. It may already know the outcome. */
  protected abstract begin(): Outcome<Result> | undefined;
  /** Makes at most `budget` expansions, and gives the outcome if it knows it by then. */
  protected abstract advance(budget: number): Outcome<Result> | undefined;
  /** The outcome when a limit ends the work. */
  protected abstract stop(reason: StopReason): Outcome<Result>;

  get stats(): Stats {
    const { ms, sliceBegan } = this;
    return this.counts.toStats(sliceBegan === undefined ? ms : ms + now() - sliceBegan);
  }

  step(): Result | undefined {
    do this.runSlice(1);
    while (this.lastTask && !this.result);
    return this.result;
  }

  run(): Result {
    while (!this.result) this.runSlice(this.slice);
    return this.result;
  }

  async runAsync(onProgress?: (stats: Stats) => void): Promise<Result> {
    for (;;) {
      const pauseAt = this.ms + YIELD_EVERY_MS;
      while (!this.result && this.ms < pauseAt) this.runSlice(this.slice);
      if (this.result) return this.result;
      onProgress?.(this.stats);
      await yieldToEventLoop();
    }
  }

  /** Counts the time spent making this object as part of the search. */
  madeSince(began: number): this {
    this.ms += now() - began;
    return this;
  }

  /**
   * Ends the work with a last task that expands nothing, such as an audit. The task yields now and
   * then, so that the time limit and the signal are still obeyed.
   */
  protected finishWith(task: Generator<void, Outcome<Result>>): Outcome<Result> | undefined {
    const { done, value } = task.next();
    if (done) return value;
    this.lastTask = task;
    return undefined;
  }

  /** Has the limits checked at the next pause, and slices sized anew, since the pace may change. */
  protected endSlice(): void {
    this.slice = 1;
    this.sliceEnd = 0;
  }

  protected ensureBegun(): void {
    if (!this.begun) this.runSlice(0);
  }

  /** Checks the limits, and then makes up to this many expansions or does a part of the last task. */
  runSlice(expansions: number): Result | undefined {
    if (this.failure) throw this.failure.error;
    if (this.result) return this.result;
    const began = (this.sliceBegan = now());
    let outcome: Outcome<Result> | undefined;
    try {
      outcome = this.advanceWithinLimits(expansions);
    } catch (error) {
      // The engine broke off in the middle of an expansion, so it must never resume.
      if (!(error instanceof OutOfRoom)) throw (this.failure = { error }).error;
      outcome = this.stop('memory');
    } finally {
      this.sliceBegan = undefined;
    }
    const took = now() - began;
    this.ms += took;
    if (outcome)
      this.result = Object.assign({}, outcome, { stats: this.stats }) as unknown as Result;
    else if (expansions === this.slice) this.resizeSlice(took);
    return this.result;
  }

  private advanceWithinLimits(expansions: number): Outcome<Result> | undefined {
    const { signal, timeoutMs = Infinity, maxNodes = Infinity } = this.limits;
    if (!this.begun) {
      this.begun = true;
      const outcome = this.begin();
      if (outcome) return outcome;
    }
    if (signal?.aborted) return this.stop('aborted');
    if (this.ms >= timeoutMs) return this.stop('time');
    if (this.lastTask) return this.finishWith(this.lastTask);
    if (this.ms - this.memoryCheckedAt >= CHECK_MEMORY_EVERY_MS) {
      this.memoryCheckedAt = this.ms;
      if (!hasRoomFor(0)) return this.stop('memory');
    }
    const { counts } = this;
    this.sliceEnd = Math.min(counts.expanded + expansions, Math.floor(maxNodes));
    do {
      const outcome = this.advance((this.sliceEnd - counts.expanded) | 0);
      if (outcome || this.lastTask) return outcome;
    } while (counts.expanded < this.sliceEnd);
    return counts.expanded + 1 > maxNodes ? this.stop('nodes') : undefined;
  }

  private resizeSlice(took: number): void {
    const growth = Math.min(4, SLICE_MS / took);
    this.slice = Math.max(1, Math.min(this.longestSlice, this.slice * growth)) | 0;
  }
}
