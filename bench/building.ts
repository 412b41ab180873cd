/** Times `tacit build` from raw text to a published KB, on even samples of the starter's corpora. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { runProgram } from '../cli/run.js';
import { countWords } from '../ingest/build/batches.js';
import { packagePath } from '../src/core/paths.js';
import { remove } from '../src/store/files.js';
import { readManifest } from '../src/store/manifest.js';
import { makeScratch } from '../src/store/scratch.js';
import { kbDocuments } from '../src/store/text-batches.js';
import { readLines } from '../train/data.js';
import { runNode, spacySeconds } from './speed.js';

const CORPUS_MILLIONS = 40;
const SPACY_WORDS = 100_000;
const SENTENCES = 'Lemons are sour and yellow. A bicycle has two wheels. Ann climbed the mountain and reached the top.';

interface Options {
  small: number;
  large: number;
  python?: string;
}

interface Run {
  kb: string;
  words: number;
  wall: number;
  cpu: number;
  gigabytes: number;
}

const scratch = makeScratch();

/** Writes about so many million words, as a file for each corpus. */
function sample(data: string, millions: number): string {
  const corpora: { name: string; file: string }[] = JSON.parse(
    readFileSync(packagePath('kb', 'seeds', 'starter-sources.json'), 'utf8'),
  );
  const share = millions / CORPUS_MILLIONS;
  const folder = join(scratch, `text-${millions}`);
  mkdirSync(folder, { recursive: true });
  for (const { name, file } of corpora) {
    const lines = readLines(join(data, 'corpus', file));
    const taken = lines.filter((_, number) => Math.round(share * (number + 1)) > Math.round(share * number));
    if (taken.length > 0) writeFileSync(join(folder, `${name}.jsonl`), taken.join('\n'));
  }
  return folder;
}

function build(title: string, input: string, workers: number, kb = join(scratch, title)): Run {
  const args = [packagePath('cli', 'tacit.js'), 'build', input, '--kb', kb, '--workers', String(workers)];
  const { wall, cpu, megabytes, stderr } = runNode(args);
  const gigabytes = megabytes / 1000;
  const words = readManifest(kb).inputs.reduce((sum, { words }) => sum + words, 0);
  console.log(`${title}: ${words} words, ${wall.toFixed(1)} s, ${cpu.toFixed(1)} CPU-s, ${gigabytes.toFixed(2)} GB`);
  console.log(`  ${stderr.match(/^[\w ]+: [\d.]+ s$/gm)?.join(', ')}`);
  return { kb, words, wall, cpu, gigabytes };
}

/** Both are credited only with the passages that Tacit analyses, which leave out a screenplay's dialogue. */
function compareWithSpacy({ kb, cpu }: Run, python: string): void {
  const paragraphs = [...kbDocuments(kb)].flatMap(({ text, passages = [{ start: 0, end: text.length }] }) =>
    passages.flatMap(({ start, end }) => text.slice(start, end).split('\n\n')),
  );
  const wordsOf = (texts: string[]): number => texts.reduce((sum, text) => sum + countWords(text), 0);
  const every = Math.ceil(wordsOf(paragraphs) / SPACY_WORDS);
  const given = paragraphs.filter((_, number) => number % every === 0);
  const [tacit, spacy] = [wordsOf(paragraphs) / cpu, wordsOf(given) / spacySeconds(python, given, 'whole')];
  const rates = `Tacit ${Math.round(tacit)}, spaCy ${Math.round(spacy)}`;
  console.log(`Words a CPU-second: ${rates}, ratio ${(tacit / spacy).toFixed(2)} (target 2)`);
}

function measure(data: string, { small, large, python }: Options): void {
  const note = join(scratch, 'note.txt');
  writeFileSync(note, SENTENCES);
  console.log(`Three sentences take ${build('Three sentences', note, 2).wall.toFixed(1)} s (target under 3)`);

  const text = sample(data, small);
  const one = build('Small, one worker', text, 1);
  if (python) compareWithSpacy(one, python);
  remove(one.kb);
  const two = build('Small, two workers', text, 2);
  console.log(`Two workers are ${(one.wall / two.wall).toFixed(2)} times as fast as one (target 1.7)`);

  const largest = large > small ? build('Large, two workers', sample(data, large), 2) : two;
  if (largest !== two) {
    const [size, time] = [largest.words / two.words, largest.wall / two.wall].map((ratio) => ratio.toFixed(1));
    console.log(
      `${size} times the words take ${time} times as long (target 11 for 10), in ${largest.gigabytes.toFixed(2)} GB (target under 4)`,
    );
  }
  const added = build('Three more sentences', note, 2, largest.kb);
  console.log(`Adding them takes ${(added.wall / largest.wall).toFixed(3)} of the build (target under 0.1)`);
}

await runProgram(
  new Command('building')
    .argument('<data>', 'the data folder')
    .option('--small <millions>', 'the words of the small builds', Number, 4)
    .option('--large <millions>', 'the words of the large build, or 0 for none', Number, CORPUS_MILLIONS)
    .option('--python <path>', 'a Python with spacy and en_core_web_sm')
    .action(measure),
);
