// What a pattern database looks at, and how it is split into two coordinates.
import { content, pieceOf, twistOf, type Position } from '../position.js';
import { orbitsOf, type Rules } from '../rules.js';

export interface Pattern {
  /** The pieces that it follows, each given by the first of its `homes`. */
  readonly pieces: readonly number[];
  /** Whether it sees the twists of all the pieces in their orbits, and not just their own. */
  readonly allTwists: boolean;
}

/** What one coordinate sees. */
export interface Part {
  readonly pieces: readonly number[];
  readonly ownTwists: boolean;
  /** The cells whose twist it sees, whatever piece is there. */
  readonly twistCells: readonly number[];
}

/** Where pieces belong. Equal pieces in different orbits never meet, so they count as different. */
export class Homes {
  readonly orbits: readonly number[];
  /** Every piece, by its first home. */
  readonly pieces: readonly number[];
  /** The pieces that guards ask for. */
  readonly guarding: readonly number[];
  /** By cell, then piece: its first home in that cell's orbit, or -1. */
  private readonly firsts: Int32Array;

  constructor(readonly rules: Rules) {
    const { goal, labels } = rules;
    this.orbits = orbitsOf(rules);
    this.firsts = new Int32Array(goal.length * labels.length).fill(-1);
    for (let home = goal.length - 1; home >= 0; home--) {
      for (const cell of this.orbitOf(home)) {
        this.firsts[cell * labels.length + pieceOf(goal[home])] = home;
      }
    }
    this.pieces = [...new Set(goal.map((held, cell) => this.homeOf(cell, pieceOf(held))))];
    const asked = rules.moves.flatMap(({ guards }) =>
      guards.map((g) => this.homeOf(g.cell, g.piece)),
    );
    this.guarding = this.pieces.filter((home) => asked.includes(home));
  }

  /** The first home of a piece that is in this cell, or -1 if it has strayed from its orbit. */
  homeOf(cell: number, piece: number): number {
    return this.firsts[cell * this.rules.labels.length + piece];
  }

  /** The effect that makes a position of the goal, if no piece has strayed or has an equal. */
  effectOf(position: Position): Position | undefined {
    const homes = position.map((held, cell) => this.homeOf(cell, pieceOf(held)));
    if (homes.includes(-1) || new Set(homes).size < homes.length) return undefined;
    return homes.map((home, cell) => content(home, twistOf(position[cell])));
  }

  orbitOf(cell: number): number[] {
    return this.orbits.flatMap((orbit, other) => (orbit === this.orbits[cell] ? [other] : []));
  }

  /** The two parts whose pairs of values make the pattern's table, as near in size as may be. */
  partsOf({ pieces, allTwists }: Pattern): [Part, Part] {
    if (allTwists) {
      const twistCells = [...new Set(pieces.flatMap((home) => this.orbitOf(home)))];
      return [
        { pieces, ownTwists: false, twistCells: [] },
        { pieces: [], ownTwists: false, twistCells },
      ];
    }
    const partOf = (some: number[]): Part => ({ pieces: some, ownTwists: true, twistCells: [] });
    const larger = (parts: Part[]) => Math.max(...parts.map((part) => this.sizeOf(part)));
    // With the guards' pieces in its rows, a table is filled without trying illegal moves.
    const inTurn = [
      ...new Set([...this.guarding.filter((home) => pieces.includes(home)), ...pieces]),
    ];
    return pieces
      .map((_, cut): [Part, Part] => [partOf(inTurn.slice(0, cut)), partOf(inTurn.slice(cut))])
      .reduce((best, parts) => (larger(parts) <= larger(best) ? parts : best));
  }

  /** How many positions there are with every piece in its orbit. */
  arrangements(): number {
    return this.sizeOf({ pieces: this.pieces, ownTwists: true, twistCells: [] });
  }

  /** The most values that a coordinate can take. */
  sizeOf({ pieces, ownTwists, twistCells }: Part): number {
    const { goal, orientations, moves } = this.rules;
    const taken = new Map<number, number>();
    let size = 1;
    for (const home of pieces) {
      const orbit = this.orbitOf(home);
      const copies = orbit.filter((cell) => goal[cell] === goal[home]).length;
      for (let copy = 1; copy <= copies; copy++) {
        const used = taken.get(orbit[0]) ?? 0;
        taken.set(orbit[0], used + 1);
        size = (size * (orbit.length - used) * (ownTwists ? orientations[home] : 1)) / copy;
      }
    }
    for (const cell of twistCells) {
      // Where every move keeps the sum of an orbit's twists, one of them follows from the others.
      const sumOf = (effect: readonly number[]) =>
        this.orbitOf(cell).reduce((sum, other) => sum + twistOf(effect[other]), 0);
      const follows =
        this.orbits[cell] === cell &&
        moves.every(({ effect }) => sumOf(effect) % orientations[cell] === 0);
      if (!follows) size *= orientations[cell];
    }
    return size;
  }
}
