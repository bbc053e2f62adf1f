// A state as the text that its puzzle wrote, with every character where a terminal would put it.
import { textWidth } from '@statespace/teach/drawing';
import { counted } from '@statespace/text';
import { stringWidth } from '@statespace/text/columns';
import type { Drawing } from './drawing.js';

const LINE = 15;
const COLUMN = textWidth('x');
const MARGIN = { x: 8, y: 6.5 };
const TAB = 8;
const [MOST_ROWS, MOST_COLUMNS] = [40, 100];
/** A larger drawing is shrunk towards this size, though never below `SMALLEST_SCALE`. */
const ROOM = { width: 240, height: 110 };
const SMALLEST_SCALE = 0.45;

// eslint-disable-next-line no-control-regex -- a terminal's codes for colours begin with Escape
const COLOUR_CODES = /\x1b\[[\d;]*m/g;
const CONTROLS = /(?![\t\n])\p{Cc}/gu;

const segmenter = new Intl.Segmenter();
const isAscii = (text: string) => /^[ -~]*$/.test(text);
const lettersOf = (line: string) =>
  isAscii(line) ? [...line] : Array.from(segmenter.segment(line), ({ segment }) => segment);

/** Ends a line that is wider than `most` columns with an ellipsis. */
export function clipped(line: string, most: number): string {
  if (stringWidth(line) <= most) return line;
  let width = 0;
  const kept = lettersOf(line).filter((letter) => (width += stringWidth(letter)) < most);
  return `${kept.join('')}…`;
}

const withoutTabs = (line: string) =>
  line
    .split('\t')
    .reduce((left, cell) => left + ' '.repeat(TAB - (stringWidth(left) % TAB)) + cell);

function linesOf(face: string): string[] {
  const lines = face.replace(COLOUR_CODES, '').replace(CONTROLS, '').replace(/\n$/, '').split('\n');
  if (lines.length > MOST_ROWS) {
    const cut = lines.splice(MOST_ROWS - 1);
    lines.push(`… ${counted(cut.length, 'more row')}`);
  }
  return lines.map((line) => clipped(withoutTabs(line), MOST_COLUMNS));
}

/** A font gives symbols and emoji widths of its own, so each letter is placed in its column. */
function inColumns(line: string) {
  let column = 0;
  return lettersOf(line).map((letter, at) => {
    const width = stringWidth(letter);
    column += width;
    return (
      letter !== ' ' && (
        <tspan key={at} x={MARGIN.x + (column - width / 2) * COLUMN}>
          {letter}
        </tspan>
      )
    );
  });
}

export function drawText(face: string): Drawing {
  const lines = linesOf(face);
  const width = Math.max(14, ...lines.map(textWidth)) + 2 * MARGIN.x;
  const height = lines.length * LINE + 2 * MARGIN.y;
  const fitting = Math.min(1, ROOM.width / width, ROOM.height / height);
  const needsPlacing = lines.length > 1 && !lines.every((line) => isAscii(line.replace('…', '')));
  return {
    width,
    height,
    scale: Math.max(SMALLEST_SCALE, fitting),
    shapes: () =>
      lines.map((line, at) => (
        <text key={at} class="words" x={MARGIN.x} y={MARGIN.y + (at + 0.5) * LINE}>
          {needsPlacing ? inColumns(line) : line}
        </text>
      )),
  };
}
