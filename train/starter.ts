/** Mines the starter KB with the ordinary pipeline, from WordNet and the sources in kb/seeds/starter-sources.json. */
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { commaList, positiveInteger } from '../cli/options.js';
import { runProgram } from '../cli/run.js';
import type { StageCost } from '../cli/stages.js';
import { withBuildReport } from '../cli/summary.js';
import { addBuildOptions } from '../cli/usage/build.js';
import { workersOption } from '../cli/usage/declare.js';
import type { Source } from '../ingest/build/batches.js';
import { type BuildOptions, type BuildReport, buildSources } from '../ingest/build/build.js';
import { fingerprint } from '../ingest/build/fingerprint.js';
import { ship } from '../ingest/build/ship.js';
import { fileSource, readersVersion } from '../ingest/build/sources.js';
import type { JsonRecord } from '../ingest/readers/options.js';
import { PRIMER_PATH, readPrimer } from '../ingest/readers/primer.js';
import { findFiles } from '../ingest/readers/read.js';
import { readWordNet } from '../ingest/readers/wordnet.js';
import type { Document, DocumentKind } from '../src/core/document.js';
import { TacitError } from '../src/core/errors.js';
import { packagePath } from '../src/core/paths.js';
import { LEXICON_PATH } from '../src/lexicon/format.js';
import { loadLexicon } from '../src/lexicon/lexicon.js';
import { digest } from '../src/store/digest.js';
import { type Licence, PRIMER_SOURCE, WORDNET_SOURCE } from '../src/store/manifest.js';

/** Corpora marked non-commercial or research-only are not listed at all. */
interface Corpus {
  name: string;
  /** Within the data folder. */
  file: string;
  licence: Licence;
  /** Replaces the kind that the file states. */
  kind?: DocumentKind;
  /** Leaves out the documents in which this field is true. */
  without?: string;
  /** With the number that ends a document's id, makes its link. */
  pageLink?: string;
}

interface Options extends BuildOptions {
  every: number;
  sources?: string[];
  conceptnet?: string;
  pack?: string;
}

function adapt(record: JsonRecord, { licence, kind, without, pageLink }: Corpus): JsonRecord | null {
  if (without && record[without] === true) return null;
  return {
    ...record,
    kind: kind ?? record.kind,
    link: pageLink ? pageLink + String(record.id).replace(/^.*\D/, '') : record.video,
    image: licence === 'open' ? record.image : undefined,
  };
}

async function corpusSource(data: string, corpus: Corpus): Promise<Source> {
  const { name, licence } = corpus;
  const [file] = findFiles([resolve(data, corpus.file)]);
  const source = await fileSource(file, { lang: 'en', adapt: (record) => adapt(record, corpus) });
  return { ...source, path: name, name, licence, version: digest([source.version ?? '', JSON.stringify(corpus)]) };
}

function wordNetSource(): Source {
  const version = digest([fingerprint([LEXICON_PATH]), readersVersion()]);
  return {
    path: WORDNET_SOURCE,
    name: WORDNET_SOURCE,
    licence: 'open',
    version,
    documents: () => readWordNet(loadLexicon()),
  };
}

function primerSource(): Source {
  const version = digest([fingerprint([PRIMER_PATH]), readersVersion()]);
  return { path: PRIMER_SOURCE, name: PRIMER_SOURCE, licence: 'open', version, documents: readPrimer };
}

/** Every `every`th document, under the source's name in the table. */
function sampled(source: Source, every: number): Source {
  async function* documents(): AsyncGenerator<Document> {
    let number = 0;
    for await (const document of source.documents())
      if (number++ % every === 0) yield { ...document, source: source.name };
  }
  const recipe = readFileSync(fileURLToPath(import.meta.url));
  return { ...source, documents, version: digest([source.version ?? '', String(every), recipe]) };
}

function printCosts({ report, costs }: { report: BuildReport; costs: StageCost[] }): void {
  const sum = (field: 'wall' | 'cpu'): number => costs.reduce((total, cost) => total + cost[field], 0);
  const peakBytes = Math.max(...costs.map((cost) => cost.peakBytes));
  const whole = { stage: 'Whole build', wall: sum('wall'), cpu: sum('cpu'), peakBytes };
  console.log('| Stage | Wall, s | CPU, s | Peak memory, GB |\n|---|---|---|---|');
  for (const { stage, wall, cpu, peakBytes } of [...costs, whole]) {
    console.log(`| ${stage} | ${wall.toFixed(1)} | ${cpu.toFixed(1)} | ${(peakBytes / 1e9).toFixed(2)} |`);
  }
  for (const { name, seconds } of report.generated?.miners ?? []) {
    if (seconds)
      console.log(
        `${name}: counted in ${seconds.counting.toFixed(1)} s, inferred in ${seconds.inferring.toFixed(1)} s`,
      );
  }
  const words = report.manifest.inputs.reduce((total, input) => total + input.words, 0);
  console.log(
    `${words} words, ${report.parsedWords} of them parsed now: ${Math.round(words / whole.cpu)} a CPU-second`,
  );
}

/** The declared corpora if there is a data folder, and the user's ConceptNet in place of the declared one. */
function corporaAtHand(data: string | undefined, conceptnet: string | undefined): Corpus[] {
  const declared: Corpus[] = data
    ? JSON.parse(readFileSync(packagePath('kb', 'seeds', 'starter-sources.json'), 'utf8'))
    : [];
  if (!conceptnet) return declared;
  const dump: Corpus = { name: 'conceptnet', file: resolve(conceptnet), licence: 'open' };
  return [...declared.filter(({ name }) => name !== dump.name), dump];
}

async function makeStarter(data: string | undefined, options: Options): Promise<void> {
  const corpora = corporaAtHand(data, options.conceptnet);
  const names = [WORDNET_SOURCE, PRIMER_SOURCE, ...corpora.map(({ name }) => name)];
  const wanted = options.sources ?? names;
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown) throw new TacitError('USAGE', `There is no source "${unknown}". The sources are: ${names.join(', ')}`);
  const sources = wanted.includes(WORDNET_SOURCE) ? [wordNetSource()] : [];
  if (wanted.includes(PRIMER_SOURCE)) sources.push(primerSource());
  for (const corpus of corpora) if (wanted.includes(corpus.name)) sources.push(await corpusSource(data ?? '', corpus));

  const samples = sources.map((source) => sampled(source, options.every));
  printCosts(
    await withBuildReport(options.kb, (hooks) => buildSources(samples, { ...options, ...hooks, exclusive: true })),
  );
  if (options.pack) console.error(`Packed ${await ship(options.kb, options.pack)} bytes into ${options.pack}`);
}

await runProgram(
  addBuildOptions(new Command('starter').argument('[data]', 'the data folder; without it, WordNet and the primer'))
    .addOption(workersOption())
    .option('--every <n>', 'take only every nth document of each source', positiveInteger, 1)
    .option('--sources <names>', 'take only these sources, separated by commas', commaList)
    .option('--conceptnet <file>', "import this dump of ConceptNet's assertions")
    .option('--pack <dir>', 'pack the result, without its sentences, into this folder: kb/starter')
    .action(makeStarter),
);
