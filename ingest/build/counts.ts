import type { Evidence } from '../../src/core/fact.js';
import type { Counts } from '../mining/miner.js';
import { readBatch } from './batches.js';
import { PLACES, spanOfSighting } from './rows.js';
import { scanTallies } from './tallies.js';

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
      const { source, id, text, link } = documents[index];
      // A mere slice would keep its whole document in memory.
      const sentence = Buffer.from(text.slice(start - offset, end - offset)).toString();
      const evidence: Evidence = { source, document: id, text: sentence };
      if (link !== undefined) evidence.link = link;
      found.set(sorted[next], evidence);
    }
  }
  return found;
}

/** `batchFiles` are the documents of the batches that were tallied, in the same order. */
export function openCounts(tallies: string, batchFiles: readonly string[]): Counts {
  return {
    scan: async (kind, visit, { minDocuments = 1 } = {}) => scanTallies(tallies, kind, visit, minDocuments),
    evidence: async (sightings) => findEvidence(sightings, batchFiles),
  };
}
