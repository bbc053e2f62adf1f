import type { Box, Layout, Point, Size, Sketch } from '@statespace/teach/drawing';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { GraphMap } from '../worker/messages.js';
import type { LayoutRequest } from './layout-worker.js';
import LayoutWorker from './layout-worker.js?worker';
import { setSketch } from './sketches.js';

/** A small graph is drawn this much larger than the page's text. */
const MAGNIFIED = 1.2;
/** The canvas must change its shape by this factor before the nodes are placed anew. */
const RESHAPED = 1.4;

/** The page's end of the worker. Of the requests made while it is busy, only the latest is sent. */
class LayoutClient {
  private readonly worker = new LayoutWorker();
  private isBusy = false;
  private next: LayoutRequest | undefined;

  constructor(onLayout: (layout: Layout | 'failed') => void) {
    this.worker.onerror = () => onLayout('failed');
    this.worker.onmessage = ({ data }: MessageEvent<Layout>) => {
      this.isBusy = false;
      onLayout(data);
      if (this.next) this.request(this.next);
    };
  }

  request(request: LayoutRequest): void {
    this.next = this.isBusy ? request : undefined;
    if (!this.isBusy) this.worker.postMessage(request);
    this.isBusy = true;
  }

  end = () => this.worker.terminate();
}

/** The nearest point to `to` at which a box of this size lies within the bounds. */
function within(bounds: Box, { width, height }: Size, to: Point): Point {
  const clamp = (value: number, centre: number, slack: number) =>
    Math.max(centre - slack / 2, Math.min(centre + slack / 2, value));
  return {
    x: clamp(to.x, bounds.x, bounds.width - width),
    y: clamp(to.y, bounds.y, bounds.height - height),
  };
}

/** Where a graph's nodes and edges go. For a moment after a change it is the last graph's. */
export function useLayout(graph: GraphMap, size: Size, sketch: Sketch | undefined) {
  const [layout, setLayout] = useState<Layout | 'failed'>();
  const [client] = useState(() => new LayoutClient(setLayout));
  useEffect(() => client.end, []);

  function redraw() {
    const frame = { width: size.width / MAGNIFIED, height: size.height / MAGNIFIED };
    client.request({ graph, frame, sketch });
  }
  const shape = useRef(size);
  const stretch = size.width / size.height / (shape.current.width / shape.current.height);
  if (!(stretch < RESHAPED && stretch > 1 / RESHAPED)) shape.current = size;
  const drawn = JSON.stringify([graph.nodes, graph.edges, graph.start, graph.goals, sketch]);
  useEffect(redraw, [drawn, shape.current]);

  function moveNode(name: string, to: Point) {
    const { places, bounds } = layout as Layout;
    const moved = places.map((place) =>
      place.name === name ? { name, ...within(bounds, place, to) } : place,
    );
    setSketch(graph, { places: moved, bounds });
  }
  return { layout, moveNode };
}
