/** Many small files share their batches, since each batch costs several files and a task. */
import { groupBy } from '../../src/core/collections.js';
import type { Document } from '../../src/core/document.js';
import { digest } from '../../src/store/digest.js';
import { documentsPath, readBatch } from '../../src/store/documents.js';
import type { Input } from '../../src/store/manifest.js';
import { lengthOf, writeBatch } from './batches.js';

/** In characters. When one of its files changes, the others of a pool are analysed again. */
const POOL_LENGTH = 150_000;
const MAX_MEMBER_LENGTH = 20_000;
/** Fewer sources than this keep batches of their own. */
export const MIN_POOLED_SOURCES = 32;

export class Pool {
  private members: { input: Input; start: number; id: string }[] = [];
  private documents: Document[] = [];
  private length = 0;

  constructor(private readonly kb: string) {}

  takes(documents: readonly Document[]): boolean {
    return documents.length > 0 && lengthOf(documents) <= MAX_MEMBER_LENGTH;
  }

  /** The input has its batch after the next `flush`. */
  add(input: Input, documents: readonly Document[]): void {
    this.members.push({ input, start: this.documents.length, id: digest([JSON.stringify(documents)]) });
    for (const document of documents) this.documents.push(document);
    this.length += lengthOf(documents);
    if (this.length >= POOL_LENGTH) this.flush();
  }

  flush(): void {
    if (this.members.length === 0) return;
    const batch = writeBatch(this.kb, this.documents);
    for (const { input, start, id } of this.members) {
      input.batches = [batch];
      input.share = { id, start, of: this.documents.length };
    }
    [this.members, this.documents, this.length] = [[], [], 0];
  }
}

/** The inputs, with new pools in place of those that hold documents of a source that is no longer there. */
export function repool(kb: string, inputs: readonly Input[]): Input[] {
  const copies = inputs.map((input) => ({ ...input }));
  const pooled = copies.filter(({ share }) => share);
  const pool = new Pool(kb);
  for (const members of groupBy(pooled, ({ batches }) => batches[0].id).values()) {
    const sizes = new Map(members.map(({ share, documents }) => [share?.start, documents]));
    if ([...sizes.values()].reduce((sum, size) => sum + size) === members[0].share?.of) continue;
    const documents = readBatch(documentsPath(kb, members[0].batches[0]));
    for (const input of members) {
      const start = input.share?.start ?? 0;
      pool.add(input, documents.slice(start, start + input.documents));
    }
  }
  pool.flush();
  return copies;
}
