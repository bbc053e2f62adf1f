import { count, figure } from '@statespace/text';
import type { Band } from '../worker/messages.js';
import { LineChart } from './line-chart.js';
import type { Moment } from './moment.js';
import { Titled, type LegendEntry } from './titled.js';
import { useSize } from './use-size.js';

function titlesFor({
  groupsBy,
  ranksBy,
  searchesBackward,
  duplicates,
}: Moment['engine']): [string, string] {
  if (groupsBy === 'passes') return ['Work by bound', 'solid: repeated'];
  if (ranksBy === 'f') return ['f of each state expanded', 'by step'];
  if (!groupsBy) return ['Depth of each expansion', 'by step'];
  if (searchesBackward) return ['Layers from both ends', 'start → ← goal'];
  const hasCopies = duplicates !== 'generated';
  return [
    hasCopies ? 'Nodes in each layer, copies too' : 'States in each layer',
    'solid: expanded',
  ];
}

/** The names of the axes and the legend, for a saved chart. */
function keyFor({ groupsBy, ranksBy, searchesBackward }: Moment['engine']) {
  if (!groupsBy) return { axes: { x: 'step', y: ranksBy === 'f' ? 'f' : 'depth' } };
  const bars = (look: string, solid: string, whole: string): LegendEntry[] => [
    { look, mark: 'solid', label: solid },
    { look, mark: 'whole', label: whole },
  ];
  if (groupsBy === 'passes') {
    const legend = bars('bar', 'expanded in an earlier pass too', 'new in this pass');
    return { axes: { x: 'bound', y: 'expansions' }, legend };
  }
  const legend = searchesBackward
    ? [
        ...bars('bar', 'expanded from the start', 'waiting'),
        ...bars('bar backward', 'expanded from the goal', 'waiting'),
      ]
    : bars('bar', 'expanded', 'waiting');
  return { axes: { x: 'layer (+ marks an unfinished one)', y: 'nodes' }, legend };
}

/** The chart that shows what is special about an engine. */
export function Idea({ moment, owner }: { moment: Moment; owner?: string }) {
  const { engine, frame } = moment;
  const { groupsBy, ranksBy } = engine;
  const [subject, hint] = titlesFor(engine);
  const title = owner ? `${owner}: ${subject}` : subject;
  const isUnfinished = frame.bands.some((band) => band.isUnfinished);
  const points = frame.samples
    .slice(1)
    .map(({ step, f, depth }) => ({ x: step, y: ranksBy === 'f' ? f : depth }));
  return (
    <Titled
      title={title}
      about={moment.title}
      {...keyFor(engine)}
      hint={isUnfinished ? `${hint}; + marks an unfinished layer` : hint}
    >
      {groupsBy ? (
        <Bars label={title} bands={frame.bands} arePasses={groupsBy === 'passes'} />
      ) : (
        <LineChart label={title} lines={[{ points }]} />
      )}
    </Titled>
  );
}

const [ABOVE, BELOW] = [16, 18];
const DIGIT = 6.8;

function Bars({ label, bands, arePasses }: { label: string; bands: Band[]; arePasses: boolean }) {
  const [ref, size = { width: 1, height: 1 }] = useSize();
  const bars = bands.map(({ level, side, expanded, other, isUnfinished }) => ({
    tally: count(arePasses ? expanded : other) + (isUnfinished ? '+' : ''),
    name: figure(level),
    side,
    whole: arePasses ? expanded : other,
    solid: arePasses ? other : expanded,
  }));
  const tallest = Math.max(1, ...bars.map(({ whole }) => whole));
  const pitch = Math.min(52, size.width / Math.max(1, bars.length));
  const floor = size.height - BELOW;
  const heightOf = (number: number) => (number / tallest) * Math.max(0, floor - ABOVE);
  const everyOf = (texts: string[]) =>
    Math.ceil((Math.max(...texts.map(({ length }) => length)) * DIGIT + 5) / pitch);
  const namesEvery = everyOf(bars.map(({ name }) => name));
  const countsFit = everyOf(bars.map(({ tally }) => tally)) === 1;
  const peak = bars.findIndex(({ whole }) => whole === tallest);
  const summary = bars.map(({ name, tally }) => `${name}: ${tally}`).join('; ');
  return (
    <div class="chart" ref={ref}>
      <svg
        viewBox={`0 0 ${size.width} ${size.height}`}
        role="img"
        aria-label={`${label}. ${summary}`}
      >
        <path class="axis" d={`M0 ${floor}H${size.width}`} />
        {bars.map(({ name, side, whole, solid, tally }, at) => {
          const x =
            side === 'backward'
              ? size.width - (bars.length - at - 0.5) * pitch
              : (at + 0.5) * pitch;
          const box = (number: number) => ({
            x: x - 0.38 * pitch,
            width: 0.76 * pitch,
            y: floor - heightOf(number),
            height: heightOf(number),
          });
          const half = (tally.length * DIGIT) / 2;
          return (
            <g key={at} class={`bar ${side ?? ''}`}>
              <rect class="whole" {...box(whole)} />
              <rect class="solid" {...box(solid)} />
              {(countsFit || at === peak) && (
                <text
                  class="count"
                  x={Math.max(half, Math.min(size.width - half, x))}
                  y={floor - heightOf(whole) - 8}
                >
                  {tally}
                </text>
              )}
              {at % namesEvery === 0 && (
                <text x={x} y={floor + 10}>
                  {name}
                </text>
              )}
            </g>
          );
        })}
      </svg>
    </div>
  );
}
