import type { Measurement } from '../results/run.js';
import { ContestantProcess, type Death, type Supervision } from './contestant-process.js';
import type { Fingerprints } from './fingerprint.js';
import type { Load } from './protocol.js';

export interface Job {
  readonly index: number;
  readonly repeat: number;
}

const WARM_UP_INSTANCES = 8;
/** Short runs are sent in batches of about this length, so that messages cost little. */
const BATCH_MS = 50;
const LARGEST_BATCH = 500;
/** Each hang costs a long wait, so a contestant whose first runs all hang is given up. */
const MOST_HANGS_AT_FIRST = 3;

/** The runs that one contestant has yet to do. Several processes may share them. */
export class RunQueue {
  /** In reverse order, so that `pop` gives the next job. */
  private readonly waiting: Job[];
  private hangs = 0;
  private hasReturned = false;

  constructor(
    private readonly load: Pick<Load, 'setup' | 'instances'>,
    jobs: readonly Job[],
    private readonly supervision: Supervision,
    private readonly fingerprints: Fingerprints,
    private readonly record: (job: Job, measurement: Measurement) => void,
  ) {
    this.waiting = jobs.toReversed();
  }

  get isWaiting(): boolean {
    return this.waiting.length > 0;
  }

  /** Does jobs in one fresh process, until none is left, or the process dies or has filled its memory. */
  async runProcess(): Promise<void> {
    // Taking a job at once keeps a second process from being started for the same one.
    const held = [this.waiting.pop()!];
    const process = new ContestantProcess(this.supervision);
    try {
      const covered = this.fingerprints.coveredIn(this.load.setup);
      const death = await process.ask({ type: 'load', ...this.load, covered });
      this.fingerprints.confirm();
      if (death) this.giveUp(held, { ...death, message: `while loading, ${death.message}` });
      else if (await this.warmUp(process, held)) await this.runBatches(process, held);
    } finally {
      this.waiting.push(...held.reverse());
      await process.end();
    }
  }

  /** A warm-up is the beginning of a real run, so a death in it counts as that run's. */
  private async warmUp(process: ContestantProcess, held: Job[]): Promise<boolean> {
    const { waiting } = this;
    for (let turn = 0; turn < WARM_UP_INSTANCES; turn++) {
      const spread = Math.floor((turn * waiting.length) / WARM_UP_INSTANCES);
      const job = turn === 0 ? held[0] : (waiting[spread] ?? held[0]);
      const death = await process.ask({ type: 'warm-up', index: job.index });
      if (death === undefined) continue;
      const list = [held, waiting].find((jobs) => jobs.includes(job));
      if (list) this.died(list.splice(list.indexOf(job), 1)[0], death, held);
      return false;
    }
    return true;
  }

  private async runBatches(process: ContestantProcess, held: Job[]): Promise<void> {
    let isMemoryFull = false;
    while (held.length > 0) {
      const [size, began] = [held.length, performance.now()];
      const indexes = held.map(({ index }) => index);
      const death = await process.ask({ type: 'run', indexes }, (news) => {
        if (news.type !== 'measured') return;
        const { measurement } = news;
        this.fingerprints.confirmOthers(measurement.otherFiles);
        isMemoryFull = news.isMemoryFull;
        this.hasReturned = true;
        this.record(held.shift()!, measurement);
      });
      if (isMemoryFull) return;
      if (death) return held.length > 0 ? this.died(held.shift()!, death, held) : undefined;
      const fitting = Math.floor((size * BATCH_MS) / (performance.now() - began));
      const next = Math.max(1, Math.min(fitting, 2 * size, LARGEST_BATCH));
      held.push(...this.waiting.splice(-next).reverse());
    }
  }

  private died(job: Job, death: Death, held: Job[]): void {
    this.record(job, death);
    if (death.reason !== 'hung' || this.hasReturned || ++this.hangs < MOST_HANGS_AT_FIRST) return;
    this.giveUp(held, { ...death, message: `not tried, for its first ${this.hangs} runs hung` });
  }

  private giveUp(held: Job[], death: Death): void {
    for (const job of [...held.splice(0), ...this.waiting.splice(0).reverse()]) {
      this.record(job, death);
    }
  }
}

/** Runs the queues in their order, with up to `jobs` processes at once. */
export async function runQueues(queues: readonly RunQueue[], jobs: number, stop: AbortController) {
  async function takeTurns(): Promise<void> {
    for (let queue; !stop.signal.aborted && (queue = queues.find(({ isWaiting }) => isWaiting));) {
      // The first error is the cause; it interrupts the other processes, whose errors are dropped.
      await queue.runProcess().catch((error) => stop.abort(error));
    }
  }
  await Promise.all(Array.from({ length: jobs }, takeTurns));
}
