import { tilesOf } from '../board.js';
import { PADDING, type Draw } from './drawing.js';

const CELL = 16;
const LONGEST_TILE = 2;

export function isBoard(face: string): boolean {
  const rows = tilesOf(face);
  const fits = (tile: string) => tile !== '' && tile.length <= LONGEST_TILE;
  return rows.every((row) => row.length === rows[0].length && row.every(fits));
}

export const drawTiles: Draw = (face) => {
  if (!isBoard(face)) return undefined;
  const rows = tilesOf(face);
  return {
    width: rows[0].length * CELL + 2 * PADDING,
    height: rows.length * CELL + 2 * PADDING,
    shapes: () =>
      rows.map((row, down) =>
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
  };
};
