/** Pages are small, so that V8 has seen one added before it compiles the code that adds them. */
const enum Page {
  Bits = 9,
  Size = 1 << Bits,
  Mask = Size - 1,
}

/** Stands for every page that has held nothing but `undefined`. */
const BLANK = Array.from({ length: Page.Size });

/** A list that grows a page at a time. One huge array would abort V8 while copying itself. */
export class PagedList<T> {
  length = 0;
  private readonly pages = [BLANK];

  get(index: number): T {
    return this.pages[index >>> Page.Bits][index & Page.Mask] as T;
  }

  set(index: number, item: T): void {
    let page = this.pages[index >>> Page.Bits];
    if (page === BLANK) {
      if (item === undefined) return;
      page = this.pages[index >>> Page.Bits] = BLANK.slice();
    }
    page[index & Page.Mask] = item;
  }

  push(item: T): void {
    this.set(this.length, item);
    if ((++this.length & Page.Mask) === 0) this.pages.push(BLANK);
  }
}
