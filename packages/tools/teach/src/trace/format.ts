import type { PuzzleOptions, SearchEvent } from '@statespace/core';
import type { AnyProblem, AnyPuzzle, AnyResult, Choice } from '@statespace/solver';
import type { EngineNotes } from '../engine-notes.js';
import type { AnyNode } from '../steps.js';

/** An event with its move named as the puzzle names it. */
export type TraceEvent = SearchEvent<unknown, string>;

/** The search that is being traced. */
export interface Traced extends Choice {
  readonly puzzle: AnyPuzzle;
  readonly options: PuzzleOptions;
  readonly problem: AnyProblem;
  readonly notes: EngineNotes;
  /** The table engine and plain functions have no frontier to show. */
  readonly frontier?: () => AnyNode[];
  /** The most waiting states to list in a row. */
  readonly mostListed: number;
  /** The instance, and a list of moves, as the command prints them elsewhere. */
  instanceText(): string;
  movesText(moves: readonly string[]): string;
  /** Takes the text of the trace. */
  write(text: string): void;
}

export interface TraceEnding {
  readonly result: AnyResult;
  /** The answer as `solve` prints it, without its counts. */
  readonly summary: readonly (readonly [label: string, value: string])[];
  /** The summary and the counts, each as finished lines. */
  readonly summaryText: string;
  readonly countsText: string;
  /** Why the trace is shorter than the search, if it is. */
  readonly remark?: string;
}

/** Turns the events of a search into text, a piece at a time. */
export interface TraceFormat {
  observe(event: TraceEvent): void;
  /** Called between expansions, when the frontier is settled. */
  afterStep?(): void;
  /** There is no ending if the search threw. */
  finish?(ending?: TraceEnding): void;
}
