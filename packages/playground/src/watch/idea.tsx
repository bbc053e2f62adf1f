import { figure } from '../figures.js';
import type { Band } from '../worker/messages.js';
import { LineChart } from './line-chart.js';
import type { Moment } from './moment.js';
import { useSize } from './use-size.js';

const TITLES = {
  layers: ['States in each layer', 'solid: expanded'],
  'two-sided': ['Layers from both ends', 'start → ← goal'],
  passes: ['Expansions by bound', 'solid: repeated work'],
  'best-first': ['f of each state expanded', 'by step'],
  'depth-first': ['Depth of each expansion', 'by step'],
};

/** The chart that shows what is special about an engine. */
export function Idea({ moment: { engine, frame } }: { moment: Moment }) {
  const [title, hint] = TITLES[engine.isDepthFirst ? 'depth-first' : engine.family];
  const points = frame.samples.slice(1).map(({ step, f }) => ({ x: step, y: Math.abs(f) }));
  return (
    <section class="panel idea">
      <div class="panel-head">
        <h2>{title}</h2>
        <span class="hint">{hint}</span>
      </div>
      {engine.family === 'best-first' ? (
        <LineChart label={title} lines={[{ points }]} />
      ) : (
        <Bars label={title} bands={frame.bands} arePasses={engine.family === 'passes'} />
      )}
    </section>
  );
}

const [ABOVE, BELOW] = [16, 18];
const DIGIT = 6.8;

function Bars({ label, bands, arePasses }: { label: string; bands: Band[]; arePasses: boolean }) {
  const [ref, size = { width: 1, height: 1 }] = useSize();
  const bars = bands.map(({ level, side, expanded, other }) => ({
    name: figure(level),
    side,
    whole: arePasses ? expanded : other,
    solid: arePasses ? other : expanded,
  }));
  const tallest = Math.max(1, ...bars.map(({ whole }) => whole));
  const pitch = Math.min(52, size.width / Math.max(1, bars.length));
  const floor = size.height - BELOW;
  const heightOf = (count: number) => (count / tallest) * Math.max(0, floor - ABOVE);
  const everyOf = (texts: string[]) =>
    Math.ceil((Math.max(...texts.map(({ length }) => length)) * DIGIT + 5) / pitch);
  const namesEvery = everyOf(bars.map(({ name }) => name));
  const countsFit = everyOf([figure(tallest)]) === 1;
  const peak = bars.findIndex(({ whole }) => whole === tallest);
  const summary = bars.map(({ name, whole }) => `${name}: ${figure(whole)}`).join('; ');
  return (
    <div class="chart" ref={ref}>
      <svg
        viewBox={`0 0 ${size.width} ${size.height}`}
        role="img"
        aria-label={`${label}. ${summary}`}
      >
        <path class="axis" d={`M0 ${floor}H${size.width}`} />
        {bars.map(({ name, side, whole, solid }, at) => {
          const x =
            side === 'backward'
              ? size.width - (bars.length - at - 0.5) * pitch
              : (at + 0.5) * pitch;
          const box = (count: number) => ({
            x: x - 0.38 * pitch,
            width: 0.76 * pitch,
            y: floor - heightOf(count),
            height: heightOf(count),
          });
          const half = (figure(whole).length * DIGIT) / 2;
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
                  {figure(whole)}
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
