import { join } from 'node:path';
import type { Evidence } from '../../src/core/fact.js';
import { openKb } from '../../src/query/kb.js';
import { readChecksums } from '../../src/store/checksums.js';
import { digest } from '../../src/store/digest.js';
import { writeAtomically } from '../../src/store/files.js';
import { writeLevel } from '../../src/store/generation.js';
import { FORMAT, formatManifest, PRIMER_SOURCE, readManifest } from '../../src/store/manifest.js';
import { PACKED_MANIFEST, packGeneration } from '../../src/store/pack.js';
import { makeScratch, removeScratch } from '../../src/store/scratch.js';

const MAX_POINTERS = 3;

/** Only the primer's sentences are the project's own. Of any other, the document is named. */
function toPointers(evidence: readonly Evidence[]): Evidence[] {
  const pointers = evidence.map((item) => (item.source === PRIMER_SOURCE ? item : { ...item, text: null }));
  return [...new Map(pointers.map((item) => [JSON.stringify(item), item])).values()].slice(0, MAX_POINTERS);
}

/** Packs a KB into a folder, without its documents, its sentences or the paths of its sources. Gives the size in bytes. */
export async function ship(kb: string, folder: string): Promise<number> {
  const { settings, base, ...manifest } = readManifest(kb);
  const { store } = await openKb(kb);
  const scratch = makeScratch();
  try {
    const knowledge = store.knowledge();
    for (const fact of knowledge.facts) fact.evidence = toPointers(fact.evidence);
    // LevelDB's own compression is weak, and would leave the pack's little to find.
    const counts = await writeLevel(scratch, knowledge, store.summary.sources, { compression: false });
    const size = packGeneration(scratch, folder);
    const inputs = manifest.inputs.map(({ name, licence, documents, foreign, words }) => ({
      path: name,
      name,
      licence,
      version: null,
      documents,
      foreign,
      words,
      batches: [],
    }));
    const generation = digest([JSON.stringify([readChecksums(scratch), inputs])]);
    const packed = { ...manifest, format: FORMAT, generation, recipe: null, counts, inputs };
    writeAtomically(join(folder, PACKED_MANIFEST), formatManifest(packed));
    return size;
  } finally {
    removeScratch(scratch);
    await store.close();
  }
}
