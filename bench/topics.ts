// Readings and guided graphs on CoarseWSD-20 (Loureiro et al. 2021): node dist/bench/topics.js DATA [tuning|held-out]

import { countsOf, maxBy } from '../src/core/collections.js';
import { seededRandom, shuffle } from '../src/learn/random.js';
import { termsOf } from '../src/store/text-terms.js';
import { cosine } from '../src/topics/compare.js';
import { topics } from '../src/topics/library.js';
import { dataPath, readJsonLines } from '../train/data.js';
import { percent } from './measures.js';

const PER_SUBTOPIC = 80;
const SAMPLES = 3;

interface Row {
  id: string;
  text: string;
  topic: string;
  subtopic: string;
}

const rows = readJsonLines<Row>(dataPath('corpus', 'research', 'ambiguous-topics.jsonl.gz'));
const queries = [...new Set(rows.map(({ topic }) => topic))].sort();

/** The most that can be taken from a table with one cell of each row and column at most. */
function bestMatching([row, ...rest]: number[][], taken: number[] = []): number {
  if (!row) return 0;
  const choices = [...row.keys()].filter((column) => row[column] > 0 && !taken.includes(column));
  return Math.max(
    bestMatching(rest, taken),
    ...choices.map((column) => row[column] + bestMatching(rest, [...taken, column])),
  );
}

function termCounts(texts: readonly string[], query: string): Map<string, number> {
  const counts = countsOf(termsOf(texts.join(' '), 'en'));
  for (const term of termsOf(query, 'en')) counts.delete(term);
  return counts;
}

type Result = Record<'snippets' | 'right' | 'subtopics' | 'found' | 'readings' | 'closest', number>;

async function measure(query: string, seed: number): Promise<Result> {
  const own = rows.filter(({ topic }) => topic === query);
  const subtopics = [...new Set(own.map(({ subtopic }) => subtopic))].map((name) =>
    own.filter(({ subtopic }) => subtopic === name),
  );
  const random = seededRandom(seed);
  const samples = subtopics.map((members) => shuffle([...members], random).slice(0, PER_SUBTOPIC));
  const documents = shuffle(samples.flat(), random).map(({ id, text }) => ({ id, text, lang: 'en' }));
  const { readings } = await topics(query, { documents });
  // A document that is listed under two readings counts for the first alone.
  const readingOf = ({ id }: Row): number => readings.findIndex(({ documents }) => documents.includes(id));
  const table = readings.map((_, number) =>
    samples.map((sample) => sample.filter((row) => readingOf(row) === number).length),
  );
  const articles = subtopics.map((members) =>
    termCounts(
      members.map(({ text }) => text),
      query,
    ),
  );
  let closest = 0;
  for (const [number, { id }] of readings.entries()) {
    const { nodes } = await topics(query, { documents, reading: id });
    const labels = termCounts(
      nodes.map(({ label }) => label),
      query,
    );
    const nearest = maxBy(articles.keys(), (subtopic) => cosine(labels, articles[subtopic]));
    if (nearest === maxBy(articles.keys(), (subtopic) => table[number][subtopic])) closest++;
  }
  const found = new Set(table.map((counts) => counts.indexOf(Math.max(...counts)))).size;
  return {
    snippets: documents.length,
    right: bestMatching(table),
    subtopics: samples.length,
    found,
    readings: readings.length,
    closest,
  };
}

function summarize(results: readonly Result[]): Record<string, number | string> {
  const sum = (field: keyof Result): number => results.reduce((total, result) => total + result[field], 0);
  return {
    'right reading %': percent(sum('right') / sum('snippets')),
    'mean of queries %': percent(
      results.reduce((total, { right, snippets }) => total + right / snippets, 0) / results.length,
    ),
    'subtopics offered': `${sum('found')}/${sum('subtopics')}`,
    'guided closest': `${sum('closest')}/${sum('readings')}`,
  };
}

const report: Record<string, ReturnType<typeof summarize>> = {};
for (const [parity, half] of ['tuning', 'held-out'].entries()) {
  if ((process.argv[3] ?? half) !== half) continue;
  const all: Result[] = [];
  for (const query of queries.filter((_, at) => at % 2 === parity)) {
    for (let seed = 1; seed <= SAMPLES; seed++) all.push(await measure(query, seed));
    report[query] = summarize(all.slice(-SAMPLES));
  }
  report[half] = summarize(all);
}
console.table(report);
