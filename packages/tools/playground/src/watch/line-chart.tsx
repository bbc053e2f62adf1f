import type { Point } from '@statespace/teach/drawing';
import { scaleLinear } from 'd3-scale';
import { count, figure } from '@statespace/text';
import { useSize } from './use-size.js';

interface Props {
  label: string;
  /** A line's `name` is written at its end: in a disc if it is a letter, or else beside it. */
  lines: { points: Point[]; name?: string }[];
  fromZero?: boolean;
}

const MARGIN = { top: 12, right: 28, bottom: 20 };
const FEWEST_STEPS = 10;
const TIP = 9;
const NAME_GAP = 13;

/** Quantities against the step of a search. */
export function LineChart({ label, lines, fromZero }: Props) {
  const [ref, size = { width: 1, height: 1 }] = useSize();
  const drawn = lines.map((line) => ({
    ...line,
    points: line.points.filter(({ y }) => Number.isFinite(y)),
  }));
  const all = drawn.flatMap(({ points }) => points);
  const heights = all.length > 0 ? all.map(({ y }) => y) : [0];
  const lowest = fromZero ? 0 : Math.floor(Math.min(...heights));
  const ticks = Math.max(3, size.height / 60);
  const y = scaleLinear(
    [lowest, Math.max(lowest + 2, ...heights)],
    [size.height - MARGIN.bottom, MARGIN.top],
  ).nice(ticks);
  const levels = y.ticks(ticks).filter(Number.isInteger);
  const left = 12 + 7 * Math.max(...levels.map((level) => count(level).length));
  const x = scaleLinear(
    [0, Math.max(FEWEST_STEPS, ...all.map(({ x }) => x))],
    [left, size.width - MARGIN.right],
  );
  const tips = drawn.map(({ points }) =>
    points
      .slice(-1)
      .map((last) => ({ x: x(last.x), y: y(last.y) }))
      .at(0),
  );
  const [first, second] = tips;
  const hasDiscs = lines.every(({ name }) => name?.length === 1);
  if (hasDiscs && first && second && Math.hypot(first.x - second.x, first.y - second.y) < 1.5 * TIP)
    second.x = first.x + 2 * TIP;
  // The second name goes below its line, which may have risen at the very last step. At the foot of
  // the chart there is no room, so it goes above.
  const below = second ? (y(drawn[1].points.at(-2)?.y ?? NaN) || second.y) + NAME_GAP : 0;
  const hasRoomBelow = second && below < size.height - MARGIN.bottom;
  const nameOffsets = [-NAME_GAP, hasRoomBelow ? below - second.y : -NAME_GAP];
  const summary = drawn.map(
    ({ name = 'Now', points }) =>
      `${name}: ${points.length > 0 ? figure(points.at(-1)!.y) : 'none'}`,
  );
  return (
    <div class="chart" ref={ref}>
      <svg
        viewBox={`0 0 ${size.width} ${size.height}`}
        role="img"
        aria-label={`${label}. ${summary.join('; ')}`}
      >
        {levels.map((level) => (
          <g key={level}>
            <path class="axis" d={`M${left} ${y(level)}H${size.width - MARGIN.right}`} />
            <text class="level" x={left - 6} y={y(level)}>
              {count(level)}
            </text>
          </g>
        ))}
        {x.ticks(size.width / 110).map((step) => (
          <text key={step} x={x(step)} y={size.height - 7}>
            {count(step)}
          </text>
        ))}
        {drawn.map(
          ({ points }, at) =>
            points.length > 0 && (
              <path
                key={at}
                class={`series series-${at}`}
                d={`M${x(points[0].x)} ${y(points[0].y)}${points.map((point) => `H${x(point.x)}V${y(point.y)}`).join('')}`}
              />
            ),
        )}
        {tips.map(
          (tip, at) =>
            tip && (
              <g key={at} class={`tip series-${at}`} transform={`translate(${tip.x} ${tip.y})`}>
                <circle r={hasDiscs ? TIP : 4} />
                <text class={hasDiscs ? undefined : 'line-name'} y={hasDiscs ? 0 : nameOffsets[at]}>
                  {lines[at].name}
                </text>
              </g>
            ),
        )}
      </svg>
    </div>
  );
}
