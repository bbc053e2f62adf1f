import type { Frame, Target } from './messages.js';
import { withQuestion } from './question.js';
import { Recording, type Detail } from './recording.js';
import type { Subject } from './subject.js';

/** A seek pauses this often, to show where it has got to and to hear of a newer one. */
export const SLICE_MS = 250;
/** Going back means searching again from the start, so it keeps this many steps for next time. */
const STEPS_BEHIND = 16;
const MOST_KEPT = 64;

interface Kept {
  /** One after each event of the step, if it was watched line by line. */
  readonly lines?: Frame[];
  readonly whole: Frame;
}

/** `arrived` says that the frame is the one asked for, and not one on the way. */
export type Progress = { frame?: Frame; arrived: boolean };

export const nextTurn = () => new Promise((resume) => setTimeout(resume));

/** Gives the frame for any moment of a search. */
export interface FrameSource {
  /** The number of steps in the whole search, once it is known. */
  readonly length: number;
  /** Whether it can head for the end of the search without knowing where that is. */
  readonly canAimAtEnd: boolean;
  /** Finds the length. */
  measure(signal: { readonly aborted: boolean }): Promise<void>;
  /** Works towards a moment for a short while. */
  approach(target: Target): Progress;
}

/** Makes frames from the events of a search. */
export class Projector implements FrameSource {
  private recording: Recording;
  private readonly kept = new Map<number, Kept>();
  private isGoingBack = false;
  length = Infinity;

  constructor(private readonly subject: Subject) {
    this.recording = new Recording(subject);
  }

  get canAimAtEnd(): boolean {
    return this.length < Infinity;
  }

  /** Runs the search once unobserved, which is quick. */
  async measure(signal: { readonly aborted: boolean }): Promise<void> {
    this.length = (await this.subject.start(signal).runAsync()).stats.expanded;
  }

  approach({ step, eventIndex }: Target): Progress {
    const progress = this.reach(step, eventIndex === undefined ? 'whole' : 'lines');
    if (!progress.arrived || eventIndex === undefined || step > progress.frame!.step)
      return progress;
    const { whole, lines = [] } = this.kept.get(step)!;
    if (eventIndex !== 'ask') return { frame: lines[eventIndex] ?? whole, arrived: true };
    const next = whole.ending ? { arrived: true } : this.reach(step + 1, 'lines');
    if (!next.arrived) return { arrived: false };
    return { frame: withQuestion(this.subject.engine, whole, lines, next.frame), arrived: true };
  }

  private reach(step: number, detail: Detail): Progress {
    const target = Math.min(step, this.length);
    const known = this.kept.get(target);
    if (known && (known.lines || detail !== 'lines' || target === 0)) {
      return { frame: known.whole, arrived: true };
    }
    if (this.recording.step >= Math.max(1, target)) {
      this.recording = new Recording(this.subject);
      this.isGoingBack = true;
    }

    const { recording } = this;
    const keepFrom = target - (this.isGoingBack ? STEPS_BEHIND : 0);
    const pauseAt = performance.now() + SLICE_MS;
    while (recording.step < target && !recording.hasEnded) {
      const isKept = recording.step + 1 >= keepFrom;
      const pauses = !isKept && performance.now() > pauseAt;
      const isTarget = recording.step + 1 === target;
      const lines = recording.advance(isTarget ? detail : isKept || pauses ? 'whole' : 'none');
      if (isKept) this.keep(recording.frame(), lines);
      else if (recording.hasEnded) {
        // The last step was not recorded. Now that the length is known, the next call can go to it.
        this.length = recording.step;
        return { arrived: false };
      } else if (pauses) {
        return { frame: this.isGoingBack ? undefined : recording.frame(), arrived: false };
      }
    }
    this.isGoingBack = false;
    const frame = this.kept.get(recording.step)?.whole ?? this.keep(recording.frame());
    return { frame, arrived: true };
  }

  private keep(whole: Frame, lines?: Frame[]): Frame {
    this.kept.delete(whole.step);
    if (this.kept.size === MOST_KEPT) this.kept.delete(this.kept.keys().next().value!);
    // The last event's frame is taken before the search knows how the step ends.
    this.kept.set(whole.step, { whole, lines: lines?.slice(0, -1) });
    return whole;
  }
}
