import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { TacitError } from '../../src/core/errors.js';
import { compareText } from '../../src/core/fact.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import { packagePath } from '../../src/core/paths.js';
import { Analyzer } from '../../src/language/analyzer.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { digest } from '../../src/store/digest.js';
import { makeFolderOnce } from '../../src/store/files.js';
import { countByRelation, writeGeneration } from '../../src/store/generation.js';
import {
  generationsPath,
  type Input,
  isKbFolder,
  type Manifest,
  readManifest,
  writeManifest,
} from '../../src/store/manifest.js';
import type { Warn } from '../readers/inputs.js';
import { findFiles } from '../readers/read.js';
import { type Analyzed, analyzeBatches } from './analyze.js';
import { documentsPath, type Source, storeSource } from './batches.js';
import { Cache } from './cache.js';
import { readCorrections } from './corrections.js';
import { openCounts } from './counts.js';
import { fingerprint, modulePath } from './fingerprint.js';
import { type Finishing, finish } from './finish.js';
import { ownCachePath, writingTo } from './folder.js';
import { findMiner, loadInfer, MINERS, type Miner } from './miners.js';
import { fileSource } from './sources.js';
import { writeTallies } from './tallies.js';

/** `done` and `total` count words, in the stage that can tell. */
export interface Progress {
  stage: string;
  done?: number;
  total?: number;
}

export interface BuildOptions {
  /** The KB's folder, which is created or added to. */
  kb: string;
  /** A folder of analyses that several KBs share. By default each KB has its own. */
  cache?: string;
  /** The miners whose facts the KB will hold. By default all. */
  miners?: readonly string[];
  /** By default, one for each core. */
  workers?: number;
  /** Infer and publish again, even if nothing has changed. */
  force?: boolean;
  /** Keep slurs, and what is said of groups of people. */
  unfiltered?: boolean;
  /** Drop the sources of earlier builds that are not given again. */
  exclusive?: boolean;
  onProgress?: (progress: Progress) => void;
  warn?: Warn;
}

export interface BuildReport extends Analyzed {
  /** The sources that this build was given. */
  given: Input[];
  /** The whole KB, as it now is. */
  manifest: Manifest;
  /** False if the KB was already up to date. */
  published: boolean;
}

interface Job {
  kb: string;
  cache: Cache;
  miners: Miner[];
  workers: number;
  finishing: Finishing;
  report: (progress: Progress) => void;
}

async function readSources(kb: string, sources: readonly Source[], known: Map<string, Input>): Promise<Input[]> {
  const inputs: Input[] = [];
  for (const source of sources) {
    const last = source.path === null ? undefined : known.get(source.path);
    const unchanged = source.version !== null && last?.version === source.version;
    const whole = unchanged && last.batches.every((batch) => existsSync(documentsPath(kb, batch)));
    inputs.push(whole ? last : await storeSource(kb, source));
  }
  return inputs;
}

/** Each batch once, in an order that depends on the content alone. */
export function listBatches(inputs: readonly Input[]): (Input['batches'][number] & { source: string })[] {
  const batches = inputs.flatMap(({ name, batches }) => batches.map((batch) => ({ ...batch, source: name })));
  return [...new Map(batches.map((batch) => [batch.id, batch])).values()].sort((a, b) => compareText(a.id, b.id));
}

async function mine(
  inputs: readonly Input[],
  { kb, cache, miners, workers, finishing, report }: Job,
): Promise<Knowledge> {
  const batches = listBatches(inputs);
  const batchFiles = batches.map((batch) => documentsPath(kb, batch));
  const findings: Knowledge[] = [];
  for (const miner of miners) {
    const tallies = cache.tallies(miner, batches);
    await makeFolderOnce(tallies, (draft) => {
      report({ stage: `Counting ${miner.name}` });
      const files = batches.map((batch) => ({ observations: cache.observations(miner, batch), source: batch.source }));
      return writeTallies(draft, files, workers);
    });
    report({ stage: `Inferring ${miner.name}` });
    const infer = await loadInfer(miner);
    findings.push(await infer(openCounts(tallies, batchFiles), loadLexicon()));
  }
  return finish(findings, loadLexicon(), finishing);
}

