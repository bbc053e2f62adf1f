// A map's costs, as shades of one colour.
import type { GridMap } from '@statespace/grid';
import { figure } from '@statespace/text';

/** On a larger map a cell is too small to hold its number. */
const MOST_NUMBERED_CELLS = 1000;
const SHADES = 16;
/** The search must still show through the dearest ground. */
const DARKEST = 0.55;

/** The cheapest ground is clear. The dearest has the full shade only at 9, so that a brush keeps its shade. */
export function shadeOf(cost: number, least = 1, most = 9): number {
  return (DARKEST * Math.ceil(SHADES * ((cost - least) / (most - least)) ** 0.75)) / SHADES;
}

export function Terrain({ map: { costs, width, height } }: { map: GridMap }) {
  if (!costs) return null;
  const cells = costs
    .flatMap((row, y) => row.map((cost, x) => ({ cost, x, y })))
    .filter(({ cost }) => cost < Infinity);
  const least = cells.reduce((so, { cost }) => Math.min(so, cost), 1);
  const most = cells.reduce((so, { cost }) => Math.max(so, cost), 9);
  const outlines = new Map<number, string>();
  for (const { cost, x, y } of cells) {
    const shade = shadeOf(cost, least, most);
    if (shade > 0) outlines.set(shade, `${outlines.get(shade) ?? ''}M${x} ${y}h1v1h-1z`);
  }
  const numbered =
    width * height > MOST_NUMBERED_CELLS ? [] : cells.filter(({ cost }) => cost !== 1);
  return (
    <g class="terrain">
      {[...outlines].map(([shade, outline]) => (
        <path key={shade} opacity={shade} d={outline} />
      ))}
      {/* Browsers have a least size of type, so the numbers are set large and scaled down. */}
      <g transform="scale(0.025)">
        {numbered.map(({ cost, x, y }) => (
          <text key={`${x} ${y}`} x={40 * x + 2} y={40 * y + 10}>
            {figure(cost)}
          </text>
        ))}
      </g>
    </g>
  );
}
