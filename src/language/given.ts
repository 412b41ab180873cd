// Input that comes with some of its analysis: sentence breaks, tokens, or columns of CoNLL-U.
import { COLUMN, type ConlluSentence, isWordRow } from './conllu.js';
import { makeToken, type Sentence, type Token } from './sentence.js';
import type { Parser } from './syntax/parser.js';
import { linesOf } from './tokens/blocks.js';
import { fold } from './tokens/folding.js';

function splitAtSpaces(text: string, offset: number): Token[] {
  return Array.from(text.matchAll(/\S+/g), ({ 0: form, index }) =>
    makeToken(fold(form).text.trim() || form, offset + index, offset + index + form.length),
  );
}

/** Takes each line as a sentence, and with `tokens` each space as the only kind of token break. */
export function parseLines(parser: Parser, text: string, input: 'lines' | 'tokens'): Sentence[] {
  return linesOf(text, { start: 0, end: text.length }).flatMap((line) => {
    const tokens = (input === 'tokens' ? splitAtSpaces : parser.conventions.tokenize)(line.text, line.start);
    return tokens.length > 0 ? { ...parser.annotate(tokens), start: line.start, end: line.end } : [];
  });
}

/** Takes the parser's head for each word that has none, unless it would close a cycle with the given ones. */
function fillHeads(tokens: Token[], guesses: readonly Token[], open: readonly number[]): void {
  /** Union-find over the pieces of the tree so far. */
  const piece = tokens.map(({ head }, word) => (head < 0 ? word : head));
  const top = (word: number): number => {
    for (; piece[word] !== word; word = piece[word]) piece[word] = piece[piece[word]];
    return word;
  };
  const unknown = new Set(open);
  let root = tokens.findIndex(({ head }, word) => head < 0 && !unknown.has(word));
  for (const word of open) {
    const { head } = guesses[word];
    if (head >= 0 && top(head) !== word) tokens[word].head = head;
    else if (root < 0) root = word;
    else tokens[word].head = root;
    if (tokens[word].head >= 0) piece[word] = tokens[word].head;
  }
}

/** Fills in the columns that were `_`, and keeps the others. */
export function completeSentence(parser: Parser, { tokens, rows }: ConlluSentence): void {
  const { conventions } = parser;
  const open = rows.filter(isWordRow).flatMap((row, word) => (row[COLUMN.head] === '_' ? [word] : []));
  if (open.length > 0 || tokens.some(({ upos, xpos, deprel }) => !upos || !xpos || !deprel)) {
    const guesses = tokens.map(({ form, start, end }) => makeToken(form, start, end));
    parser.attach(guesses);
    fillHeads(tokens, guesses, open);
    tokens.forEach((token, word) => {
      const guess = guesses[word];
      token.upos ||= guess.upos;
      token.xpos ||= token.upos === guess.upos ? guess.xpos : (conventions.plainTags.get(token.upos) ?? guess.xpos);
      token.deprel ||= token.head < 0 ? 'root' : guess.head < 0 ? 'dep' : guess.deprel;
    });
  }
  conventions.describe(tokens);
}
