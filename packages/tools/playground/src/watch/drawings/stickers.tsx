import { PADDING, type Draw } from './drawing.js';

const STICKER = 9;

/** A cube's net has the letter of a face for each sticker, with a space between each two. */
export const drawStickers: Draw = (face) => {
  if (/[^URFDLB \n]|\S\S/.test(face) || face.trim() === '') return undefined;
  const stickers = face
    .split('\n')
    .flatMap((line, y) => [...line].map((letter, x) => ({ letter, x: x / 2, y })))
    .filter(({ letter }) => letter !== ' ');
  const extent = (axis: 'x' | 'y') =>
    (1 + Math.max(...stickers.map((sticker) => sticker[axis]))) * STICKER + 2 * PADDING;
  const square = ({ x, y }: { x: number; y: number }) =>
    `M${PADDING + x * STICKER} ${PADDING + y * STICKER}h${STICKER}v${STICKER}h${-STICKER}z`;
  return {
    width: extent('x'),
    height: extent('y'),
    shapes: () =>
      [...new Set(face.match(/\S/g))].map((colour) => (
        <path
          key={colour}
          class={`sticker sticker-${colour}`}
          d={stickers
            .filter(({ letter }) => letter === colour)
            .map(square)
            .join('')}
        />
      )),
  };
};
