import { exceeds } from '@statespace/core';
import { promisesLeastCost } from '@statespace/solver';
import type { RunRecord } from '../results/run.js';
import { type Entrant, type Grid, type InstanceRow } from './grid.js';
import { mean, most } from './statistics.js';

/** A contestant's solutions against the optimum, where all solved an instance and that is known. @inline */
export interface Quality extends Entrant {
  /** How many such instances there are. */
  readonly instances: number;
  /** Those on which it found the least cost. */
  readonly optimal: number;
  /** The mean of its cost over the least cost. An instance whose least cost is 0 has no ratio. */
  readonly meanRatio: number;
  /** The greatest of those ratios. */
  readonly worstRatio: number;
  /** The mean states that it expanded on those instances. */
  readonly expanded: number;
}

/** Whether it gave a solution without promising that none costs less. */
export const mayNotBeOptimal = ({ status, guarantee, weighted }: RunRecord): boolean =>
  status === 'solved' && !promisesLeastCost(guarantee, weighted);

/** There is nothing to tell if every contestant promised the least cost. */
export function qualityOf({ entrants, runs }: Grid, common: readonly InstanceRow[]): Quality[] {
  if (!runs.some(mayNotBeOptimal)) return [];
  return entrants.flatMap((entrant, column) => {
    const known = common.flatMap(({ cells, distance }) => {
      const { solution } = cells[column];
      return solution && distance !== undefined ? { ...solution, distance } : [];
    });
    const ratios = known.flatMap(({ cost, distance }) => (distance > 0 ? cost / distance : []));
    if (ratios.length === 0) return [];
    return {
      ...entrant,
      instances: known.length,
      optimal: known.filter(({ cost, distance }) => !exceeds(cost, distance)).length,
      meanRatio: mean(ratios)!,
      worstRatio: most(ratios),
      expanded: mean(known.map(({ expanded }) => expanded))!,
    };
  });
}
