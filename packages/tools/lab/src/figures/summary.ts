import type { OptionWording } from '@statespace/core';
import type { Experiment, Machine, RunRecord } from '../results/run.js';
import { bestsOf, type Bests } from './bests.js';
import { disagreementsOf, type Disagreement } from './disagreements.js';
import { commonRows, gridOf, solutionsIn, type Grid, type InstanceRow } from './grid.js';
import { notesOn } from './notes.js';
import { pairsOf, type Pair } from './pairs.js';
import { qualityOf, type Quality } from './quality.js';
import { spreadsOf, type Spread } from './spreads.js';
import { meansOf, standingsOf, type Means, type Standing } from './standings.js';
import { groupBy } from './statistics.js';
import { sweepsOf, type SweepFigures } from './sweeps.js';
import { tablesUsedIn, type TableFigures } from './tables-used.js';
import { warningsOn } from './warnings.js';

/** The instances of one optimal depth that all contestants solved. */
export interface DepthFigures {
  /** The moves in an optimal solution. */
  readonly depth: number;
  /** How many such instances there are. */
  readonly instances: number;
  /** The means of each contestant, in their order. */
  readonly contestants: readonly Means[];
}

/** All the figures of an experiment. It is what `--format json` prints. */
export interface Summary {
  /** Whether every run gave an answer, and none disagreed. */
  readonly ok: boolean;
  /** What was compared. */
  readonly experiment: Experiment;
  /** Where. */
  readonly machines: readonly Machine[];
  /** How many runs there are. */
  readonly runs: number;
  /** How many instances all contestants solved, which is what means are taken over. */
  readonly commonInstances: number;
  /** The figures of each contestant, under each setting of the rules that are swept. */
  readonly contestants: readonly Standing[];
  /** Each contestant against each earlier one. */
  readonly pairs: readonly Pair[];
  /** The means again, by depth. */
  readonly depths: readonly DepthFigures[];
  /** The means again, at each value of whatever is swept. */
  readonly sweeps: readonly SweepFigures[];
  /** Medians and quartiles across instances. */
  readonly spreads: readonly Spread[];
  /** Costs against the optimum, if some contestant does not promise it. */
  readonly quality: readonly Quality[];
  /** The solutions in hand, finished or not, if some run was stopped with one. */
  readonly bests: readonly Bests[];
  /** The size of each large table, and the time to build it. */
  readonly tables: readonly TableFigures[];
  /** The contestants whose guarantees are refuted. */
  readonly disagreements: readonly Disagreement[];
  /** Runs that stopped, failed or are missing, overestimates that were seen, and a busy machine. */
  readonly warnings: readonly string[];
  /** How the figures were taken. */
  readonly notes: readonly string[];
}

/** Computes the figures from the runs of one experiment. */
export function summarise(runs: readonly RunRecord[]): Summary {
  return summaryOf(gridOf(runs));
}

/** `wording` is how its advice names options. */
export function summaryOf(grid: Grid, wording?: OptionWording): Summary {
  const { experiment, runs } = grid;
  const common = commonRows(grid);
  const contestants = standingsOf(grid, common);
  const disagreements = disagreementsOf(grid, wording);
  const allAnswered = runs.every(({ status }) => status === 'solved' || status === 'unsolvable');
  return {
    ok: allAnswered && disagreements.length === 0,
    experiment,
    machines: [...new Map(runs.map(({ machine }) => [JSON.stringify(machine), machine])).values()],
    runs: runs.length,
    commonInstances: common.length,
    contestants,
    pairs: pairsOf(grid),
    depths: byDepth(common),
    sweeps: sweepsOf(grid),
    spreads: spreadsOf(grid, common),
    quality: qualityOf(grid, common),
    bests: bestsOf(grid),
    tables: tablesUsedIn(grid),
    disagreements,
    warnings: warningsOn(grid, wording),
    notes: notesOn(grid, common, contestants, wording),
  };
}

function byDepth(common: readonly InstanceRow[]): DepthFigures[] {
  const known = common.filter(({ depth }) => depth !== undefined);
  return [...groupBy(known, ({ depth }) => depth!)]
    .sort(([a], [b]) => a - b)
    .map(([depth, rows]) => ({
      depth,
      instances: rows.length,
      contestants: rows[0].cells.map((_, column) => meansOf(solutionsIn(rows, column))),
    }));
}
