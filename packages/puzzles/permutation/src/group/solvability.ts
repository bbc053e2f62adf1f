// Which positions lead to the goal.
//
// Without guards the moves generate a group, and a position is solvable if it lies in it. A sliding
// blank is nearly as simple: bring it home by a fixed route, and the round trips from there are the
// group. Other guards are ignored, and so are the orbits with equal pieces; then "no" is still a
// proof, and "yes" is not.
import type { Homes } from '../homes.js';
import { once } from '../once.js';
import { after, content, identity, inverse, pieceOf, twistOf, type Position } from '../position.js';
import { reversedRules, walkFromGoal, type Move, type PermutationRules } from '../rules.js';
import { Chain } from './chain.js';

/** Where the group does not tell what is solvable, a random position ends a walk at least this long. */
const WALK = 1000;

export class Solvability {
  /** Whether `allows` is true of solvable positions alone. */
  readonly isExact: boolean;
  private readonly rules: PermutationRules;
  /** The piece, of which there is one, that the guards are about. */
  private readonly blank: number | undefined;
  /** By the blank's cell, if it can get home from there: the effect of a way home. */
  private readonly routes = new Map<number, Position>();
  /** Whether the positions that the group describes are just the solvable ones. */
  private readonly describesAll: boolean;
  /** The cells of the orbits in which no two pieces are equal. */
  private readonly distinct: readonly number[];
  private readonly chain: () => Chain;

  constructor(private readonly homes: Homes) {
    const { rules, orbits } = homes;
    const { goal, moves, copies, orientations } = rules;
    this.rules = rules;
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
    const repeats = cells.filter((cell) => !homes.pieces.includes(cell));
    this.distinct = cells.filter((cell) => repeats.every((c) => orbits[c] !== orbits[cell]));
    this.isExact = this.describesAll && homes.areDistinct;
    const base = [...new Set([...this.distinct, ...cells])];
    this.chain = once(() => new Chain(this.roundTrips(), base, orientations));
  }

  /** False proves that the position leads to no goal. */
  allows(position: Position): boolean {
    const route = this.routes.get(this.blankIn(position));
    if (route === undefined || this.strayIn(position) !== undefined) return false;
    const effect = identity(position.length);
    for (const cell of this.distinct) {
      effect[cell] = content(
        this.homes.homeOf(cell, pieceOf(position[cell])),
        twistOf(position[cell]),
      );
    }
    return this.chain().holds(after(effect, route, this.rules.orientations), this.distinct.length);
  }

  /** A cell whose piece is one too many for its orbit, if there is one. */
  strayIn(position: Position): number | undefined {
    const homeOf = (held: number, cell: number) => this.homes.homeOf(cell, pieceOf(held));
    const room: number[] = [];
    for (const home of this.rules.goal.map(homeOf)) room[home] = (room[home] ?? 0) + 1;
    const stray = position.map(homeOf).findIndex((home) => home < 0 || room[home]-- === 0);
    return stray < 0 ? undefined : stray;
  }

  /** A solvable position: each as likely as any other if the group tells, or else after a long walk. */
  random(random: () => number): Position {
    const { goal, orientations } = this.rules;
    // The walk's length varies, or it might end only on positions of one parity.
    if (!this.describesAll) return walkFromGoal(this.rules, WALK * (1 + random()), random).start;
    const atHome = after(goal, this.chain().random(random), orientations);
    const route = [...this.routes.values()][Math.floor(random() * this.routes.size)];
    return after(atHome, inverse(route, orientations), orientations);
  }

  /** In a puzzle without a blank, -1 stands for its one cell. */
  private blankIn(position: Position): number {
    return position.findIndex((held) => pieceOf(held) === this.blank);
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
