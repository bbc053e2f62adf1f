import type { Stats } from '@statespace/core';
import { figure } from '../figures.js';

export function Counts({ stats }: { stats: Stats }) {
  const { expanded, generated, stored, reopened } = stats;
  const counts = { expanded, generated, held: stored, ...(reopened > 0 && { reopened }) };
  return (
    <dl class="counts">
      {Object.entries(counts).map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure(count)}</dd>
        </div>
      ))}
    </dl>
  );
}
