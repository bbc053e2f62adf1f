import { useMemo } from 'preact/hooks';
import { figure } from '../figures.js';
import type { GraphDrawing } from '../worker/messages.js';
import { clipped, type Size } from './face.js';
import { fitGraph, LONGEST_NAME, PLACE_HEIGHT, routeBetween } from './graph-geometry.js';
import { marksOf } from './marks.js';
import type { Moment } from './moment.js';

interface Props {
  graph: GraphDrawing;
  moment: Moment;
  size: Size;
}

/** A graph, with what the search knows of each node. */
export function GraphPicture({ graph, moment, size }: Props) {
  const { width, height, boxes } = useMemo(() => fitGraph(graph, size), [graph, size]);
  const boxOf = new Map(boxes.map((box) => [box.name, box]));
  const { at, here, route, isSolution } = marksOf(moment);
  const next = new Map(route.map((name, index) => [name, route[index + 1]]));
  return (
    <svg class="picture graph" viewBox={`0 0 ${width} ${height}`} role="img" aria-label="The graph">
      {graph.roads.map((road, index) => {
        const { from, to, cost, twoWay } = road;
        const alongside = graph.roads.filter(
          (other) =>
            (other.from === from && other.to === to) || (other.from === to && other.to === from),
        );
        const { d, label, bend, end } = routeBetween(
          boxOf.get(from)!,
          boxOf.get(to)!,
          alongside.indexOf(road),
          alongside.length,
        );
        const isUsed = (leads: (a: string, b: string) => boolean) =>
          [[from, to], ...(twoWay ? [[to, from]] : [])].some(
            ([a, b]) =>
              leads(a, b) &&
              !alongside.some((other) => other.cost < cost && (other.twoWay || other.from === a)),
          );
        const isOnRoute = isUsed((a, b) => next.get(a) === b);
        const isInTree = isUsed((a, b) =>
          at.get(b)?.side === 'backward' ? at.get(a)?.from === b : at.get(b)?.from === a,
        );
        const look = isOnRoute ? (isSolution ? 'solution' : 'current') : isInTree ? 'taken' : '';
        const degrees = (Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI;
        return (
          <g key={index} class={`road ${look}`}>
            <path class="line" d={d} />
            {!twoWay && (
              <path
                class="head"
                d="M0 0-12-6v12z"
                transform={`translate(${end.x} ${end.y}) rotate(${degrees})`}
              />
            )}
            <text {...label}>{figure(cost)}</text>
          </g>
        );
      })}
      {boxes.map(({ name, x, y, width, h, isGoal }) => {
        const mark = at.get(name);
        const isOnSolution = isSolution && next.has(name);
        const look = isOnSolution
          ? `solution ${name === here ? 'walker' : ''}`
          : name === here
            ? 'current'
            : (mark?.status ?? 'unseen');
        const role = isGoal ? 'GOAL' : name === moment.scene.start ? 'START' : '';
        const known = mark && (moment.isGuided ? `f = ${figure(mark.f)}` : `g = ${figure(mark.g)}`);
        const note = known ?? (h === undefined ? '' : `h = ${figure(h)}`);
        return (
          <g
            key={name}
            class={`node ${look} ${mark?.side ?? ''}`}
            transform={`translate(${x} ${y})`}
          >
            <rect
              class="frame"
              x={-width / 2}
              y={-PLACE_HEIGHT / 2}
              width={width}
              height={PLACE_HEIGHT}
              rx={9}
            />
            <text class="name" y={note ? -8 : 0}>
              {clipped(name, LONGEST_NAME)}
            </text>
            <text class="caption" y={9}>
              {note}
            </text>
            {role && (
              <g class="role" transform={`translate(${-width / 2 - 3} ${-PLACE_HEIGHT / 2 - 9})`}>
                <rect width={7 * role.length + 6} height={13} rx={4} />
                <text x={3.5 * role.length + 3} y={6.5}>
                  {role}
                </text>
              </g>
            )}
          </g>
        );
      })}
    </svg>
  );
}
