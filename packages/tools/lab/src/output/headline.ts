import { counted, hyphenated } from '@statespace/text';
import type { Summary } from '../figures/summary.js';
import type { Experiment } from '../results/run.js';
import { isOption } from '../results/sweep.js';

/** A setting as its flag spells it, such as `max-nodes 500` or `timeout 2 s`. */
function optionText(name: string, value: unknown): string {
  const [, stem, unit] = /^(.*?)(Ms|Mb)?$/s.exec(name)!;
  if (unit === 'Ms') return `${hyphenated(stem)} ${Number(value) / 1000} s`;
  return value === true ? hyphenated(stem) : `${hyphenated(stem)} ${value}${unit ? ' MiB' : ''}`;
}

/** A swept option has instances of its own for each value. This says so, after their number. */
export function forEachSize({ sweep = {} }: Experiment): string {
  const sizes = Object.keys(sweep).filter(isOption).map(hyphenated);
  return sizes.length === 0 ? '' : ` for each ${sizes.join(' and ')}`;
}

/** One line on what the puzzle's experiment was. */
export function headlineOf({ experiment }: Summary): string {
  const { instances, options, rules, limits, sweep = {} } = experiment;
  const settings = Object.entries({ ...options, ...rules, ...sweep, ...limits })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => optionText(name, value));
  return [
    counted(instances.count, 'instance') +
      (instances.depth === undefined ? '' : ` of depth ${instances.depth}`) +
      forEachSize(experiment),
    ...(instances.seed === undefined ? [] : [`seed ${instances.seed}`]),
    ...settings,
  ].join(', ');
}
