import { orbitsOf, pieceOf } from './position.js';
import type { PermutationRules } from './rules.js';

/**
 * Where pieces belong. A piece is known by its first *home*, a cell that the goal gives it. Equal
 * pieces in different orbits never meet, so they count as different.
 */
export class Homes {
  /** By cell: the lowest cell that moves connect it with. A piece never leaves that orbit. */
  readonly orbits: readonly number[];
  readonly pieces: readonly number[];
  /** The pieces that guards ask for. */
  readonly guarding: readonly number[];
  /** Whether no orbit has two equal pieces. */
  readonly areDistinct: boolean;
  /** By orbit, then piece. */
  private readonly firsts: number[][];

  constructor(readonly rules: PermutationRules) {
    const { goal, moves } = rules;
    const effects = moves.map(({ effect }) => effect);
    const orbits = (this.orbits = orbitsOf(effects, goal.length));
    this.firsts = goal.map(() => []);
    const homes = goal.map((held, cell) => (this.firsts[orbits[cell]][pieceOf(held)] ??= cell));
    this.pieces = [...new Set(homes)];
    this.areDistinct = this.pieces.length === goal.length;
    const asked = moves.flatMap(({ guards }) => guards.map((g) => this.homeOf(g.cell, g.piece)));
    this.guarding = this.pieces.filter((home) => asked.includes(home));
  }

  /** The first home of a piece that is in this cell, or -1 if it has strayed from its orbit. */
  homeOf(cell: number, piece: number): number {
    return this.firsts[this.orbits[cell]][piece] ?? -1;
  }

  orbitOf(cell: number): number[] {
    return [...this.orbits.keys()].filter((other) => this.orbits[other] === this.orbits[cell]);
  }
}
