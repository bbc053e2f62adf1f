// States and findings as JSON can hold them.
import type { Finding } from '@statespace/check';
import { show } from '@statespace/core/internal';

const isCollection = (value: object): boolean =>
  value instanceof Set || value instanceof Map || ArrayBuffer.isView(value);

/** JSON for any state that the engines can compare, and a description of any other. */
export function stateJson(state: unknown, isList = isCollection): string {
  const asJson = (_: string, value: unknown): unknown => {
    if (typeof value === 'bigint') return String(value);
    const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
    return isObject && isList(value) ? Array.from(value as Iterable<unknown>) : value;
  };
  try {
    return JSON.stringify(state, asJson) ?? 'null';
  } catch {
    return JSON.stringify(show(state));
  }
}

/** With each state as JSON can hold it. Anything iterable is a list. */
export const plainFindings = (findings: readonly Finding<unknown, string>[]) =>
  findings.map((each) => ({
    ...each,
    state: JSON.parse(stateJson(each.state, (value) => Symbol.iterator in value)),
  }));
