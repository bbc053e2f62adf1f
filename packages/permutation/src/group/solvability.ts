// Which positions lead to the goal.
//
// Without guards the moves generate a group, and a position is solvable if it lies in it. A sliding
// blank is nearly as simple: bring it home by a fixed route, and the round trips from there are the
// group. Other guards are ignored, and so are the orbits with equal pieces; then "no" is still a
// proof, and "yes" is not.
import { once } from '../once.js';
import { after, content, identity, inverse, pieceOf, twistOf, type Position } from '../position.js';
import { orbitsOf, reversedRules, wander, type Move, type Rules } from '../rules.js';
import { Chain } from './chain.js';

/** The fewest moves to wander from the goal where the group does not tell what is solvable. */
const WALK = 1000;
/** The blank's cell in a puzzle that has no blank. */
const NOWHERE = -1;

export class Solvability {
  /** Whether `allows` is true of solvable positions alone. */
  readonly isExact: boolean;
  private readonly orbits: readonly number[];
  /** The piece, of which there is one, that the guards are about. */
  private readonly blank: number | undefined;
  /** By the blank's cell, if it can get home from there: the effect of a way home. */
  private readonly routes = new Map<number, Position>();
  /** Whether the positions that the group describes are just the solvable ones. */
  private readonly describesAll: boolean;
  /** The cells of the orbits in which no two pieces are equal. */
  private readonly distinct: readonly number[];
  private readonly chain: () => Chain;

  constructor(private readonly rules: Rules) {
    const { goal, moves, copies, orientations } = rules;
    const orbits = (this.orbits = orbitsOf(rules));
    const guarded = moves.flatMap(({ guards }) => guards.map(({ piece }) => piece));
    this.blank = guarded.find((piece) => copies[piece] === 1);

    const home = this.blankIn(goal);
    this.routes.set(home, identity(goal.length));
    for (const [cell, route] of this.routes) {
      for (const [from, { effect }] of this.stepsFrom(cell, reversedRules(rules).moves)) {
        const back = inverse(effect, orientations);
        if (!this.routes.has(from)) this.routes.set(from, after(back, route, orientations));
      }
    }
    const reached = new Set([home]);
    for (const cell of reached) for (const [to] of this.stepsFrom(cell, moves)) reached.add(to);
    this.describesAll =
      guarded.every((piece) => piece === this.blank) &&
      [...this.routes.keys()].every((cell) => reached.has(cell));

    const cells = goal.map((_, cell) => cell);
    const repeats = cells.filter((cell) => this.homeOf(goal[cell], cell) !== cell);
    this.distinct = cells.filter((cell) => repeats.every((c) => orbits[c] !== orbits[cell]));
    this.isExact = this.describesAll && repeats.length === 0;
    const base = [...new Set([...this.distinct, ...cells])];
    this.chain = once(() => new Chain(this.roundTrips(), base, orbits, orientations));
  }

  /** False proves that the position leads to no goal. */
  allows(position: Position): boolean {
    const route = this.routes.get(this.blankIn(position));
    if (route === undefined || this.strayIn(position) !== undefined) return false;
    const effect = identity(position.length);
    for (const cell of this.distinct) {
      effect[cell] = content(this.homeOf(position[cell], cell), twistOf(position[cell]));
    }
    return this.chain().holds(after(effect, route, this.rules.orientations), this.distinct.length);
  }

  /** A cell whose piece is one too many for its orbit, if there is one. */
  strayIn(position: Position): number | undefined {
    const { orbits } = this;
    const vacant = [...this.rules.goal];
    const stray = position.findIndex((held, cell) => {
      const piece = content(pieceOf(held));
      const home = vacant.findIndex((wanted, c) => wanted === piece && orbits[c] === orbits[cell]);
      if (home >= 0) vacant[home] = NOWHERE;
      return home < 0;
    });
    return stray < 0 ? undefined : stray;
  }

  /** A solvable position: each as likely as any other if the group tells, or else after a long walk. */
  random(random: () => number): Position {
    const { goal, orientations } = this.rules;
    // The walk's length varies, or it might end only on positions of one parity.
    if (!this.describesAll) return wander(this.rules, WALK * (1 + random()), random).start;
    const atHome = after(goal, this.chain().random(random), orientations);
    const route = [...this.routes.values()][Math.floor(random() * this.routes.size)];
    return after(atHome, inverse(route, orientations), orientations);
  }

  private blankIn(position: Position): number {
    return position.findIndex((held) => pieceOf(held) === this.blank);
  }

  /** The first cell that the goal gives to this piece in the orbit of `cell`. */
  private homeOf(held: number, cell: number): number {
    const { orbits } = this;
    return this.rules.goal.findIndex(
      (wanted, home) => pieceOf(wanted) === pieceOf(held) && orbits[home] === orbits[cell],
    );
  }

  /** The moves that the blank's cell does not rule out, each with the cell that it goes to. */
  private stepsFrom(cell: number, moves: readonly Move[]): [number, Move][] {
    const suits = (move: Move) =>
      move.guards.every((guard) => (guard.piece === this.blank) === (guard.cell === cell));
    const target = ({ effect }: Move) => effect.findIndex((source) => pieceOf(source) === cell);
    return moves.filter(suits).map((move) => [target(move), move]);
  }

  private roundTrips(): Position[] {
    const { moves, orientations } = this.rules;
    return [...this.routes].flatMap(([cell, route]) => {
      const out = inverse(route, orientations);
      return this.stepsFrom(cell, moves)
        .filter(([to]) => this.routes.has(to))
        .map(([to, { effect }]) =>
          after(after(out, effect, orientations), this.routes.get(to)!, orientations),
        );
    });
  }
}
