import { only } from '../results/sweep.js';
import { commonRows, solutionsIn, type Entrant, type Grid } from './grid.js';
import { meansOf, type Means } from './standings.js';

/** One contestant at one value of a swept option or rule. `rules` holds any others that are swept. @inline */
export interface SweepFigures extends Entrant, Means {
  /** The name of the option or rule, as in `size` or `goalTest`. */
  readonly parameter: string;
  /** Its value. */
  readonly value: string;
  /** The instances that it ran on. */
  readonly tried: number;
  /** Those that it solved. */
  readonly solved: number;
  /** Those that all contestants solved, which is what the means are over. */
  readonly instances: number;
}

/** A contestant that solves nothing of one size is ignored in choosing that size's common rows. */
export function sweepsOf(grid: Grid): SweepFigures[] {
  return Object.entries(grid.experiment.sweep ?? {}).flatMap(([parameter, values]) =>
    values.flatMap((value) => {
      const rows = grid.rows.filter(({ options }) => (options[parameter] ?? value) === value);
      const common = commonRows({ ...grid, rows });
      return grid.entrants.flatMap(({ rules = {}, ...contestant }, column) => {
        if ((rules[parameter] ?? value) !== value) return [];
        const others = only(rules, (name) => name !== parameter);
        return {
          parameter,
          value,
          ...contestant,
          ...(Object.keys(others).length > 0 && { rules: others }),
          tried: rows.filter(({ cells }) => cells[column].runs.length > 0).length,
          solved: solutionsIn(rows, column).length,
          instances: common.length,
          ...meansOf(solutionsIn(common, column)),
        };
      });
    }),
  );
}
