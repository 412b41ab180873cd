import type { Kb } from '../../src/query/kb.js';
import { readStory } from '../../src/story/story.js';

/** Each answer in short: "yes/maybe" is yes by common sense and maybe by logic. */
export async function ask(text: string, questions: string[], kb?: Kb) {
  const { answers } = await readStory(text, { questions }, kb);
  return answers.map(({ answer, logical }) =>
    answer === null ? null : answer.join() + (logical ? `/${logical}` : ''),
  );
}

export async function untold(text: string, kb?: Kb) {
  const { timeline } = await readStory(text, {}, kb);
  return timeline.filter(({ sentence }) => sentence === null).map(({ status, text }) => `${status}: ${text}`);
}

/** By question, without the logical truth. */
export async function answersTo(text: string, questions: string[], kb?: Kb) {
  const { answers } = await readStory(text, { questions }, kb);
  return Object.fromEntries(answers.map(({ question, answer }) => [question, answer?.join()]));
}
