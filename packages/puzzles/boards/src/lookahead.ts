/** A sequence whose coming items can be looked at before they are taken. */
export class Lookahead<T> {
  private readonly coming: T[] = [];

  constructor(private readonly source: Iterator<T>) {}

  peek(ahead = 0): T | undefined {
    while (this.coming.length <= ahead) {
      const next = this.source.next();
      if (next.done) return undefined;
      this.coming.push(next.value);
    }
    return this.coming[ahead];
  }

  /** Drops items that have been looked at. */
  skip(count: number): void {
    this.coming.splice(0, count);
  }
}
