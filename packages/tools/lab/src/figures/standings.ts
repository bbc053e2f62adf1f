import type { RunRecord } from '../results/run.js';
import { isUnfinished } from './bests.js';
import { solutionsIn, type Entrant, type Grid, type InstanceRow, type Solution } from './grid.js';
import { effectiveBranching, mean, most, sum } from './statistics.js';

/** Means over a set of instances. Each is `null` if there is nothing to take it over. */
export interface Means {
  /** The solution's cost. */
  readonly cost: number | null;
  /** States expanded. */
  readonly expanded: number | null;
  /** States generated. */
  readonly generated: number | null;
  /** The most states held at once. */
  readonly stored: number | null;
  /** Search time: for each instance, the median of its repetitions. */
  readonly ms: number | null;
  /** The same, had each instance's fastest repetition been taken. */
  readonly fastestMs: number | null;
  /** The same, had each instance's slowest repetition been taken. */
  readonly slowestMs: number | null;
  /** All states generated, divided by all the search time. */
  readonly nodesPerSecond: number | null;
  /** The effective branching factor, from states generated and the solution's length. */
  readonly branchingFactor: number | null;
  /** The heuristic's estimate at the start. */
  readonly startEstimate: number | null;
  /** Processor time, if every one of the runs recorded it. */
  readonly cpuMs: number | null;
  /** The most memory that any of the instances needed, if every one of the runs recorded it. */
  readonly peakBytes: number | null;
}

/** How one contestant did. Its means are over the instances that all contestants solved. */
export interface Standing extends Entrant, Means {
  /** The instances that it ran on. */
  readonly tried: number;
  /** Those that it solved in every repetition. */
  readonly solved: number;
  /** Those that it did not finish, though it had a solution in every repetition. */
  readonly unfinished: number;
  /** How its problems and heuristic were run. Times compare fairly only within one path. */
  readonly path: NonNullable<RunRecord['path']> | 'mixed' | null;
  /** All the time spent on tables and other preparation, which is no part of `ms`. */
  readonly prepareMs: number;
  /** All the time spent warming up, which is no part of `ms`. */
  readonly warmUpMs: number;
}

export function standingsOf({ entrants, rows }: Grid, common: readonly InstanceRow[]): Standing[] {
  return entrants.map((entrant, column) => {
    const runs = rows.flatMap((row) => row.cells[column].runs);
    return {
      ...entrant,
      tried: rows.filter((row) => row.cells[column].runs.length > 0).length,
      solved: solutionsIn(rows, column).length,
      unfinished: rows.filter((row) => isUnfinished(row.cells[column])).length,
      ...meansOf(solutionsIn(common, column)),
      path: pathOf(runs),
      prepareMs: sum(runs.map((run) => run.prepareMs ?? 0)),
      warmUpMs: sum(runs.map((run) => run.warmUpMs ?? 0)),
    };
  });
}

function pathOf(runs: readonly RunRecord[]): Standing['path'] {
  const paths = [...new Set(runs.flatMap((run) => run.path ?? []))];
  return paths.length > 1 ? 'mixed' : (paths[0] ?? null);
}

export function meansOf(solutions: readonly Solution[]): Means {
  const of = (figure: Exclude<keyof Solution, 'estimates'>) =>
    solutions.some((solution) => solution[figure] === undefined)
      ? null
      : mean(solutions.map((solution) => solution[figure]!));
  const [generated, ms] = [of('generated'), of('ms')];
  return {
    cost: of('cost'),
    expanded: of('expanded'),
    generated,
    stored: of('stored'),
    ms,
    fastestMs: of('fastestMs'),
    slowestMs: of('slowestMs'),
    nodesPerSecond: ms ? (generated! / ms) * 1000 : null,
    branchingFactor: mean(
      solutions
        .filter(({ length, generated }) => length > 0 && generated > 0)
        .map(({ length, generated }) => effectiveBranching(generated, length)),
    ),
    startEstimate: mean(solutions.flatMap(({ estimates }) => estimates[0]?.[1] ?? [])),
    cpuMs: of('cpuMs'),
    peakBytes: of('peakBytes') && most(solutions.map(({ peakBytes }) => peakBytes!)),
  };
}
