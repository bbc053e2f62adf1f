// Kociemba's method, for any chain of subgroups: solve the first stage in every way, shortest first,
// and hand each end to the next stage, which looks only for what would beat the best solution so far.
import { exceeds } from '@statespace/core';
import type { Position } from '../position.js';
import type { Move } from '../rules.js';
import { StageWalk, type Counts } from './stage-walk.js';
import type { Stages } from './stages.js';
import type { View } from './views.js';

/** The nodes that each view may generate in the first round, and how that grows from round to round. */
const FIRST_EFFORT = 2 ** 17;
const GROWTH = 4;
/** One end of a stage may take this share of its effort: an end that is easy to go on from is soon found. */
const SHARE = 1 / 8;
const NODES_PER_PAUSE = 2 ** 14;

/** What a search yields: a solution that is better than `bestCost()`, or nothing at a pause. */
type Steps = Generator<Move[] | undefined, void>;

export class StagedSearch implements Counts {
  expanded = 0;
  generated = 0;
  /** No solution costs less. */
  lowerBound = 0;
  private readonly walks: readonly StageWalk[];
  private pause = NODES_PER_PAUSE;
  /** The least that a solution could cost in what this round has left out for lack of effort. */
  private leftOut = Infinity;

  constructor(
    private readonly stages: Stages,
    private readonly bestCost: () => number,
  ) {
    this.walks = stages.list.map((stage) => new StageWalk(stage, this));
  }

  /** It ends once it has proved that nothing beats the best solution, or that there is none. */
  *run(start: Position): Steps {
    for (let effort = FIRST_EFFORT; ; effort *= GROWTH) {
      for (const view of this.stages.views) {
        const position = view.positionOf(start);
        const least = this.load(0, position, 0, undefined);
        this.leftOut = Infinity;
        yield* this.search(0, least, undefined, effort, view);
        this.raiseBound(Infinity);
        if (!this.wouldImprove(this.lowerBound)) return;
      }
    }
  }

  /** Any solution begins with a way through the first stage, and those below `limit` have been tried. */
  private raiseBound(limit: number): void {
    this.lowerBound = Math.max(this.lowerBound, Math.min(limit, this.leftOut, this.bestCost()));
  }

  private wouldImprove(cost: number): boolean {
    return exceeds(this.bestCost(), cost);
  }

  /** Puts a stage at a position, and gives the least cost at which it could end. */
  private load(level: number, position: Int32Array, g: number, last: Move | undefined): number {
    const walk = this.walks[level];
    const least = g + walk.load(position, g, this.stages.openings[level](last));
    if (!this.wouldImprove(least)) return Infinity;
    // The tables of the stage before do not see all that these moves keep, such as a parity.
    return walk.stage.solvability.allows([...position]) ? least : Infinity;
  }

  /** Makes passes with rising limits through a stage that has been loaded. */
  private *search(
    level: number,
    least: number,
    last: Move | undefined,
    effort: number,
    view: View,
  ): Steps {
    const walk = this.walks[level];
    const deadline = this.generated + effort;
    for (let limit = least; this.wouldImprove(limit); limit = walk.nextLimit) {
      if (level === 0) this.raiseBound(limit);
      walk.beginPass(limit);
      let isAtEnd = walk.g === limit;
      while (!walk.isOver && this.wouldImprove(limit)) {
        if (isAtEnd && level === this.walks.length - 1) {
          if (walk.isSolved()) yield view.restore(this.walks.flatMap((each) => each.path()));
        } else if (isAtEnd) {
          const latest = walk.lastMove() ?? last;
          const next = this.load(level + 1, walk.position(), walk.g, latest);
          if (next < Infinity) yield* this.search(level + 1, next, latest, effort * SHARE, view);
        }
        if (this.generated >= deadline) {
          this.leftOut = Math.min(this.leftOut, limit);
          return;
        }
        if (this.generated >= this.pause) {
          this.pause = this.generated + NODES_PER_PAUSE;
          yield;
        }
        isAtEnd = walk.advance(Math.min(deadline, this.pause));
      }
    }
  }
}
