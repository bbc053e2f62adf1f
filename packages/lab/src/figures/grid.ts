// Runs arranged as a grid: a row for each instance, a column for each contestant.
import { InputError } from '@statespace/core';
import { contestantKey, type Experiment, type Run } from '../results/run.js';
import { groupBy, least, median, most } from './statistics.js';

/** What a contestant did on an instance that it solved in every repetition. Figures are medians. */
export interface Solution {
  readonly cost: number;
  readonly length: number;
  readonly expanded: number;
  readonly generated: number;
  readonly stored: number;
  readonly ms: number;
  readonly fastestMs: number;
  readonly slowestMs: number;
  readonly estimates: NonNullable<Run['estimates']>;
}

export interface Cell {
  /** Its repetitions. There are none if it has not been run. */
  readonly runs: readonly Run[];
  readonly solution?: Solution;
}

export interface Row {
  readonly name: string;
  /** In the order of the experiment's contestants. */
  readonly cells: readonly Cell[];
  /** The moves in an optimal solution, if generation or an optimal engine has shown them. */
  readonly depth?: number;
  /** The least cost, if an engine that guarantees it found it. */
  readonly distance?: number;
}

export interface Grid {
  readonly experiment: Experiment;
  readonly runs: readonly Run[];
  readonly rows: readonly Row[];
}

/** Sums of real-valued costs differ in their last digits with the order of adding. */
export const exceeds = (a: number, b: number): boolean => a > b + 1e-9 * Math.max(1, b);

export function gridOf(runs: readonly Run[]): Grid {
  if (runs.length === 0) throw new InputError('there are no runs to report on');
  const { experiment } = runs[0];
  const keys = experiment.contestants.map(contestantKey);
  const inOrder = runs.toSorted((a, b) => a.index - b.index || a.repeat - b.repeat);
  const rows = [...groupBy(inOrder, (run) => run.index).values()].map((ofInstance): Row => {
    const byContestant = groupBy(ofInstance, contestantKey);
    return {
      name: ofInstance[0].instance,
      cells: keys.map((key) => cellOf(byContestant.get(key) ?? [])),
      ...optimumOf(ofInstance),
    };
  });
  return { experiment, runs, rows };
}

function cellOf(runs: readonly Run[]): Cell {
  if (runs.length === 0 || runs.some((run) => run.status !== 'solved')) return { runs };
  const times = runs.map((run) => run.stats!.ms);
  const middle = (figure: (run: Run) => number) => median(runs.map(figure));
  const solution = {
    cost: middle((run) => run.cost!),
    length: middle((run) => run.moves!.length),
    expanded: middle((run) => run.stats!.expanded),
    generated: middle((run) => run.stats!.generated),
    stored: middle((run) => run.stats!.stored),
    ms: median(times),
    fastestMs: least(times),
    slowestMs: most(times),
    estimates: runs[0].estimates ?? [],
  };
  return { runs, solution };
}

function optimumOf(runs: readonly Run[]): Pick<Row, 'depth' | 'distance'> {
  const solved = runs.filter((run) => run.status === 'solved');
  const cheapest = least(solved.map((run) => run.cost!));
  const promising = solved.filter((run) => run.guarantee !== 'none');
  const depth =
    runs[0].depth ??
    (promising.length > 0 ? least(promising.map((run) => run.moves!.length)) : undefined);
  if (!solved.some((run) => run.weighted) && depth !== undefined)
    return { depth, distance: Math.min(depth, cheapest) };
  const isProved = promising.some(
    (run) => run.guarantee === 'least-cost' && !exceeds(run.cost!, cheapest),
  );
  return { depth, distance: isProved ? cheapest : undefined };
}

/**
 * The rows that means are taken over: those that every contestant solved. One that solved nothing
 * would leave no rows at all, so it has no say.
 */
export function commonRows({ rows, experiment }: Grid): Row[] {
  const columns = [...experiment.contestants.keys()].filter((column) =>
    rows.some((row) => row.cells[column].solution),
  );
  if (columns.length === 0) return [];
  return rows.filter((row) => columns.every((column) => row.cells[column].solution));
}

export const solutionsIn = (rows: readonly Row[], column: number): Solution[] =>
  rows.flatMap((row) => row.cells[column].solution ?? []);
