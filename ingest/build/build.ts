import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { TacitError } from '../../src/core/errors.js';
import { compareText } from '../../src/core/fact.js';
import { packagePath } from '../../src/core/paths.js';
import { Analyzer } from '../../src/language/analyzer.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { readCorrections } from '../../src/query/corrections/lines.js';
import { ownCorrectionsPath, withCorrections } from '../../src/query/kb.js';
import { sentenceOf } from '../../src/query/wording.js';
import { countByRelation } from '../../src/store/census.js';
import { digest } from '../../src/store/digest.js';
import { documentsPath } from '../../src/store/documents.js';
import {
  FORMAT,
  generationsPath,
  type Input,
  isKbFolder,
  type Manifest,
  storedBatches,
  writeManifest,
} from '../../src/store/manifest.js';
import { Store } from '../../src/store/store.js';
import { indexBatch, searchedBatches } from '../../src/store/text-batches.js';
import type { ReadOptions } from '../readers/options.js';
import { findFiles } from '../readers/read.js';
import { countSkipped } from '../readers/skipped.js';
import { type Analyzed, analyzeBatches } from './analyze.js';
import { copyBase, upgradeBase } from './base.js';
import { listBatches, type Source, storeSource } from './batches.js';
import { Cache, cacheKeys } from './cache.js';
import { Crew } from './crew.js';
import { ownCachePath, recordDerivedFiles, writingTo } from './folder.js';
import { type Generated, generate, recipeOf } from './generate.js';
import type { Job, Progress } from './job.js';
import { findMiners } from './miners.js';
import { movedAway, readFollowingMoves } from './moves.js';
import { MIN_POOLED_SOURCES, Pool, repool } from './pools.js';
import { MAX_BATCHES } from './rows.js';
import { settle } from './settings.js';
import { fileSource } from './sources.js';

export interface BuildOptions extends ReadOptions {
  /** The KB's folder, which is created or added to. */
  kb: string;
  /** A folder of analyses that several KBs share. By default that of the last build, or else the KB's own. */
  cache?: string;
  /** The miners whose facts the KB will hold, or `all`. By default those of the last build, or else all. */
  miners?: readonly string[];
  /** By default, one for each core. */
  workers?: number;
  /** The URL of a Redis server, through which workers analyse the text and weigh its claims. */
  queue?: string;
  /** Puts the starter KB under the KB's own facts, in this and later builds. A string is the folder of another packed KB. */
  fromStarter?: boolean | string;
  /** Infer and publish again, even if nothing has changed. */
  force?: boolean;
  /** Keep slurs, and what is said of groups of people. */
  unfiltered?: boolean;
  /** Drop the sources of earlier builds that are not given again. */
  exclusive?: boolean;
  onProgress?: (progress: Progress) => void;
}

export interface BuildReport extends Analyzed {
  /** The sources that this build was given. */
  given: Input[];
  /** The whole KB, as it now is. */
  manifest: Manifest;
  /** False if the KB was already up to date. */
  published: boolean;
  /** What was found and dropped, if anything was published. */
  generated?: Generated;
  /** The facts of `generated.learnt`, as sentences. */
  samples: string[];
}

/** What a KB is to be made of. */
export interface Revision {
  given: Input[];
  inputs: Input[];
  base?: string;
  /** Clears a shared cache of the text that the KB loses. */
  forget?: boolean;
}

const isStored = (kb: string, input: Input): boolean =>
  storedBatches(input).every((batch) => existsSync(documentsPath(kb, batch)));

const hasText = (input: Input): boolean => input.documents + (input.searchOnlyDocuments ?? 0) + input.foreign > 0;

function checkInputs(kb: string, inputs: readonly Input[]): void {
  const lost = inputs.find((input) => !isStored(kb, input));
  if (lost) {
    throw new TacitError(
      'BAD_KB',
      `${kb} has lost documents of ${lost.path}. Build that again, or remove it with tacit sources`,
    );
  }
  if (listBatches(inputs).length > MAX_BATCHES) {
    throw new TacitError(
      'LIMIT',
      `A KB holds at most ${MAX_BATCHES} batches. Give small files together, in one command`,
    );
  }
}

/** This thread has little else to do while the text is analysed. */
async function indexText(kb: string, manifest: Manifest, stop: AbortSignal): Promise<void> {
  for (const batch of searchedBatches(manifest)) {
    await setImmediate();
    if (!stop.aborted) indexBatch(kb, batch);
  }
}

async function analyzeAndIndex(manifest: Manifest, job: Job): Promise<Analyzed> {
  const failed = new AbortController();
  const indexing = indexText(job.kb, manifest, failed.signal);
  const analysing = analyzeBatches(listBatches(manifest.inputs), job);
  analysing.catch(() => failed.abort());
  await Promise.allSettled([indexing, analysing]);
  await indexing;
  return analysing;
}

const correctionsOf = (kb: string): string[] => [ownCorrectionsPath(kb)].filter(existsSync);

/** Opens a generation before any reader can, counts its facts, and tries the KB's corrections on it. */
async function inspect(manifest: Manifest, generated: Generated | undefined, { kb, warn }: Job): Promise<string[]> {
  const generation = manifest.generation as string;
  const store = await Store.openGeneration(generationsPath(kb, generation), generation);
  const plain = { store, lexicon: loadLexicon() };
  try {
    manifest.counts = countByRelation(store.census());
    await withCorrections(plain, correctionsOf(kb), warn);
    return generated?.learnt.facts.map((fact) => sentenceOf(plain, fact)) ?? [];
  } finally {
    await store.close();
  }
}

