/**
 * Scores `ask` and `judge` on the starter KB. The last argument prints the errors of the measures that it matches.
 * Usage: node dist/bench/asking.js DATA [EVERYDAY_FOLDER] [MEASURE]
 */
import { join } from 'node:path';
import { groupBy } from '../src/core/collections.js';
import { type Judgement, open, TacitError } from '../src/index.js';
import { dataPath, readJsonLines, readTable } from '../train/data.js';
import { accepts, isRead, type Outcome, printOutcomes } from './knowledge/outcomes.js';

const kb = await open();
const everyday = <Row>(name: string): Row[] =>
  readJsonLines<Row>(join(process.argv[3] || dataPath('cases', 'everyday'), `${name}.jsonl`));
const questions = everyday<{ q: string; accept: string[] }>('questions');
const statements = everyday<{ statement: string; true: boolean }>('statements');
const outcomes: Outcome[] = [];
const verdicts: { key: string; score: number; isRight: boolean }[] = [];

const judge = (statement: string): Promise<Judgement> =>
  kb.judge(statement).catch((error) => {
    if (error instanceof TacitError) return { verdict: 'UNKNOWN', score: 0.5, because: [] };
    throw error;
  });

async function score(measure: string, key: string, isTrue: boolean): Promise<void> {
  const { verdict, score, because } = await judge(key);
  const hit = verdict === 'UNKNOWN' ? null : Number((verdict === 'LIKELY') === isTrue);
  outcomes.push({
    measure,
    key,
    hit,
    detail: `${isTrue} ${score} ${because.map(({ sentence }) => sentence).join(' ')}`,
  });
  if (hit !== null && measure !== 'PEP-3K')
    verdicts.push({ key, score: Math.max(score, 1 - score), isRight: hit === 1 });
}

for (const { q, accept } of questions) {
  const { answers } = await kb.ask(q, { first: 3 });
  const hit = answers.length === 0 ? null : Number(accepts(answers, accept));
  outcomes.push({ measure: 'Questions', key: q, hit, detail: `${answers.join(', ')} (${accept[0]})` });
}
for (const row of statements) await score('Statements', row.statement, row.true);
const withArticle = (noun: string): string => `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
for (const { a, b, fits } of everyday<{ a: string; b: string; fits: boolean }>('fits'))
  await score('Fits', `${withArticle(a).replace('a', 'A')} fits in ${withArticle(b)}.`, fits);

async function milliseconds(texts: string[], run: (text: string) => Promise<unknown>): Promise<string> {
  const start = process.cpuUsage();
  for (const text of texts) await run(text);
  const { user, system } = process.cpuUsage(start);
  return ((user + system) / 1000 / texts.length).toFixed(1);
}
const asking = await milliseconds(
  questions.map(({ q }) => q),
  (text) => kb.ask(text),
);
const judging = await milliseconds(
  statements.map(({ statement }) => statement),
  judge,
);

// Another folder of everyday cases is scored by itself.
const rows = process.argv[3]
  ? []
  : readTable<'source' | 'pair' | 'statement' | 'label'>(dataPath('gold', 'plausibility.tsv'));
for (const { statement, label } of rows.filter(({ source }) => source === 'pep3k'))
  await score('PEP-3K', statement, label === '1');
for (const [key, pair] of groupBy(
  rows.filter((row) => row.pair),
  (row) => row.pair,
)) {
  let lead = 0;
  for (const { statement, label } of pair) lead += (label === '1' ? 1 : -1) * (await judge(statement)).score;
  const [measure, detail] = [
    pair[0].source === 'copa' ? 'COPA' : 'ComVE',
    pair.map((row) => row.statement).join(' | '),
  ];
  outcomes.push({ measure, key, hit: lead === 0 ? null : Number(lead > 0), detail });
}
await kb.close();

printOutcomes(outcomes, process.argv[4]);
console.log(`\nWarm, in milliseconds of processor time: a question ${asking}, a statement ${judging}`);
const unread = verdicts.filter(({ key }) => !isRead(key));
for (const [tenth, some] of [...groupBy(unread, ({ score }) => Math.floor(10 * score))].sort(([a], [b]) => a - b))
  console.log(
    `Everyday verdicts from 0.${tenth}: ${some.filter(({ isRight }) => isRight).length} of ${some.length} right`,
  );
