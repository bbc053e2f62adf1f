import { OutOfRoom } from '../run/memory.js';
import type { Scratch } from '../run/scratch.js';

const enum Page {
  Bits = 18,
  Size = 1 << Bits,
  Mask = Size - 1,
  FirstSize = 1 << 8,
  Most = 1 << (31 - Bits),
}

/**
 * Entries of a few words each, found by an address above 0. Pages are never copied, and the first few
 * are small, so that a small search allocates little.
 */
export class EntryPages {
  /** Where the next entry goes in the last page. */
  private used = 1;

  constructor(
    private readonly scratch: Scratch,
    readonly pages: Int32Array[] = [],
  ) {}

  /** Adds an entry of `head` and then some words, and gives its address. */
  add(head: number, words: Int32Array, count: number): number {
    const { pages } = this;
    if (pages.length === 0 || this.used + count >= pages[pages.length - 1].length) this.addPage();
    const page = pages[pages.length - 1];
    const at = this.used;
    page[at] = head;
    for (let i = 0; i < count; i++) page[at + 1 + i] = words[i];
    this.used += 1 + count;
    return ((pages.length - 1) << Page.Bits) | at;
  }

  private addPage(): void {
    const { pages } = this;
    if (pages.length === Page.Most) throw new OutOfRoom();
    const length = Math.min(Page.FirstSize * 4 ** pages.length, Page.Size);
    pages.push(this.scratch.zeros(length));
    this.used = 1;
  }

  /** Word 0 is the entry's head. */
  word(address: number, place: number): number {
    return this.pages[address >>> Page.Bits][(address & Page.Mask) + place];
  }

  /** Whether these words follow the entry's head. */
  holds(address: number, words: Int32Array, count: number): boolean {
    const page = this.pages[address >>> Page.Bits];
    const at = (address & Page.Mask) + 1;
    for (let i = 0; i < count; i++) if (page[at + i] !== words[i]) return false;
    return true;
  }
}
