/**
 * A binary heap of numbers, which stand for whatever `goesBefore` compares.
 *
 * Invariant: the item at place i goes no later than those at places 2i + 1 and 2i + 2.
 */
export class BinaryHeap {
  private readonly items: number[] = [];

  constructor(private readonly goesBefore: (a: number, b: number) => boolean) {}

  isEmpty(): boolean {
    return this.items.length === 0;
  }

  add(item: number): void {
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
    return this.items[0];
  }

  /** Removes and returns the item that goes first. The heap must not be empty. */
  pop(): number {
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
