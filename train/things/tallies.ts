import { resolve } from 'node:path';
import { listBatches } from '../../ingest/build/batches.js';
import { Cache, cacheKeys } from '../../ingest/build/cache.js';
import { openCounts } from '../../ingest/build/counts.js';
import { ownCachePath } from '../../ingest/build/folder.js';
import { findMiner, loadInfer } from '../../ingest/build/miners.js';
import type { Counts } from '../../ingest/mining/miner.js';
import type { Experiment } from '../../ingest/mining/things/family.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import { Analyzer } from '../../src/language/analyzer.js';
import { type Lexicon, loadLexicon } from '../../src/lexicon/lexicon.js';
import { readManifest } from '../../src/store/manifest.js';

/** What one miner counted when a KB was built. The KB must be up to date with the miner's `observe`. */
export async function countsOf(kb: string, name: string, cacheFolder = ownCachePath(kb)): Promise<Counts> {
  const miner = findMiner(name);
  const batches = listBatches(readManifest(kb).inputs);
  const cache = new Cache(resolve(cacheFolder), cacheKeys(new Analyzer().fingerprints, [miner]));
  return openCounts(cache.tallies(miner.name, batches), kb, batches);
}

/** Runs a miner's inference again on what it counted. */
export async function inferAgain(kb: string, name: string, experiment: Experiment, cache?: string): Promise<Knowledge> {
  const infer: (counts: Counts, lexicon: Lexicon, experiment: Experiment) => Promise<Knowledge> = await loadInfer(
    findMiner(name),
  );
  return infer(await countsOf(kb, name, cache), loadLexicon(), experiment);
}

/** The miners whose facts are scored by `kb/models/thing-scores.json`. */
export const LIST_MINERS = ['properties', 'parts', 'affordances'];
