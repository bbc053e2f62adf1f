/**
 * Puts the members of a flattened record, Set or Map in the order of their bytes, so that their own
 * order does not count. No member's bytes may be a prefix of another's, unless the two are equal.
 */
export class Members {
  /** A stack of where members begin. Those of a nested value lie above those of its owner. */
  count = 0;
  private readonly starts: Int32Array;
  private readonly bytes: Uint8Array;
  private readonly view: DataView;
  private readonly unsortedWords: Int32Array;
  private readonly unsorted: Uint8Array;
  /** The members in order, and the first three bytes of each, which settle most comparisons. */
  private readonly order: Int32Array;
  private readonly heads: Int32Array;

  constructor(private readonly words: Int32Array) {
    this.bytes = new Uint8Array(words.buffer);
    this.view = new DataView(words.buffer);
    this.unsortedWords = new Int32Array(words.length);
    this.unsorted = new Uint8Array(this.unsortedWords.buffer);
    this.starts = new Int32Array(words.byteLength);
    this.order = new Int32Array(words.byteLength);
    this.heads = new Int32Array(words.byteLength);
  }

  beginAt(start: number): void {
    this.starts[this.count++] = start;
  }

  /** Sorts the members from `first` on, the last of which stops at `end`. */
  sort(first: number, end: number): void {
    const { count, starts, order, heads, bytes, unsorted } = this;
    starts[count] = end;
    for (let member = first; member < count; member++) {
      const length = Math.min(starts[member + 1] - starts[member], 3);
      const head = (this.view.getInt32(starts[member]) >>> 8) & ~(0xffffff >> (8 * length));
      let place = member;
      for (; place > first && heads[place - 1] >= head; place--) {
        if (heads[place - 1] === head && !this.precedes(member, order[place - 1])) break;
        heads[place] = heads[place - 1];
        order[place] = order[place - 1];
      }
      heads[place] = head;
      order[place] = member;
    }

    let at = starts[first];
    for (let i = at >> 2; i <= end >> 2; i++) this.unsortedWords[i] = this.words[i];
    for (let place = first; place < count; place++) {
      const stop = starts[order[place] + 1];
      for (let i = starts[order[place]]; i < stop; i++) bytes[at++] = unsorted[i];
    }
  }

  private precedes(member: number, other: number): boolean {
    const { starts, bytes } = this;
    for (let i = starts[member], j = starts[other]; i < starts[member + 1]; i++, j++) {
      if (bytes[i] !== bytes[j]) return bytes[i] < bytes[j];
    }
    return false;
  }
}
