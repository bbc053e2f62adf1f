// The plain problem: the definition that every faster part is checked against.
import { unknownName, ProblemError } from '@statespace/core';
import type { PermutationProblem, Piece } from './declaration.js';
import { pieceOf, twistOf } from './position.js';
import {
  isReversible,
  isTwisted,
  reversedRules,
  type Move,
  type PermutationRules,
} from './rules.js';
import type { State } from './states.js';

export type Problem = PermutationProblem<Piece>;

export function plainProblem(rules: PermutationRules, goal: State): Problem {
  const { moves, labels, orientations } = rules;
  const cells = orientations.length;
  const hasTwists = isTwisted(rules);
  const backward = reversedRules(rules).moves;
  const byName = new Map<string, Move[]>();
  for (const move of moves) byName.set(move.name, [...(byName.get(move.name) ?? []), move]);

  const names = moves.map(({ name }) => name);
  const hasGuards = moves.some(({ guards }) => guards.length > 0);
  const allows = (state: State, { guards }: Move) =>
    guards.every(({ cell, piece }) => state[cell] === labels[piece]);

  function moved(state: State, { effect }: Move): State {
    const next = [...state];
    for (let cell = 0; cell < cells; cell++) {
      const from = pieceOf(effect[cell]);
      next[cell] = state[from];
      if (!hasTwists) continue;
      const twist = (state[cells + from] as number) + twistOf(effect[cell]);
      next[cells + cell] = twist % orientations[cell];
    }
    return next;
  }

  function named(state: State, name: string): Move {
    const alternatives = byName.get(name);
    if (alternatives === undefined) throw unknownName('move', name, [...byName.keys()]);
    for (const move of alternatives) if (allows(state, move)) return move;
    throw new ProblemError(`Move ${name} is not legal in state ${JSON.stringify(state)}.`);
  }

  return {
    start: goal,
    goals: [goal],
    isGoal: (state) => goal.every((item, place) => state[place] === item),
    moves: (state) =>
      hasGuards ? moves.filter((move) => allows(state, move)).map(({ name }) => name) : [...names],
    apply: (state, name) => moved(state, named(state, name)),
    predecessors: (state) =>
      backward
        .filter((move) => allows(state, move))
        .map((move) => ({ state: moved(state, move), move: move.name })),
    ...(moves.some(({ cost }) => cost !== 1) && { cost: (state, name) => named(state, name).cost }),
    ...(isReversible(rules) && { reversible: true }),
  };
}
