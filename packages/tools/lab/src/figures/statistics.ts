import jStat from 'jstat';

/** A geometric mean of ratios. */
export interface Ratio {
  /** The geometric mean. */
  readonly mean: number;
  /** Its 95% confidence interval, or `null` if there is only one ratio. */
  readonly interval: readonly [number, number] | null;
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
export const least = (values: readonly number[]): number =>
  values.reduce((a, b) => Math.min(a, b), Infinity);
export const most = (values: readonly number[]): number =>
  values.reduce((a, b) => Math.max(a, b), -Infinity);

export function mean(values: readonly number[]): number | null {
  return values.length === 0 ? null : sum(values) / values.length;
}

/** Interpolates linearly between the two nearest values, as R and pandas do. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below * (1 - (place % 1)) + above * (place % 1);
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/**
 * The geometric mean of a / b over pairs, with Student's t interval on the logarithms. A pair with
 * a zero has no logarithm, and is left out.
 */
export function geometricRatio(pairs: readonly (readonly [number, number])[]): Ratio | null {
  const logs = pairs.filter(([a, b]) => a > 0 && b > 0).map(([a, b]) => Math.log(a / b));
  const centre = mean(logs);
  if (centre === null) return null;
  if (logs.length === 1) return { mean: Math.exp(centre), interval: null };
  const variance = sum(logs.map((log) => (log - centre) ** 2)) / (logs.length - 1);
  const margin = jStat.studentt.inv(0.975, logs.length - 1) * Math.sqrt(variance / logs.length);
  return {
    mean: Math.exp(centre),
    interval: [Math.exp(centre - margin), Math.exp(centre + margin)],
  };
}

/** What a ratio's interval allows one to say. */
export function verdictOn(ratio: Ratio | null): 'fewer' | 'more' | 'same' | 'unclear' {
  if (!ratio?.interval) return 'unclear';
  const [low, high] = ratio.interval;
  return high < 1 ? 'fewer' : low > 1 ? 'more' : low === high ? 'same' : 'unclear';
}

/** The b for which a uniform tree of this depth has that many nodes: b + b² + … + b^depth. */
export function effectiveBranching(generated: number, depth: number): number {
  const nodesAt = (b: number) => (b === 1 ? depth : (b * (b ** depth - 1)) / (b - 1));
  let low = 0;
  let high = Math.max(1, generated) ** (1 / depth);
  while (high - low > high * 1e-9 && high > 1e-9) {
    const middle = (low + high) / 2;
    if (nodesAt(middle) < generated) low = middle;
    else high = middle;
  }
  return high;
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
