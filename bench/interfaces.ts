/** Times each feature through each of its interfaces, on a small and a large input, and prints a Markdown table. */
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Command } from 'commander';
import { commaList, positiveInteger } from '../cli/options.js';
import { runProgram } from '../cli/run.js';
import { oneOf } from '../src/query/entries.js';
import { makeScratch } from '../src/store/scratch.js';
import { closeDrivers, type Driver, driversOf } from './interfaces/drivers.js';
import { FEATURES, type Job, SEEDS } from './interfaces/features.js';
import { type Call, describe, drawInputs } from './interfaces/inputs.js';

const SIZES = ['small', 'large'] as const;
const INTERFACES = ['CLI', 'library', 'GraphQL', 'Apollo', 'REST', 'web', 'spaCy'];
const CHOICES = [...Object.keys(FEATURES), ...INTERFACES, ...SIZES];
const COLUMNS = ['Input', 'Wall, s', 'CPU, s', 'MB', 'Stall, s'];

const scratch = makeScratch();

function prepare(calls: Call[]): Job {
  const home = mkdtempSync(join(scratch, 'job-'));
  const job = { calls, file: join(home, 'input.jsonl'), seeds: join(home, 'seeds.txt'), folder: join(home, 'kb') };
  writeFileSync(job.file, calls.map((call) => `${JSON.stringify(call)}\n`).join(''));
  writeFileSync(job.seeds, SEEDS);
  return job;
}

async function cellsOf(drive: Driver, unit: string, calls: Call[]): Promise<string[]> {
  try {
    const { wall, cpu, megabytes, stall } = await drive(prepare(calls));
    return [describe(unit, calls), wall.toFixed(2), cpu.toFixed(2), megabytes.toFixed(0), stall?.toFixed(2) ?? ''];
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
    return COLUMNS.map((_, at) => (at === 0 ? 'failed' : ''));
  }
}

const printRow = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);

async function measure(_: string, options: { only?: string[]; seed: number; python?: string }): Promise<void> {
  const only = options.only?.map((word) => oneOf('row', word, CHOICES)) ?? [];
  /** Of a kind of which none is named, all are wanted. */
  const wanted = <Name extends string>(names: readonly Name[]): readonly Name[] =>
    names.some((name) => only.includes(name)) ? names.filter((name) => only.includes(name)) : names;
  const inputs = await drawInputs(options.seed);
  const sizes = wanted(SIZES);
  printRow(['Feature', 'Interface', ...sizes.flatMap(() => COLUMNS)]);
  printRow(['---', '---', ...sizes.flatMap(() => COLUMNS.map((_, at) => (at === 0 ? '---' : '--:')))]);
  for (const name of wanted(Object.keys(FEATURES))) {
    const input = inputs[FEATURES[name].input];
    const most: Record<string, number | undefined> = { web: 1, ...FEATURES[name].most };
    for (const [face, drive] of driversOf(name, options.python)) {
      if (!wanted(INTERFACES).includes(face)) continue;
      const cells = [name, face];
      for (const size of sizes) {
        const calls = input[size].slice(0, most[face]);
        const repeats = size === 'large' && isDeepStrictEqual(calls, input.small);
        cells.push(...(repeats ? COLUMNS.map(() => '') : await cellsOf(drive, input.unit, calls)));
      }
      printRow(cells);
    }
  }
  await closeDrivers();
}

await runProgram(
  new Command('interfaces')
    .argument('<data>', 'the data folder')
    .option('--only <names>', `features, interfaces and sizes, separated by commas: ${CHOICES.join(', ')}`, commaList)
    .option('--seed <n>', 'draw other inputs', positiveInteger, 1)
    .option('--python <path>', 'a Python with spacy and en_core_web_sm')
    .action(measure),
);
