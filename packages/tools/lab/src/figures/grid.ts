// Runs arranged as a grid: a row for each instance, a column for each contestant. A swept
// option multiplies the rows, and a swept rule the columns.
import { exceeds, InputError } from '@statespace/core';
import {
  contestantKey,
  experimentsOf,
  labelOf,
  settingText,
  solutionOf,
  type Contestant,
  type Experiment,
  type RunRecord,
} from '../results/run.js';
import {
  isOption,
  isRule,
  keyOf,
  only,
  settingOf,
  settingsIn,
  type Setting,
} from '../results/sweep.js';
import { runsPlanned, wholeOf } from '../results/merge-experiments.js';
import { groupBy, least, median, most } from './statistics.js';

/** A contestant under one setting of the course rules. @inline */
export interface Entrant extends Contestant {
  /** Its values of the rules that are swept, if any are. */
  readonly rules?: Readonly<Record<string, string>>;
}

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
  readonly cpuMs?: number;
  readonly peakBytes?: number;
  readonly estimates: NonNullable<RunRecord['estimates']>;
}

export interface Cell {
  /** Its repetitions. There are none if it has not been run. */
  readonly runs: readonly RunRecord[];
  readonly solution?: Solution;
}

export interface InstanceRow {
  readonly name: string;
  /** Its values of the options that are swept. */
  readonly options: Setting;
  /** In the order of the entrants. */
  readonly cells: readonly Cell[];
  /** The moves in an optimal solution, if generation or an optimal engine has shown them. */
  readonly depth?: number;
  /** The least cost, if an engine that guarantees it found it. */
  readonly distance?: number;
}

export interface Grid {
  readonly experiment: Experiment;
  readonly runs: readonly RunRecord[];
  /** How many runs the experiment has once it is complete. */
  readonly planned: number;
  readonly entrants: readonly Entrant[];
  readonly rows: readonly InstanceRow[];
}

export function gridOf(runs: readonly RunRecord[]): Grid {
  if (runs.length === 0) throw new InputError('there are no runs to report on');
  const stages = experimentsOf(runs);
  const experiment = wholeOf(stages, runs);
  const [sizes, ruleSets] = [isOption, isRule].map((kind) => only(experiment.sweep ?? {}, kind));
  const keyFor = (contestant: Contestant, rules: Setting = {}) =>
    contestantKey(contestant) + keyOf(rules);
  const entrants = experiment.contestants.flatMap((contestant) =>
    settingsIn(ruleSets).map((rules): Entrant =>
      Object.keys(rules).length > 0 ? { ...contestant, rules } : contestant,
    ),
  );

  const inOrder = runs.toSorted((a, b) => a.index - b.index || a.repeat - b.repeat);
  const bySize = groupBy(inOrder, (run) => keyOf(settingOf(run.experiment, sizes)));
  const rows = settingsIn(sizes).flatMap((options) => {
    const byIndex = groupBy(bySize.get(keyOf(options)) ?? [], (run) => run.index);
    return [...byIndex.values()].map((ofInstance): InstanceRow => {
      const byEntrant = groupBy(ofInstance, (run) =>
        keyFor(run, settingOf(run.experiment, ruleSets)),
      );
      return {
        name: [ofInstance[0].instance, ...settingText(options)].join(' of '),
        options,
        cells: entrants.map((entrant) =>
          cellOf(byEntrant.get(keyFor(entrant, entrant.rules)) ?? []),
        ),
        ...optimumOf(ofInstance),
      };
    });
  });
  return { experiment, runs, planned: runsPlanned(stages, experiment), entrants, rows };
}

export const labelsOf = ({ entrants }: Grid): string[] => entrants.map(labelOf);

function cellOf(runs: readonly RunRecord[]): Cell {
  if (runs.length === 0 || runs.some((run) => run.status !== 'solved')) return { runs };
  const times = runs.map((run) => run.stats!.ms);
  const middle = (figure: (run: RunRecord) => number) => median(runs.map(figure));
  // Runs from before these were recorded lack them.
  const ifKnown = (name: 'cpuMs' | 'peakBytes') =>
    runs.every((run) => run[name] !== undefined) ? middle((run) => run[name]!) : undefined;
  const solution = {
    cost: middle((run) => run.cost!),
    length: middle((run) => run.moves!.length),
    expanded: middle((run) => run.stats!.expanded),
    generated: middle((run) => run.stats!.generated),
    stored: middle((run) => run.stats!.stored),
    ms: median(times),
    fastestMs: least(times),
    slowestMs: most(times),
    cpuMs: ifKnown('cpuMs'),
    peakBytes: ifKnown('peakBytes'),
    estimates: runs[0].estimates ?? [],
  };
  return { runs, solution };
}

function optimumOf(runs: readonly RunRecord[]): Pick<InstanceRow, 'depth' | 'distance'> {
  const solved = runs.filter((run) => run.status === 'solved');
  const cheapest = least(runs.flatMap((run) => solutionOf(run)?.cost ?? []));
  const promising = solved.filter((run) => run.guarantee !== 'none');
  const depth =
    runs[0].depth ??
    (promising.length > 0 ? least(promising.map((run) => run.moves!.length)) : undefined);
  if (!runs.some((run) => run.weighted) && depth !== undefined)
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
export function commonRows({ rows, entrants }: Grid): InstanceRow[] {
  const columns = [...entrants.keys()].filter((column) =>
    rows.some((row) => row.cells[column].solution),
  );
  if (columns.length === 0) return [];
  return rows.filter((row) => columns.every((column) => row.cells[column].solution));
}

export const solutionsIn = (rows: readonly InstanceRow[], column: number): Solution[] =>
  rows.flatMap((row) => row.cells[column].solution ?? []);
