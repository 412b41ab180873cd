/** Learns phrases from some parsed snippets, and then finds them in any snippet without parsing it. */

import { addCount, countsOf, maxBy } from '../core/collections.js';
import type { Language } from '../language/languages.js';
import { loadLexicon } from '../lexicon/lexicon.js';
import { termsOf, WORD } from '../store/text-terms.js';
import { isTelling, phraseId } from './labels.js';
import { type Parse, parsePassage } from './parsing.js';
import type { Passage } from './passage.js';

/** Words of one phrase stand apart by a space or a hyphen only. */
const JOINT = /^(?:\s+|-|['’])$/;
const PLAIN = /^[\p{L}\p{M}\p{N}]+(?:[ '’-][\p{L}\p{M}\p{N}]+)*$/u;
/** A phrase that no dictionary has must be seen this often: "lemon peel", and "fresh lemon" more often still. */
const MIN_SIGHTINGS = { compound: 2, attributive: 3 };

export class Phrase {
  readonly terms: string[];
  /** How often it was parsed as a noun phrase, and how often as something else. */
  asNoun = 0;
  asOther = 0;
  /** How often it must be found to count as one phrase. */
  needed = Infinity;
  private readonly spellings = new Map<string, number>();

  constructor(
    readonly id: string,
    spelling: string,
    lang: Language,
  ) {
    this.terms = termsOf(spelling, lang);
  }

  get label(): string {
    return (maxBy(this.spellings, ([, count]) => count) as [string, number])[0];
  }

  see(spelling: string, weight: number): void {
    addCount(this.spellings, spelling, weight);
    this.asNoun++;
  }
}

/** A phrase in a snippet, from word `first` to word `last`. */
export interface Mention {
  phrase: Phrase;
  first: number;
  last: number;
}

export class PhraseBook {
  private readonly byId = new Map<string, Phrase>();
  private readonly bySpelling = new Map<string, Phrase>();
  /** The spellings that longer ones begin with. */
  private readonly openings = new Set<string>();
  private readonly parses = new Map<Passage, Parse>();

  constructor(private readonly lang: Language) {}

  parseOf(passage: Passage): Parse | undefined {
    return this.parses.get(passage);
  }

  learn(passages: readonly Passage[]): void {
    const others: string[] = [];
    for (const passage of passages.filter((passage) => !this.parses.has(passage))) {
      const parse = parsePassage(passage, this.lang);
      this.parses.set(passage, parse);
      for (const chunk of parse.chunks) this.consider(chunk);
      others.push(...parse.others);
    }
    for (const word of others) {
      const phrase = this.bySpelling.get(this.fold(word));
      if (phrase) phrase.asOther++;
    }
  }

  /** A phrase that the user gave. */
  insist(text: string): Phrase {
    const phrase = this.byId.get(phraseId(text, this.lang)) ?? this.enter(text, text, 1);
    phrase.needed = 1;
    phrase.asOther = 0;
    return phrase;
  }

  /** For each passage, its phrases from left to right. The longest that is well attested wins. */
  findIn(passages: readonly Passage[]): Mention[][] {
    const candidates = passages.map(({ hit, words, starts }) => this.candidates(hit.text, words, starts));
    const sightings = countsOf(candidates.flat().map(({ phrase }) => phrase));
    return candidates.map((mentions) =>
      longest(mentions.filter(({ phrase }) => (sightings.get(phrase) as number) >= phrase.needed)),
    );
  }

  /** Those of some phrases that a text holds. */
  findAmong(text: string, phrases: ReadonlySet<Phrase>): Mention[] {
    const found = [...text.matchAll(WORD)];
    const mentions = this.candidates(
      text,
      found.map(([word]) => word),
      found.map(({ index }) => index),
    );
    return longest(mentions.filter(({ phrase }) => phrases.has(phrase)));
  }

  /** A capital tells a German noun from a verb. */
  private fold(word: string): string {
    return this.lang === 'de' ? word : word.toLowerCase();
  }

  private consider({ text, proper, attributive, opensSentence, lemma }: Parse['chunks'][number]): void {
    const words = text.match(WORD) ?? [];
    if (!PLAIN.test(text)) return;
    const single = words.length === 1;
    const listed = this.lang === 'en' && !single && loadLexicon().baseForms(text, 'n').length > 0;
    const telling = words.map((word) => isTelling(word, this.lang));
    if (!(listed || (proper && /\p{Lu}/u.test(text)) ? telling.some(Boolean) : telling.every(Boolean))) return;
    const lowered = opensSentence && !proper && (this.lang === 'en' ? !/.\p{Lu}/u.test(text) : attributive);
    // A German noun is shown in the nominative singular.
    const citation = this.lang === 'de' && single && PLAIN.test(lemma) ? lemma : text;
    const phrase = this.enter(
      text,
      lowered ? text[0].toLowerCase() + text.slice(1) : citation,
      opensSentence ? 0.5 : 1,
    );
    const sure = single || listed || (proper && /\p{Lu}/u.test(text));
    phrase.needed = Math.min(phrase.needed, sure ? 1 : MIN_SIGHTINGS[attributive ? 'attributive' : 'compound']);
    if (this.lang === 'en' && !proper) {
      const singular = [...words.slice(0, -1), lemma].join(' ');
      for (const form of [singular, `${singular}s`]) if (phraseId(form, 'en') === phrase.id) this.spell(form, phrase);
    }
  }

  private enter(text: string, label: string, weight: number): Phrase {
    const id = phraseId(label, this.lang);
    const phrase = this.byId.get(id) ?? new Phrase(id, label, this.lang);
    this.byId.set(id, phrase);
    phrase.see(label, weight);
    this.spell(text, phrase);
    this.spell(label, phrase);
    return phrase;
  }

  private spell(text: string, phrase: Phrase): void {
    const words = (text.match(WORD) ?? []).map((word) => this.fold(word));
    this.bySpelling.set(words.join(' '), phrase);
    for (let length = 1; length < words.length; length++) this.openings.add(words.slice(0, length).join(' '));
  }

  private candidates(text: string, words: readonly string[], starts: readonly number[]): Mention[] {
    const mentions: Mention[] = [];
    for (let first = 0; first < words.length; first++) {
      let spelling = this.fold(words[first]);
      for (let last = first; ; last++) {
        const phrase = this.bySpelling.get(spelling);
        if (phrase && phrase.asNoun >= phrase.asOther) mentions.push({ phrase, first, last });
        if (last + 1 === words.length || !this.openings.has(spelling)) break;
        if (!JOINT.test(text.slice(starts[last] + words[last].length, starts[last + 1]))) break;
        spelling += ` ${this.fold(words[last + 1])}`;
      }
    }
    return mentions;
  }
}

/** Of mentions by their first and then their last word, the leftmost longest that do not overlap. */
function longest(mentions: readonly Mention[]): Mention[] {
  const kept: Mention[] = [];
  for (const mention of mentions) {
    const previous = kept.at(-1);
    if (previous?.first === mention.first) kept[kept.length - 1] = mention;
    else if (!previous || mention.first > previous.last) kept.push(mention);
  }
  return kept;
}
