/** The two stages that need the whole corpus at once. Each takes and gives plain data, so that it can run in a thread. */
import { readFileSync } from 'node:fs';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { writeAtomically } from '../../src/store/files.js';
import { countByRelation, writeGeneration } from '../../src/store/generation.js';
import type { SourceSummary } from '../../src/store/manifest.js';
import { readBase } from './base.js';
import type { MinedBatch } from './batches.js';
import { Cache, type CacheKeys } from './cache.js';
import { openCounts } from './counts.js';
import { decodeFindings, encodeFindings } from './findings.js';
import { type Dropped, type Finishing, finish } from './finish.js';
import { loadInfer, type Miner } from './miners.js';
import { writeTallies } from './tallies.js';

export interface Mining {
  kb: string;
  cache: { folder: string; keys: CacheKeys };
  miner: Miner;
  batches: readonly MinedBatch[];
  threads: number;
}

/** In seconds. */
export interface MiningTimes {
  counting: number;
  inferring: number;
}

/** Leaves one miner's tallies and findings in the cache. */
export async function mine({ kb, miner, batches, threads, cache: { folder, keys } }: Mining): Promise<MiningTimes> {
  const cache = new Cache(folder, keys);
  const tallies = cache.tallies(miner.name, batches);
  const began = performance.now();
  await writeTallies({
    folder: tallies,
    version: keys.miners[miner.name].counter,
    batches,
    observations: (batch) => cache.observations(miner.name, batch),
    threads,
  });
  const counted = performance.now();
  const infer = await loadInfer(miner);
  const findings = await infer(openCounts(tallies, kb, batches), loadLexicon());
  writeAtomically(cache.findings(miner.name, batches), encodeFindings(findings));
  return { counting: (counted - began) / 1000, inferring: (performance.now() - counted) / 1000 };
}

export interface Publishing {
  kb: string;
  generation: string;
  /** The file of each miner's findings. */
  findings: string[];
  finishing: Finishing;
  base?: string;
  inputs: SourceSummary[];
}

export interface Published {
  /** Facts by relation. */
  counts: Record<string, number>;
  /** The number of facts in each miner's findings. */
  found: number[];
  dropped: Dropped;
}

/** Joins the miners' findings in a new generation, which no manifest names yet. */
export async function publish({ kb, generation, findings, finishing, base, inputs }: Publishing): Promise<Published> {
  const found = findings.map((path) => decodeFindings(readFileSync(path)));
  const under = base === undefined ? undefined : readBase(kb, base);
  const { dropped, ...knowledge } = finish(found, loadLexicon(), finishing, under?.knowledge);
  await writeGeneration(kb, generation, knowledge, [...(under?.inputs ?? []), ...inputs]);
  return {
    counts: countByRelation(knowledge.facts),
    found: found.map(({ facts }) => facts.length),
    dropped,
  };
}
