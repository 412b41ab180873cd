import { type Kb, openKb } from '../src/query/kb.js';
import { oneLine } from './output.js';

export function announceUnpacking(): void {
  console.error('Unpacking the starter KB. This happens once.');
}

/** What `addKbCommand` declares. */
export interface KbOptions {
  kb?: string;
  corrections?: string;
}

/** Lends a command the KB in a folder, or the starter KB. */
export async function withKb({ kb: folder, corrections }: KbOptions, use: (kb: Kb) => Promise<void>): Promise<void> {
  const kb = await openKb(folder, {
    corrections,
    warn: (message) => console.error(oneLine(message)),
    onUnpack: announceUnpacking,
  });
  try {
    await use(kb);
  } finally {
    await kb.store.close();
  }
}
