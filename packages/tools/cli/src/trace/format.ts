import type { Engine, SearchEvent, SearchNode, SearchResult } from '@statespace/core';
import type { AnyProblem, AnyPuzzle, Choice } from '@statespace/solver';
import type { Field } from '../output/answer-text.js';

export type AnyNode = SearchNode<unknown>;
export type AnyResult = SearchResult<unknown, unknown>;
/** An event with its move named as the puzzle names it. */
export type TraceEvent = SearchEvent<unknown, string>;

/** The search that is being traced. */
export interface Traced extends Choice {
  readonly puzzle: AnyPuzzle;
  readonly problem: AnyProblem;
  /** The table and bare functions have no description, and no frontier to show. */
  readonly description?: Engine['description'];
  readonly frontier?: () => AnyNode[];
  /** The most waiting states to list in a row. */
  readonly mostListed: number;
  /** Takes the text of the trace. */
  write(text: string): void;
}

export interface Ending {
  readonly result: AnyResult;
  /** The answer as `solve` prints it, without its counts. */
  readonly summary: readonly Field[];
  /** Why the trace is shorter than the search, if it is. */
  readonly remark?: string;
}

/** Turns the events of a search into text, a piece at a time. */
export interface TraceFormat {
  observe(event: TraceEvent): void;
  /** Called between expansions, when the frontier is settled. */
  afterStep?(): void;
  /** Writes what it has held back, since text is about to go out. */
  flush?(): void;
  /** There is no ending if the search threw. */
  finish?(ending?: Ending): void;
}
