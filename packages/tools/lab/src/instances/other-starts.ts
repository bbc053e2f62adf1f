import { distanceTable, InputError, type DistanceTable } from '@statespace/core';
import { plainCopy } from '@statespace/core/internal';
import { drawState, type AnyProblem } from '@statespace/solver';
import { count } from '@statespace/text';
import type { Layers } from './layers.js';
import type { Maker } from './maker.js';
import type { Prover } from './prove-depth.js';

/** A space may be endless, and nothing is known of any depth until all of it has been seen. */
const MOST_STATES = 5_000_000;

/**
 * All the other starts that one instance could have, by their distance from a goal. It serves a
 * puzzle that can neither make random instances nor be searched backwards.
 */
export class OtherStarts implements Layers {
  readonly deepest: number;
  private readonly table: DistanceTable<unknown, unknown>;
  private readonly layers = new Map<number, unknown[]>();

  constructor(
    private readonly maker: Maker,
    private readonly origin: AnyProblem,
    private readonly prover: Prover,
  ) {
    const byMoves = origin.cost ? { ...plainCopy(origin), cost: undefined } : origin;
    this.table = distanceTable(byMoves, { maxStored: MOST_STATES, signal: maker.progressSignal });
    const { name } = maker.puzzle;
    if (this.table.stopped) {
      throw new InputError(
        `${name} has too many states to list, which may be ${count(MOST_STATES)} if memory allows; ` +
          'give it random(random, options) and print(problem)',
      );
    }
    const [hardest] = this.table;
    if (!hardest) throw new InputError(`no moves lead from this instance of ${name} to a goal`);
    this.deepest = hardest.cost;
  }

  sizeOf(depth: number): number {
    if (!this.layers.has(depth)) {
      const layer = [];
      for (const { state, cost } of this.table) {
        if (cost < depth) break;
        if (cost === depth) layer.push(state);
      }
      this.layers.set(depth, layer);
    }
    return this.layers.get(depth)!.length;
  }

  /** The distances hold under the original instance's rules, which printing and parsing may lose. */
  textAt(depth: number, place: number): string {
    const { maker, origin, table } = this;
    const start = this.layers.get(depth)![place];
    if (!maker.puzzle.print) return drawState(maker.puzzle, start, origin, maker.options);
    const text = maker.printFrom(origin, start);
    const problem = maker.parse(text);
    const found = table.serves(problem) ? table.distance(problem.start) : this.prover.depthOf(text);
    if (found === depth) return text;
    throw new InputError(
      `${maker.puzzle.name} printed a start of depth ${depth} as "${text}", which has depth ${found}; ` +
        'if instances differ in more than their start, give it random(random, options)',
    );
  }
}
