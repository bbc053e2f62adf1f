// Hashing and comparing by value. The invariant: sameValue(a, b) implies hashValue(a) === hashValue(b).

/** Thrown for a part of a state that has no value to compare; the message says what the part is. */
export class NotComparable extends Error {}

/** Deeper than any real state, and well short of the call stack: this is how cycles are caught. */
const DEEPEST = 500;

const { imul } = Math;
const double = new Float64Array(1);
const halves = new Int32Array(double.buffer);

/** Folds one more 32-bit word into a hash, so that every bit of it reaches the low bits. */
export function mix(hash: number, word: number): number {
  let mixed = imul(hash ^ word, 0x9e3779b1 | 0);
  mixed = imul(mixed ^ (mixed >>> 15), 0x85ebca6b | 0);
  return mixed ^ (mixed >>> 13);
}

/** Half the work of `mix`, for a run of words whose hash is mixed at the end. */
export function stir(hash: number, word: number): number {
  return imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1 | 0);
}

export function isInteger(value: unknown): value is number {
  return typeof value === 'number' && (value | 0) === value;
}

export function hashValue(value: unknown, depth = 0): number {
  return isInteger(value) ? mix(1, value) : hashRest(value, depth);
}

export function isComparable(value: unknown): boolean {
  try {
    hashValue(value);
    return true;
  } catch (error) {
    if (error instanceof NotComparable) return false;
    throw error;
  }
}

function hashRest(value: unknown, depth: number): number {
  let hash = 2;
  switch (typeof value) {
    case 'number':
      if (Number.isNaN(value)) return hash;
      double[0] = value;
      return mix(mix(hash, halves[0]), halves[1]);
    case 'string':
      for (let i = 0; i < value.length; i++) hash = imul(hash ^ value.charCodeAt(i), 16777619);
      return mix(hash, value.length);
    case 'bigint':
      for (let rest = value < 0n ? -value : value; rest > 0n; rest >>= 32n) {
        hash = mix(hash, Number(BigInt.asIntN(32, rest)));
      }
      return hash;
    case 'function':
      throw new NotComparable('a function');
    case 'object':
      return value === null ? hash : hashObject(value, depth + 1);
    default:
      return value === true ? 3 : 4;
  }
}

function hashObject(value: object, depth: number): number {
  if (depth > DEEPEST) throw new NotComparable('a cycle, or hundreds of levels of nesting');
  let hash = 5;
  const kind = kindOf(value);
  if (kind === Kind.List) {
    const list = value as ArrayLike<unknown>;
    for (let i = 0; i < list.length; i++) {
      const item = list[i];
      hash = stir(hash, isInteger(item) ? item : hashRest(item, depth));
    }
    hash = mix(hash, list.length);
  } else if (kind === Kind.Record) {
    for (const name of Object.keys(value)) {
      // Sums do not depend on order.
      hash = (hash + mix(hashValue(name), hashValue(Reflect.get(value, name), depth))) | 0;
    }
  } else {
    for (const entry of value as Iterable<unknown>) hash = (hash + hashValue(entry, depth)) | 0;
  }
  return hash;
}

export const enum Kind {
  List,
  Record,
  Set,
  Map,
}

/** It refuses every other class, subclasses too: their private fields could tell states apart. */
export function kindOf(value: object): Kind {
  const { constructor } = value;
  if (constructor === Array && Array.isArray(value)) return Kind.List;
  if (isPlainObject(value)) return Kind.Record;
  if (constructor === Set) return Kind.Set;
  if (constructor === Map) return Kind.Map;
  if (isList(value) && isBuiltInList(value)) return Kind.List;
  throw new NotComparable(`an instance of ${constructor?.name || 'a class'}`);
}

/** Judged in a way that holds for the lists of another realm, and for Node's `Buffer`. */
function isBuiltInList(list: object): boolean {
  const prototype = Object.getPrototypeOf(list) as object;
  return (
    Array.isArray(prototype) ||
    Object.hasOwn(prototype, 'BYTES_PER_ELEMENT') ||
    list.constructor === Reflect.get(globalThis, 'Buffer')
  );
}

/** Compares two values that `hashValue` accepted. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) {
    return Object.is(a, b);
  }
  if (isList(a)) {
    if (!isList(b) || a.length !== b.length) return false;
    for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !sameValue(a[i], b[i])) return false;
    return true;
  }
  if (a instanceof Map) return b instanceof Map && sameMembers([...a], [...b]);
  if (a instanceof Set) return b instanceof Set && sameMembers([...a], [...b]);
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  const names = Object.keys(a);
  return (
    names.length === Object.keys(b).length &&
    names.every((name) => Object.hasOwn(b, name) && sameValue(a[name], b[name]))
  );
}

function sameMembers(members: unknown[], unmatched: unknown[]): boolean {
  if (members.length !== unmatched.length) return false;
  return members.every((member) => {
    const match = unmatched.findIndex((other) => sameValue(member, other));
    return match >= 0 && unmatched.splice(match, 1).length > 0;
  });
}

function isList(value: object): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

export function isPlainObject(value: object): value is Record<string, unknown> {
  const prototype: unknown = Object.getPrototypeOf(value);
  return (
    prototype === Object.prototype ||
    prototype === null ||
    Object.getPrototypeOf(prototype) === null
  );
}
