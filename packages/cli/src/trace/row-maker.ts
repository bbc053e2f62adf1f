import type { AnyNode, Ending, Traced, TraceEvent } from './format.js';
import { figure, label } from './state-text.js';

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
