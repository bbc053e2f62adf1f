import { InputError, withCursor, type Heuristic } from '@statespace/core';
import { PermutationCursor } from './cursor/cursor.js';
import { cursorPartsOf, type CursorParts } from './cursor/cursor-parts.js';
import { IncrementalCursor, isIncremental } from './cursor/incremental-cursor.js';
import { Solvability } from './group/solvability.js';
import { Homes } from './homes.js';
import { once } from './once.js';
import { backwardOf } from './pdb/backward.js';
import type { Position } from './position.js';
import { plainProblem, type Problem } from './problem.js';
import type { PermutationRules } from './rules.js';
import { finderOf } from './stages/finder.js';
import { States, type State } from './states.js';

type NewCursor = (parts: CursorParts) => PermutationCursor & { estimate(): number };

/** Under this key a problem holds its model, so that a spread copy does too. */
const MODEL = Symbol('model');

/** All that is derived from one set of rules. The costly parts are made when first needed. */
export class Model {
  static of(problem: object): Model {
    if (MODEL in problem) return problem[MODEL] as Model;
    throw new InputError('this problem was not made by a declared puzzle');
  }

  readonly states: States;
  readonly homes: Homes;
  readonly solvability = once(() => new Solvability(this.homes));
  readonly solved: Problem;
  private readonly parts = once(() =>
    cursorPartsOf(this.rules, this.states, () => this.solvability().isExact),
  );
  private readonly cursors = new Map<unknown, NewCursor>();

  /** `subgroups` holds the rules of each stage, if the puzzle has stages. */
  constructor(
    readonly rules: PermutationRules,
    subgroups: readonly PermutationRules[] = [],
    readMoves?: Problem['readMoves'],
  ) {
    const states = (this.states = new States(rules));
    this.homes = new Homes(rules);
    const problem: Problem = {
      ...plainProblem(rules, states.stateOf(rules.goal)),
      readMoves,
      isSolvable: (state) => this.solvability().allows(states.positionOf(state)),
      ...(subgroups.length > 0 && finderOf(subgroups, states)),
    };
    this.solved = withCursor({ ...problem, [MODEL]: this }, (heuristic) => this.open(heuristic));
  }

  private open(heuristic: unknown): PermutationCursor {
    const parts = this.parts();
    if (isIncremental(heuristic)) return new IncrementalCursor(parts, heuristic, this.solved);
    return this.cursors.get(heuristic)?.(parts) ?? new PermutationCursor(parts);
  }

  problemAt(position: Position): Problem {
    return { ...this.solved, start: this.states.stateOf(position) };
  }

  /** The heuristic that such cursors follow move by move. A search with it gets one of them. */
  heuristicOf(newCursor: NewCursor): Heuristic<State, Problem> {
    const cursor = newCursor(this.parts());
    const estimateAt = (position: Position) => {
      cursor.goTo(position);
      return cursor.estimate();
    };
    const heuristic = (state: State) => estimateAt(this.states.positionOf(state));
    this.cursors.set(heuristic, newCursor);
    return Object.assign(heuristic, { backward: backwardOf(estimateAt, this) });
  }
}
