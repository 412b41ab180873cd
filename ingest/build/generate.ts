/** Takes a KB from its observations to a generation. */
import { existsSync } from 'node:fs';
import { groupBy } from '../../src/core/collections.js';
import type { Document } from '../../src/core/document.js';
import { packagePath } from '../../src/core/paths.js';
import { digest } from '../../src/store/digest.js';
import { documentsPath, readBatch } from '../../src/store/documents.js';
import { type Batch, generationsPath, type Input, type Manifest } from '../../src/store/manifest.js';
import { amend, type Origin } from './amend.js';
import { basePath, baseSize } from './base.js';
import { listBatches } from './batches.js';
import { joinOutlines } from './findings.js';
import { fingerprint, modulePath } from './fingerprint.js';
import type { Job } from './job.js';
import { cachedFindings, type Found, type Mined, mine } from './mine.js';
import { type Published, type Publishing, publish } from './publish.js';
import { inThreads } from './threads.js';

/** With fewer than this, starting a thread takes longer than it saves, and Node's own limit on memory is far off. */
const MIN_THREADED_FACTS = 50_000;
const MAX_COMPARED_BATCHES = 8;

export interface MinerReport extends Pick<Mined, 'name' | 'seconds'> {
  /** The distinct things that the text says to it. */
  statements: number;
  facts: number;
}

/** After an addition that was published as amendments, its counts are of that addition alone. */
export interface Generated extends Published {
  miners: MinerReport[];
  /** Whether the generation shares its tables with an earlier one. */
  amended: boolean;
}

let publisher: string | undefined;

/** A digest of all that the facts depend on. */
export function recipeOf({ inputs, base }: Manifest, { cache, miners, unfiltered }: Job): string {
  publisher ??= fingerprint([modulePath('ingest/build/publish.js'), packagePath('kb', 'seeds')]);
  return digest([
    publisher,
    JSON.stringify([unfiltered, base, miners.map(({ name }) => cache.keys.miners[name])]),
    ...listBatches(inputs).map(({ id }) => id),
    ...inputs.map(({ name, licence, documents, words }) => JSON.stringify([name, licence, documents, words])).sort(),
  ]);
}

/** Whether all the text of some batches is still in others, as when a file has only grown. */
function keepsText(kb: string, before: readonly Batch[], after: readonly Batch[]): boolean {
  const [gone, come] = [before, after].map((batches, at) => {
    const others = new Set([after, before][at].map(({ id }) => id));
    return batches.filter(({ id }) => !others.has(id)).map((batch) => documentsPath(kb, batch));
  });
  if (gone.length === 0) return true;
  if (gone.length + come.length > MAX_COMPARED_BATCHES || !gone.every(existsSync)) return false;
  const nameOf = ({ source, id, link }: Document): string => JSON.stringify([source, id, link]);
  const kept = groupBy(come.flatMap(readBatch), nameOf);
  return gone
    .flatMap(readBatch)
    .every((old) => !old.row && kept.get(nameOf(old))?.some(({ text }) => text.includes(old.text)));
}

/** Each miner's findings in the last generation, if that can be amended. Its tables must not keep text that the KB loses. */
function lastFindings(previous: Manifest, { inputs, base }: Manifest, job: Job): Found[] | undefined {
  if (job.force || previous.base !== base || previous.recipe !== recipeOf(previous, job)) return undefined;
  const names = new Set(inputs.map(({ name }) => name));
  if (!previous.inputs.every(({ name }) => names.has(name))) return undefined;
  const before = listBatches(previous.inputs);
  if (!keepsText(job.kb, before, listBatches(inputs))) return undefined;
  const found = job.miners.map((miner) => cachedFindings(job, miner, before));
  return found.every((files) => files !== undefined) ? found : undefined;
}

async function publishWhole(publishing: Publishing, found: Found): Promise<Published> {
  const { kb, base } = publishing;
  const job = { ...publishing, files: found.map(([path]) => path) };
  const facts = found.reduce((sum, [, outline]) => sum + outline.facts, base === undefined ? 0 : baseSize(kb, base));
  return facts < MIN_THREADED_FACTS ? publish(job) : (await inThreads('./publish.js', publish, [job]))[0];
}

const totalOf = (found: Found = []) =>
  joinOutlines(found.map(([, outline]) => ({ ...outline, holders: [], links: [] })));

/** Makes the generation that `manifest` names. */
export async function generate(
  previous: Manifest,
  manifest: Manifest,
  given: readonly Input[],
  job: Job,
): Promise<Generated> {
  const { kb, miners, unfiltered, crew, force, report } = job;
  const { inputs, base } = manifest;
  const last = lastFindings(previous, manifest, job);
  const mined: Mined[] = [];
  for (const [number, miner] of miners.entries())
    mined.push(await mine(job, miner, listBatches(inputs), last?.[number]));
  await crew.dismiss();

  report({ stage: 'Publishing' });
  const found = mined.flatMap((miner) => miner.found);
  const generation = manifest.generation as string;
  const publishing = { kb, generation, unfiltered, base, inputs, given: given.map(({ name }) => name) };
  const fromBase = base === undefined || force ? undefined : { path: basePath(kb, base), found: [] };
  const origin: Origin | undefined = last
    ? { path: generationsPath(kb, previous.generation as string), found: last.flat() }
    : fromBase;
  const amended = origin && (await amend(publishing, origin, found));
  const { dropped, learnt } = amended ?? (await publishWhole(publishing, found));

  const refused: Generated['dropped'] = {};
  const reports = mined.map(({ name, seconds, found: files }, number): MinerReport => {
    const [before, after] = [totalOf(amended && last?.[number]), totalOf(files)];
    for (const [cause, count] of Object.entries(after.dropped))
      refused[cause] = (refused[cause] ?? 0) + count - (before.dropped[cause] ?? 0);
    return {
      name,
      seconds,
      statements: after.statements - before.statements,
      facts: Math.max(0, after.facts - before.facts),
    };
  });
  return { miners: reports, dropped: { ...refused, ...dropped }, learnt, amended: amended !== undefined };
}
