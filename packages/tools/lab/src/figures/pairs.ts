import { labelsOf, type Grid, type InstanceRow, type Solution } from './grid.js';
import { geometricRatio, type Ratio } from './statistics.js';

/** Two contestants, over the instances that both solved. Ratios are `a`'s figure over `b`'s. */
export interface Pair {
  /** The one that comes later in the experiment: its engine, then its heuristic. */
  readonly a: string;
  /** The one that it is measured against. */
  readonly b: string;
  /** How many instances both solved. */
  readonly instances: number;
  /** States expanded. */
  readonly expanded: Ratio | null;
  /** States generated. */
  readonly generated: Ratio | null;
  /** Search time. */
  readonly ms: Ratio | null;
}

export function solvedByBoth(
  rows: readonly InstanceRow[],
  a: number,
  b: number,
): [Solution, Solution][] {
  return rows.flatMap(({ cells }) => {
    const [ofA, ofB] = [cells[a].solution, cells[b].solution];
    return ofA && ofB ? [[ofA, ofB] as [Solution, Solution]] : [];
  });
}

export function pairsOf(grid: Grid): Pair[] {
  const labels = labelsOf(grid);
  const pairs: Pair[] = [];
  for (let a = 1; a < labels.length; a++) {
    for (let b = 0; b < a; b++) {
      const both = solvedByBoth(grid.rows, a, b);
      const ratioOf = (figure: 'expanded' | 'generated' | 'ms') =>
        geometricRatio(both.map(([ofA, ofB]) => [ofA[figure], ofB[figure]]));
      pairs.push({
        a: labels[a],
        b: labels[b],
        instances: both.length,
        expanded: ratioOf('expanded'),
        generated: ratioOf('generated'),
        ms: ratioOf('ms'),
      });
    }
  }
  return pairs;
}
