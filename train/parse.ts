import { parserFor } from '../src/language/parse.js';
import { makeToken, type Token } from '../src/language/sentence.js';
import { tokenize } from '../src/language/tokens/tokenizer.js';

export const splitWords = (text: string): string[] => tokenize(text).map(({ form }) => form);

/** Our own parser's tree for one sentence whose words are given. */
export function parseWords(words: readonly string[]): Token[] {
  let end = -1;
  const tokens = words.map((word) => {
    end += 1 + word.length;
    return makeToken(word, end - word.length, end);
  });
  return tokens.length === 0 ? tokens : parserFor('en').annotate(tokens).tokens;
}
