import { badOption } from '@statespace/text/advice';

const DEEPEST = 1_000_000;

/** How many instances each depth gets, shallowest first: `count` in all, as evenly as can be. */
export function quotasFor(depths: string, count: number): Map<number, number> {
  const list = [...new Set(depths.split(',').flatMap(depthsIn))].sort((a, b) => a - b);
  const quotas = new Map<number, number>();
  for (let instance = 0; instance < count; instance++) {
    const depth = list[Math.floor(((instance + 0.5) * list.length) / count)];
    quotas.set(depth, (quotas.get(depth) ?? 0) + 1);
  }
  return quotas;
}

function depthsIn(item: string): number[] {
  const [, low, high = low, step = '1'] = /^\s*(\d+)(?:\.\.(\d+)(?::(\d+))?)?\s*$/.exec(item) ?? [];
  const [from, to, by] = [low, high, step].map(Number);
  if (!(from <= to && to <= DEEPEST && by > 0)) {
    throw badOption(
      'depth',
      `give a number of moves (20), a range (6..28), a range with a step (6..28:2) ` +
        `or a list (10,20), not "${item}"`,
    );
  }
  return Array.from({ length: Math.floor((to - from) / by) + 1 }, (_, at) => from + at * by);
}
