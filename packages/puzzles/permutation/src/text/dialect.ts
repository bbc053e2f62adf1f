import type { TwsLine } from '../tws/sections.js';
import type { InstanceLine, Rows } from './rows.js';
import type { Turn } from './sequence.js';

/** The ways of writing that a family of puzzles has, besides pieces and declared moves. */
export interface Dialect {
  /** Declared moves that turn the whole puzzle. A solution makes them only under `using`. */
  readonly rotations?: readonly string[];
  /** Names that a sequence may use although they are not declared, such as a cube's `Rw`. */
  readonly extraMoves?: readonly string[];
  /** Throws for a sequence that the family's users read in two ways. */
  refuseAmbiguous?(text: string): void;
  /** The same turns in declared moves, made without ever changing how the puzzle is held. */
  withoutRotations?(turns: readonly Turn[]): Turn[];
  /** The instance that begins at this row, if it has a form of the family's own. */
  read?(row: InstanceLine, rest: Rows, notation: KnownWords): OwnForm | undefined;
  /** Whether `read` has a use for this word, so that it is no sign of a title. */
  isOwnWord?(word: string): boolean;
  /** The pieces in a block of a .scr file, such as `Scramble NAME … End`. */
  readScrambleBlock?(keyword: string, body: readonly TwsLine[]): string[];
}

/** What a dialect may ask of the puzzle's usual notation. */
interface KnownWords {
  readonly cells: number;
  readonly isMove: (word: string) => boolean;
}

export interface OwnForm {
  /** What it was read as, for the summary. */
  readonly form: string;
  /** In cell order, with a twist as in `5+1`. */
  readonly pieces: readonly string[];
  /** Replaces the name of its first row. */
  readonly name?: string;
}
