import { figure } from '../figures.js';
import type { GraphDrawing, Point } from '../worker/messages.js';
import { clipped, type Size } from './face.js';
import { marksOf } from './marks.js';
import type { Moment } from './moment.js';

const LARGEST_SCALE = 1.7;

interface Props {
  graph: GraphDrawing;
  moment: Moment;
  size: Size;
}

/** A graph, with what the search knows of each node. */
export function GraphPicture({ graph, moment, size }: Props) {
  const { at, here, route, isSolution } = marksOf(moment);
  const routeLook = isSolution ? 'solution' : 'current';
  const onRoute = new Set(route);
  const next = new Map(route.map((name, index) => [name, route[index + 1]]));
  const width = Math.max(graph.width, size.width / LARGEST_SCALE);
  return (
    <svg
      class="picture graph"
      viewBox={`${(graph.width - width) / 2} 0 ${width} ${graph.height}`}
      role="img"
      aria-label="The graph"
    >
      {graph.roads.map(({ from, to, cost, twoWay, points, label }, index) => {
        const isOnRoute = next.get(from) === to || next.get(to) === from;
        const isTaken = at.get(to)?.from === from || at.get(from)?.from === to;
        return (
          <g key={index} class={`road ${isOnRoute ? routeLook : isTaken ? 'taken' : ''}`}>
            <path class="line" d={smooth(points)} />
            {!twoWay && <path class="head" d="M1 0-11-6v12z" transform={atEndOf(points)} />}
            <text x={label.x} y={label.y}>
              {figure(cost)}
            </text>
          </g>
        );
      })}
      {graph.places.map(({ name, x, y, width, h, isGoal }) => {
        const mark = at.get(name);
        const look =
          name === here
            ? 'current'
            : isSolution && onRoute.has(name)
              ? 'solution'
              : (mark?.status ?? 'unseen');
        const roles = [name === moment.scene.start && 'start', isGoal && 'goal'].filter(Boolean);
        const known = mark && (moment.isGuided ? `f = ${figure(mark.f)}` : `g = ${figure(mark.g)}`);
        const note = known ?? (h === undefined ? '' : `h = ${figure(h)}`);
        return (
          <g
            key={name}
            class={`node ${look} ${mark?.side ?? ''}`}
            transform={`translate(${x} ${y})`}
          >
            <rect class="frame" x={-width / 2} y={-22} width={width} height={44} rx={10} />
            <text class="name" y={note ? -8 : 0}>
              {clipped(name, 24)}
            </text>
            <text class="caption" y={10}>
              {note}
            </text>
            <text class="role" y={-31}>
              {roles.join(' and ')}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

/** A line that rounds off the corners between its points. */
function smooth(points: Point[]): string {
  const bends = points.slice(1, -1).map(({ x, y }, index) => {
    const after = points[index + 2];
    return `Q${x} ${y} ${(x + after.x) / 2} ${(y + after.y) / 2}`;
  });
  const [first, second, last] = [points[0], points[1], points.at(-1)!];
  const opening = `M${first.x} ${first.y}L${(first.x + second.x) / 2} ${(first.y + second.y) / 2}`;
  return `${opening}${bends.join('')}L${last.x} ${last.y}`;
}

function atEndOf(points: Point[]): string {
  const [before, { x, y }] = points.slice(-2);
  return `translate(${x} ${y}) rotate(${(Math.atan2(y - before.y, x - before.x) * 180) / Math.PI})`;
}
