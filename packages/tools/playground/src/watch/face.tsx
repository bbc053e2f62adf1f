// A state in miniature: a little board, or its text in a box.
import { textWidth, type Size } from '@statespace/teach/drawing';
import type { Medium } from '../view/puzzles.js';
import { spoken, tilesOf } from './board.js';

export const FACE_UNITS_PER_REM = 19;
const CELL = 16;
const LINE = 16;
const PADDING = 3;
const MOST_LINES = 8;
const LONGEST_LINE = 32;
const STICKER = 9;

export function clipped(line: string, most = LONGEST_LINE): string {
  const letters = [...line];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : line;
}

const linesOf = (face: string) => face.split('\n', MOST_LINES).map((line) => clipped(line));

/** A cube's net has a letter for each sticker, with a space between each two. */
const stickersOf = (face: string) =>
  face
    .split('\n')
    .flatMap((line, y) => [...line].map((letter, x) => ({ letter, x: x / 2, y })))
    .filter(({ letter }) => letter !== ' ');

export function sizeOf(face: string, medium: Medium): Size {
  if (medium === 'stickers') {
    const stickers = stickersOf(face);
    const extent = (axis: 'x' | 'y') => 1 + Math.max(...stickers.map((sticker) => sticker[axis]));
    return {
      width: extent('x') * STICKER + 2 * PADDING,
      height: extent('y') * STICKER + 2 * PADDING,
    };
  }
  if (medium === 'tiles') {
    const rows = tilesOf(face);
    return { width: rows[0].length * CELL + 2 * PADDING, height: rows.length * CELL + 2 * PADDING };
  }
  const lines = linesOf(face);
  return { width: Math.max(14, ...lines.map(textWidth)) + 16, height: lines.length * LINE + 12 };
}

interface Props {
  face: string;
  medium: Medium;
}

/** Drawn about the origin, for use inside a picture. */
export function FaceShape({ face, medium }: Props) {
  const { width, height } = sizeOf(face, medium);
  return (
    <g transform={`translate(${-width / 2} ${-height / 2})`}>
      <rect class="frame" width={width} height={height} rx={5} />
      {CONTENTS[medium](face)}
    </g>
  );
}

const CONTENTS = {
  text: (face: string) =>
    linesOf(face).map((line, at) => (
      <text key={at} class="words" x={8} y={6 + (at + 0.5) * LINE}>
        {line}
      </text>
    )),
  tiles: (face: string) =>
    tilesOf(face).map((row, down) =>
      row.map((tile, across) => {
        const [x, y] = [across, down].map((cell) => PADDING + (cell + 0.5) * CELL);
        return tile === '.' ? (
          <rect key={across} class="blank" x={x - 6} y={y - 6} width={12} height={12} rx={2.5} />
        ) : (
          <text key={across} class={tile.length > 1 ? 'tile long' : 'tile'} x={x} y={y}>
            {tile}
          </text>
        );
      }),
    ),
  stickers: (face: string) =>
    [...new Set(face.match(/\S/g))].map((colour) => (
      <path
        key={colour}
        class={`sticker sticker-${colour}`}
        d={stickersOf(face)
          .filter(({ letter }) => letter === colour)
          .map(
            ({ x, y }) =>
              `M${PADDING + x * STICKER} ${PADDING + y * STICKER}h${STICKER}v${STICKER}h${-STICKER}z`,
          )
          .join('')}
      />
    )),
};

/** For use in running text and tables. */
export function Face({ face, medium }: Props) {
  if (medium === 'text') return <span class="face-text">{face}</span>;
  const { width, height } = sizeOf(face, medium);
  return (
    <svg
      class="face"
      role="img"
      aria-label={spoken(face)}
      viewBox={`${-width / 2 - 1} ${-height / 2 - 1} ${width + 2} ${height + 2}`}
      style={{ width: `${width / FACE_UNITS_PER_REM}rem` }}
    >
      <FaceShape {...{ face, medium }} />
    </svg>
  );
}
