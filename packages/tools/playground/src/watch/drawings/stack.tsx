import type { Drawing } from './drawing.js';
import { changedPlaces, piecesOf } from './pieces.js';

const WIDTH = 76;
const MARGIN = 4;
const [NARROWEST, WIDEST] = [18, 64];
const TALLEST = 120;
/** A pancake's size, with a minus or `+1` if its burnt side is up. */
const PANCAKE = /^(-?)(\d+)(\+1)?$/;

/**
 * How many pancakes were flipped, given the places that changed. Equal pancakes may have traded places
 * unseen, but a flip is a mirror: it leaves as many unchanged at its foot as at its top.
 */
const flipOver = (changed: number[]) => (changed.length > 0 ? changed[0] + changed.at(-1)! + 1 : 0);

/** Pancakes from the top down. A spatula lies under those that the last move turned over. */
export function drawStack(
  face: string,
  before: string | undefined,
  areBurnt: boolean,
): Drawing | undefined {
  const matches = piecesOf(face).map((piece) => PANCAKE.exec(piece));
  if (matches.length === 0 || !matches.every((match) => match !== null)) return undefined;
  const pancakes = matches.map(([, minus, size, twist]) => ({
    size: Number(size),
    isBurntUp: Boolean(minus || twist),
  }));
  if (!areBurnt && pancakes.some(({ isBurntUp }) => isBurntUp)) return undefined;

  const sizes = pancakes.map(({ size }) => size);
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  const widthOf = (size: number) =>
    WIDEST - ((WIDEST - NARROWEST) * (most - size)) / Math.max(1, most - least);
  const fullPitch = areBurnt ? 14 : 11;
  const pitch = Math.min(fullPitch, TALLEST / pancakes.length);
  const hasNumbers = pitch >= 0.8 * fullPitch;
  const thickness = 0.88 * pitch;
  const crust = areBurnt ? 0.26 * thickness : 0;
  const topOf = (place: number) => MARGIN + place * pitch + (pitch - thickness) / 2;

  function shapes() {
    const changed = changedPlaces(face, before);
    const count = flipOver(changed);
    const earlier = piecesOf(before ?? face).map((piece) => Number(PANCAKE.exec(piece)?.[2]));
    // A reader's puzzle may have other moves, such as a swap.
    const isFlip =
      count > 0 && earlier.slice(0, count).every((it, at) => it === sizes[count - 1 - at]);
    const isTurned = (place: number) => (isFlip ? place < count : changed.includes(place));
    return (
      <>
        {pancakes.map(({ size, isBurntUp }, place) => {
          const [width, y] = [widthOf(size), topOf(place)];
          const across = { x: (WIDTH - width) / 2, width };
          return (
            <g key={place} class={isTurned(place) ? 'pancake turned' : 'pancake'}>
              <rect {...across} y={y} height={thickness} rx={areBurnt ? crust / 2 : pitch / 2.5} />
              {areBurnt && (
                <rect
                  class="burnt"
                  {...across}
                  y={isBurntUp ? y : y + thickness - crust}
                  height={crust}
                  rx={crust / 2}
                />
              )}
              {hasNumbers && (
                <text x={WIDTH / 2} y={y + (thickness + (isBurntUp ? crust : -crust)) / 2}>
                  {size}
                </text>
              )}
            </g>
          );
        })}
        {isFlip && <path class="spatula" d={`M2 ${MARGIN + count * pitch}H${WIDTH - 2}`} />}
      </>
    );
  }
  return { width: WIDTH, height: pancakes.length * pitch + 2 * MARGIN, shapes };
}
