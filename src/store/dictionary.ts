/** What many facts share, such as a term or a list of sources, is stored once and named by its number. */

const PAGE_BITS = 6;
const PAGE_SIZE = 1 << PAGE_BITS;
/** A million entries. A reader that has met more starts afresh. */
const MAX_PAGES = 1 << 14;

export class DictionaryWriter {
  private readonly numbers = new Map<string, number>();
  private readonly entries: unknown[] = [];

  /** The number of the entry that `key` stands for. `make` is called the first time. */
  number(key: string, make: () => unknown): number {
    let number = this.numbers.get(key);
    if (number === undefined) {
      number = this.entries.push(make()) - 1;
      this.numbers.set(key, number);
    }
    return number;
  }

  at<Entry>(number: number): Entry {
    return this.entries[number] as Entry;
  }

  *pages(): Generator<[page: number, json: string]> {
    for (let start = 0; start < this.entries.length; start += PAGE_SIZE) {
      yield [start >> PAGE_BITS, JSON.stringify(this.entries.slice(start, start + PAGE_SIZE))];
    }
  }
}

/** Reads each page when it is first needed, so that opening a KB costs nothing. */
export class Dictionary {
  private readonly pages: (unknown[] | undefined)[];
  private loaded = 0;

  constructor(
    pageCount: number,
    private readonly readPage: (page: number) => string,
  ) {
    this.pages = new Array(pageCount).fill(undefined);
  }

  at<Entry>(number: number): Entry {
    return (this.pages[number >> PAGE_BITS] ?? this.load(number >> PAGE_BITS))[number & (PAGE_SIZE - 1)] as Entry;
  }

  private load(page: number): unknown[] {
    if (++this.loaded % MAX_PAGES === 0) this.pages.fill(undefined);
    const entries = JSON.parse(this.readPage(page));
    this.pages[page] = entries;
    return entries;
  }
}
