// Analyses a question as the statement that it asks about.
import { type Restated, restateQuestion } from '../../language/questions.js';
import { analyse, type Line, NotUnderstood, parse } from './text.js';

export interface Uninverted extends Omit<Restated, 'statement' | 'gapEnd'> {
  /** The statement, with "someone" or "something" in the place of the question word. */
  line: Line;
  /** The stand-in's token, or -1. */
  gap: number;
}

/** Of several sentences, the last must be the question. */
export function uninvert(question: string): Uninverted {
  const sentences = parse(question);
  const last = sentences.at(-1)?.tokens;
  if (!last || (sentences.length > 1 && last.at(-1)?.form !== '?')) throw new NotUnderstood('it is not one sentence');
  const { statement, gapEnd, ...opening } = restateQuestion(last);
  const [line] = analyse(statement);
  if (!line || line.tokens.length < 2) throw new NotUnderstood('it has no verb');
  return { ...opening, line, gap: line.tokens.findIndex((token) => token.end === gapEnd) };
}
