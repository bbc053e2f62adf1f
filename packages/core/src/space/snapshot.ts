/** A state may point at a whole map, or at itself, so by default only the values nearest its root are watched. */
const MOST_VALUES = 1024;

/**
 * Remembers what a state holds, to notice a change and to take it back. Handing out a copy instead
 * would break states that are compared by reference, and freezing would leave marks on them.
 */
export class Snapshot {
  /** The objects within the state, outermost first, and what each held. */
  private readonly objects: object[] = [];
  private readonly contents: ArrayLike<unknown>[] = [];

  constructor(state: unknown, mostValues = MOST_VALUES) {
    const { objects, contents } = this;
    if (isObject(state)) objects.push(state);
    let values = 0;
    for (let i = 0; i < objects.length && values < mostValues; i++) {
      const held = contentsOf(objects[i]);
      contents.push(held);
      values += held.length + 1;
      for (let j = 0; j < held.length; j++) if (isObject(held[j])) objects.push(held[j] as object);
    }
  }

  isIntact(): boolean {
    for (let i = 0; i < this.contents.length; i++) {
      if (!stillHolds(this.objects[i], this.contents[i])) return false;
    }
    return true;
  }

  restore(): void {
    this.contents.forEach((held, i) => {
      if (!stillHolds(this.objects[i], held)) refill(this.objects[i], held as unknown[]);
    });
  }
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

const isList = (value: object): value is unknown[] =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);

/** The items of a list or a Set; for a Map or any other object, its names and values in turn. */
function contentsOf(object: object): ArrayLike<unknown> {
  // A Buffer's own slice shares its memory.
  if (isList(object)) return Array.isArray(object) ? object.slice() : Array.from(object);
  if (object instanceof Set) return [...object];
  const contents: unknown[] = [];
  if (object instanceof Map) for (const [name, value] of object) contents.push(name, value);
  else for (const name of Object.keys(object)) contents.push(name, Reflect.get(object, name));
  return contents;
}

function stillHolds(object: object, held: ArrayLike<unknown>): boolean {
  if (isList(object)) return sameItems(object, held);
  if (object instanceof Set || object instanceof Map) return sameItems(contentsOf(object), held);
  // A class may fill in a field that was empty, to cache its key, say.
  const mayCache =
    Object.getPrototypeOf(Object.getPrototypeOf(object) ?? Object.prototype) !== null;
  for (let i = 0; i < held.length; i += 2) {
    const was = held[i + 1];
    if (mayCache && (was === undefined || was === null)) continue;
    if (!Object.is(Reflect.get(object, held[i] as string), was)) return false;
  }
  return mayCache || 2 * Object.keys(object).length === held.length;
}

function sameItems(now: ArrayLike<unknown>, held: ArrayLike<unknown>): boolean {
  if (now.length !== held.length) return false;
  for (let i = 0; i < held.length; i++) {
    if (now[i] !== held[i] && !Object.is(now[i], held[i])) return false;
  }
  return true;
}

function refill(object: object, held: unknown[]): void {
  if (isList(object)) {
    if (Array.isArray(object)) object.length = held.length;
    held.forEach((item, i) => (object[i] = item));
  } else if (object instanceof Set) {
    object.clear();
    for (const item of held) object.add(item);
  } else if (object instanceof Map) {
    object.clear();
    for (let i = 0; i < held.length; i += 2) object.set(held[i], held[i + 1]);
  } else {
    for (const name of Object.keys(object)) Reflect.deleteProperty(object, name);
    for (let i = 0; i < held.length; i += 2) Reflect.set(object, held[i] as string, held[i + 1]);
  }
}
