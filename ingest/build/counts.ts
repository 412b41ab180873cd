import { join } from 'node:path';
import type { Evidence } from '../../src/core/fact.js';
import type { Counts } from '../mining/miner.js';
import { foldRows } from './fold.js';
import { prefixOfKind } from './rows.js';
import { readRows, type Shard } from './shards.js';
import { lookUp, Sightings } from './sightings.js';

/** A whole count, as a miner from outside this package reads it. `folder` holds its shards. */
export function openCounts(kb: string, folder: string, shards: readonly Shard[]): Counts {
  const sightings = new Sightings();
  return {
    async scan(kind, visit, { minDocuments = 1 } = {}) {
      const prefix = prefixOfKind(kind);
      for (const [number, { name, first }] of shards.entries()) {
        const next = shards[number + 1]?.first;
        if (next < prefix || (first > prefix && !first.startsWith(prefix))) continue;
        for (const tally of foldRows(readRows(join(folder, name)), sightings))
          if (tally.kind === kind && tally.documents >= minDocuments) visit(tally);
      }
    },
    async evidence(wanted) {
      const pointers = new Map(Array.from(wanted, (sighting) => [sighting, sightings.pointer(sighting)]));
      const found = lookUp(kb, pointers.values());
      return new Map(Array.from(pointers, ([sighting, pointer]) => [sighting, found.get(pointer) as Evidence]));
    },
  };
}