/** Makes a locked KB hold what the revision says. Until the last step, readers see it as it was. */
export async function revise(revision: Revision, options: BuildOptions): Promise<BuildReport> {
  const { kb, workers = availableParallelism(), queue, force = false, unfiltered = false } = options;
  const { onProgress: report = () => {}, warn = console.error } = options;
  const { given, forget } = revision;
  checkInputs(kb, revision.inputs);
  // A line that cannot be read stops the build before it has cost anything.
  correctionsOf(kb).forEach(readCorrections);
  const inputs = repool(kb, revision.inputs);
  const base = revision.base && (await upgradeBase(kb, revision.base));
  const previous = readFollowingMoves(kb);
  const settings = settle(kb, options, previous.settings);
  const miners = findMiners(settings.miners);
  const cache = new Cache(settings.cache ?? resolve(ownCachePath(kb)), cacheKeys(new Analyzer().fingerprints, miners));
  const crew = new Crew({ workers, queue, miners, warn });
  const job: Job = { kb, cache, miners, workers, crew, unfiltered, force, report, warn };
  const manifest: Manifest = { ...previous, format: FORMAT, inputs, base, settings };
  manifest.recipe = recipeOf(manifest, job);
  const batches = listBatches(inputs);

  recordDerivedFiles(kb);
  let analyzed: Analyzed;
  let generated: Generated | undefined;
  try {
    analyzed = await analyzeAndIndex(manifest, job);
    if (force || manifest.recipe !== previous.recipe || !existsSync(generationsPath(kb, previous.generation ?? ''))) {
      // A running server tells generations apart by name, so a name is never used twice.
      manifest.generation = digest([manifest.recipe, previous.generation ?? '']);
      generated = await generate(previous, manifest, given, job);
    }
  } finally {
    await crew.dismiss();
  }
  const samples = generated || correctionsOf(kb).length > 0 ? await inspect(manifest, generated, job) : [];

  // The caches are cleared first, so that a build that is killed here leaves no text that the manifest has forgotten.
  new Cache(resolve(ownCachePath(kb)), cache.keys).prune(batches);
  const kept = new Set(batches.map(({ id }) => id));
  const gone = listBatches(previous.inputs).filter(({ id }) => !kept.has(id));
  for (const folder of forget ? [cache.folder, ...(settings.formerCaches ?? [])] : [])
    new Cache(folder, cache.keys).forget(gone, batches);
  recordDerivedFiles(kb);
  writeManifest(kb, manifest);
  return { ...analyzed, given, manifest, published: generated !== undefined, generated, samples };
}

/** Adds sources to a KB. If any step fails, the KB stays as it was. */
export async function buildSources(sources: readonly Source[], options: BuildOptions): Promise<BuildReport> {
  const { kb, fromStarter, exclusive, onProgress, warn = console.error } = options;
  findMiners(options.miners);
  if (options.queue !== undefined) await (await import('./queue/redis.js')).checkRedis(options.queue);
  return writingTo(kb, async () => {
    const previous = readFollowingMoves(kb);
    const known = new Map(previous.inputs.map((input) => [input.path, input]));
    onProgress?.({ stage: 'Reading' });
    const read: Input[] = [];
    const pool = sources.length >= MIN_POOLED_SOURCES ? new Pool(kb) : undefined;
    for (const source of sources) {
      const last = source.path === null ? undefined : known.get(source.path);
      const unchanged = source.version !== null && last?.version === source.version && isStored(kb, last);
      const input = unchanged ? last : await storeSource(kb, source, pool);
      if (last && !hasText(input) && source.wasSkipped?.()) {
        warn(`Kept what ${last.path} gave before. To drop it, use: tacit sources --remove`);
        read.push(last);
        continue;
      }
      if (last && !hasText(input)) warn(`Dropped what ${last.path} gave before: it is now empty`);
      read.push(input);
    }
    pool?.flush();
    if (read.length > 0 && !read.some((input) => hasText(input) || known.has(input.path))) {
      throw new TacitError('BAD_INPUT', 'There is no text to read in the input');
    }
    if (exclusive) known.clear();
    for (const { path } of movedAway(previous.inputs, read)) known.delete(path);
    for (const input of read) known.set(input.path, input);
    const given = read.filter(hasText);
    const inputs = [...known.values()].filter(hasText).sort((a, b) => compareText(a.path, b.path));
    const pack = fromStarter === true ? packagePath('kb', 'starter') : fromStarter;
    return revise({ given, inputs, base: pack ? await copyBase(kb, pack) : previous.base }, options);
  });
}

/** Mines files, folders or standard input (`-`) into a KB. Building a file again replaces its documents.
 * With no input, it brings the KB up to date, and checks its corrections. */
export async function build(inputs: readonly string[], options: BuildOptions): Promise<BuildReport> {
  if (inputs.length === 0 && !options.fromStarter && !isKbFolder(options.kb)) {
    throw new TacitError('USAGE', `Name the input to mine: ${options.kb} is not a KB yet`);
  }
  const sources: Source[] = [];
  const skipped = countSkipped(options.warn ?? console.error);
  const reading = { ...options, warn: skipped.warn };
  for (const file of inputs.length === 0 ? [] : findFiles(inputs, reading))
    sources.push(await fileSource(file, reading));
  const report = await buildSources(sources, options);
  skipped.report();
  return report;
}
