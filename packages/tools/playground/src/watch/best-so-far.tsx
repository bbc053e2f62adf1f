// What is shown of a search that goes on past its first solution.
import { counted } from '@statespace/text';
import { LineChart } from './line-chart.js';
import type { Moment } from './moment.js';
import { Titled } from './titled.js';

const LINES = [
  ['best', 'best'],
  ['lowerBound', 'lower bound'],
] as const;

export function BoundsChart({ moment }: { moment: Moment }) {
  const { frame } = moment;
  const title = 'Best cost and lower bound';
  return (
    <Titled title={title} hint="by step" about={moment.title} axes={{ x: 'step', y: 'cost' }}>
      <LineChart
        label={title}
        lines={LINES.map(([quantity, name]) => ({
          name,
          points: frame.samples.map((sample) => ({ x: sample.step, y: sample[quantity] })),
        }))}
      />
    </Titled>
  );
}

export function BestSoFar({ moment: { frame } }: { moment: Moment }) {
  const [best] = frame.improvements;
  return (
    <p class="best-so-far" title={best?.moves}>
      {best ? `Best so far, ${best.size}: ${best.moves}` : 'No solution yet.'}
    </p>
  );
}

export function SolutionsFound({ moment: { frame } }: { moment: Moment }) {
  return (
    <section class="panel frontier solutions-found">
      <div class="panel-head">
        <h2>Solutions found</h2>
        <span class="hint">{frame.improvements.length > 0 ? 'the latest first' : 'none'}</span>
      </div>
      <div class="scroller" tabIndex={0} role="group" aria-label="Solutions found">
        {frame.improvements.map((one) => (
          <p key={one.cost}>
            <strong>{one.size}</strong>{' '}
            <span class="hint">after {counted(one.step, 'expansion')}</span>
            <code>{one.moves}</code>
          </p>
        ))}
      </div>
    </section>
  );
}
