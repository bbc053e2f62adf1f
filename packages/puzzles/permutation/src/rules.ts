// A declaration in numbers, which is what everything else is derived from.
import type { Piece } from './declaration.js';
import { after, inverse, pieceOf, type Position } from './position.js';

/** A piece that must be in a cell. */
export interface Guard {
  readonly cell: number;
  readonly piece: number;
}

/** A move, or several in a row taken as one. */
export interface Action {
  readonly effect: Position;
  /** At most one for each cell. */
  readonly guards: readonly Guard[];
  readonly cost: number;
}

/** Each power and each alternative is a move of its own. */
export interface Move extends Action {
  readonly name: string;
}

/** The part of a puzzle that does not depend on its moves, and so is the same under `using`. */
export interface Board {
  readonly goal: Position;
  /** By cell. No move takes a piece to a cell with another number. */
  readonly orientations: readonly number[];
  /** What each piece is called. Equal pieces share a number. */
  readonly labels: readonly Piece[];
  /** How many there are of each piece. */
  readonly copies: readonly number[];
}

export interface PermutationRules extends Board {
  readonly moves: readonly Move[];
}

export const isTwisted = ({ orientations }: Board): boolean => orientations.some((k) => k > 1);

export const isLegal = ({ guards }: Action, position: ArrayLike<number>): boolean =>
  guards.every(({ cell, piece }) => pieceOf(position[cell]) === piece);

/** The guards that stand for both lists, or nothing if no position meets both. */
export function bothOf(
  first: readonly Guard[],
  second: readonly Guard[],
  { copies }: Board,
): readonly Guard[] | undefined {
  let both = first;
  for (const guard of second) {
    const rival = both.find(({ cell }) => cell === guard.cell);
    if (rival?.piece === guard.piece) continue;
    const used = both.filter(({ piece }) => piece === guard.piece).length;
    if (rival || used === copies[guard.piece]) return undefined;
    both = [...both, guard];
  }
  return both;
}

/** Whether `weaker` holds wherever `stronger` does. */
export const implies = (stronger: readonly Guard[], weaker: readonly Guard[]): boolean =>
  weaker.every((a) => stronger.some((b) => a.cell === b.cell && a.piece === b.piece));

/** One action and then another, or nothing if that is legal nowhere. */
export function inSequence(first: Action, second: Action, board: Board): Action | undefined {
  const atStart = second.guards.map(({ cell, piece }) => ({
    cell: pieceOf(first.effect[cell]),
    piece,
  }));
  const guards = bothOf(first.guards, atStart, board);
  if (guards === undefined) return undefined;
  const effect = after(first.effect, second.effect, board.orientations);
  return { effect, guards, cost: first.cost + second.cost };
}

/** The move run backwards. Its guards are what is known to hold after the move. */
export function reversedMove(move: Move, { orientations }: Board): Move {
  const effect = inverse(move.effect, orientations);
  const guards = move.guards.map(({ cell, piece }) => ({ cell: pieceOf(effect[cell]), piece }));
  return { ...move, effect, guards };
}

/** The rules whose moves lead to predecessors, in the same order. */
export const reversedRules = (rules: PermutationRules): PermutationRules => ({
  ...rules,
  moves: rules.moves.map((move) => reversedMove(move, rules)),
});

/** For each move, the numbers of the moves that would undo it wherever they are legal. */
export function undoersOf(rules: PermutationRules): number[][] {
  const byEffect = new Map<string, number[]>();
  rules.moves.forEach(({ effect }, number) => {
    byEffect.set(String(effect), [...(byEffect.get(String(effect)) ?? []), number]);
  });
  return rules.moves.map(
    ({ effect }) => byEffect.get(String(inverse(effect, rules.orientations))) ?? [],
  );
}

/** Whether each move is undone by one of the same cost, which is legal wherever it leads. */
export function isReversible(rules: PermutationRules): boolean {
  const { moves } = rules;
  return undoersOf(rules).every((undoers, number) => {
    const { guards, cost } = reversedMove(moves[number], rules);
    return undoers.some((back) => moves[back].cost === cost && implies(guards, moves[back].guards));
  });
}

/** Up to `length` random moves backwards from the goal: where they end, and the moves from there. */
export function walkFromGoal(rules: PermutationRules, length: number, random: () => number) {
  const backward = reversedRules(rules).moves;
  const walked: number[] = [];
  let start = rules.goal;
  while (walked.length < length) {
    const legal = backward.filter((move) => isLegal(move, start));
    if (legal.length === 0) break;
    const move = legal[Math.floor(random() * legal.length)];
    walked.push(backward.indexOf(move));
    start = after(start, move.effect, rules.orientations);
  }
  return { start, wayBack: walked.reverse() };
}
