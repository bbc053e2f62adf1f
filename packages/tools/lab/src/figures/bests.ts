// The solutions that contestants had in hand, whether or not they finished.
import { solutionOf, type RunRecord } from '../results/run.js';
import type { Cell, Entrant, Grid } from './grid.js';
import { least, mean, median } from './statistics.js';

/** A contestant's best solutions, over the instances on which it found any. @inline */
export interface Bests extends Entrant {
  /** The instances that it ran on. */
  readonly tried: number;
  /** Those on which it had a solution in every repetition, finished or not. */
  readonly found: number;
  /** Those of them on which it was stopped, and which therefore do not count as solved. */
  readonly unfinished: number;
  /** The mean cost. */
  readonly cost: number | null;
  /** The mean of its cost over the least that any contestant found on the same instance. */
  readonly meanRatio: number | null;
  /** The mean of the bounds that it proved on the unfinished ones. */
  readonly lowerBound: number | null;
  /** The mean time to its first solution. */
  readonly firstMs: number | null;
}

export const hasSolution = ({ runs }: Cell): boolean => runs.length > 0 && runs.every(solutionOf);

export const isUnfinished = (cell: Cell): boolean => hasSolution(cell) && !cell.solution;

/** Pairs of a time and a cost, for a run that has a solution. Most engines have only their last. */
export const improvementsOf = (run: RunRecord): NonNullable<RunRecord['improvements']> =>
  run.improvements?.length ? run.improvements : [[run.stats?.ms ?? 0, solutionOf(run)!.cost]];

/** There is nothing to tell unless some run was stopped with a solution. */
export function bestsOf({ entrants, rows, runs }: Grid): Bests[] {
  if (!runs.some(({ best }) => best)) return [];
  return entrants.map((entrant, column) => {
    const found = rows.flatMap(({ cells }) => {
      const cell = cells[column];
      if (!hasSolution(cell)) return [];
      const middle = (figure: (run: RunRecord) => number) => median(cell.runs.map(figure));
      return {
        isUnfinished: isUnfinished(cell),
        cost: middle((run) => solutionOf(run)!.cost),
        cheapest: least(
          cells.flatMap(({ runs }) => runs.flatMap((run) => solutionOf(run)?.cost ?? [])),
        ),
        lowerBound: middle(
          (run) => run.lowerBound ?? (run.guarantee === 'least-cost' ? run.cost! : 0),
        ),
        firstMs: middle((run) => improvementsOf(run)[0][0]),
      };
    });
    const unfinished = found.filter(({ isUnfinished }) => isUnfinished);
    return {
      ...entrant,
      tried: rows.filter(({ cells }) => cells[column].runs.length > 0).length,
      found: found.length,
      unfinished: unfinished.length,
      cost: mean(found.map(({ cost }) => cost)),
      meanRatio: mean(found.flatMap(({ cost, cheapest }) => (cheapest > 0 ? cost / cheapest : []))),
      lowerBound: mean(unfinished.map(({ lowerBound }) => lowerBound)),
      firstMs: mean(found.map(({ firstMs }) => firstMs)),
    };
  });
}
