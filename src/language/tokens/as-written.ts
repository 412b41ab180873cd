// CoNLL-U accounts for every visible character, so it gets back what folding changed or left out.

import type { Span } from '../../core/document.js';
import type { Language } from '../languages.js';
import { makeToken, type Sentence, type Token } from '../sentence.js';

const PIECE = /\p{L}+|\p{N}+|[^\s\p{Cc}\p{Cf}]/gu;

const TAGS: Record<Language, Record<string, string>> = {
  en: { '[': '-LRB-', ']': '-RRB-', NUM: 'CD', X: 'FW', PUNCT: ',' },
  de: { NUM: 'CARD', X: 'XY', PUNCT: '$(' },
};

/** The tokens of a note's mark, which hang on its first word, and that on nothing. The first has the index `place`. */
function leftOut(text: string, { start, end }: Span, place: number, language: Language): Token[] {
  const pieces = Array.from(text.slice(start, end).matchAll(PIECE));
  const top = pieces.findIndex(([form]) => /[\p{L}\p{N}]/u.test(form));
  return pieces.map(({ 0: form, index }, at) => {
    const upos = /\p{N}/u.test(form) ? 'NUM' : /\p{L}/u.test(form) ? 'X' : 'PUNCT';
    return Object.assign(makeToken(form, start + index, start + index + form.length), {
      lemma: form,
      upos,
      xpos: TAGS[language][upos === 'PUNCT' && form in TAGS[language] ? form : upos],
      head: top < 0 || at === top ? -1 : place + top,
      deprel: upos === 'PUNCT' ? 'punct' : 'dep',
    });
  });
}

/** A sentence with its words as they were written, and with the marks of its notes, which hang on the root. */
export function asWritten({ start, end, tokens }: Sentence, text: string, language: Language): Sentence {
  const written: Token[] = [];
  const places: number[] = [];
  const keepGap = (from: number, to: number): void => {
    if (to > from) written.push(...leftOut(text, { start: from, end: to }, written.length, language));
  };
  tokens.forEach((token, word) => {
    keepGap(tokens[word - 1]?.end ?? start, token.start);
    places.push(written.length);
    // Several tokens may come of one character, as "1" and "." do of "⒈".
    const shared = tokens[word - 1]?.end > token.start || tokens[word + 1]?.start < token.end;
    written.push({ ...token, form: shared ? token.form : text.slice(token.start, token.end).replace(/\s+/g, ' ') });
  });
  keepGap(tokens[tokens.length - 1].end, end);
  const root = places[tokens.findIndex(({ head }) => head < 0)];
  for (const token of written) if (token.head < 0) token.head = root;
  tokens.forEach(({ head }, word) => {
    written[places[word]].head = places[head] ?? -1;
  });
  return { start, end, tokens: written };
}
