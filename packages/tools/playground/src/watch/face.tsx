// A state in miniature, as the picture that its puzzle asks for, or else as its text in a box.
import type { Picture } from '@statespace/core';
import type { Size } from '@statespace/teach/drawing';
import { spoken } from './board.js';
import type { Draw } from './drawings/drawing.js';
import { drawRing } from './drawings/ring.js';
import { drawStack } from './drawings/stack.js';
import { drawStickers } from './drawings/stickers.js';
import { drawText } from './drawings/text.js';
import { drawTiles } from './drawings/tiles.js';

export const FACE_UNITS_PER_REM = 19;

const DRAW: Record<Picture, Draw> = {
  text: drawText,
  tiles: drawTiles,
  stickers: drawStickers,
  stack: (face, before) => drawStack(face, before, false),
  'burnt-stack': (face, before) => drawStack(face, before, true),
  ring: drawRing,
};

interface Props {
  face: string;
  medium: Picture;
  /** The face of the state that the last move was made from. */
  before?: string;
}

const drawingOf = ({ face, medium, before }: Props) => DRAW[medium](face, before) ?? drawText(face);

export function sizeOf(face: string, medium: Picture): Size {
  const { width, height, scale = 1 } = drawingOf({ face, medium });
  return { width: width * scale, height: height * scale };
}

/** Whether a face is a short line, such as the name of a town, that needs no box. */
export const isName = (face: string, medium: Picture): boolean =>
  medium === 'text' && /^\P{Cc}{0,16}$/u.test(face);

/** Drawn about the origin, for use inside a picture. */
export function FaceShape(props: Props) {
  const drawing = drawingOf(props);
  const { scale = 1 } = drawing;
  const [width, height] = [drawing.width * scale, drawing.height * scale];
  return (
    <g transform={`translate(${-width / 2} ${-height / 2})`}>
      <rect class="frame" width={width} height={height} rx={5} />
      {scale === 1 ? drawing.shapes() : <g transform={`scale(${scale})`}>{drawing.shapes()}</g>}
    </g>
  );
}

/** For use in running text and tables. */
export function Face(props: Props) {
  const { face, medium } = props;
  if (isName(face, medium)) return <span class="face-text">{face}</span>;
  const { width, height } = sizeOf(face, medium);
  return (
    <svg
      class={`face of-${medium}`}
      role="img"
      aria-label={medium === 'text' ? face : spoken(face)}
      viewBox={`${-width / 2 - 1} ${-height / 2 - 1} ${width + 2} ${height + 2}`}
      style={{ '--width': `${width / FACE_UNITS_PER_REM}rem`, '--aspect': width / height }}
    >
      <FaceShape {...props} />
    </svg>
  );
}
