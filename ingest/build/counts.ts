import type { Evidence } from '../../src/core/fact.js';
import { documentsPath, readBatch } from '../../src/store/documents.js';
import type { Batch } from '../../src/store/manifest.js';
import type { Counts } from '../mining/miner.js';
import { PLACES, spanOfSighting } from './rows.js';
import { TallyReader } from './tally-files.js';

/** Reads each batch that the sightings point into, once. */
function findEvidence(sightings: Iterable<number>, batchFiles: readonly string[]): Map<number, Evidence> {
  const found = new Map<number, Evidence>();
  const sorted = Float64Array.from(sightings).sort();
  for (let next = 0; next < sorted.length; ) {
    const batch = Math.floor(sorted[next] / PLACES);
    const documents = readBatch(batchFiles[batch]);
    for (let index = 0, offset = 0; sorted[next] < (batch + 1) * PLACES; next++) {
      if (sorted[next] === sorted[next - 1]) continue;
      const { start, end } = spanOfSighting(sorted[next]);
      while (start >= offset + documents[index].text.length) offset += documents[index++].text.length;
      const { source, id, text, link, row } = documents[index];
      // A mere slice would keep its whole document in memory.
      const sentence = Buffer.from(text.slice(start - offset, end - offset)).toString();
      const evidence: Evidence = { source, document: id, text: sentence };
      if (link !== undefined) evidence.link = link;
      if (row && 'licence' in row && row.licence) evidence.licence = row.licence;
      found.set(sorted[next], evidence);
    }
  }
  return found;
}

/** `batches` are those that were tallied, in the same order. */
export function openCounts(tallies: string, kb: string, batches: readonly Batch[]): Counts {
  const reader = new TallyReader(tallies, batches);
  const batchFiles = batches.map((batch) => documentsPath(kb, batch));
  return {
    async scan(kind, visit, { minDocuments = 1 } = {}) {
      for (const file of reader.index.files) if (file.kind === kind) reader.read(file, visit, minDocuments);
    },
    evidence: async (sightings) => findEvidence(sightings, batchFiles),
  };
}
