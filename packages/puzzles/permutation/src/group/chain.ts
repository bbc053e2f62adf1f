import { after, content, identity, inverse, type Position } from '../position.js';
import { mostContents } from './most-contents.js';

interface Level {
  readonly cell: number;
  /** How many different things the cell could hold at the very most. */
  readonly most: number;
  readonly generators: Position[];
  /** By what it puts in the cell: an element that leaves the cells of earlier levels alone. */
  readonly elements: Map<number, { readonly effect: Position; readonly back: Position }>;
}

/** With up to this many cells the full proof takes under a second, so `random` and a "no" always use it. */
const FEW_CELLS = 64;
/**
 * A level that lacks one element is shown up by only one member in about as many as there are cells.
 * After this many members for each cell that add nothing, a chain is unlikely to grow.
 */
const IDLE_PER_CELL = 10;

/**
 * A group of effects as a stabiliser chain (Schreier-Sims, in the form of Knuth 1991).
 *
 * Invariant: each member of the group is, in exactly one way, a product of one element from each
 * level in turn.
 */
export class Chain {
  private levels: readonly Level[];
  /** From this level on the chain holds all that there could be, so a member of the group needs no testing. */
  private fullFrom = 0;
  /** Until it is complete, the chain holds only members, but perhaps not all of them. */
  private isComplete: boolean;

  /** `base` lists every cell, in the order of the levels. */
  constructor(
    private readonly generators: readonly Position[],
    private readonly base: readonly number[],
    private readonly orientations: readonly number[],
  ) {
    this.levels = this.emptyLevels();
    this.isComplete = this.fillsUp(generators) && base.length > FEW_CELLS;
  }

  /**
   * Whether some member agrees with the effect on the cells of the levels up to `end`. Only a "no"
   * needs the complete chain, which for a large puzzle can take long to build.
   */
  holds(effect: Position, end: number): boolean {
    if (this.sift(effect, 0, end) !== undefined) this.complete();
    return this.sift(effect, 0, end) === undefined;
  }

  /** Any member, each as likely as any other. */
  random(random: () => number): Position {
    this.complete();
    return this.levels
      .map(({ elements }) => [...elements.values()][Math.floor(random() * elements.size)].effect)
      .reduce((product, effect) => this.product(product, effect));
  }

  /** How many members the group has. */
  order(): bigint {
    this.complete();
    return this.levels.reduce((product, { elements }) => product * BigInt(elements.size), 1n);
  }

  private emptyLevels(): Level[] {
    const effect = identity(this.base.length);
    const most = mostContents(this.generators, this.base, this.orientations);
    return this.base.map((cell, depth) => ({
      cell,
      most: most[depth],
      generators: [],
      elements: new Map([[content(cell), { effect, back: effect }]]),
    }));
  }

  private complete(): void {
    if (this.isComplete) return;
    this.levels = this.emptyLevels();
    this.fullFrom = this.base.length;
    // Two well-mixed members nearly always generate the whole group, and the generators confirm it.
    // This order fixes the elements of each level, and so which random instance a seed gives.
    const pair = this.mixed(this.generators).next().value;
    for (const generator of [...pair, ...this.generators]) this.add(generator, 0);
    this.isComplete = true;
  }

  private product(first: Position, second: Position): number[] {
    return after(first, second, this.orientations);
  }

  /** Divides the effect by each level in turn. If a level has no element for it, gives what is left. */
  private sift(effect: Position, start: number, end: number) {
    for (let depth = start; depth < end; depth++) {
      const { cell, elements } = this.levels[depth];
      if (effect[cell] === content(cell)) continue;
      const element = elements.get(effect[cell]);
      if (element === undefined) return { depth, left: effect };
      effect = this.product(element.back, effect);
    }
    return undefined;
  }

  /** Endless pairs of members, each a long product of all the generators. */
  private *mixed(generators: readonly Position[]): Generator<Position[], never> {
    let a: Position = identity(this.levels.length);
    let b = a;
    for (let turn = 0; ; turn++) {
      if (turn >= 3 * generators.length) yield [a, b];
      if (generators.length === 0) continue;
      [a, b] = [b, this.product(this.product(b, generators[turn % generators.length]), a)];
    }
  }

  /**
   * Adds well-mixed members, and tells whether every level then holds the most that it could. If so,
   * the chain is complete. If not, it most likely is too, but that is not proved.
   */
  private fillsUp(generators: readonly Position[]): boolean {
    const { levels } = this;
    const members = this.mixed(generators);
    for (let idle = 0; levels.some(({ elements, most }) => elements.size < most); idle++) {
      if (idle === IDLE_PER_CELL * levels.length) return false;
      const missing = this.sift(members.next().value[1], 0, levels.length);
      if (missing === undefined) continue;
      this.extend(missing.left, missing.depth);
      idle = 0;
    }
    return true;
  }

  /** Gives a level all that a new generator brings into reach. Returns the products that were not new. */
  private extend(generator: Position, depth: number): Position[] {
    const { cell, generators, elements } = this.levels[depth];
    generators.push(generator);
    const products = [...elements.values()].map(({ effect }) => this.product(generator, effect));
    const repeats: Position[] = [];
    for (const effect of products) {
      if (elements.has(effect[cell])) {
        repeats.push(effect);
      } else {
        elements.set(effect[cell], { effect, back: inverse(effect, this.orientations) });
        for (const other of generators) products.push(this.product(other, effect));
      }
    }
    return repeats;
  }

  private add(generator: Position, depth: number): void {
    if (this.sift(generator, depth, this.fullFrom) === undefined) return;
    const { cell, elements } = this.levels[depth];
    // Schreier's lemma: these remainders generate all that leaves this level's cell alone.
    for (const repeat of this.extend(generator, depth)) {
      this.add(this.product(elements.get(repeat[cell])!.back, repeat), depth + 1);
    }
    this.fullFrom = 1 + this.levels.findLastIndex(({ elements, most }) => elements.size < most);
  }
}
