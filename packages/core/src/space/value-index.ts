import { PagedList } from '../run/paged-list.js';
import { Scratch } from '../run/scratch.js';
import { isInteger, mix, NotComparable, sameValue, stir } from './by-value.js';
import { hashOf, notComparable } from './contract.js';
import { EntryPages } from './entry-pages.js';
import { Flattener, flatWords, MOST_WORDS } from './flattener.js';

export const UNKNOWN = -1;
/** The most values to add at once. */
export const BATCH = 32;

/** No flat value begins with this word. */
const NOT_FLAT = -1;

// For each value in a batch: its words, their count (0 if it is not flat), its hash, and the slot
// before which it cannot lie.
const staged = new Int32Array(BATCH * MOST_WORDS);
const lengths = new Int32Array(BATCH);
const hashes = new Int32Array(BATCH);
const earliest = new Int32Array(BATCH);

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
 * Invariant: `slots` holds pairs (hash, link), at most three quarters of them in use, and a value's
 * pair is the first match or gap at or after the place that its hash names. A link below 0 is ~number,
 * for a 32-bit integer, which needs no more because no other has its hash. A link above 0 is the
 * address of an entry: the number, and then the value's bytes, or `NOT_FLAT` and its place in `whole`.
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
    this.stage(value, 0);
    const link = this.slots[this.slotOfStaged(value, 0) + 1];
    return link === 0 ? UNKNOWN : this.entries.word(link, 0);
  }

  /** The value's number, which is `size` if it is new. */
  add(value: unknown): number {
    if (this.size >= this.full) this.grow();
    if (isInteger(value)) return this.addInteger(value);
    this.stage(value, 0);
    return this.addStaged(value, 0);
  }

  /**
   * As `add` for each of `BATCH` values at most. It reads all their slots in a row, and then all the
   * entries that may match, so that the processor waits for memory twice rather than twice for each.
   */
  addAll(values: readonly unknown[], numbers: Int32Array): void {
    const count = values.length;
    while (this.size + count > this.full) this.grow();
    const { slots, entries } = this;
    const mask = slots.length - 1;
    for (let i = 0; i < count; i++) {
      const value = values[i];
      if (isInteger(value)) hashes[i] = mix(1, value);
      else this.stage(value, i);
    }
    // What is read goes to `numbers` only because V8 would drop a read that went nowhere.
    for (let i = 0; i < count; i++) numbers[i] = slots[(hashes[i] << 1) & mask];
    for (let i = 0; i < count; i++) {
      let slot = (hashes[i] << 1) & mask;
      while (slots[slot + 1] !== 0 && slots[slot] !== hashes[i]) slot = (slot + 2) & mask;
      earliest[i] = slot;
    }
    for (let i = 0; i < count; i++) {
      const link = slots[earliest[i] + 1];
      if (link > 0) numbers[i] = entries.word(link, 1);
    }
    for (let i = 0; i < count; i++) {
      const value = values[i];
      numbers[i] = isInteger(value) ? this.addInteger(value) : this.addStaged(value, i);
    }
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

  private stage(value: unknown, place: number): void {
    const words = (lengths[place] = this.flatten(value));
    let hash = words > 0 ? 0 : hashOf(value);
    for (let i = 0, first = place * MOST_WORDS; i < words; i++)
      hash = stir(hash, (staged[first + i] = flatWords[i]));
    earliest[place] = (hashes[place] = mix(hash, words)) << 1;
  }

  private flatten(value: unknown): number {
    try {
      return this.flattener.flatten(value);
    } catch (error) {
      throw error instanceof NotComparable ? notComparable(value, error.message) : error;
    }
  }

  private slotOfStaged(value: unknown, place: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    const hash = hashes[place];
    let slot = earliest[place] & mask;
    for (let link = slots[slot + 1]; link !== 0; link = slots[slot + 1]) {
      if (slots[slot] === hash && link > 0 && this.holds(link, value, place)) break;
      slot = (slot + 2) & mask;
    }
    return slot;
  }

  private holds(link: number, value: unknown, place: number): boolean {
    const { entries } = this;
    if (lengths[place] > 0) return entries.holds(link, staged, place * MOST_WORDS, lengths[place]);
    return (
      entries.word(link, 1) === NOT_FLAT && sameValue(this.whole.get(entries.word(link, 2)), value)
    );
  }

  private addStaged(value: unknown, place: number): number {
    const { slots, entries } = this;
    const slot = this.slotOfStaged(value, place);
    if (slots[slot + 1] !== 0) return entries.word(slots[slot + 1], 0);
    const first = place * MOST_WORDS;
    let words = lengths[place];
    if (words === 0) {
      staged[first + words++] = NOT_FLAT;
      staged[first + words++] = this.whole.length;
      this.whole.push(value);
    }
    slots[slot + 1] = entries.add(this.size, staged, first, words);
    slots[slot] = hashes[place];
    return this.size++;
  }

  private grow(): void {
    const old = this.slots;
    const length = old.length * (old.length < 2 ** 13 ? 8 : old.length < 2 ** 16 ? 4 : 2);
    const slots = (this.slots = this.scratch.zeros(length));
    // While the table is small, short runs of slots matter more than memory.
    this.full = (length >> 3) * (length < 2 ** 18 ? 2 : 3);
    this.entries.reuse(old);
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
