import { stateJson } from '../json/index.js';
import { label } from '../state-text.js';
import type { Traced, TraceFormat } from './format.js';

/** A line of JSON for each event, and nothing else. */
export const jsonlFormat = ({ write }: Traced): TraceFormat => ({
  observe({ type, id, parent, state, g, h, ...rest }) {
    const before = JSON.stringify({ type, id, parent }).slice(0, -1);
    const after = JSON.stringify({ g, h, ...rest }).slice(1);
    write(`${before},"state":${stateJson(state)},${after}\n`);
  },
});

/** The expanded states on one line, as an answer key lists them. The goal is not expanded. */
export function orderFormat(traced: Traced): TraceFormat {
  const names: string[] = [];
  return {
    observe: ({ type, state }) => type === 'expand' && names.push(label(traced, state)),
    finish: () =>
      traced.write(`${names.join(names.some((name) => /\s/.test(name)) ? ', ' : ' ')}\n`),
  };
}
