import type { SearchProblem } from '../problem.js';
import { Kind, kindOf } from '../space/by-value.js';
import { hashOf, identityOf } from '../space/contract.js';

/** A state's key, or else a copy of its value, which later edits to the state cannot reach. */
export function lastingIdentity<S, M>(problem: SearchProblem<S, M>, state: S): unknown {
  const identity = identityOf(problem, state);
  // Hashing refuses a state that has no value to copy, with advice to add a key.
  if (typeof identity === 'object') hashOf(identity);
  return copyOf(identity);
}

/** `structuredClone` would refuse the proxies in which some frameworks wrap a game's state. */
function copyOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  switch (kindOf(value)) {
    case Kind.List:
      return (Array.isArray(value) ? value : [...(value as Iterable<unknown>)]).map(copyOf);
    case Kind.Set:
      return new Set([...(value as Set<unknown>)].map(copyOf));
    case Kind.Map:
      return new Map(copyOf([...(value as Map<unknown, unknown>)]) as [unknown, unknown][]);
    case Kind.Record:
      return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, copyOf(part)]));
  }
}
