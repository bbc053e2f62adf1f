import { exceeds, NO_MOVE } from '@statespace/core';
import { HOME } from '../pdb/coordinate.js';
import { UNREACHED } from '../pdb/round.js';
import type { Move } from '../rules.js';
import type { Stage } from './stage.js';

/** The nodes that the walks of one search have seen between them. */
export interface Counts {
  expanded: number;
  generated: number;
}

/**
 * The passes of IDA* through one stage. Unlike the engine, it goes on after reaching an end, and it
 * moves in the stage's coordinates alone: the pieces are moved only when an end is asked for.
 */
export class StageWalk {
  /** The least f that the pass has found beyond its limit. */
  nextLimit = Infinity;
  private limit = 0;
  private readonly start: Int32Array;
  private readonly cells: Int32Array;
  private readonly nexts: readonly Int32Array[];
  private readonly costs: Float64Array;
  /** By move: whether the path may begin with it. */
  private openings: readonly boolean[] = [];

  /** The length of the path, or -1 once the pass is over. */
  private depth = -1;
  /** By depth: the entry of `MoveLists` that was taken from there, and the one to try next. */
  private readonly taken: number[] = [0];
  private readonly untried: number[] = [0];
  private readonly gs: number[] = [0];
  /** By depth, then coordinate. */
  private values: Int32Array;

  constructor(
    readonly stage: Stage,
    private readonly counts: Counts,
  ) {
    this.start = Int32Array.from(stage.rules.goal);
    this.cells = this.start.slice();
    this.nexts = stage.coordinates.map(({ next }) => next).slice(0, -1);
    this.costs = Float64Array.from(stage.rules.moves, ({ cost }) => cost);
    this.values = new Int32Array(0);
    this.makeRoom();
  }

  /** The coordinate that sees nothing has one value, so it is written here and never moved. */
  private makeRoom(): void {
    const larger = new Int32Array(2 * this.values.length || 32 * (this.nexts.length + 1));
    larger.fill(HOME).set(this.values);
    this.values = larger;
  }

  /** Puts the walk at a position that cost `g` to reach, and gives a lower bound for the rest of it. */
  load(position: Int32Array, g: number, openings: readonly boolean[]): number {
    const { blur, coordinates, tables, unit } = this.stage;
    const { values, cells } = this;
    if (!blur.write(position, cells)) return Infinity;
    for (let at = 0; at < this.nexts.length; at++) values[at] = coordinates[at].valueOf(cells);
    this.start.set(position);
    this.gs[0] = g;
    this.openings = openings;
    let most = 0;
    for (const { row, column, width, costs } of tables) {
      most = Math.max(most, costs[values[row] * width + values[column]]);
    }
    return most === UNREACHED ? Infinity : most * unit;
  }

  beginPass(limit: number): void {
    this.limit = limit;
    this.nextLimit = Infinity;
    this.depth = this.untried[0] = 0;
    this.counts.expanded++;
  }

  get isOver(): boolean {
    return this.depth < 0;
  }

  /**
   * Walks on, until `generated` reaches `pause` at the latest. True if it has stopped at an end of the
   * stage that no earlier pass reached. An end is passed over if its last move belongs to the next
   * stage too, because the position before that move was an end already.
   */
  advance(pause: number): boolean {
    const { taken, untried, gs, nexts, costs, limit, counts } = this;
    const { lists, tables, unit, isLater } = this.stage;
    const moves = costs.length;
    const stride = nexts.length + 1;
    let { depth, nextLimit } = this;
    let isAtEnd = false;
    while (depth >= 0 && !isAtEnd && counts.generated < pause) {
      const here = depth * stride;
      const below = here + stride;
      if (below + stride > this.values.length) this.makeRoom();
      const { values } = this;
      let entry = untried[depth];
      let [g, h, generated] = [0, 0, 0];
      for (; entry !== NO_MOVE; entry = lists.following[entry]) {
        const move = lists.move[entry];
        if (depth === 0 && !this.openings[move]) continue;
        generated++;
        for (let at = 0; at < nexts.length; at++) {
          values[below + at] = nexts[at][values[here + at] * moves + move];
        }
        g = gs[depth] + costs[move];
        h = 0;
        for (let at = 0; at < tables.length && g + h * unit <= limit; at++) {
          const table = tables[at];
          const place = values[below + table.row] * table.width + values[below + table.column];
          h = Math.max(h, table.costs[place]);
        }
        if (g + h * unit <= limit) break;
        if (g + h * unit < nextLimit) nextLimit = g + h * unit;
      }
      counts.generated += generated;
      if (entry === NO_MOVE) {
        depth--;
        continue;
      }
      counts.expanded++;
      taken[depth] = entry;
      untried[depth++] = lists.following[entry];
      untried[depth] = lists.prunedAfter(entry);
      gs[depth] = g;
      isAtEnd = h === 0 && !isLater[lists.move[entry]] && !exceeds(limit, g);
    }
    this.depth = depth;
    this.nextLimit = nextLimit;
    return isAtEnd;
  }

  /** The cost of the path, with those of the stages before. */
  get g(): number {
    return this.gs[this.depth];
  }

  path(): Move[] {
    const { rules, lists } = this.stage;
    return this.taken.slice(0, this.depth).map((entry) => rules.moves[lists.move[entry]]);
  }

  lastMove(): Move | undefined {
    const { rules, lists } = this.stage;
    return this.depth > 0 ? rules.moves[lists.move[this.taken[this.depth - 1]]] : undefined;
  }

  isSolved(): boolean {
    const { goal } = this.stage.rules;
    return this.position().every((held, cell) => held === goal[cell]);
  }

  /** Where the path leads. The array is used again. */
  position(): Int32Array {
    const { mover, lists } = this.stage;
    this.cells.set(this.start);
    for (let at = 0; at < this.depth; at++) mover.apply(this.cells, lists.move[this.taken[at]]);
    return this.cells;
  }
}
