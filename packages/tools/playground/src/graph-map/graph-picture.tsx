import {
  textWidth,
  type Layout,
  type Place,
  type Point,
  type Size,
} from '@statespace/teach/drawing';
import { figure } from '@statespace/text';
import { useRef } from 'preact/hooks';
import { clipped } from '../watch/face.js';
import { marksOf, type Marks } from '../watch/marks.js';
import type { Moment } from '../watch/moment.js';
import type { GraphMap } from '../worker/messages.js';
import { useLayout } from './use-layout.js';
import { useZoom } from './use-zoom.js';

const LONGEST_NAME = 20;

interface Props {
  graph: GraphMap;
  moment: Moment;
  size: Size;
  zoom: number;
}

/** A graph, with what the search knows of each node. */
export function GraphPicture(props: Props) {
  const { layout, moveNode } = useLayout(props.graph, props.size);
  if (typeof layout === 'object') return <Drawn {...{ ...props, layout, moveNode }} />;
  return <p class="placeholder">{layout ? 'The map could not be drawn.' : 'Drawing the map…'}</p>;
}

interface DrawnProps extends Props {
  layout: Layout;
  moveNode(name: string, to: Point): void;
}

function Drawn({ graph, moment, zoom, layout, moveNode }: DrawnProps) {
  const { places, bounds } = layout;
  const marks = marksOf(moment);
  const { ref, transform } = useZoom(
    zoom,
    places.find(({ name }) => name === marks.here),
  );
  /** Where the dragged node was seized, from its centre. */
  const grip = useRef<Point | undefined>(undefined);

  function pointOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
    const sheet = (currentTarget as Element).parentNode as SVGGraphicsElement;
    return new DOMPoint(clientX, clientY).matrixTransform(sheet.getScreenCTM()!.inverse());
  }
  const dragging = (place: Place) => ({
    onPointerDown(event: PointerEvent) {
      const { x, y } = pointOf(event);
      grip.current = { x: x - place.x, y: y - place.y };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (!grip.current) return;
      const { x, y } = pointOf(event);
      moveNode(place.name, { x: x - grip.current.x, y: y - grip.current.y });
    },
    onLostPointerCapture: () => (grip.current = undefined),
  });

  const corner = `${bounds.x - bounds.width / 2} ${bounds.y - bounds.height / 2}`;
  return (
    <svg
      ref={ref}
      class="picture graph"
      viewBox={`${corner} ${bounds.width} ${bounds.height}`}
      role="img"
      aria-label="The graph"
    >
      <g transform={transform}>
        <Roads {...{ layout, marks }} />
        {places.map((place) => (
          <g key={place.name} transform={`translate(${place.x} ${place.y})`} {...dragging(place)}>
            <Node {...{ place, graph, marks, moment }} />
          </g>
        ))}
      </g>
    </svg>
  );
}

function Roads({ layout: { roads }, marks }: { layout: Layout; marks: Marks }) {
  const { at, route, isSolution } = marks;
  const next = new Map(route.map((name, index) => [name, route[index + 1]]));
  const lookOf = ({ from, to, cost, twoWay }: Layout['roads'][number]) => {
    const isCheapest = (a: string, b: string) =>
      !roads.some(
        (other) =>
          other.cost < cost &&
          ((other.from === a && other.to === b) ||
            (other.twoWay && other.from === b && other.to === a)),
      );
    const isUsed = (leads: (a: string, b: string) => boolean) =>
      [[from, to], ...(twoWay ? [[to, from]] : [])].some(
        ([a, b]) => leads(a, b) && isCheapest(a, b),
      );
    if (isUsed((a, b) => next.get(a) === b)) return isSolution ? 'solution' : 'current';
    const isInTree = isUsed((a, b) =>
      at.get(b)?.side === 'backward' ? at.get(a)?.from === b : at.get(b)?.from === a,
    );
    return isInTree ? 'taken' : '';
  };
  return (
    <>
      {roads.map((road, index) => (
        <g key={index} class={`road ${lookOf(road)}`}>
          <path class="line" d={road.line} />
          {road.head && <path class="head" d={road.head} />}
        </g>
      ))}
      {roads.map(({ label: { x, y }, cost }, index) => (
        <text key={index} class="cost" {...{ x, y }}>
          {figure(cost)}
        </text>
      ))}
    </>
  );
}

interface NodeProps {
  place: Place;
  graph: GraphMap;
  marks: Marks;
  moment: Moment;
}

function Node({ place: { name, width, height }, graph, marks, moment }: NodeProps) {
  const { at, here, route, isSolution } = marks;
  const mark = at.get(name);
  const look =
    isSolution && route.includes(name)
      ? `solution ${name === here ? 'walker' : ''}`
      : name === here
        ? 'current'
        : (mark?.status ?? 'unseen');
  const role = graph.goals?.includes(name) ? 'GOAL' : name === graph.start ? 'START' : '';
  const h = graph.estimates?.get(name);
  const estimate = h === undefined ? '' : `h ${figure(h)}`;
  const key = moment.isGuided ? 'f' : 'g';
  const known = mark ? `${key} ${figure(mark[key])}` : '';
  const isTooLong = 0.8 * textWidth(`${estimate} ${known}`) > width;
  return (
    <g class={`node ${look} ${mark?.side ?? ''}`}>
      <rect class="frame" x={-width / 2} y={-height / 2} {...{ width, height }} rx={9} />
      {look === 'dropped' && (
        <path class="strike" d={`M${3 - width / 2} ${height / 2 - 3}l${width - 6} ${6 - height}`} />
      )}
      <text class="name" y={height / 2 - (estimate || known ? 26 : 19)}>
        {clipped(name, LONGEST_NAME)}
      </text>
      <text
        class="caption"
        y={height / 2 - 10}
        {...(isTooLong && { textLength: width - 6, lengthAdjust: 'spacingAndGlyphs' })}
      >
        {estimate} <tspan>{known}</tspan>
      </text>
      {role && (
        <text class="role" y={9 - height / 2}>
          {role}
        </text>
      )}
    </g>
  );
}
