// How the reader has arranged graphs by dragging, kept in the browser. A sketch belongs to every graph
// that has most of its edges, so it outlasts an edit but does not tangle another graph.
import type { Sketch } from '@statespace/teach/drawing';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { recall, remember } from '../view/storage.js';
import type { GraphMap } from '../worker/messages.js';

interface StoredSketch extends Sketch {
  /** The pairs of nodes that edges joined. */
  readonly pairs: string[];
}

const KEY = `statespace sketches 1 ${location.pathname}`;
const MOST_SKETCHES = 20;

const stored = () => recall<StoredSketch[]>('localStorage', KEY) ?? [];

const pairsOf = ({ edges }: GraphMap) => [
  ...new Set(edges.map(({ from, to }) => JSON.stringify([from, to].sort()))),
];

function fitting(graph: GraphMap): (sketch: StoredSketch) => boolean {
  const own = new Set(pairsOf(graph));
  return ({ pairs }) => {
    const shared = pairs.filter((pair) => own.has(pair)).length;
    return 2 * shared >= new Set([...own, ...pairs]).size;
  };
}

const listeners = new Set<() => void>();

/** The graph's sketch, kept up to date, so that the two maps of a race stay alike. */
export function useSketch(graph: GraphMap | undefined): Sketch | undefined {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => {
    const listener = () => setChanges((before) => before + 1);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
  return useMemo(() => graph && stored().findLast(fitting(graph)), [graph, changes]);
}

/** Replaces the graph's sketch, or with none forgets it. */
export function setSketch(graph: GraphMap, sketch: Sketch | undefined): void {
  const fits = fitting(graph);
  const sketches = stored().filter((other) => !fits(other));
  if (sketch) sketches.push({ ...sketch, pairs: pairsOf(graph) });
  remember('localStorage', KEY, sketches.slice(-MOST_SKETCHES));
  for (const listener of listeners) listener();
}
