import { PagedList } from '../run/paged-list.js';
import { Scratch } from '../run/scratch.js';
import { isInteger, mix, NotComparable, sameValue, stir } from './by-value.js';
import { hashOf, notComparable } from './contract.js';
import { EntryPages } from './entry-pages.js';
import { Flattener, flatWords } from './flattener.js';

export const UNKNOWN = -1;

/** No flat value begins with this word. */
const NOT_FLAT = -1;

/** All of a {@link ValueIndex}, as plain data. */
export interface ValueTable {
  readonly slots: Int32Array;
  readonly pages: Int32Array[];
  readonly fields: string[];
}

/**
 * Numbers values 0, 1, 2... in order of first sight, by what they hold. It is a hash table of its own
 * because a `Map` compares objects by reference and throws at 2^24 entries.
 *
 * `slots` holds pairs (hash, link), and is searched by linear probing. A link is one of:
 *
 * - 0: the slot is empty. At least a quarter are.
 * - Below 0: the value is a 32-bit integer, and its number is `~link`. No two such integers have the
 *   same hash, so the value need not be stored.
 * - Above 0: the address of an entry, which holds the number and then the value's bytes. For a value
 *   that cannot be flattened it holds `NOT_FLAT` and the value's place in `whole` instead.
 */
export class ValueIndex {
  size = 0;
  private slots: Int32Array = new Int32Array(16);
  private full = 4;
  private readonly whole = new PagedList<unknown>();

  constructor(
    private readonly scratch = new Scratch(),
    private readonly entries = new EntryPages(scratch),
    private readonly flattener = new Flattener(),
  ) {}

  /** An index to look values up in, and never to add to. */
  static from({ slots, pages, fields }: ValueTable): Pick<ValueIndex, 'find'> {
    const scratch = new Scratch();
    const index = new ValueIndex(scratch, new EntryPages(scratch, pages), new Flattener(fields));
    index.slots = slots;
    return index;
  }

  /** Gives nothing if some value was not flat. */
  toTable(): ValueTable | undefined {
    if (this.whole.length > 0) return undefined;
    return { slots: this.slots, pages: this.entries.pages, fields: this.flattener.fields };
  }

  /** The value's number, or `UNKNOWN`. */
  find(value: unknown): number {
    if (isInteger(value)) return ~this.slots[this.slotOfInteger(mix(1, value)) + 1];
    const words = this.flatten(value);
    const link = this.slots[this.slotOf(value, words, hashOfFlat(value, words)) + 1];
    return link === 0 ? UNKNOWN : this.entries.word(link, 0);
  }

  /** The value's number, which is `size` if it is new. */
  add(value: unknown): number {
    if (this.size >= this.full) this.grow();
    return isInteger(value) ? this.addInteger(value) : this.addOther(value);
  }

  private addOther(value: unknown): number {
    const { slots, entries, whole } = this;
    const words = this.flatten(value);
    const hash = hashOfFlat(value, words);
    const slot = this.slotOf(value, words, hash);
    if (slots[slot + 1] !== 0) return entries.word(slots[slot + 1], 0);
    if (words === 0) {
      flatWords[0] = NOT_FLAT;
      flatWords[1] = whole.length;
      whole.push(value);
    }
    slots[slot + 1] = entries.add(this.size, flatWords, words || 2);
    slots[slot] = hash;
    return this.size++;
  }

  private slotOfInteger(hash: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = (hash << 1) & mask;
    for (let link; (link = slots[slot + 1]) !== 0 && (slots[slot] !== hash || link > 0);)
      slot = (slot + 2) & mask;
    return slot;
  }

  private addInteger(value: number): number {
    const { slots } = this;
    const hash = mix(1, value);
    const slot = this.slotOfInteger(hash);
    slots[slot] = hash;
    return ~(slots[slot + 1] ||= ~this.size++);
  }

  /** Writes the value into `flatWords` and returns how many it takes, or 0 if it cannot be flattened. */
  private flatten(value: unknown): number {
    try {
      return this.flattener.flatten(value);
    } catch (error) {
      throw error instanceof NotComparable ? notComparable(value, error.message) : error;
    }
  }

  /** The slot that holds the value just flattened, or else the empty one where it belongs. */
  private slotOf(value: unknown, words: number, hash: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = (hash << 1) & mask;
    for (let link = slots[slot + 1]; link !== 0; link = slots[slot + 1]) {
      if (slots[slot] === hash && link > 0 && this.holds(link, value, words)) break;
      slot = (slot + 2) & mask;
    }
    return slot;
  }

  private holds(link: number, value: unknown, words: number): boolean {
    const { entries } = this;
    if (words > 0) return entries.holds(link, flatWords, words);
    return (
      entries.word(link, 1) === NOT_FLAT && sameValue(this.whole.get(entries.word(link, 2)), value)
    );
  }

  private grow(): void {
    const old = this.slots;
    // Every value is moved, so a small table grows in large steps.
    let length = old.length * (old.length < 2 ** 13 ? 32 : old.length < 2 ** 16 ? 4 : 2);
    while (this.size > 2 ** 10 && length < 3 * this.scratch.reserved) length *= 2;
    const slots = (this.slots = this.scratch.zeros(length));
    // While the table is small, short runs of slots matter more than memory.
    this.full = (length >> 3) * (length < 2 ** 18 ? 2 : 3);
    const mask = length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] << 1) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}

/** The hash of a value whose `words` words lie in `flatWords`; with none, of the value itself. */
function hashOfFlat(value: unknown, words: number): number {
  let hash = words > 0 ? 0 : hashOf(value);
  for (let i = 0; i < words; i++) hash = stir(hash, flatWords[i]);
  return mix(hash, words);
}
