import type { TableCache } from './cache.js';
import type { Advice, OptionWording, Remedy } from './errors.js';
import type { Limits } from './options.js';
import type { Heuristic, SearchProblem } from './problem.js';
import type { SearchResult } from './result.js';

/** One problem read from a text. */
export interface Instance<P> {
  /** What the text calls it. Tools number the instances that have no name. */
  readonly name?: string;
  /** The problem to solve. */
  readonly problem: P;
}

/** What a reader has to say of a text that it could read: a guess, a line skipped, or how it read it. */
export interface Remark {
  /** The words, without the line and the advice. */
  readonly text: string;
  /** The line that it is about, counted from 1. */
  readonly line?: number;
  /** The option that it is about, or the options that would settle the guess. */
  readonly advice?: Advice;
  /** Whether it sums up the whole reading: the format, and what was used and skipped. */
  readonly isSummary?: boolean;
  /** On a summary, the lines that held no data, such as titles and comments. */
  readonly skippedLines?: readonly number[];
}

/** The values of a puzzle's own options, by name: text, or `true` for a switch. */
export type PuzzleOptions = Readonly<Record<string, string | boolean | undefined>>;

/** An option of a puzzle's own, which becomes a flag: `moveNames` is `--move-names`. */
export interface PuzzleOption {
  /** One line for the help. */
  readonly description: string;
  /** `text` passes the value as typed, `file` passes the text of that file, `switch` takes none. */
  readonly kind: 'text' | 'file' | 'switch';
  /** For `text`: if the value is the path of a file, such as `goal.txt`, its text is passed instead. */
  readonly orFile?: boolean;
  /** Lets an experiment take several values between commas, as in `--size 10,12,14`. */
  readonly sweepable?: boolean;
}

/** What the tools hand to a heuristic that is being prepared. */
export interface Preparation {
  /** What followed the colon in its name, as in `pdb:5-5-5`. */
  readonly parameter?: string;
  /** Where to keep large tables. */
  readonly cache?: TableCache;
  /** Runs a trial search within what is left of the instance's time limit, which it uses up. */
  readonly timed?: <T extends SearchResult<unknown, unknown>>(search: (limits: Limits) => T) => T;
}

/** A heuristic with work to do first, which tools time apart from the search. */
export interface PreparedHeuristic<S, P = SearchProblem<S, unknown>> {
  /**
   * Called once for each instance, so it should keep whatever instances share.
   */
  prepare(
    problem: P,
    preparation?: Preparation,
  ): Heuristic<S, P> & {
    /** If it chose its own tables: the text after the colon that asks for the same. `solve` shows it. */
    readonly parameter?: string;
  };
}

/**
 * What the playground makes of the text for a state: the `text` itself, a board of `tiles`, a cube's
 * `stickers`, a `stack` of pancakes, a `burnt-stack` or a `ring` of tokens.
 */
export type Picture = 'text' | 'tiles' | 'stickers' | 'stack' | 'burnt-stack' | 'ring';

/** What the tools need of a puzzle with many instances. The built-in puzzles are defined this way. */
export interface Puzzle<S, M, P extends SearchProblem<S, M> = SearchProblem<S, M>> {
  /** Its name in output. */
  readonly name: string;
  /** One line for `statespace list`. */
  readonly description?: string;
  /**
   * Reads instances from a whole text. For bad text it throws, best of all an {@link InputError}.
   * Tools show the user what it passes to `tell`.
   */
  parse(
    text: string,
    options: PuzzleOptions,
    tell?: (remark: Remark) => void,
  ): Iterable<Instance<P>>;
  /** The heuristics on offer, by name. Unless the puzzle can `recommend`, the last is the default. */
  readonly heuristics?: Readonly<Record<string, Heuristic<S, P> | PreparedHeuristic<S, P>>>;
  /** Its own options, by name. */
  readonly options?: Readonly<Record<string, PuzzleOption>>;

  /** Draws a state as text, on as many lines as it likes. */
  draw?(state: S, problem: P, options?: PuzzleOptions): string;
  /** How the playground shows what `draw` gives. The default is `text`. */
  readonly picture?: Picture;
  /** Names a move made from a state. The default is the move as text. */
  nameMove?(move: M, state: S, problem: P, options: PuzzleOptions): string;
  /** Writes an instance as one line that `parse` reads back under the same options. */
  print?(problem: P, options?: PuzzleOptions): string;
  /** The instance that is already solved: where exploring and checking start if none is given. */
  solved?(options: PuzzleOptions): P;
  /** A solvable instance, each as likely as any other. `random` gives numbers from 0 up to 1. */
  random?(random: () => number, options: PuzzleOptions): P;

  /** The best optimal engine and heuristic, by name, for one of `count` instances to be solved. */
  recommend?(
    problem: P,
    count: number,
  ): {
    /** An engine, as `--engine` names it. */
    readonly engine: string;
    /** One of `heuristics`, or `zero`. */
    readonly heuristic: string;
  };
  /** A heuristic to suggest when a search with the one named has proved long, and its price. */
  strongerHeuristic?(name: string, problem: P): Remedy | undefined;
  /**
   * An equivalent problem, solved by the same moves, whose rules other instances share. It lets one
   * distance table serve a batch whose instances have different goals.
   */
  canonical?(problem: P): P;
  /**
   * Why one of its own heuristics, by name, is known to overestimate on this problem, if it is.
   * Tools then pass the reason on, and claim no guarantee for the result.
   */
  warnOfHeuristic?(name: string, problem: P, wording?: OptionWording): string | undefined;
  /** Something worth telling a user whose instance proved unsolvable. `wording` names options. */
  explainUnsolvable?(problem: P, wording?: OptionWording): string | undefined;
}

/** How an online judge states its cases and wants them answered. Its input is plain tokens. */
export interface JudgeFormat<S> {
  /** One line for `statespace list`. */
  readonly description: string;
  /** Whether the input is `one` case, a `counted` list that starts with its length, or `until-end`. */
  readonly cases: 'one' | 'counted' | 'until-end';
  /** How many boards make a case. */
  readonly boardsPerCase: number;
  /** How many tokens make a board. */
  readonly tokensPerBoard: number;
  /** Reads a board, or throws an {@link InputError}. */
  read(tokens: readonly string[]): S;
  /** The output for a case, counted from 1, with its line ends. */
  answer(boards: readonly S[], caseNumber: number): string;
}
