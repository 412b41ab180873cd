/** A term as an observation has it: in words, before their senses are chosen. */
import type { StateForm } from '../../src/core/term.js';
import type { ActivityParts } from '../../src/lexicon/activity-phrase.js';
import type { StateWords } from '../../src/lexicon/short-phrases.js';

export type { StateWords };

export type Phrase =
  /** A noun or an adjective, or the id of its sense where that is certain. */
  | { kind: 'word'; word: string }
  | ({ kind: 'activity' } & ActivityParts)
  | ({ kind: 'state' } & StateWords)
  | { kind: 'quantity'; low: number; high: number };

/** The text by which observations of a phrase are grouped. A word is its own key. */
export function writePhrase(phrase: Phrase): string {
  switch (phrase.kind) {
    case 'word':
      return phrase.word;
    case 'activity':
      return `@${[phrase.verb, phrase.link, phrase.object, phrase.preposition ?? '', phrase.oblique ?? ''].join('|')}`;
    case 'state':
      return `=${[phrase.aspect, phrase.holder, phrase.preposition, phrase.value, phrase.negated ? 'not' : ''].join('|')}`;
    case 'quantity':
      return `#${phrase.low}|${phrase.high}`;
  }
}

export function readPhrase(key: string): Phrase {
  if (!/^[@=#]/.test(key)) return { kind: 'word', word: key };
  const [a, b, c, d, e] = key.slice(1).split('|');
  if (key[0] === '#') return { kind: 'quantity', low: Number(a), high: Number(b) };
  if (key[0] === '@')
    return { kind: 'activity', verb: a, link: b, object: c, ...(e && { preposition: d, oblique: e }) };
  return { kind: 'state', aspect: a as StateForm['aspect'], holder: b, preposition: c, value: d, negated: e !== '' };
}
