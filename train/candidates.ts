/** The engine's candidates in a KB that has been built, as the scorer sees them. */

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { listBatches } from '../ingest/build/batches.js';
import { countFolders } from '../ingest/build/cache.js';
import { foldRows } from '../ingest/build/fold.js';
import { ownCachePath } from '../ingest/build/folder.js';
import { findMiners } from '../ingest/build/miners.js';
import { groupsOf, readRows } from '../ingest/build/shards.js';
import { Sightings } from '../ingest/build/sightings.js';
import { listCounts } from '../ingest/build/tallies.js';
import type { Candidate } from '../ingest/engine/candidates.js';
import { type Inspector, weigh } from '../ingest/engine/weigh.js';
import { CLAIM } from '../ingest/mining/cues.js';
import { maxBy } from '../src/core/collections.js';
import { packagePath } from '../src/core/paths.js';
import { loadLexicon } from '../src/lexicon/lexicon.js';
import { readManifest } from '../src/store/manifest.js';

export const LABELS_PATH = packagePath('train', 'fact-labels.tsv');

/** A label is of a claim in words, so that it outlives changes to the choice of senses. */
export function claimKey({ holder, list, value, negated, dimension }: Candidate): string {
  return `${holder.term.name}\t${negated ? 'not ' : ''}${list}${dimension ? `.${dimension}` : ''}\t${value.term.name}`;
}

/** Reads the KB's latest tallies, whatever version of the extractors made them. */
export async function inspectCandidates(kb: string, inspect: Inspector): Promise<void> {
  const { inputs, settings } = readManifest(kb);
  const batches = listBatches(inputs);
  const ids = `${batches.map(({ id }) => id)}`;
  const folders = countFolders(settings?.cache ?? ownCachePath(kb), findMiners()[0].name);
  const latest = maxBy(
    listCounts(folders).filter((count) => `${count.batches}` === ids),
    ({ name }) => statSync(join(folders.counts, name)).mtimeMs,
  );
  if (!latest) throw new Error(`${kb} has no tallies: build it again`);
  const [lexicon, sightings] = [loadLexicon(), new Sightings()];
  for (const { name } of latest.shards) {
    for (const group of groupsOf(readRows(join(folders.rows, name)))) {
      const tallies = foldRows(group, sightings);
      if (tallies[0].kind === CLAIM) weigh(tallies, lexicon, inspect);
    }
  }
}
