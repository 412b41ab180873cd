import { type Kb, openKb } from '../src/query/kb.js';

export function announceUnpacking(): void {
  console.error('Unpacking the starter KB. This happens once.');
}

/** Lends a command the KB in a folder, or the starter KB. */
export async function withKb(folder: string | undefined, use: (kb: Kb) => Promise<void>): Promise<void> {
  const kb = await openKb(folder, announceUnpacking);
  try {
    await use(kb);
  } finally {
    await kb.store.close();
  }
}
