// Comparing by value looks at the items of a list, a Set or a Map, and at the enumerable, named
// fields of an object. Any other property could tell apart two states that it takes for one.
import { Kind, kindOf } from './by-value.js';
import { notComparable } from './contract.js';

/** The state must be free of cycles, as any is that has been hashed. */
export function refuseStrayProperties(state: unknown): void {
  const stray = strayIn(state);
  if (stray !== undefined) throw notComparable(state, stray);
}

function strayIn(value: unknown): string | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  const kind = kindOf(value);
  const names = Reflect.ownKeys(value);
  if (kind === Kind.Record) {
    const hidden = names.find(
      (name) => typeof name === 'symbol' || !{}.propertyIsEnumerable.call(value, name),
    );
    if (hidden !== undefined) return `the hidden property ${String(hidden)}`;
  } else {
    // Indexes are listed first and an array's `length` next, so any other property ends the list.
    const last = names.at(-1);
    if (last !== undefined && !(kind === Kind.List && isOfList(last)))
      return `the extra property ${String(last)}`;
  }
  for (const part of kind === Kind.Record ? Object.values(value) : (value as Iterable<unknown>)) {
    const stray = strayIn(part);
    if (stray !== undefined) return stray;
  }
  return undefined;
}

const isOfList = (name: string | symbol): boolean =>
  name === 'length' || (typeof name === 'string' && String(Number(name) >>> 0) === name);
