import { InputError, type PuzzleOptions, type Remedy } from '@statespace/core';
import { readInstances } from '@statespace/node/tools';
import type { AnyProblem, AnyPuzzle, LoadedPuzzle } from '@statespace/solver';
import { refusal } from '@statespace/text/advice';

/** A puzzle under fixed options, going between problems and their text. */
export class Maker {
  /** A signal that never aborts. Searches read it often, and each read counts as progress. */
  readonly progressSignal = Object.defineProperty({ aborted: false }, 'aborted', {
    get: () => (this.reportAlive(), false),
  });

  constructor(
    readonly source: string,
    readonly puzzle: AnyPuzzle,
    readonly options: PuzzleOptions,
    /** To be called often in any long work. */
    readonly reportAlive: () => void,
    /** The instance whose other starts are wanted, if not the solved one. */
    private readonly given?: AnyProblem,
  ) {}

  origin(): AnyProblem | undefined {
    return this.given ?? this.puzzle.solved?.(this.options);
  }

  print(problem: AnyProblem): string {
    return this.puzzle.print!(problem, this.options);
  }

  printFrom(problem: AnyProblem, start: unknown): string {
    return this.print({ ...problem, start });
  }

  parse(text: string): AnyProblem {
    const { instances, fault } = readInstances(this.puzzle, text, this.options);
    if (fault === undefined && instances.length === 1) return instances[0].problem;
    throw new InputError(
      `${this.puzzle.name} printed "${text}", which its parse does not read as one instance` +
        (fault instanceof Error ? `: ${fault.message}` : ''),
    );
  }

  random(random: () => number): AnyProblem {
    if (this.puzzle.random) return this.puzzle.random(random, this.options);
    throw lacks(this.puzzle, 'random(random, options)', { option: 'depth', value: '10' });
  }
}

/** Instances reach a contestant, and any other command, as text. */
export function requirePrint({ puzzle, only }: LoadedPuzzle, source: string): void {
  if (only) {
    throw new InputError(
      `${source} is a single problem, so there are no instances to make; ` +
        'for that, export a Puzzle with random and print',
    );
  }
  if (puzzle.print === undefined) throw lacks(puzzle, 'print(problem)');
}

export const lacks = ({ name }: AnyPuzzle, member: string, ...ways: Remedy[]): InputError =>
  refusal(`${name} cannot make instances, for it has no ${member}`, ...ways, {
    option: 'file',
    note: 'to compare on your own',
  });
