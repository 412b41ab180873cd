/** What the benchmarks of one stage share. */
import { dataPath, readJsonLines } from '../train/data.js';
import { cpuSecondsSince } from './speed.js';

const SOURCES = ['open/books-children', 'open/wikipedia-things', 'research/recipes', 'research/rocstories'];
const ONE_DOCUMENT_IN = 80;

/** A thin sample of four kinds of text. Samples with different numbers share no document. */
export function sampleTexts(sample = 0): string[] {
  return SOURCES.flatMap((source) =>
    readJsonLines<{ text: string }>(dataPath('corpus', `${source}.jsonl.gz`))
      .filter((_, at) => at % ONE_DOCUMENT_IN === sample)
      .map(({ text }) => text),
  );
}

export function timed<Result>(work: () => Result): [result: Result, cpuSeconds: number] {
  const before = process.cpuUsage();
  const result = work();
  return [result, cpuSecondsSince(before)];
}
