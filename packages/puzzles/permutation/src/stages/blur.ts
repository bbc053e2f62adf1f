import { Homes } from '../homes.js';
import { content, pieceOf, twistOf } from '../position.js';
import type { PermutationRules } from '../rules.js';

/**
 * The puzzle as one stage sees it. Pieces that the later moves can exchange are equal, and twists are
 * counted so that the later moves change as few as they can. Whatever those moves can solve is then
 * the goal, but for the twists of loose pieces. The converse may fail, as when they keep a parity.
 */
export class Blur {
  /** Of the blurred puzzle, whose moves are the stage's own. */
  readonly homes: Homes;
  private readonly later: Kinds;
  private readonly own: Kinds;

  constructor(
    private readonly sharp: Homes,
    later: Pick<PermutationRules, 'moves'>,
  ) {
    const { goal, moves, orientations } = sharp.rules;
    this.own = kindsOf(sharp, sharp.rules);
    const { kinds, offsets } = (this.later = kindsOf(sharp, later));
    const recounted = (source: number, cell: number) => {
      const twist = twistOf(source) + offsets[pieceOf(source)] - offsets[cell];
      return content(pieceOf(source), (twist + orientations[cell]) % orientations[cell]);
    };
    this.homes = new Homes({
      goal: kinds.map((kind) => content(kind)),
      orientations,
      labels: [...goal.keys()],
      copies: goal.map((_, kind) => kinds.filter((other) => other === kind).length),
      moves: moves.map((move) => ({ ...move, effect: move.effect.map(recounted) })),
    });
  }

  /** Whether this stage can twist a piece, and the later ones cannot. */
  settlesTwistOf(home: number): boolean {
    return this.own.loose.has(this.own.kinds[home]) && !this.later.loose.has(home);
  }

  /** False if a piece lies where this stage's moves cannot take it home. */
  write(cells: Int32Array, into: Int32Array): boolean {
    const { kinds, offsets } = this.later;
    const { orientations } = this.sharp.rules;
    for (let cell = 0; cell < cells.length; cell++) {
      const home = this.sharp.homeOf(cell, pieceOf(cells[cell]));
      if (home < 0) return false;
      const k = orientations[cell];
      const twist = (twistOf(cells[cell]) + offsets[home] - offsets[cell] + k) % k;
      into[cell] = content(kinds[home], twist);
    }
    return true;
  }
}

interface Kinds {
  /** By cell: the lowest cell that the moves, or equal pieces, connect it with. */
  readonly kinds: readonly number[];
  /** By cell: the twist that the moves give to a piece on its way there from that lowest cell. */
  readonly offsets: readonly number[];
  /** The kinds for which that depends on the way, so that the moves can twist a piece in place. */
  readonly loose: ReadonlySet<number>;
}

function kindsOf({ rules, orbits }: Homes, { moves }: Pick<PermutationRules, 'moves'>): Kinds {
  const { goal, orientations } = rules;
  const [kinds, offsets]: number[][] = [[], []];
  const loose = new Set<number>();
  for (const kind of goal.keys()) {
    if (kind in kinds) continue;
    const k = orientations[kind];
    const found = new Map([[kind, 0]]);
    for (const [cell, offset] of found) {
      [kinds[cell], offsets[cell]] = [kind, offset];
      const equals = [...goal.keys()].filter(
        (other) => goal[other] === goal[cell] && orbits[other] === orbits[cell],
      );
      const sources = moves.map(({ effect }) => effect[cell]);
      for (const source of [...sources, ...equals.map((other) => content(other))]) {
        const before = (offset - twistOf(source) + k) % k;
        if (!found.has(pieceOf(source))) found.set(pieceOf(source), before);
        else if (found.get(pieceOf(source)) !== before) loose.add(kind);
      }
    }
  }
  return { kinds, offsets, loose };
}
