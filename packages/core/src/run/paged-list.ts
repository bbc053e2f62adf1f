const enum Page {
  Bits = 11,
  Size = 1 << Bits,
  Mask = Size - 1,
}

/** V8 lays out alike the arrays that one expression makes, so a new page needs no new code. */
const newPage = <T>(length: number) => new Array<T>(length);

/**
 * A list that grows a page at a time. One huge array would abort V8 while copying itself. A page of
 * nothing but `undefined` takes no room.
 */
export class PagedList<T> {
  length = 0;
  private readonly pages = [newPage<T>(16)];

  get(index: number): T {
    return this.pages[index >>> Page.Bits][index & Page.Mask];
  }

  set(index: number, item: T): void {
    const page = this.pages[index >>> Page.Bits];
    if (page.length > 0) page[index & Page.Mask] = item;
    else if (item !== undefined) this.begin(index, item);
  }

  private begin(index: number, item: T): void {
    (this.pages[index >>> Page.Bits] = newPage<T>(Page.Size))[index & Page.Mask] = item;
  }

  push(item: T): void {
    this.set(this.length, item);
    if ((++this.length & Page.Mask) === 0) this.pages.push(newPage(0));
  }
}
