// A declaration as the tools see it.
import {
  refuseUnknownOptions,
  type Puzzle,
  type PuzzleOptions,
  type Remark,
} from '@statespace/core';
import { badOption } from '@statespace/text/advice';
import { rulesOf, using } from './compile/rules.js';
import type {
  PermutationDeclaration,
  PermutationProblem,
  PermutationState,
  Piece,
} from './declaration.js';
import { Model } from './model.js';
import { oncePer } from './once.js';
import { arrangementsOf } from './pdb/pattern.js';
import { pdb } from './pdb/pdb.js';
import { pieceOf } from './position.js';
import type { Problem } from './problem.js';
import { stagesText, subgroupsOf } from './stages/subgroups.js';
import type { Dialect } from './text/dialect.js';
import { Notation, printed } from './text/notation.js';
import { readInstances } from './text/read-instances.js';
import { rotationRemover } from './text/rotations.js';
import type { InstanceLine } from './text/rows.js';

type PuzzleOf<P extends Piece> = Puzzle<PermutationState<P>, string, PermutationProblem<P>>;

/** What {@link permutationPuzzle} makes: a `Puzzle` that lacks none of these members. */
export type PermutationPuzzle<P extends Piece = number> = PuzzleOf<P> &
  Required<Pick<PuzzleOf<P>, 'solved' | 'random' | 'print' | 'draw' | 'heuristics'>>;

/**
 * Derives a whole puzzle from what its moves do to its cells: the problem, a cursor with move
 * pruning, the heuristic `pdb`, proofs that an instance is unsolvable, and reading and printing.
 * A bad declaration throws an `InputError` that names the move and the cell.
 *
 * An instance is the pieces in cell order, with a twist as `5+1`, or a scramble in move names,
 * which may hold groups, repeats, commutators and conjugates: `(A B)2 [A, B]`.
 * `random` is uniform without guards, or with one blank that can always go home and back. With other
 * guards it ends a long random walk from the goal, which may favour some states.
 *
 * @example
 * ```ts
 * const ring = permutationPuzzle({
 *   name: 'ring',
 *   goal: [1, 2, 3, 4],
 *   moves: { turn: { cycles: [[0, 1, 2, 3]] }, swap: { cycles: [[0, 1]] } },
 * });
 * const [{ problem }] = ring.parse('4 3 2 1', {});
 * bfs(problem);
 * ```
 */
export function permutationPuzzle<P extends Piece>(
  declaration: PermutationDeclaration<P>,
): PermutationPuzzle<P> {
  return puzzleInDialect(declaration, {});
}

export function puzzleInDialect<P extends Piece>(
  declaration: PermutationDeclaration<P>,
  dialect: Dialect,
): PermutationPuzzle<P> {
  const only = compiled(declaration, dialect);
  return puzzleOf(declaration, (options) => {
    refuseOptions(options, ['size']);
    return only;
  });
}

/** A declaration ready for use. */
export type Compiled = ReturnType<typeof compiled>;

export function compiled<P extends Piece>(
  declaration: PermutationDeclaration<P>,
  dialect: Dialect,
) {
  const { rotations = [] } = dialect;
  const rules = rulesOf(declaration as PermutationDeclaration<Piece>);
  const names = [...rules.families.keys()];
  const turns = names.filter((name) => !rotations.includes(name));
  const ownStages = stagesText(declaration.stages);
  const notationUsing = oncePer((list: PuzzleOptions[string]) => {
    // Under `using`, a rotation that a solution may make is a move like any other.
    const allowed = list === undefined ? [] : using(rules, String(list)).moves;
    const free = rotations.filter(
      (name) => !rules.families.get(name)!.some((move) => allowed.includes(move)),
    );
    if (free.length === 0) return new Notation(rules, dialect);
    return new Notation(rules, { ...dialect, withoutRotations: rotationRemover(rules, free) });
  });
  const modelsUsing = oncePer((list: PuzzleOptions[string]) => {
    const all = () => (rotations.length > 0 ? using(rules, turns.join()) : rules);
    const whole = list === undefined ? all() : using(rules, String(list));
    return oncePer(
      (stages: PuzzleOptions[string]) =>
        new Model(
          whole,
          stages === undefined ? [] : subgroupsOf(rules, whole, String(stages)),
          notationUsing(list).readMoves,
        ),
    );
  });
  // The declared stages are subgroups of the whole puzzle, and need not be so of what `using` leaves.
  const modelFor = ({
    using: list,
    stages = list === undefined ? ownStages : undefined,
  }: PuzzleOptions) => modelsUsing(list)(stages);
  const leftOut: Remark | undefined =
    rotations.length > 0
      ? {
          text: `left out as named like a rotation of the whole puzzle: ${rotations.join(', ')}`,
          advice: {
            remedies: [{ option: 'using', value: names.join(), note: 'to make every move' }],
          },
        }
      : undefined;
  return { notationUsing, modelFor, leftOut };
}

