/** Times `tacit build` and its neighbours on stories and news, from the start of the command to its exit. */
import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { runProgram } from '../cli/run.js';
import { countWords } from '../ingest/build/batches.js';
import { packagePath } from '../src/core/paths.js';
import { makeScratch } from '../src/store/scratch.js';
import { readJsonLines } from '../train/data.js';
import { type Run, runNode, spacySeconds } from './speed.js';

/** The first two fill a small sample, and the others what those lack of a large one. */
const CORPORA = ['research/rocstories', 'research/reuters-train', 'open/simple-wikipedia', 'open/books-children'];
const SPACY_WORDS = 100_000;
const TINY_FILES = 2000;
const SENTENCES = 'Lemons are sour and yellow. A kettle has a lid. Ann washed the dishes in the kitchen with a sponge.';

interface Options {
  small: number;
  large: number;
  python?: string;
  against?: string;
}

const scratch = makeScratch();
let builds = 0;

function sample(data: string, millions: number): string[] {
  const corpora = CORPORA.slice(0, millions > 1 ? undefined : 2);
  let words = 0;
  return corpora.flatMap((name, at) =>
    readJsonLines<{ text: string }>(join(data, 'corpus', `${name}.jsonl.gz`)).flatMap(({ text }) => {
      if (words >= (1e6 * millions * (at + 1)) / corpora.length) return [];
      words += countWords(text);
      return text;
    }),
  );
}

function write(name: string, text: string): string {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

const writeLines = (name: string, texts: readonly string[]): string =>
  write(name, texts.map((text) => JSON.stringify({ text })).join('\n'));

function tacit(title: string, args: string[], checkout = packagePath()): Run {
  const run = runNode([join(checkout, 'cli', 'tacit.js'), ...args]);
  console.log(`${title}: ${run.cpu.toFixed(1)} CPU-s, ${run.wall.toFixed(1)} s, ${Math.round(run.megabytes)} MB`);
  return run;
}

function build(title: string, input: string, workers = 1, checkout?: string): Run & { kb: string } {
  const kb = join(scratch, `kb-${builds++}`);
  return { kb, ...tacit(title, ['build', input, '--kb', kb, '--workers', String(workers)], checkout) };
}

const diskOf = (folder: string): number =>
  readdirSync(folder, { recursive: true }).reduce((sum, name) => sum + statSync(join(folder, `${name}`)).blocks, 0);

function measureSize(data: string, millions: number, note: string, { python, against }: Options): void {
  const texts = sample(data, millions);
  const input = writeLines(`${millions}.jsonl`, texts);
  const one = build(`${millions} million words, one worker`, input);
  const two = build('  Two workers', input, 2);
  console.log(`  Two are ${(one.wall / two.wall).toFixed(2)} times as fast as one`);
  tacit('  Adding three sentences', ['build', note, '--kb', two.kb]);
  tacit('  The next query', ['show', 'lemon', '--kb', two.kb]);
  const extract = ['extract', input, '--workers', '1'];
  const extracted = tacit('  extract', extract);
  if (against) {
    build('  The other checkout, one worker', input, 1, against);
    tacit("  The other checkout's extract", extract, against);
  }
  if (!python) return;
  const given = texts.filter((_, number) => number % Math.ceil((1e6 * millions) / SPACY_WORDS) === 0);
  const wordsOf = (some: string[]): number => some.reduce((sum, text) => sum + countWords(text), 0);
  const seconds = (spacySeconds(python, given, 'whole') * wordsOf(texts)) / wordsOf(given);
  console.log(
    `  Against spaCy: build ${(seconds / one.cpu).toFixed(1)}, extract ${(seconds / extracted.cpu).toFixed(1)}`,
  );
}

function measureTinyFiles(data: string): void {
  const texts = sample(data, 0.4).slice(0, TINY_FILES);
  mkdirSync(join(scratch, 'tiny'));
  for (const [number, text] of texts.entries()) write(`tiny/${number}.txt`, text);
  const files = build(`${TINY_FILES} tiny files`, join(scratch, 'tiny'));
  const lines = build('  The same as JSON Lines', writeLines('tiny.jsonl', texts));
  const [time, disk] = [files.cpu / lines.cpu, diskOf(files.kb) / diskOf(lines.kb)].map((ratio) => ratio.toFixed(2));
  console.log(`  ${time} times the time, ${disk} times the disk`);
}

function measure(data: string, options: Options): void {
  process.env.XDG_CACHE_HOME = join(scratch, 'cache');
  tacit('The very first answer', ['show', 'lemon']);
  const note = write('note.txt', SENTENCES);
  tacit('Three sentences over the starter', ['build', note, '--kb', join(scratch, 'based'), '--from-starter']);
  measureTinyFiles(data);
  for (const millions of [options.small, options.large]) if (millions > 0) measureSize(data, millions, note, options);
}

await runProgram(
  new Command('building')
    .argument('<data>', 'the data folder')
    .option('--small <millions>', 'the words of the small builds, or 0 for none', Number, 0.4)
    .option('--large <millions>', 'the words of the large builds, or 0 for none', Number, 4)
    .option('--python <path>', 'a Python with spacy and en_core_web_sm')
    .option('--against <dir>', 'a built checkout of another version, to time beside this one')
    .action(measure),
);
