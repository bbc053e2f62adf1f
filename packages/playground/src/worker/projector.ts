import type { Frame } from './messages.js';
import { Recording } from './recording.js';
import type { Subject } from './subject.js';

/** A seek pauses this often, to show where it has got to and to hear of a newer one. */
const SLICE_MS = 250;
/** Going back means searching again from the start, so it keeps this many frames for next time. */
const FRAMES_BEHIND = 16;
const MOST_KEPT = 64;

/** Gives the frame for any step of a search. */
export class Projector {
  private recording: Recording;
  private readonly kept = new Map<number, Frame>();
  private isGoingBack = false;
  /** The number of steps in the whole search, once it is known. */
  length = Infinity;

  constructor(private readonly subject: Subject) {
    this.recording = new Recording(subject);
  }

  /** Works towards a step for a short while. Gives its frame, or on the way one to show or none. */
  approach(step: number): { frame?: Frame; arrived: boolean } {
    const target = Math.min(step, this.length);
    const known = this.kept.get(target);
    if (known) return { frame: known, arrived: true };
    if (this.recording.step >= Math.max(1, target)) {
      this.recording = new Recording(this.subject);
      this.isGoingBack = true;
    }

    const { recording } = this;
    const keepFrom = target - (this.isGoingBack ? FRAMES_BEHIND : 0);
    const pauseAt = performance.now() + SLICE_MS;
    while (recording.step < target && !recording.hasEnded) {
      const isKept = recording.step + 1 >= keepFrom;
      const pauses = !isKept && performance.now() > pauseAt;
      recording.advance(isKept || pauses);
      if (isKept) this.keep(recording.frame());
      else if (recording.hasEnded) {
        // The last step went by unwatched. The next approach knows where to look.
        this.length = recording.step;
        return { arrived: false };
      } else if (pauses) {
        return { frame: this.isGoingBack ? undefined : recording.frame(), arrived: false };
      }
    }
    this.isGoingBack = false;
    return { frame: this.kept.get(recording.step) ?? this.keep(recording.frame()), arrived: true };
  }

  private keep(frame: Frame): Frame {
    if (this.kept.size === MOST_KEPT) this.kept.delete(this.kept.keys().next().value!);
    this.kept.set(frame.step, frame);
    return frame;
  }
}
