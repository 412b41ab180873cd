// What the user says a pronoun means, in place of what would be chosen.
import { TacitError } from '../../core/errors.js';
import { pronounOf } from '../../language/references/pronouns.js';
import type { Token } from '../../language/sentence.js';
import type { Line } from './text.js';

const RULING = /^\s*(\d+)\s*:\s*([a-z]+)(?:#(\d+))?\s*=\s*(\S.*)$/i;

const namesakes = ({ tokens }: Line, word: string): Token[] =>
  tokens.filter((token) => token.form.toLowerCase() === word.toLowerCase() && pronounOf(token));

/** How a ruling names a pronoun: "2:she", or "2:it#2" for the second of several in its sentence. */
export function pronounId(line: Line, token: Token): string {
  const same = namesakes(line, token.form);
  return `${line.number}:${token.form.toLowerCase()}${same.length > 1 ? `#${same.indexOf(token) + 1}` : ''}`;
}

/** From rulings such as "2:she=Eva" and "3:they=Ann and the dog" to the names that each pronoun stands for. */
export function readRulings(rulings: readonly string[], lines: readonly Line[]): Map<Token, string[]> {
  const names = new Map<Token, string[]>();
  for (const ruling of rulings) {
    const [, sentence, word, place, means] = RULING.exec(ruling) ?? [];
    if (!means) throw new TacitError('USAGE', `Give a pronoun's meaning as in "2:she=Eva", and not as "${ruling}"`);
    const line = lines[Number(sentence) - 1];
    const tokens = (line ? namesakes(line, word) : []).filter((_, at) => !place || at + 1 === Number(place));
    if (tokens.length === 0) throw new TacitError('BAD_INPUT', `${ruling}: sentence ${sentence} has no such pronoun`);
    for (const token of tokens) names.set(token, means.trim().split(/\s*,\s*(?:and\s+)?|\s+and\s+/));
  }
  return names;
}
