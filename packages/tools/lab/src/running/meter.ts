// What a search costs apart from wall time, as its process sees it.
import type { Measurement } from '../results/run.js';

/** Less garbage than this is not worth a collection, which takes longer than a short search. */
const SLACK_BYTES = 16 * 2 ** 20;
/** Asking the system takes long enough to show in the time of a short search. */
const SAMPLE_EVERY_MS = 5;

/** The system's peak is exact but never falls, so it helps only when this run has raised it. */
const highWaterMark = () => process.resourceUsage().maxRSS * 1024;

export class Meter {
  private settledBytes = process.memoryUsage.rss();
  private peakBytes = 0;
  private sampledAt = 0;

  /** To be called often in the work. */
  sample(): void {
    if (performance.now() < this.sampledAt + SAMPLE_EVERY_MS) return;
    this.sampledAt = performance.now();
    this.peakBytes = Math.max(this.peakBytes, process.memoryUsage.rss());
  }

  measure<T>(work: () => T): [T, Pick<Measurement, 'cpuMs' | 'peakBytes'>] {
    this.peakBytes = this.settle();
    const markBefore = highWaterMark();
    this.sampledAt = performance.now();
    const began = process.cpuUsage();
    const result = work();
    const { user, system } = process.cpuUsage(began);
    const mark = highWaterMark();
    const peakBytes = Math.max(
      this.peakBytes,
      process.memoryUsage.rss(),
      mark > markBefore ? mark : 0,
    );
    return [result, { cpuMs: (user + system) / 1000, peakBytes }];
  }

  /** Frees what a large run left behind, so that the next is not charged for it. */
  private settle(): number {
    const bytes = process.memoryUsage.rss();
    if (bytes < this.settledBytes + SLACK_BYTES) return bytes;
    // Typed arrays are freed in the background, and a second collection waits for that.
    globalThis.gc!();
    globalThis.gc!();
    return (this.settledBytes = process.memoryUsage.rss());
  }
}
