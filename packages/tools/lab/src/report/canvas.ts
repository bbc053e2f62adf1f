// What all the plots share, so that each SVG is complete when it is saved on its own.
import * as Plot from '@observablehq/plot';
import { compact, count } from '@statespace/text';
import { parseHTML } from 'linkedom';
import { stringWidth } from '@statespace/text/columns';
import { printable } from '@statespace/text/tables';
import { least, most } from '../figures/statistics.js';

export interface Figure {
  /** For the file that it is saved as. */
  readonly name: string;
  readonly title: string;
  readonly caption: string;
  readonly svg: string;
}

export const MOST_DOTS = 400;
export const MOST_STEPS = 200;

/** Zero has no place on a logarithmic axis. */
export const nodes = (states: number): number => Math.max(1, states);
export const time = (ms: number): number => Math.max(0.001, ms);
export const onlyWhole = (tick: number): string => (Number.isInteger(tick) ? count(tick) : '');

export const INK = '#1f2937';
export const FAINT = '#6b7280';

/** After Okabe and Ito's palette for colour-blind readers. Shapes repeat at another period. */
const COLOURS = [
  '#0072b2',
  '#d55e00',
  '#009e73',
  '#b0559a',
  '#c98a00',
  '#3a9fd6',
  '#374151',
  '#7c5c2b',
];
const SHAPES = ['circle', 'square', 'triangle', 'diamond', 'cross', 'star', 'wye'] as const;

export interface Series {
  readonly label: string;
  readonly colour: string;
  readonly shape: (typeof SHAPES)[number];
}

export const seriesOf = (label: string, column: number): Series => ({
  label: printable(label),
  colour: COLOURS[column % COLOURS.length],
  shape: SHAPES[column % SHAPES.length],
});

export const WIDE = 520;
export const NARROW = 340;
const LETTER_WIDTH = 6.8;
const LEGEND_LINE = 19;

export const widthOf = (text: string): number => stringWidth(text) * LETTER_WIDTH;

/** A path keeps its end, which tells files apart, and a label its start, which names the engine. */
export function shortened(text: string, longest: number): string {
  const letters = [...text];
  if (letters.length <= longest) return text;
  const head = Math.floor(longest / 3);
  return `${letters.slice(0, head).join('')}…${letters.slice(head + 1 - longest).join('')}`;
}

/** A logarithmic axis from one round number to another. Beyond two decades it marks only those. */
export function logAxis(values: readonly number[], label: string): Plot.ScaleOptions {
  const [low, high] = [least(values), most(values)];
  const [first, last] = [Math.floor(Math.log10(low)) - 1, Math.ceil(Math.log10(high)) + 1];
  const round = Array.from({ length: last - first + 1 }, (_, at) => first + at).flatMap((power) =>
    [1, 2, 5].map((step) => ({ step, tick: Number(`${step}e${power}`) })),
  );
  const from = round.findLastIndex(({ tick }) => tick <= low);
  const to = Math.max(
    from + 1,
    round.findIndex(({ tick }) => tick >= high),
  );
  const shown = round.slice(from, to + 1);
  return {
    type: 'log',
    label,
    domain: [round[from].tick, round[to].tick],
    ticks: shown.filter(({ step }) => step === 1 || shown.length <= 7).map(({ tick }) => tick),
    tickFormat: compact,
    inset: 6,
  };
}

/** Evenly spaced items, first and last among them, so that a page's size has a bound. */
export function thinned<T>(items: readonly T[], room: number): readonly T[] {
  if (items.length <= room) return items;
  return Array.from(
    { length: room },
    (_, at) => items[Math.round((at * (items.length - 1)) / (room - 1))],
  );
}

/** For each series, a line through its points, with its shape on them. */
export const linesOf = (series: readonly Series[], points: readonly number[][][]): Plot.Markish[] =>
  series.flatMap(({ colour, shape }, at) => [
    Plot.line(thinned(points[at], MOST_STEPS), { stroke: colour, strokeWidth: 1.75 }),
    Plot.dot(thinned(points[at], 40), { fill: colour, symbol: shape, r: 3.5 }),
  ]);

/** The line on which x equals y, between two values. */
export const diagonal = (ends: number[]): Plot.Markish =>
  Plot.line(ends, {
    x: Plot.identity,
    y: Plot.identity,
    stroke: FAINT,
    strokeDasharray: '4 4',
    strokeWidth: 1,
  });

function legendOf(series: readonly Series[], width: number) {
  let [x, y] = [0, 0];
  const marks = series.flatMap(({ label, colour, shape }) => {
    const text = shortened(label, 56);
    if (x > 0 && x + widthOf(text) + 12 > width) [x, y] = [0, y + LEGEND_LINE];
    const [dx, dy] = [x, y];
    x += widthOf(text) + 28;
    return (top: number) => [
      Plot.dot([0], {
        frameAnchor: 'top-left',
        dx,
        dy: dy - top,
        fill: colour,
        symbol: shape,
        r: 4,
      }),
      Plot.text([text], {
        frameAnchor: 'top-left',
        dx: dx + 10,
        dy: dy - top,
        lineAnchor: 'middle',
      }),
    ];
  });
  const height = series.length === 0 ? 0 : y + LEGEND_LINE + 8;
  return { height, marks: marks.flatMap((place) => place(height)) };
}

/** Draws a plot as the source of an SVG file, with its legend inside it. */
export function draw(
  options: Plot.PlotOptions & { width: number; height: number },
  legendFor: readonly Series[] = [],
): string {
  const { document } = parseHTML('<html><body></body></html>');
  const { marginLeft = 58, width, height, marks = [] } = options;
  const legend = legendOf(legendFor, width - marginLeft);
  const axis = { labelAnchor: 'center', labelArrow: 'none', tickSize: 4, grid: true } as const;
  const svg = Plot.plot({
    document,
    marginRight: 18,
    marginBottom: 44,
    ...options,
    marginLeft,
    marginTop: 12 + legend.height,
    height: height + legend.height,
    x: { ...axis, ...options.x },
    y: { ...axis, ...options.y },
    marks: [Plot.frame({ stroke: '#d1d5db' }), ...marks, ...legend.marks],
  });
  // Attributes rather than a style sheet, which drawing programs and LaTeX converters ignore.
  svg.querySelector('style')?.remove();
  const attributes = { xmlns: 'http://www.w3.org/2000/svg', color: INK, 'font-size': '12' };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  for (const part of svg.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
  // A hundredth of a pixel is enough, and halves the file.
  for (const part of svg.querySelectorAll('[d], [transform], circle')) {
    for (const name of ['d', 'transform', 'cx', 'cy', 'r']) {
      const value = part.getAttribute(name);
      if (value) part.setAttribute(name, value.replace(/(\.\d\d)\d+/g, '$1'));
    }
  }
  return svg.outerHTML;
}
