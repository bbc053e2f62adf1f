import { Kind, kindOf } from './by-value.js';
import { Members } from './members.js';

/** A first byte below `Small` is itself a whole number. */
const enum Tag {
  Small = 240,
  Int16 = Small,
  Int32,
  Double,
  NaN,
  BigInt,
  String,
  True,
  False,
  Null,
  Undefined,
  List,
  Record,
  Set,
  Map,
  /** Within a string: the two bytes of a character follow. */
  Wide,
  End,
}

const enum Size {
  /** A larger state usually shares its parts with others, so it is cheaper to keep than to copy. */
  Longest = 512,
  TooLong = Longest + 1,
  /** Room for what is written between two checks of the length. */
  Buffer = Longest + 32,
}

/** The latest value that was flattened. The last word in use is filled up with zeros. */
export const flatWords = new Int32Array(Size.Buffer / 4);
const bytes = new Uint8Array(flatWords.buffer);
const view = new DataView(flatWords.buffer);
const members = new Members(flatWords);

/**
 * Writes values as bytes, which are faster to hash and compare than objects. Without it the benchmark
 * `plain-records` takes 1.7 times as long.
 *
 * Invariant: two values that it accepts have the same bytes if and only if `sameValue` holds, and
 * neither's bytes are a prefix of the other's. Of two equal values it accepts both or neither.
 */
export class Flattener {
  readonly fields: string[];
  private readonly places: Map<string, number>;

  /** The first fields to be seen are written as their places in `fields`, and any others in full. */
  constructor(fields: readonly string[] = []) {
    this.fields = [...fields];
    this.places = new Map(fields.map((field, place) => [field, place]));
  }

  /** Gives how many `flatWords` the value takes, or 0 if it is large or holds a symbol or a function. */
  flatten(value: unknown): number {
    members.count = 0;
    let end = this.write(value, 0);
    if (end > Size.Longest) return 0;
    while ((end & 3) !== 0) bytes[end++] = 0;
    return end >> 2;
  }

  /** Each writer takes the place to write at, and gives the place after. */
  private write(value: unknown, at: number): number {
    if (typeof value === 'number') return writeNumber(value, at);
    if (typeof value === 'string') return writeString(value, at);
    if (typeof value !== 'object' || value === null) return writeOtherPrimitive(value, at);
    const kind = kindOf(value);
    if (kind === Kind.List) return this.writeList(value as unknown[], at);
    if (kind === Kind.Record) return this.writeRecord(value as Record<string, unknown>, at);
    if (kind === Kind.Set) return this.writeSet(value as Set<unknown>, at);
    return this.writeMap(value as Map<unknown, unknown>, at);
  }

  private writeList(list: ArrayLike<unknown>, at: number): number {
    bytes[at++] = Tag.List;
    for (let i = 0; i < list.length; i++) {
      if (at > Size.Longest) return Size.TooLong;
      const item = list[i];
      if (isSmall(item)) bytes[at++] = item;
      else at = this.write(item, at);
    }
    return close(at);
  }

  private writeRecord(record: Record<string, unknown>, at: number): number {
    const first = members.count;
    let isSorted = true;
    let last = -1;
    bytes[at++] = Tag.Record;
    for (const name in record) {
      if (!Object.prototype.hasOwnProperty.call(record, name)) continue;
      if (at > Size.Longest) return Size.TooLong;
      const start = at;
      members.beginAt(start);
      const item = record[name];
      at = this.writeField(name, at);
      if (bytes[start] <= last) isSorted = false;
      last = bytes[start];
      if (isSmall(item)) bytes[at++] = item;
      else at = this.write(item, at);
    }
    return closeMembers(first, at, isSorted);
  }

  private writeField(name: string, at: number): number {
    const field = this.placeOf(name);
    if (field === Tag.Small) return writeString(name, at);
    bytes[at] = field;
    return at + 1;
  }

  private placeOf(name: string): number {
    const { fields, places } = this;
    const known = places.get(name);
    if (known !== undefined || fields.length === Tag.Small) return known ?? Tag.Small;
    places.set(name, fields.length);
    return fields.push(name) - 1;
  }

  private writeSet(set: Set<unknown>, at: number): number {
    const first = members.count;
    bytes[at++] = Tag.Set;
    for (const member of set) {
      if (at > Size.Longest) return Size.TooLong;
      members.beginAt(at);
      at = this.write(member, at);
    }
    return closeMembers(first, at, false);
  }

  private writeMap(map: Map<unknown, unknown>, at: number): number {
    const first = members.count;
    bytes[at++] = Tag.Map;
    for (const [key, value] of map) {
      if (at > Size.Longest) return Size.TooLong;
      members.beginAt(at);
      at = this.write(value, Math.min(this.write(key, at), Size.TooLong));
    }
    return closeMembers(first, at, false);
  }
}

function isSmall(value: unknown): value is Tag {
  return typeof value === 'number' && (value & 255) === value && value < Tag.Small;
}

function writeNumber(value: number, at: number): number {
  if ((value | 0) !== value) {
    bytes[at] = Number.isNaN(value) ? Tag.NaN : Tag.Double;
    if (Number.isNaN(value)) return at + 1;
    view.setFloat64(at + 1, value);
    return at + 9;
  }
  if (isSmall(value)) {
    bytes[at] = value;
    return at + 1;
  }
  const isShort = (value << 16) >> 16 === value;
  bytes[at] = isShort ? Tag.Int16 : Tag.Int32;
  view.setInt32(at + 1, value, true);
  return at + (isShort ? 3 : 5);
}

function writeString(text: string, at: number): number {
  const { length } = text;
  if (at + length > Size.Longest) return Size.TooLong;
  bytes[at++] = Tag.String;
  for (let i = 0; i < length; i++) {
    const code = text.charCodeAt(i);
    if (code < Tag.Wide) bytes[at++] = code;
    else if (at + length - i > Size.Longest) return Size.TooLong;
    else {
      bytes[at] = Tag.Wide;
      view.setUint16(at + 1, code);
      at += 3;
    }
  }
  return close(at);
}

function writeOtherPrimitive(value: unknown, at: number): number {
  if (typeof value === 'bigint') {
    bytes[at] = Tag.BigInt;
    const near = Number(value);
    return Number.isSafeInteger(near)
      ? writeNumber(near, at + 1)
      : writeString(value.toString(32), at + 1);
  }
  if (typeof value === 'boolean') bytes[at] = value ? Tag.True : Tag.False;
  else if (value === null) bytes[at] = Tag.Null;
  else if (value === undefined) bytes[at] = Tag.Undefined;
  else return Size.TooLong;
  return at + 1;
}

function close(at: number): number {
  if (at > Size.Longest) return Size.TooLong;
  bytes[at] = Tag.End;
  return at + 1;
}

function closeMembers(first: number, end: number, isSorted: boolean): number {
  if (!isSorted && end <= Size.Longest) members.sort(first, end);
  members.count = first;
  return close(end);
}
