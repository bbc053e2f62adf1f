import { count, figure } from '@statespace/text';
import type { Moment } from './moment.js';

export function Counts({ moment: { engine, frame } }: { moment: Moment }) {
  const { stats, stepsBack, samples } = frame;
  const { best, lowerBound } = samples.at(-1)!;
  const { expanded, generated, stored, reopened } = stats;
  const counts = {
    expanded: count(expanded),
    ...(generated >= 0 && { generated: count(generated) }),
    ...(stepsBack > 0 && { 'led back': count(stepsBack) }),
    ...(stored >= 0 && { held: count(stored) }),
    ...(reopened > 0 && { reopened: count(reopened) }),
    ...(engine.improves && best < Infinity && { best: figure(best) }),
    ...(engine.improves && lowerBound >= 0 && { 'lower bound': figure(lowerBound) }),
  };
  return (
    <dl class="counts">
      {Object.entries(counts).map(([name, number]) => (
        <div key={name} class={name === 'led back' ? 'minor' : undefined}>
          <dt>{name}</dt>
          <dd>{number}</dd>
        </div>
      ))}
    </dl>
  );
}
