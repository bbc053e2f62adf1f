// A state in miniature: a little board, or its text in a box.
import { spoken, tilesOf } from './board.js';

export const FACE_UNITS_PER_REM = 19;
const CELL = 16;
const LINE = 16;
const PADDING = 3;
const MOST_LINES = 8;
const LONGEST_LINE = 22;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function clipped(line: string, most = LONGEST_LINE): string {
  const letters = [...line];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : line;
}

const linesOf = (face: string) => face.split('\n', MOST_LINES).map((line) => clipped(line));

/** The width of a line in the fixed-width font, where East Asian letters take two places. */
export const widthOf = (line: string) =>
  7.9 * line.replace(/[\u2e80-\ud7ff\uff00-\uffef]/g, '..').length;

export function sizeOf(face: string, isTiles: boolean): Size {
  if (isTiles) {
    const rows = tilesOf(face);
    return { width: rows[0].length * CELL + 2 * PADDING, height: rows.length * CELL + 2 * PADDING };
  }
  const lines = linesOf(face);
  return { width: Math.max(14, ...lines.map(widthOf)) + 16, height: lines.length * LINE + 12 };
}

/** Drawn about the origin, for use inside a picture. */
export function FaceShape({ face, isTiles }: { face: string; isTiles: boolean }) {
  const { width, height } = sizeOf(face, isTiles);
  const cells = tilesOf(isTiles ? face : '').flatMap((row, y) =>
    row.map((tile, x) => ({ tile, x: PADDING + x * CELL, y: PADDING + y * CELL })),
  );
  return (
    <g transform={`translate(${-width / 2} ${-height / 2})`}>
      <rect class="frame" width={width} height={height} rx={5} />
      {isTiles
        ? cells.map(({ tile, x, y }, at) =>
            tile === '.' ? (
              <rect
                key={at}
                class="blank"
                x={x + 2}
                y={y + 2}
                width={CELL - 4}
                height={CELL - 4}
                rx={2.5}
              />
            ) : (
              <text
                key={at}
                class={tile.length > 1 ? 'tile long' : 'tile'}
                x={x + CELL / 2}
                y={y + CELL / 2}
              >
                {tile}
              </text>
            ),
          )
        : linesOf(face).map((line, at) => (
            <text key={at} class="words" x={8} y={6 + (at + 0.5) * LINE}>
              {line}
            </text>
          ))}
    </g>
  );
}

/** For use in running text and tables. */
export function Face({ face, isTiles }: { face: string; isTiles: boolean }) {
  if (!isTiles) return <span class="face-text">{face}</span>;
  const { width, height } = sizeOf(face, true);
  return (
    <svg
      class="face"
      role="img"
      aria-label={spoken(face)}
      viewBox={`${-width / 2 - 1} ${-height / 2 - 1} ${width + 2} ${height + 2}`}
      style={{ width: `${width / FACE_UNITS_PER_REM}rem` }}
    >
      <FaceShape face={face} isTiles />
    </svg>
  );
}
