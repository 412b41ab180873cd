import { join } from 'node:path';
import type { Knowledge, Tables } from '../../src/core/knowledge.js';
import { digest } from '../../src/store/digest.js';
import { writeAtomically } from '../../src/store/files.js';
import { formatManifest, readManifest } from '../../src/store/manifest.js';
import { packKnowledge } from '../../src/store/pack.js';
import { PACKED_FACTS, PACKED_MANIFEST } from '../../src/store/starter.js';
import { Store } from '../../src/store/store.js';

function readKnowledge(store: Store): Knowledge {
  const tables = (store.summary.tables as (keyof Tables)[]).map((name) => [
    name,
    new Map(store.tableKeys(name).map((key) => [key, store.table(name, key)])),
  ]);
  return { facts: store.subjects().flatMap((id) => store.wholeFacts(id)), tables: Object.fromEntries(tables) };
}

/** Packs a KB into a folder, without its documents, its sentences or the paths of its sources. Gives the size in bytes. */
export async function ship(kb: string, folder: string): Promise<number> {
  const { settings, base, ...manifest } = readManifest(kb);
  const store = await Store.open(kb);
  try {
    const packed = packKnowledge(readKnowledge(store));
    const inputs = manifest.inputs.map(({ searchOnly, searchOnlyDocuments, ...input }) => ({
      ...input,
      path: input.name,
      version: null,
      batches: [],
    }));
    const generation = digest([packed, JSON.stringify(inputs)]);
    writeAtomically(join(folder, PACKED_FACTS), packed);
    writeAtomically(join(folder, PACKED_MANIFEST), formatManifest({ ...manifest, generation, recipe: null, inputs }));
    return packed.length;
  } finally {
    await store.close();
  }
}
