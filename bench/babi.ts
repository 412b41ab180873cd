/** Answers bAbI's questions. Usage: node dist/bench/babi.js DATA [--kb DIR | --no-kb] [--every N] [--only 1,2] [--errors] */
import { readdirSync } from 'node:fs';
import { NUMBERS } from '../src/story/reading/times.js';
import { readStory } from '../src/story/story.js';
import { dataPath, readLines } from '../train/data.js';
import { flags, kb, percent } from './stories/options.js';

const TASKS = flags.only?.split(',').map(Number) ?? [1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14];

/** Each question with the sentences that come before it. */
function* questionsOf(task: number): Generator<{ text: string; question: string; answer: string }> {
  const file = readdirSync(dataPath('gold', 'babi')).find((name) => name.startsWith(`qa${task}_`)) as string;
  let sentences: string[] = [];
  for (const line of readLines(dataPath('gold', 'babi', file))) {
    if (line.startsWith('1 ')) sentences = [];
    const [words, answer] = line.replace(/^\d+ /, '').split('\t');
    if (answer === undefined) sentences.push(words);
    else yield { text: sentences.join(' '), question: words.trim(), answer };
  }
}

/** bAbI spells out its numbers, and has words for an empty answer. */
function inOurTerms(answer: string): string[] {
  if (answer === 'nothing') return [];
  const number = answer === 'none' ? 0 : NUMBERS.indexOf(answer);
  return number < 0 ? answer.split(',') : [String(number)];
}

const totals = { right: 0, asked: 0 };
for (const task of TASKS) {
  const sample = [...questionsOf(task)].filter((_, at) => at % Number(flags.every) === 0);
  let right = 0;
  for (const { text, question, answer } of sample) {
    const [given] = (await readStory(text, { questions: [question] }, kb)).answers;
    if (given.answer?.toSorted().join() === inOurTerms(answer).sort().join()) right++;
    else if (flags.errors)
      console.log(`${text}\n  ${question} ${given.answer}, not ${answer}\n    ${given.because.join(' ')}`);
  }
  console.log(`task ${task}: ${percent(right, sample.length)}`);
  totals.right += right;
  totals.asked += sample.length;
}
console.log(`all: ${percent(totals.right, totals.asked)}`);
await kb?.store.close();
