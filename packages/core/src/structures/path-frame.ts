import { No } from '../none.js';

/**
 * One depth of a depth-first path. A frame is made the first time that its depth is reached and
 * reused ever after, so following the path down or up allocates nothing.
 */
export class PathFrame {
  readonly depth: number;
  g = 0;
  h = 0;
  /** The move being tried from here, the one after it, and the one that would step straight back. */
  move: number = No.Move;
  next: number = No.Move;
  back: number = No.Move;
  /** Whether the path up to here is already saved as the beginning of the closest path. */
  onClosest = false;
  below: PathFrame | undefined = undefined;

  constructor(readonly above: PathFrame | undefined) {
    this.depth = above === undefined ? 0 : above.depth + 1;
  }

  /**
   * Overwrites `moves`, the closest path so far, with the moves that lead here. Only the part that
   * differs is written, so a long descent that keeps getting closer takes linear time.
   */
  saveAsClosest(moves: number[]): void {
    moves.length = this.depth;
    let frame: PathFrame = this as PathFrame;
    for (; frame.above !== undefined && !frame.onClosest; frame = frame.above) {
      moves[frame.depth - 1] = frame.above.move;
      frame.onClosest = true;
    }
  }
}
