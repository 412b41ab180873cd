import { makeToken, type Token } from '../src/language/sentence.js';
import { Parser } from '../src/language/syntax/parser.js';
import { tokenize } from '../src/language/tokens/tokenizer.js';

let parser: Parser | undefined;

export const splitWords = (text: string): string[] => tokenize(text).map(({ form }) => form);

/** Our own parser's tree for one sentence whose words are given. */
export function parseWords(words: readonly string[]): Token[] {
  parser ??= Parser.load();
  let end = -1;
  const tokens = words.map((word) => {
    end += 1 + word.length;
    return makeToken(word, end - word.length, end);
  });
  return tokens.length === 0 ? tokens : parser.annotate(tokens).tokens;
}
