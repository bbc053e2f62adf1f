import {
  textWidth,
  type Layout,
  type Place,
  type Point,
  type Size,
  type Sketch,
} from '@statespace/teach/drawing';
import { figure } from '@statespace/text';
import { useMemo, useRef } from 'preact/hooks';
import { marksOf, type Marks } from '../watch/marks.js';
import type { Moment } from '../watch/moment.js';
import type { GraphMap } from '../worker/messages.js';
import { shortNames } from './short-names.js';
import { useLayout } from './use-layout.js';
import { useZoom, type Zoom } from './use-zoom.js';

/** A press that moves less than this is a click, and no drag. */
const CLICK_PIXELS = 4;

interface Props extends Zoom {
  graph: GraphMap;
  moment: Moment;
  size: Size;
  sketch: Sketch | undefined;
}

/** A graph, with what the search knows of each node. */
export function GraphPicture(props: Props) {
  const { layout, moveNode } = useLayout(props.graph, props.size, props.sketch);
  if (typeof layout !== 'object') {
    return <p class="placeholder">{layout ? 'The map could not be drawn.' : 'Drawing the map…'}</p>;
  }
  return <Drawn {...{ ...props, layout, moveNode }} />;
}

interface DrawnProps extends Props {
  layout: Layout;
  moveNode(name: string, to: Point): void;
}

function Drawn({ graph, moment, zoom, onZoom, layout, moveNode }: DrawnProps) {
  const { places, bounds } = layout;
  const marks = marksOf(moment);
  const { ref, transform } = useZoom(
    { zoom, onZoom },
    bounds,
    places.find(({ name }) => name === marks.here),
  );
  const labels = useMemo(() => shortNames(places.map(({ name }) => name)), [places]);
  /** The press on a node: where it began on the screen, and how far that was from the centre. */
  const press = useRef<{ screen: Point; offset: Point } | undefined>(undefined);
  const hasDragged = useRef(false);

  function pointOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
    const sheet = (currentTarget as Element).parentNode as SVGGraphicsElement;
    return new DOMPoint(clientX, clientY).matrixTransform(sheet.getScreenCTM()!.inverse());
  }
  const dragging = (place: Place) => ({
    onPointerDown(event: PointerEvent) {
      const { x, y } = pointOf(event);
      press.current = { screen: event, offset: { x: x - place.x, y: y - place.y } };
      hasDragged.current = false;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (!press.current) return;
      const { screen, offset } = press.current;
      hasDragged.current ||= Math.hypot(event.x - screen.x, event.y - screen.y) >= CLICK_PIXELS;
      if (!hasDragged.current) return;
      const { x, y } = pointOf(event);
      moveNode(place.name, { x: x - offset.x, y: y - offset.y });
    },
    onLostPointerCapture: () => (press.current = undefined),
    onClick: (event: MouseEvent) => hasDragged.current || moment.guess?.(place.name, event),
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
            <Node {...{ place, graph, marks, moment }} label={labels.get(place.name)!} />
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
  label: string;
  graph: GraphMap;
  marks: Marks;
  moment: Moment;
}

function Node({ place: { name, width, height }, label, graph, marks, moment }: NodeProps) {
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
      {label !== name && <title>{name}</title>}
      <rect class="frame" x={-width / 2} y={-height / 2} {...{ width, height }} rx={9} />
      {look === 'dropped' && (
        <path class="strike" d={`M${3 - width / 2} ${height / 2 - 3}l${width - 6} ${6 - height}`} />
      )}
      <text class="name" y={height / 2 - (estimate || known ? 26 : 19)}>
        {label}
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
