import { figure } from '@statespace/text';
import type { List } from './columns.js';
import type { AnyNode, Ending, Traced, TraceEvent } from './format.js';
import { label } from './state-text.js';

/** One of the table's layouts. It hands each row on as soon as that is complete. */
export interface RowMaker {
  readonly headings: string[];
  observe(event: TraceEvent): void;
  afterStep?(): void;
  finish?(ending?: Ending): void;
}

export const NODE_HEADINGS = ['state', 'g', 'h', 'f'];

export const nodeCells = (traced: Traced, { state, g, h, f }: AnyNode): string[] => [
  label(traced, state),
  ...[g, h, f].map(figure),
];

/** In a queue or a stack f only counts moves, and the order says all there is to say. */
export const showsF = ({ description }: Traced): boolean =>
  description?.layout !== 'queue' && description?.layout !== 'stack';

export function listOf(traced: Traced, nodes: AnyNode[]): List {
  const most = traced.mostListed;
  const items = nodes
    .slice(0, most)
    .map(({ state, f }) => label(traced, state) + (showsF(traced) ? `(${figure(f)})` : ''));
  if (nodes.length > most) items.push('…');
  return { items: items.length > 0 ? items : ['-'] };
}
