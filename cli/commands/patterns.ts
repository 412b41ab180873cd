import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type ReaderFlags, readerFlags } from '../../ingest/readers/options.js';
import { readDocuments } from '../../ingest/readers/read.js';
import { TacitError } from '../../src/core/errors.js';
import type { Texts } from '../../src/language/parse.js';
import { discoverPatterns } from '../../src/patterns/discover.js';
import type { Seeds } from '../../src/patterns/plan.js';
import { isPatternsFile } from '../../src/patterns/scenario-file.js';
import { SCENARIOS, scenarioSeeds } from '../../src/patterns/scenarios.js';
import { oneLine, print } from '../output.js';
import { showDiscovery } from '../pattern-views.js';
import { readWhole } from '../whole-file.js';

interface Options extends ReaderFlags {
  kb?: string;
  lang?: string;
  seeds?: string;
  rounds?: number;
  rival?: string[];
  veto?: string[];
  relevant?: string;
  words: boolean;
  save?: string;
  minRelevance?: number;
  first?: number;
  workers?: number;
  json?: boolean;
}

async function readSeeds(name: string): Promise<Seeds> {
  const isFile = statSync(name, { throwIfNoEntry: false })?.isFile();
  return { name, text: SCENARIOS.includes(name) && !isFile ? scenarioSeeds(name) : await readWhole(name) };
}

async function readIds(path: string): Promise<string[]> {
  const ids = (await readWhole(path)).split(/\r\n?|\n/).flatMap((line) => line.trim() || []);
  if (ids.length > 0) return ids;
  throw new TacitError('BAD_INPUT', `${path} lists no document. Expected one id on each line`);
}

async function documentsOf(inputs: string[], options: Options): Promise<Texts> {
  if (inputs.length > 0 === (options.kb !== undefined)) throw new TacitError('USAGE', 'Give either files or --kb');
  if (options.kb === undefined) return readDocuments(inputs, { ...readerFlags(options), lang: options.lang });
  return (await import('../../src/store/text-batches.js')).kbDocuments(options.kb);
}

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new TacitError('UNAVAILABLE', `Cannot write ${path}: ${(error as Error).message}`, { cause: error });
  }
}

/** Before the work, so that none is lost. Only saved patterns are overwritten. */
async function checkTarget(path: string): Promise<void> {
  writing(path, () => accessSync(existsSync(path) ? path : dirname(path), constants.W_OK));
  if (existsSync(path) && statSync(path).size > 0 && !isPatternsFile(await readWhole(path)))
    throw new TacitError('USAGE', `${path} holds something other than saved patterns. Save under another name`);
}

export async function run(inputs: string[], options: Options): Promise<void> {
  const { seeds, relevant, rival = [], save, minRelevance = 0, first } = options;
  if (seeds === undefined && relevant === undefined)
    throw new TacitError('USAGE', `Give --seeds, with a file or one of ${SCENARIOS.join(', ')}, or give --relevant`);
  if ([...inputs, seeds, relevant, ...rival].filter((path) => path === '-').length > 1)
    throw new TacitError('USAGE', 'Standard input can be read only once');
  const documents = await documentsOf(inputs, options);
  if (save !== undefined) await checkTarget(save);
  const discovery = await discoverPatterns(documents, {
    seeds: seeds === undefined ? undefined : await readSeeds(seeds),
    rivals: await Promise.all(rival.map(readSeeds)),
    relevant: relevant === undefined ? undefined : await readIds(relevant),
    vetoes: options.veto,
    rounds: options.rounds,
    words: options.words,
    workers: options.workers,
  });
  for (const warning of discovery.warnings) console.error(oneLine(warning));
  const { file, ...found } = discovery;
  if (save !== undefined) writing(save, () => writeFileSync(save, file));
  if (!options.json) return print(showDiscovery(discovery, options));
  const listed = found.documents.filter(({ relevance }) => relevance >= minRelevance).slice(0, first);
  await print(`${JSON.stringify({ ...found, documents: listed, events: found.events.slice(0, first) })}\n`);
}
