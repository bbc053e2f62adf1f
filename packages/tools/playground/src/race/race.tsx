import { count, counted, figure } from '@statespace/text';
import { Idea } from '../watch/idea.js';
import { LineChart } from '../watch/line-chart.js';
import { useMoment, type Moment } from '../watch/moment.js';
import { SearchCard } from '../watch/search-card.js';
import { Titled, type LegendEntry } from '../watch/titled.js';
import type { SceneryProps } from '../watch/watch.js';
import { OWN } from '../view/setup.js';
import type { Frame } from '../worker/messages.js';

const NAMES = ['A', 'B'];
const CHARTS = [
  { quantity: 'stored', title: 'States held', hint: 'by step', y: 'states', fromZero: true },
  {
    quantity: 'lowerBound',
    title: 'Lower bound',
    hint: 'if h is admissible',
    y: 'cost, if h is admissible',
    fromZero: false,
  },
  { quantity: 'best', title: 'Best cost so far', hint: 'by step', y: 'cost', fromZero: false },
] as const;

/** Two searches of one instance, expansion for expansion. */
export function Race({ view, change, reports }: SceneryProps) {
  const moments = [useMoment(reports[0]), useMoment(reports[1])];
  const frames = moments.map((moment) => moment?.frame);
  const legend = moments.map((moment, at): LegendEntry => ({
    label: `${NAMES[at]}: ${moment?.title ?? 'not begun'}`,
    look: `series-${at}`,
    mark: 'line',
  }));
  const improves = moments.some((moment) => moment?.engine.improves);
  const charts = CHARTS.filter(({ quantity }) => improves || quantity !== 'best');
  const deepening = moments.findIndex((moment) => moment?.engine.groupsBy === 'passes');
  return (
    <div class="race">
      {reports.map((report, at) => (
        <SearchCard
          key={at}
          {...{ view, change, report }}
          moment={moments[at]}
          isQuiet
          contestant={view.contestants[at]}
          position={at}
        />
      ))}
      <section class="panel scoreboard" aria-label="The race so far">
        <div>
          <h2>Standing</h2>
          <p role="status">{standing(frames[0], frames[1])}</p>
          <p class="hint">
            {moments.map((moment, at) => moment && aboutBound(moment, NAMES[at])).join(' ')}
          </p>
        </div>
        {charts.map(({ quantity, title, hint, y, fromZero }) => (
          <Titled key={quantity} {...{ title, hint, legend }} axes={{ x: 'step', y }}>
            <LineChart
              label={title}
              fromZero={fromZero}
              lines={frames.map((frame, at) => ({
                name: NAMES[at],
                points: (frame?.samples ?? []).map((one) => ({ x: one.step, y: one[quantity] })),
              }))}
            />
          </Titled>
        ))}
        {deepening >= 0 && <Idea moment={moments[deepening]!} owner={NAMES[deepening]} />}
      </section>
    </div>
  );
}

/** Why a search's line in the chart of lower bounds is missing or flat, if it is. */
function aboutBound({ engine, scene, frame: { samples } }: Moment, name: string): string {
  const [first, last] = [samples[0].lowerBound, samples.at(-1)!.lowerBound];
  if (Number.isNaN(last)) {
    return `${name} proves no lower bound${engine.isBare ? '' : ', since its heuristic overestimates'}.`;
  }
  if (engine.guarantee === 'fewest-moves' && samples.length > 2 && last === 0) {
    return `${name} counts moves, so it proves no bound on the cost.`;
  }
  const isFlat = scene.setup.engine === OWN && samples.length > 1 && first === last;
  return isFlat ? `${name}’s lower bound rises only when its code calls run.prove.` : '';
}

function standing(a: Frame | undefined, b: Frame | undefined): string {
  if (!a || !b) return '';
  if (!a.ending && !b.ending) return 'At each step, both searches expand one state.';
  if (!a.ending?.solution || !b.ending?.solution || a.ending.isCutShort || b.ending.isCutShort) {
    const [first, second] = [a, b].map(({ ending }) => ending?.outcome ?? 'is still searching');
    return `A ${first}. B ${second}.`;
  }
  const [costA, costB] = [a.ending.solution.cost, b.ending.solution.cost].map(figure);
  return [
    costA === costB
      ? `Both paths cost ${costA}.`
      : `The costs differ: ${costA} for A, ${costB} for B.`,
    compared('expanded', a.stats.expanded, b.stats.expanded),
    Number.isNaN(a.stats.stored + b.stats.stored)
      ? ''
      : compared('held', a.stats.stored, b.stats.stored),
  ].join(' ');
}

function compared(verb: string, a: number, b: number): string {
  if (a === b) return `Both ${verb} ${counted(a, 'state')}.`;
  const [fewer, more] = [Math.min(a, b), Math.max(a, b)];
  return `${NAMES[a < b ? 0 : 1]} ${verb} fewer states: ${count(fewer)} against ${count(more)}.`;
}
