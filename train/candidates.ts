/** The engine's candidates in a KB that has been built, as the scorer sees them. */

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { listBatches } from '../ingest/build/batches.js';
import { openCounts } from '../ingest/build/counts.js';
import { ownCachePath } from '../ingest/build/folder.js';
import { findMiners } from '../ingest/build/miners.js';
import { listCounts } from '../ingest/build/tallies.js';
import type { Candidate } from '../ingest/engine/candidates.js';
import { scanGroups } from '../ingest/engine/infer.js';
import { type Inspector, weigh } from '../ingest/engine/weigh.js';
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
  const counts = listCounts(join(settings?.cache ?? ownCachePath(kb), 'tallies', findMiners()[0].name));
  const latest = maxBy(
    counts.filter(({ index }) => `${index.batches}` === ids),
    ({ folder }) => statSync(folder).mtimeMs,
  );
  if (!latest) throw new Error(`${kb} has no tallies: build it again`);
  const lexicon = loadLexicon();
  await scanGroups(openCounts(latest.folder, kb, batches), (tallies) => weigh(tallies, lexicon, inspect));
}
