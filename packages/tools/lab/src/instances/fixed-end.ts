import { NO_MOVE } from '@statespace/core';
import {
  canSearchBackward,
  Counts,
  openBothWays,
  sameValue,
  Space,
  StateIndex,
  Sweep,
} from '@statespace/core/internal';
import type { Layers } from './layers.js';
import { lacks, type Maker } from './maker.js';
import { randomFor } from './random.js';

/** The whole eight-puzzle fits, in well under a second. Changing it changes what a seed gives. */
const MOST_STATES = 500_000;
const SAMPLES = 8;
const SLICE = 1_000;

/**
 * All the instances of a puzzle that has one end fixed: the goal, as in sliding puzzles, or the
 * start, as in the magic square. An instance is then a state at the other end, and its depth is that
 * state's layer in a breadth-first search from the fixed end.
 */
export class FixedEndLayers implements Layers {
  private readonly sweep: Sweep<unknown>;
  /** The first node of each layer. The last entry ends the last layer that is known in full. */
  private readonly layerStarts = [0];
  /** Whether every state has been reached. */
  private isExhausted = false;

  /** Gives nothing unless the puzzle has one end fixed. */
  static of(maker: Maker): FixedEndLayers | undefined {
    const solved = maker.origin();
    if (solved === undefined || !maker.puzzle.print) return undefined;
    const from = (start: unknown) => maker.printFrom(solved, start);
    const to = (goal: unknown) => maker.print({ ...solved, goals: [goal] });
    const backwards = () =>
      canSearchBackward(solved)
        ? new FixedEndLayers(openBothWays(solved)[1], solved.goals!, from, maker.reportAlive)
        : undefined;

    if (maker.puzzle.random === undefined) {
      const layers = backwards();
      if (!layers?.sizeOf(1)) return undefined;
      const state = layers.stateAt(1, 0);
      if (sameValue(maker.parse(from(state)).start, state)) return layers;
      throw lacks(maker.puzzle, 'random(random, options)');
    }
    // The start, or the goal, is the free end if random instances differ from the solved one only there.
    const random = randomFor(0, 'family');
    const samples = Array.from({ length: SAMPLES }, () => maker.random(random));
    if (samples.every((sample) => from(sample.start) === maker.print(sample))) return backwards();
    if (samples.every((sample) => sample.goals && to(sample.goals[0]) === maker.print(sample))) {
      return new FixedEndLayers(Space.open(solved), [solved.start], to, maker.reportAlive);
    }
    return undefined;
  }

  private constructor(
    private readonly space: Space<unknown, unknown>,
    readonly roots: readonly unknown[],
    /** The instance whose free end is this state. */
    readonly textOf: (state: unknown) => string,
    private readonly reportAlive: () => void,
  ) {
    this.sweep = new Sweep(space, 'moves', new Counts());
    this.sweep.addRoots(roots);
    this.layerStarts.push(this.sweep.tree.nodes.size);
  }

  get deepest(): number {
    return this.layerStarts.length - 2;
  }

  sizeOf(depth: number): number | undefined {
    const { sweep, layerStarts } = this;
    const { nodes } = sweep.tree;
    while (this.deepest < depth && !this.isExhausted && nodes.size < MOST_STATES) {
      let left = nodes.size - layerStarts[this.deepest];
      for (; left > 0 && !this.isExhausted; left -= SLICE) {
        this.isExhausted = sweep.advance(Math.min(left, SLICE));
        this.reportAlive();
      }
      if (!this.isExhausted) layerStarts.push(nodes.size);
    }
    if (depth <= this.deepest) return layerStarts[depth + 1] - layerStarts[depth];
    return this.isExhausted ? 0 : undefined;
  }

  textAt(depth: number, place: number): string {
    return this.textOf(this.stateAt(depth, place));
  }

  private stateAt(depth: number, place: number): unknown {
    this.sweep.tree.visit(this.layerStarts[depth] + place);
    return this.space.cursor.state();
  }

  /** The states one move further out, or as far: none is more than one move deeper. */
  neighboursOf(state: unknown): unknown[] {
    const { space } = this;
    const neighbours = [];
    space.cursor.load(state);
    for (let move = space.cursor.first(); move !== NO_MOVE; move = space.cursor.next(move)) {
      neighbours.push(space.childState(move));
    }
    return neighbours;
  }

  /** An empty set of this puzzle's states. */
  newIndex(): StateIndex<unknown> {
    return new StateIndex(this.space.problem);
  }
}
