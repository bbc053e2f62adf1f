import { isWall, type Cell, type GridProblem } from '@statespace/grid';
import { useRef, useState } from 'preact/hooks';
import { cellsBetween, isSameCell, painted, withEnd, type End } from '../controls/grid-edits.js';
import { marksOf } from './marks.js';
import type { Moment } from './moment.js';
import { dotShape } from './outline-picture.js';
import { Terrain } from './terrain.js';

const ARROWS: Record<string, Cell> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};
const SIDES = ['forward', 'backward'];
const END_KEYS: Record<string, End> = { s: 'start', g: 'goal' };

/** What a drag does, which its first cell decides: it moves an end, or paints a cost. */
type Tool = End | number;

interface Props {
  problem: GridProblem;
  moment: Moment;
  /** The cost to paint. Without one, it draws and erases walls. */
  brush: number | undefined;
  /** The edits of one drag share a `stroke`. */
  onEdit(instance: string, stroke?: object): void;
}

const cellOf = (face: string) => face.split(',').map(Number) as unknown as Cell;
const square = ([x, y]: Cell) => `M${x} ${y}h1v1h-1z`;
const centre = ([x, y]: Cell) => `${x + 0.5} ${y + 0.5}`;

/** A map to draw on, with the search spreading over it. */
export function GridPicture({ problem, moment, brush, onEdit }: Props) {
  const { map, start, goals } = problem;
  const { at, here, route, isSolution } = marksOf(moment);
  const routeLook = isSolution ? 'solution' : 'current';
  /** There is none until an arrow is pressed, so that Space still plays after a click. */
  const [cursor, setCursor] = useState<Cell>();
  const drag = useRef<{ tool: Tool; last: Cell } | undefined>(undefined);

  const inside = (x: number, y: number): Cell => [
    Math.max(0, Math.min(map.width - 1, Math.floor(x))),
    Math.max(0, Math.min(map.height - 1, Math.floor(y))),
  ];
  const brushAt = (cell: Cell): Tool => brush ?? (isWall(map, cell) ? 1 : Infinity);
  function use(tool: Tool, from: Cell, to: Cell) {
    if (tool === 'start' || tool === 'goal')
      return onEdit(withEnd(problem, tool, to), drag.current);
    const stroke = new Set(cellsBetween(from, to).map(String));
    // Erasing walls leaves the terrain between them.
    const isPainted = (cell: Cell) =>
      stroke.has(String(cell)) && (brush || tool === Infinity || isWall(map, cell));
    onEdit(
      painted(problem, (cell) => (isPainted(cell) ? tool : undefined)),
      drag.current,
    );
  }
  function cellUnder({ clientX, clientY, currentTarget }: MouseEvent): Cell {
    const toMap = (currentTarget as SVGGraphicsElement).getScreenCTM()!.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toMap);
    return inside(x, y);
  }
  function press(event: PointerEvent) {
    if (event.button !== 0 || moment.guess) return;
    const cell = cellUnder(event);
    const tool = isSameCell(cell, start)
      ? 'start'
      : isSameCell(cell, goals[0])
        ? 'goal'
        : brushAt(cell);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    drag.current = { tool, last: cell };
    setCursor(undefined);
    use(tool, cell, cell);
  }
  function move(event: PointerEvent) {
    const cell = cellUnder(event);
    if (!drag.current || isSameCell(cell, drag.current.last)) return;
    use(drag.current.tool, drag.current.last, cell);
    drag.current.last = cell;
  }
  function type(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    const [x, y] = cursor ?? [0, 0];
    const tool =
      cursor && (event.key === ' ' ? brushAt(cursor) : END_KEYS[event.key.toLowerCase()]);
    if ((!arrow && !tool) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (arrow) setCursor(inside(x + arrow[0], y + arrow[1]));
    else use(tool!, [x, y], [x, y]);
  }

  const cells = map.rows.flatMap((row, y) => [...row].map((_, x): Cell => [x, y]));
  const lines =
    map.rows.map((_, y) => `M0 ${y}h${map.width}`).join('') +
    [...map.rows[0]].map((_, x) => `M${x} 0v${map.height}`).join('');
  const marked = (status: string, side: string) =>
    [...at]
      .filter(([, mark]) => mark.status === status && (mark.side ?? 'forward') === side)
      .map(([face]) => cellOf(face));
  // On terrain, a ring must leave room for the cell's cost.
  const ring = map.costs ? 0.16 : 0.24;
  return (
    <div
      class="picture grid"
      role="application"
      aria-label={`The map. The arrows choose a cell, now ${cursor?.join() ?? 'none'}; Space ${brush ? `paints a cost of ${brush}` : 'makes or clears a wall'}; S and G place the start and the goal.`}
      tabIndex={0}
      onKeyDown={type}
    >
      <svg viewBox={`-0.2 -0.2 ${map.width + 0.4} ${map.height + 0.4}`} aria-hidden="true">
        <g
          onClick={(event) => moment.guess?.(cellUnder(event).join(), event)}
          onPointerDown={press}
          onPointerMove={move}
          onLostPointerCapture={() => (drag.current = undefined)}
        >
          <rect class="ground" width={map.width} height={map.height} />
          {SIDES.map((side) => (
            <g key={side} class={side}>
              <path class="cells" d={marked('expanded', side).map(square).join('')} />
            </g>
          ))}
          <Terrain map={map} />
          {SIDES.map((side) => (
            <g key={side} class={side}>
              {['expanded', 'waiting', 'dropped'].map((status) => (
                <path
                  key={status}
                  class={`dots ${status}`}
                  d={marked(status, side)
                    .map(
                      (cell) =>
                        `M${centre(cell)}${dotShape(status, status === 'expanded' ? 0.08 : ring)}`,
                    )
                    .join('')}
                />
              ))}
            </g>
          ))}
          <path class="rules" d={lines} />
          <path
            class="walls"
            d={cells
              .filter((cell) => isWall(map, cell))
              .map(square)
              .join('')}
          />
          {route.length > 0 && (
            <path
              class={`route ${routeLook}`}
              d={`M${route.map((face) => centre(cellOf(face))).join('L')}`}
            />
          )}
          {here && (
            <path class={`dots ${routeLook}`} d={`M${centre(cellOf(here))}${dotShape('', 0.36)}`} />
          )}
          {[start, goals[0]].map((cell, index) => (
            <g key={index} class="end" transform={`translate(${centre(cell)}) scale(0.05)`}>
              <rect x={-9} y={-9} width={18} height={18} rx={5} />
              <text>{'SG'[index]}</text>
            </g>
          ))}
          {cursor && <path class="cursor" d={square(cursor)} />}
        </g>
      </svg>
    </div>
  );
}