/** A digest of all that the facts depend on. */
function recipeOf(inputs: readonly Input[], { cache, miners, finishing }: Job): string {
  const batches = listBatches(inputs);
  const code = ['ingest/build/counts.js', 'ingest/build/finish.js', 'src/store/generation.js'].map(modulePath);
  const data = [packagePath('kb', 'seeds'), packagePath('kb', 'models')];
  return digest([
    fingerprint([...miners.map((miner) => miner.inferrer), ...code, ...data]),
    JSON.stringify(finishing),
    ...miners.map((miner) => cache.talliesKey(miner, batches)),
    ...inputs.map(({ name, licence, documents, words }) => JSON.stringify([name, licence, documents, words])).sort(),
  ]);
}

async function publish(inputs: Input[], previous: Manifest, job: Job, force: boolean): Promise<Manifest> {
  const { kb, report } = job;
  const recipe = recipeOf(inputs, job);
  const manifest = { ...previous, recipe, inputs };
  const current = recipe === previous.recipe && existsSync(generationsPath(kb, previous.generation ?? ''));
  if (force || !current) {
    const knowledge = await mine(inputs, job);
    report({ stage: 'Publishing' });
    // A running server tells generations apart by name, so a name is never used twice.
    manifest.generation = digest([recipe, previous.generation ?? '']);
    manifest.counts = countByRelation(knowledge.facts);
    await writeGeneration(kb, manifest.generation, knowledge, inputs);
  }
  writeManifest(kb, manifest);
  return manifest;
}

/** Adds sources to a KB. Until the last step, readers see the KB as it was; if any step fails, it stays so. */
export async function buildSources(sources: readonly Source[], options: BuildOptions): Promise<BuildReport> {
  const { kb, workers = availableParallelism(), force = false, onProgress: report = () => {} } = options;
  const miners = [...new Set(options.miners ?? MINERS)].sort().map(findMiner);
  return writingTo(kb, async () => {
    const previous = readManifest(kb);
    const finishing = { corrections: readCorrections(kb, loadLexicon()), unfiltered: options.unfiltered ?? false };
    const known = new Map(previous.inputs.map((input) => [input.path, input]));
    report({ stage: 'Reading' });
    const given = await readSources(kb, sources, known);
    if (options.exclusive) known.clear();
    for (const input of given) known.set(input.path, input);
    const inputs = [...known.values()].sort((a, b) => compareText(a.path, b.path));

    const { fingerprints } = new Analyzer();
    const cache = new Cache(resolve(options.cache ?? ownCachePath(kb)), fingerprints, miners);
    const job: Job = { kb, cache, miners, workers, finishing, report };
    const batches = listBatches(inputs);
    const analyzed = await analyzeBatches(batches, job, (done, total) => report({ stage: 'Analysing', done, total }));
    const manifest = await publish(inputs, previous, job, force);
    if (options.cache === undefined) cache.prune(batches);
    return { ...analyzed, given, manifest, published: manifest.generation !== previous.generation };
  });
}

/** Mines files, folders or standard input (`-`) into a KB. Building a file again replaces its documents.
 * With no input, it applies the KB's corrections. */
export async function build(inputs: readonly string[], options: BuildOptions): Promise<BuildReport> {
  if (inputs.length === 0 && !isKbFolder(options.kb)) {
    throw new TacitError('USAGE', `Name the input to mine: ${options.kb} is not a KB yet`);
  }
  const sources: Source[] = [];
  for (const file of inputs.length === 0 ? [] : findFiles(inputs, options))
    sources.push(await fileSource(file, { warn: options.warn }));
  return buildSources(sources, options);
}
