import type { Layout, Point, Size } from '@statespace/teach/drawing';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { GraphMap } from '../worker/messages.js';
import type { Order } from './layout-worker.js';
import LayoutWorker from './layout-worker.js?worker';

/** A small graph is drawn this much larger than the page's text. */
const MAGNIFIED = 1.2;
/** A canvas must change its shape by this much before the nodes, perhaps dragged, are placed anew. */
const RESHAPED = 1.4;

/** The page's end of the worker. It has one order out at a time, and then only the latest. */
class Draughtsman {
  private readonly worker = new LayoutWorker();
  private isBusy = false;
  private next: Order | undefined;

  constructor(onLayout: (layout: Layout | 'failed') => void) {
    this.worker.onerror = () => onLayout('failed');
    this.worker.onmessage = ({ data }: MessageEvent<Layout>) => {
      this.isBusy = false;
      onLayout(data);
      if (this.next) this.order(this.next);
    };
  }

  order(order: Order): void {
    this.next = this.isBusy ? order : undefined;
    if (!this.isBusy) this.worker.postMessage(order);
    this.isBusy = true;
  }

  end = () => this.worker.terminate();
}

/** Where a graph's nodes and edges go. For a moment after a change it is the last graph's. */
export function useLayout(graph: GraphMap, size: Size) {
  const [layout, setLayout] = useState<Layout | 'failed'>();
  const [draughtsman] = useState(() => new Draughtsman(setLayout));
  useEffect(() => draughtsman.end, []);

  const shape = useRef(size);
  const stretch = size.width / size.height / (shape.current.width / shape.current.height);
  if (!(stretch < RESHAPED && stretch > 1 / RESHAPED)) shape.current = size;
  useEffect(() => {
    const frame = { width: size.width / MAGNIFIED, height: size.height / MAGNIFIED };
    draughtsman.order({ graph, frame });
  }, [JSON.stringify([graph.nodes, graph.edges, graph.start, graph.goals]), shape.current]);

  const moveNode = (name: string, to: Point) =>
    typeof layout === 'object' && draughtsman.order({ layout, name, to });
  return { layout, moveNode };
}
