import { counted, figure } from '../figures.js';
import { titleOf } from '../view/view.js';
import { LineChart } from '../watch/line-chart.js';
import { useMoment } from '../watch/moment.js';
import { SearchCard } from '../watch/search-card.js';
import type { SceneryProps } from '../watch/watch.js';
import type { Frame } from '../worker/messages.js';

const NAMES = ['A', 'B'];
const CHARTS = [
  { quantity: 'stored', title: 'States held', hint: 'by step', fromZero: true },
  {
    quantity: 'lowerBound',
    title: 'Lower bound on the cost',
    hint: 'if h never overestimates',
    fromZero: false,
  },
] as const;

/** Two searches of one instance, expansion for expansion. */
export function Race({ view, change, reports }: SceneryProps) {
  const moments = [useMoment(reports[0], undefined), useMoment(reports[1], undefined)];
  const frames = moments.map((moment) => moment?.frame);
  return (
    <div class="race">
      {reports.map((report, at) => (
        <SearchCard
          key={at}
          {...{ view, change, report }}
          moment={moments[at]}
          isQuiet
          title={
            <>
              <b class={`badge series-${at}`}>{NAMES[at]}</b>{' '}
              {titleOf(view.puzzle, view.contestants[at])}
            </>
          }
        />
      ))}
      <section class="panel scoreboard" aria-label="The race so far">
        <div>
          <h2>Standing</h2>
          <p role="status">{standing(frames[0], frames[1])}</p>
        </div>
        {CHARTS.map(({ quantity, title, hint, fromZero }) => (
          <div key={quantity}>
            <h2>
              {title} <span class="hint">{hint}</span>
            </h2>
            <LineChart
              label={title}
              fromZero={fromZero}
              lines={frames.map((frame, at) => ({
                name: NAMES[at],
                points: (frame?.samples ?? []).map((one) => ({ x: one.step, y: one[quantity] })),
              }))}
            />
          </div>
        ))}
      </section>
    </div>
  );
}

function standing(a: Frame | undefined, b: Frame | undefined): string {
  if (!a || !b) return '';
  if (!a.ending && !b.ending) return 'At each step, both searches expand one state.';
  if (!a.ending?.solution || !b.ending?.solution) {
    const outcomeOf = ({ ending, step }: Frame) =>
      ending
        ? `${ending.solution ? 'finished' : 'ended with no solution'} after ${counted(step, 'expansion')}`
        : 'is still searching';
    return `A ${outcomeOf(a)}. B ${outcomeOf(b)}.`;
  }
  const [costA, costB] = [a.ending.solution.cost, b.ending.solution.cost].map(figure);
  return [
    costA === costB
      ? `Both paths cost ${costA}.`
      : `The costs differ: ${costA} for A, ${costB} for B.`,
    compared('expanded', a.stats.expanded, b.stats.expanded),
    compared('held', a.stats.stored, b.stats.stored),
  ].join(' ');
}

function compared(verb: string, a: number, b: number): string {
  if (a === b) return `Both ${verb} ${counted(a, 'state')}.`;
  const [fewer, more] = [Math.min(a, b), Math.max(a, b)];
  return `${NAMES[a < b ? 0 : 1]} ${verb} fewer states: ${figure(fewer)} against ${figure(more)}.`;
}
