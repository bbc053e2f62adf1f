import type { Search } from '@statespace/core';
import { endingOf } from './ending.js';
import { Improvements } from './improvements.js';
import type { Frame, Sample, Target } from './messages.js';
import { nextTurn, SLICE_MS, type FrameSource, type Progress } from './projector.js';
import type { Subject } from './subject.js';

/** What a search that sends no events has to show. */
const NOTHING = { stepsBack: 0, events: [], unlisted: [], frontier: [], trees: [], bands: [] };

/**
 * Gives the frames of a search that cannot be observed. It runs the search once, and notes each step at
 * which the best solution or the lower bound changed, so going back costs nothing.
 */
export class Timeline implements FrameSource {
  length = Infinity;
  readonly canAimAtEnd = true;
  private readonly search: Search<unknown, unknown>;
  private readonly improvements: Improvements;
  private readonly changes: Sample[] = [];

  constructor(private readonly subject: Subject) {
    this.search = subject.start({ aborted: false });
    this.improvements = new Improvements(subject);
    // Asking for the frontier makes the search set up its roots.
    this.search.frontier(0);
    this.note();
  }

  async measure(signal: { readonly aborted: boolean }): Promise<void> {
    for (; !signal.aborted && !this.search.result; await nextTurn()) this.advance();
  }

  approach({ step }: Target): Progress {
    // A step is over only once the next has begun.
    const isKnown = () => this.search.result !== undefined || this.search.stats.expanded > step;
    if (!isKnown()) this.advance(isKnown);
    return { frame: this.frameAt(Math.min(step, this.search.stats.expanded)), arrived: isKnown() };
  }

  private advance(isFarEnough = () => false): void {
    const pauseAt = performance.now() + SLICE_MS / 2;
    while (!this.search.result && !isFarEnough() && performance.now() < pauseAt) {
      this.search.step();
      this.note();
    }
  }

  private note(): void {
    const { search, changes } = this;
    const { lowerBound, best: { cost: best = Infinity } = {} } = search;
    if (search.result) this.length = search.stats.expanded;
    if (changes.at(-1)?.best === best && changes.at(-1)?.lowerBound === lowerBound) return;
    const step = search.stats.expanded;
    changes.push({ step, best, lowerBound, f: NaN, depth: NaN, stored: NaN });
    this.improvements.note(step, search.best);
  }

  private frameAt(step: number): Frame {
    const { result, stats } = this.search;
    const samples = this.changes.filter((change) => change.step <= step);
    const isEnd = result !== undefined && step === this.length;
    return {
      ...NOTHING,
      step,
      stats: isEnd ? stats : { ...stats, expanded: step, generated: NaN, stored: NaN, reopened: 0 },
      isPartial: false,
      samples: [...samples, { ...samples.at(-1)!, step }],
      improvements: this.improvements.upTo(step),
      ending: isEnd ? endingOf(result, this.subject, undefined) : undefined,
    };
  }
}
