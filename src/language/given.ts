// Input that comes with some of its analysis: sentence breaks, tokens, or columns of CoNLL-U.
import { COLUMN, type ConlluSentence, isWordRow } from './conllu.js';
import { makeToken, type Sentence, type Token } from './sentence.js';
import type { Parser } from './syntax/parser.js';
import { linesOf } from './tokens/blocks.js';
import { tokenize } from './tokens/tokenizer.js';

/** Stands in where a given universal tag overrules the parser's pair of tags. */
const PLAIN_TAGS: Record<string, string | undefined> = { NOUN: 'NN', PROPN: 'NNP', VERB: 'VB', ADJ: 'JJ', ADV: 'RB' };

function splitAtSpaces(text: string, offset: number): Token[] {
  return Array.from(text.matchAll(/\S+/g), ({ 0: form, index }) =>
    makeToken(form, offset + index, offset + index + form.length),
  );
}

/** Takes each line as a sentence, and with `tokens` each space as the only kind of token break. */
export function parseLines(parser: Parser, text: string, input: 'lines' | 'tokens'): Sentence[] {
  return linesOf(text, { start: 0, end: text.length })
    .map((line) => (input === 'tokens' ? splitAtSpaces : tokenize)(line.text, line.start))
    .filter((tokens) => tokens.length > 0)
    .map((tokens) => parser.annotate(tokens));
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
  const guesses = parser.annotate(tokens.map(({ form, start, end }) => makeToken(form, start, end))).tokens;
  fillHeads(
    tokens,
    guesses,
    rows.filter(isWordRow).flatMap((row, word) => (row[COLUMN.head] === '_' ? [word] : [])),
  );
  tokens.forEach((token, word) => {
    const guess = guesses[word];
    token.upos ||= guess.upos;
    token.xpos ||= token.upos === guess.upos ? guess.xpos : (PLAIN_TAGS[token.upos] ?? guess.xpos);
    token.lemma ||= parser.lemmatizer.lemma(token);
    token.deprel ||= token.head < 0 ? 'root' : guess.head < 0 ? 'dep' : guess.deprel;
  });
}
