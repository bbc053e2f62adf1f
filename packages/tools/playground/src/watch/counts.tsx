import { count } from '@statespace/text';
import type { Frame } from '../worker/messages.js';

export function Counts({ frame: { stats, stepsBack } }: { frame: Frame }) {
  const { expanded, generated, stored, reopened } = stats;
  const counts = {
    expanded,
    generated,
    ...(stepsBack > 0 && { 'led back': stepsBack }),
    ...(stored >= 0 && { held: stored }),
    ...(reopened > 0 && { reopened }),
  };
  return (
    <dl class="counts">
      {Object.entries(counts).map(([name, number]) => (
        <div key={name} class={name === 'led back' ? 'minor' : undefined}>
          <dt>{name}</dt>
          <dd>{count(number)}</dd>
        </div>
      ))}
    </dl>
  );
}
