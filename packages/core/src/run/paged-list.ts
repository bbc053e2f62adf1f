/** Pages are small, so that V8 has seen one added before it compiles the code that adds them. */
const enum Page {
  Bits = 9,
  Size = 1 << Bits,
  Mask = Size - 1,
}

/** A list that grows a page at a time. One huge array would abort V8 while copying itself. */
export class PagedList<T> {
  length = 0;
  private readonly pages: T[][] = [];

  get(index: number): T {
    return this.pages[index >>> Page.Bits][index & Page.Mask];
  }

  push(item: T): void {
    const index = this.length++;
    if ((index & Page.Mask) === 0) this.pages.push(new Array<T>(Page.Size));
    this.set(index, item);
  }

  set(index: number, item: T): void {
    this.pages[index >>> Page.Bits][index & Page.Mask] = item;
  }
}
