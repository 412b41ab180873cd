/**
 * Answers freely worded questions on freely worded stories.
 * Usage: node dist/bench/prose-stories.js DATA [--kb DIR | --no-kb] [--only prose,written,mctest,mcscript]
 * [--half development|held-out] [--every N] [--errors]
 */
import { existsSync } from 'node:fs';
import { packagePath } from '../src/core/paths.js';
import { readStory } from '../src/story/story.js';
import { dataPath, readJsonLines } from '../train/data.js';
import { flags, kb } from './stories/options.js';
import { halfOf, type Mark, Marks, markByAccepted, markByOptions } from './stories/scoring.js';

interface Story {
  id: string;
  set: string;
  text: string;
  consistent: boolean;
  questions: { text: string; kind: string; expected: string; mark(answer: string[] | null): Mark }[];
}

type Prose = Pick<Story, 'id' | 'text' | 'consistent'> & {
  questions?: { q: string; kind: string; accept: string[] }[];
};
type Comprehension = Pick<Story, 'id' | 'text'> & {
  source: string;
  questions: { question: string; right: string; wrong: string[] }[];
};

function proseStories(set: string, path: string): Story[] {
  return (existsSync(path) ? readJsonLines<Prose>(path) : []).map(({ questions = [], ...story }) => ({
    ...story,
    set,
    questions: questions.map(({ q, kind, accept }) => ({
      text: q,
      kind,
      expected: accept.join('|'),
      mark: (answer) => markByAccepted(answer, accept),
    })),
  }));
}

function comprehensionStories(path: string): Story[] {
  return readJsonLines<Comprehension>(path).map(({ source, questions, ...story }) => ({
    ...story,
    set: source,
    consistent: true,
    questions: questions.map(({ question, right, wrong }) => ({
      text: question,
      kind: /\b(how many|how|why|whe(?:re|n)|wh(?:at|ich)|who)/.exec(question.toLowerCase())?.[0] ?? 'yes/no',
      expected: `${right} (not: ${wrong.join('; ')})`,
      mark: (answer) => markByOptions(answer, right, wrong),
    })),
  }));
}

const stories = [
  ...proseStories('prose', dataPath('cases', 'prose-stories.jsonl')),
  ...proseStories('written', packagePath('bench', 'stories', 'prose.jsonl')),
  ...comprehensionStories(dataPath('gold', 'story-questions.jsonl')),
]
  .filter(({ id, set }) => (flags.only?.split(',').includes(set) ?? true) && (flags.half ?? halfOf(id)) === halfOf(id))
  .filter((_, at) => at % Number(flags.every) === 0);

const marks = new Marks();
for (const { id, set, text, consistent, questions } of stories) {
  const reading = await readStory(text, { questions: questions.map((question) => question.text) }, kb);
  const errors: string[] = [];
  const agrees = reading.consistent === consistent;
  marks.add(agrees ? 'right' : 'wrong', `${set}: is ${consistent ? '' : 'in'}consistent`);
  if (!agrees) errors.push(`  wrong: conflict is [${reading.conflict}]`);
  questions.forEach(({ text, kind, expected, mark }, at) => {
    const { answer, because } = reading.answers[at];
    const given = mark(answer);
    marks.add(given, set, `${set}, ${kind}`);
    if (given !== 'right')
      errors.push(`  ${given}: ${text} ${JSON.stringify(answer)}, not ${expected}\n    ${because.join(' ')}`);
  });
  if (flags.errors && halfOf(id) === 'development' && errors.length > 0)
    console.log(`${id}: ${text}\n${errors.join('\n')}`);
}
marks.print();
await kb?.store.close();
