// States and problems as JSON. `JSON.stringify` would turn a Set into {} and NaN into null in silence.
import { ProblemError } from '@statespace/core';
import { show } from '@statespace/core/internal';

/** Anything deeper than this is taken to contain itself. */
const DEEPEST = 200;

const isPlain = (value: object): boolean =>
  [Object.prototype, null].includes(Object.getPrototypeOf(value));

/** Gives the JSON for a value that is not plain data, or throws. */
type Fallback = (value: unknown, depth: number) => string;

function encode(value: unknown, fallback: Fallback, depth: number): string {
  if (Number.isFinite(value) || typeof value === 'boolean' || value === null) return String(value);
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || depth > DEEPEST) return fallback(value, depth);
  const inner = (item: unknown) => encode(item, fallback, depth + 1);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = Array.isArray(value) ? value : Array.from(value as Uint8Array);
    let numbers = 0;
    while (numbers < items.length && Number.isFinite(items[numbers])) numbers++;
    return numbers === items.length ? JSON.stringify(items) : `[${Array.from(items, inner)}]`;
  }
  if ('toJSON' in value && typeof value.toJSON === 'function') return inner(value.toJSON());
  if (!isPlain(value)) return fallback(value, depth);
  return `{${Object.entries(value).map(([name, item]) => `${JSON.stringify(name)}:${inner(item)}`)}}`;
}

class NotJson extends Error {}

function refuse(value: unknown, depth: number): never {
  if (depth > DEEPEST) throw new NotJson('a value that contains itself');
  if (typeof value === 'number' || value === undefined) throw new NotJson(String(value));
  const kind = typeof value === 'object' ? value!.constructor?.name : typeof value;
  throw new NotJson(`${/^[aeiou]/i.test(kind) ? 'an' : 'a'} ${kind}`);
}

/** `reader` names the heuristic that the state is for. */
export function stateJson(state: unknown, reader: string): string {
  try {
    return encode(state, refuse, 0);
  } catch (error) {
    if (!(error instanceof NotJson)) throw error;
    throw new ProblemError(
      `${reader} cannot be sent the state ${show(state)}, because JSON cannot carry ${error.message}. ` +
        'Make states of numbers, strings, arrays and plain objects, or give them toJSON().',
    );
  }
}

/** A problem holds more than a heuristic needs, so it is sent as nearly as JSON allows. */
function approximate(value: unknown, depth: number): string {
  if (value === Infinity || value === -Infinity) return value > 0 ? '1e999' : '-1e999';
  if (value === undefined) return 'null';
  if (depth > DEEPEST || !(value instanceof Map || value instanceof Set)) refuse(value, depth);
  const isRecord = value instanceof Map && [...value.keys()].every((it) => typeof it === 'string');
  return encode(isRecord ? Object.fromEntries(value) : [...value], approximate, depth + 1);
}

/** The members of a problem that are data. */
export function problemJson(problem: object = {}): string {
  const members = Object.entries(problem).flatMap(([name, value]) => {
    if (name === 'fastPath' || value === undefined || typeof value === 'function') return [];
    try {
      return `${JSON.stringify(name)}:${encode(value, approximate, 0)}`;
    } catch (error) {
      if (error instanceof NotJson) return [];
      throw error;
    }
  });
  return `{${members}}`;
}
