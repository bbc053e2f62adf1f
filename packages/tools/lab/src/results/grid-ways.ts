// Every grid was eight-way by default when format 1 was released, so that is what a line with no
// `ways` means. A drawn maze is now four-way by default, so new lines always record their `ways`.
import type { PuzzleOptions } from '@statespace/core';
import type { AnyProblem, LoadedPuzzle } from '@statespace/solver';
import { puzzleFilesOf } from './revisions.js';
import type { Experiment, RunRecord } from './run.js';

const migrated = new WeakSet<Experiment>();

/** A stored run of the built-in `grid`, with its `ways` filled in if the line has none. */
export function withStoredWays(run: RunRecord): RunRecord {
  const { puzzle, options } = run.experiment;
  if (puzzle !== 'grid' || options.ways !== undefined) return run;
  if (Object.keys(puzzleFilesOf(run.experiment)).length > 0) return run;
  const experiment = { ...run.experiment, options: { ...options, ways: '8' } };
  migrated.add(experiment);
  return { ...run, experiment };
}

/** The options under which the command that began a result file goes on with the same moves. */
export function optionsToResume(
  options: PuzzleOptions = {},
  earlier: readonly Experiment[],
  onNote?: (note: string) => void,
): PuzzleOptions {
  if (options.ways !== undefined || !earlier.some((stage) => migrated.has(stage))) return options;
  onNote?.('the runs in the result file are eight-way, so these are too');
  return { ...options, ways: '8' };
}

/**
 * The options as a line records them. A user's puzzle that is built on `grid` records only a
 * four-way default, so that its earlier eight-way runs are never mixed with four-way ones.
 */
export function optionsToRecord(
  options: PuzzleOptions,
  { puzzle, isUsers }: LoadedPuzzle,
  problem: AnyProblem,
): PuzzleOptions {
  if (!puzzle.options?.ways || !('map' in problem && 'ways' in problem)) return options;
  const hasCosts = (problem.map as { costs?: unknown } | undefined)?.costs !== undefined;
  // Under `walls`, digits once cost 1. An empty `costs` keeps runs that pay for them apart from those.
  if (hasCosts && options.walls !== undefined) options = { ...options, costs: options.costs ?? '' };
  if (isUsers && problem.ways !== 4) return options;
  return { ...options, ways: options.ways ?? String(problem.ways) };
}
