import { solutionsIn, type Entrant, type Grid, type InstanceRow } from './grid.js';
import { quantile } from './statistics.js';

/** How one figure of one contestant varies over the instances that all contestants solved. @inline */
export interface Spread extends Entrant {
  /** States expanded, or search time. */
  readonly figure: 'expanded' | 'ms';
  /** The least. */
  readonly least: number;
  /** A quarter of the instances lie below this. */
  readonly lowerQuartile: number;
  /** Half lie below this. */
  readonly median: number;
  /** Three quarters lie below this. */
  readonly upperQuartile: number;
  /** The greatest. */
  readonly most: number;
}

export function spreadsOf({ entrants }: Grid, common: readonly InstanceRow[]): Spread[] {
  return (['expanded', 'ms'] as const).flatMap((figure) =>
    entrants.flatMap((entrant, column) => {
      const values = solutionsIn(common, column).map((solution) => solution[figure]);
      if (values.length === 0) return [];
      const [least, lowerQuartile, median, upperQuartile, most] = [0, 0.25, 0.5, 0.75, 1].map(
        (share) => quantile(values, share),
      );
      return { ...entrant, figure, least, lowerQuartile, median, upperQuartile, most };
    }),
  );
}
