import { PADDING, type Draw } from './drawing.js';
import { changedPlaces, piecesOf } from './pieces.js';

const TOKEN = 7.5;
const SMALLEST_RADIUS = 17;
const LARGEST_SIDE = 140;
const LONGEST_TOKEN = 3;

/** The shortest stretch of a ring that holds these places. It leaves out the widest gap between them. */
function stretchOver(places: number[], size: number): number[] {
  if (places.length === 0) return [];
  const gaps = places.map((place, at) => (place - places.at(at - 1)! + size) % size || size);
  const widest = Math.max(...gaps);
  const first = places[gaps.indexOf(widest)];
  return Array.from({ length: size - widest + 1 }, (_, step) => (first + step) % size);
}

/** Tokens clockwise from a pointer at the top. Those that the last move turned are coloured. */
export const drawRing: Draw = (face, before) => {
  const tokens = piecesOf(face);
  if (tokens.length === 0 || tokens.some(({ length }) => length > LONGEST_TOKEN)) return undefined;
  const radius = Math.max(SMALLEST_RADIUS, (tokens.length * (TOKEN + 0.5)) / Math.PI);
  const centre = radius + TOKEN + PADDING;

  function shapes() {
    const turned = stretchOver(changedPlaces(face, before), tokens.length);
    return (
      <>
        <circle class="track" cx={centre} cy={centre} r={radius} />
        <path class="pointer" d={`M${centre} ${PADDING + 2 * TOKEN + 1.5}l3.5 6h-7z`} />
        {tokens.map((token, place) => {
          const angle = (2 * Math.PI * place) / tokens.length;
          const [x, y] = [centre + radius * Math.sin(angle), centre - radius * Math.cos(angle)];
          return (
            <g key={place} class={turned.includes(place) ? 'token turned' : 'token'}>
              <circle cx={x} cy={y} r={TOKEN} />
              <text class={token.length > 1 ? 'long' : undefined} x={x} y={y}>
                {token}
              </text>
            </g>
          );
        })}
      </>
    );
  }
  const side = 2 * centre;
  return { width: side, height: side, scale: Math.min(1, LARGEST_SIDE / side), shapes };
};
