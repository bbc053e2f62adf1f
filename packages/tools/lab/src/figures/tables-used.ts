import { contestantKey, distinct, type Contestant, type TableUsed } from '../results/run.js';
import type { Grid } from './grid.js';

/** A table that a contestant used. @inline */
export interface TableFigures extends Contestant, TableUsed {
  /** The values of the swept options that it was for, if any are swept. */
  readonly options?: Readonly<Record<string, string>>;
}

/** Every process of a contestant reports its tables anew. */
export function tablesUsedIn({ rows }: Grid): TableFigures[] {
  const all = rows.flatMap(({ options, cells }) =>
    cells
      .flatMap(({ runs }) => runs)
      .flatMap(({ engine, heuristic, tables = [] }) =>
        tables.map((table) => ({
          engine,
          heuristic,
          ...(Object.keys(options).length > 0 && { options }),
          ...table,
        })),
      ),
  );
  return distinct(all, (one) =>
    JSON.stringify([contestantKey(one), one.options, one.name, one.bytes, one.states]),
  );
}
