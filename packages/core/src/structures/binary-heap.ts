const enum Item {
  None = -1,
}

/**
 * A binary heap of numbers from 0 up, which stand for whatever `goesBefore` compares.
 *
 * Invariant: the item at place i goes no later than those at places 2i + 1 and 2i + 2, and
 * `lead`, if there is one, goes before them all.
 */
export class BinaryHeap {
  private readonly items: number[] = [];
  /**
   * A search that dives takes next what it has just added, so that item is kept out of the array.
   * Without this, `dfs` in the benchmark `matrix` takes 1.4 times as long.
   */
  private lead: number = Item.None;

  constructor(private readonly goesBefore: (a: number, b: number) => boolean) {}

  isEmpty(): boolean {
    return this.lead === Item.None && this.items.length === 0;
  }

  add(item: number): void {
    const { lead } = this;
    if (!this.isEmpty() && !this.goesBefore(item, this.peek())) return this.insert(item);
    if (lead !== Item.None) this.insert(lead);
    this.lead = item;
  }

  private insert(item: number): void {
    const { items } = this;
    let place = items.length;
    while (place > 0) {
      const above = (place - 1) >> 1;
      if (!this.goesBefore(item, items[above])) break;
      items[place] = items[above];
      place = above;
    }
    items[place] = item;
  }

  /** The item that goes first. The heap must not be empty. */
  peek(): number {
    return this.lead !== Item.None ? this.lead : this.items[0];
  }

  /** Removes and returns the item that goes first. The heap must not be empty. */
  pop(): number {
    const { lead } = this;
    this.lead = Item.None;
    return lead !== Item.None ? lead : this.popFromArray();
  }

  private popFromArray(): number {
    const { items } = this;
    const first = items[0];
    const last = items.pop()!;
    if (items.length === 0) return first;
    let place = 0;
    for (let below = 1; below < items.length; below = 2 * place + 1) {
      if (below + 1 < items.length && this.goesBefore(items[below + 1], items[below])) below++;
      if (!this.goesBefore(items[below], last)) break;
      items[place] = items[below];
      place = below;
    }
    items[place] = last;
    return first;
  }

  /** The items in order. It walks down from the top, so reading a few of many costs little. */
  *[Symbol.iterator](): Iterator<number> {
    const { items } = this;
    if (this.lead !== Item.None) yield this.lead;
    const places = new BinaryHeap((a, b) => this.goesBefore(items[a], items[b]));
    if (items.length > 0) places.add(0);
    while (!places.isEmpty()) {
      const place = places.pop();
      yield items[place];
      for (const below of [2 * place + 1, 2 * place + 2])
        if (below < items.length) places.add(below);
    }
  }
}