/** `choose` gives the declaration for some options and, if an instance is being read, its first row. */
export function puzzleOf<P extends Piece>(
  about: Omit<PermutationDeclaration<P>, 'goal' | 'moves'>,
  choose: (options: PuzzleOptions, row?: InstanceLine) => Compiled,
): PermutationPuzzle<P> {
  const { name, description, heuristics, draw, picture } = about as PermutationDeclaration<Piece>;
  const modelFor = (options: PuzzleOptions = {}) => {
    refuseOptions(options, ['start', 'goal']);
    return choose(options).modelFor(options);
  };
  const puzzle: PermutationPuzzle<Piece> = {
    name,
    description,
    options: {
      using: { kind: 'text', description: 'solve with only these moves and their powers: U,F,R' },
      stages: {
        kind: 'text',
        description:
          'the moves left to each later stage, for a quick answer by anytime: U,D,R2/U2,R2',
      },
    },
    heuristics: { pdb, ...heuristics },

    *parse(text, options = {}, tell) {
      refuseOptions(options, ['start', 'goal']);
      let isFirst = true;
      const puzzleFor = (row?: InstanceLine) => {
        const chosen = choose(options, row);
        return { ...chosen, notation: chosen.notationUsing(options.using) };
      };
      for (const read of readInstances(text, puzzleFor, tell)) {
        const { leftOut } = read.puzzle;
        if (isFirst && leftOut && options.using === undefined) tell?.(leftOut);
        isFirst = false;
        yield {
          name: read.name,
          problem: read.puzzle.modelFor(options).problemAt(read.position),
        };
      }
    },
    solved: (options) => modelFor(options).solved,
    random(random, options) {
      const model = modelFor(options);
      return model.problemAt(model.solvability().random(random));
    },
    print: (problem) => onOneLine(problem.start, problem),
    draw: draw ?? onOneLine,
    picture,
    recommend: (problem) => ({ engine: engineFor(problem), heuristic: 'pdb' }),
    explainUnsolvable,
  };
  // Only the goal's pieces ever get into a state, and those are of type P.
  return puzzle as unknown as PermutationPuzzle<P>;
}

/** The tools offer these options to every puzzle in a file, whether it has them or not. */
function refuseOptions(options: PuzzleOptions, lacking: readonly string[]): void {
  refuseUnknownOptions(options, ['using', 'stages', 'size', 'start', 'goal']);
  const field = lacking.find((name) => options[name] !== undefined);
  if (field === undefined) return;
  const fault = 'a declared puzzle has one goal, and its instance is the start; leave this out';
  throw badOption(field, fault);
}

function onOneLine(state: PermutationState<Piece>, problem: Problem): string {
  const { rules, states } = Model.of(problem);
  return printed(states.positionOf(state), rules);
}

/** A space of this many states fits in memory with ease. */
const SMALL = 2 ** 22;

/** Only an engine that keeps states can prove that no path exists, or bear many different costs. */
function engineFor(problem: Problem): string {
  const { homes, solvability } = Model.of(problem);
  const suitsIdaStar = problem.cost === undefined && solvability().isExact;
  return suitsIdaStar || arrangementsOf(homes) > SMALL ? 'ida-star' : 'a-star';
}

function explainUnsolvable(problem: Problem): string | undefined {
  const { rules, states, solvability } = Model.of(problem);
  const position = states.positionOf(problem.start);
  const cell = solvability().strayIn(position);
  if (cell !== undefined) {
    return `no moves take piece ${rules.labels[pieceOf(position[cell])]} from cell ${cell} to its place`;
  }
  if (solvability().allows(position)) return undefined;
  return 'the moves cannot make this arrangement: look for pieces that are swapped or twisted';
}
