import type { Token, WeightedSense } from '../../src/language/sentence.js';
import type { ActivityParts } from '../../src/lexicon/activity-phrase.js';
import { categoriesOf, maskOf, synsetOf } from '../../src/lexicon/categories.js';
import type { Lexicon, Pos } from '../../src/lexicon/lexicon.js';
import {
  headOf,
  IDIOM_NOUNS,
  isCompound,
  isNameable,
  isOwnWord,
  nounForms,
  VAGUE_NOUNS,
} from '../../src/lexicon/noun-phrase.js';
import { classOfCoinage, isEveryday, usualSenses } from '../../src/lexicon/usual-senses.js';
import { type Phrase, writePhrase } from './phrases.js';

/** A phrase with the senses that its words may have. A coined term has those of its head. */
export interface Mention {
  /** As `writePhrase` gives it. */
  word: string;
  senses: readonly WeightedSense[];
}

export interface ActivityMention extends Mention {
  parts: ActivityParts;
}

const MAX_SENSES = 4;
/** Of each word in a phrase of several. */
const MAX_PHRASE_SENSES = 3;
const MIN_SENSE_PROBABILITY = 0.03;
const STUFF = maskOf('substance');
/** WordNet's "young man" is a boyfriend, and its "old lady" a wife. */
const BY_AGE = /^(young|old|little) \w+$/;

const only = (synset: number): WeightedSense[] => [{ synset, probability: 1 }];

export function certainMention(lexicon: Lexicon, synset: number): Mention {
  return { word: lexicon.id(synset), senses: only(synset) };
}

export function phraseMention(phrase: Phrase, ...words: (Pick<Mention, 'senses'> | undefined)[]): Mention {
  return { word: writePhrase(phrase), senses: words.flatMap((word) => word?.senses.slice(0, MAX_PHRASE_SENSES) ?? []) };
}

export function activityMention(
  parts: ActivityParts,
  ...words: (Pick<Mention, 'senses'> | undefined)[]
): ActivityMention {
  return { ...phraseMention({ kind: 'activity', ...parts }, ...words), parts };
}

/** A word of WordNet that the tagger did not read in this way, with the senses that it has out of context. */
export function usualMention(lexicon: Lexicon, word: string, pos: Pos): Mention | undefined {
  const senses =
    pos === 'n'
      ? usualSenses(lexicon, word)
      : lexicon.senses(word, pos).map((synset) => ({ synset, probability: lexicon.prior(word, synset) }));
  return senses.length === 0 ? undefined : { word, senses: senses.slice(0, MAX_SENSES) };
}

/** A noun out of context, which WordNet may lack. Until text says otherwise, an unknown thing is a made one. */
export function namedThing(lexicon: Lexicon, word: string, head = usualMention(lexicon, headOf(word), 'n')): Mention {
  const kind = classOfCoinage(lexicon, word);
  const senses = kind === undefined ? head?.senses : only(kind);
  return usualMention(lexicon, word, 'n') ?? { word, senses: senses ?? only(synsetOf(lexicon, 'artifact.n.01')) };
}

export function mentionOf({ entry, senses }: Token): Mention | undefined {
  return senses.length > 0 ? { word: entry, senses } : undefined;
}

/** A capital at the start of a sentence can make a name of "Gold" or "Lemons". */
function openingNoun(tokens: readonly Token[], lexicon: Lexicon): Mention | undefined {
  const [{ xpos, form, ner }, next] = tokens;
  const noun = next?.upos === 'PROPN' ? undefined : usualMention(lexicon, lexicon.baseForms(form, 'n')[0] ?? '', 'n');
  if (!noun || lexicon.isCapitalized(noun.word, noun.senses[0].synset)) return undefined;
  const isPlural = xpos === 'NNPS' || (noun.word !== form.toLowerCase() && ner !== 'B-PER');
  return isPlural || (hasSenseIn(noun, STUFF, lexicon) && ner !== 'B-PER') ? noun : undefined;
}

/** The noun at a place by itself, without its modifiers. */
function headNoun(token: Token, lexicon: Lexicon): Mention | undefined {
  const { lemma, entry, senses } = token;
  const form = token.form.toLowerCase();
  // "Glasses" and "stairs" are things of their own.
  if (form !== lemma && !entry.includes(' ') && isEveryday(lexicon, form)) return namedThing(lexicon, form);
  if (entry === form && token.xpos === 'NNS' && !isOwnWord(lexicon, form)) {
    const [singular] = lexicon.baseForms(form, 'n').filter((word) => word !== form);
    if (singular) return namedThing(lexicon, singular);
  }
  // The noun of "in line" or "for a while" heads an adverb.
  if (senses.length > 0 && lexicon.pos(senses[0].synset) === 'n' && !BY_AGE.test(entry)) return mentionOf(token);
  const [word = lemma] = nounForms(lexicon, form);
  const isOtherWord =
    !lexicon.has(word, 'n') && (['v', 'a', 'r'] as const).some((pos) => lexicon.baseForms(form, pos).length > 0);
  return isOtherWord ? undefined : namedThing(lexicon, word);
}

/** The kind of thing that the noun at a place names, with the modifier that is part of its name: "dough scraper". */
export function commonNoun(tokens: readonly Token[], index: number, lexicon: Lexicon): Mention | undefined {
  const { upos, form } = tokens[index];
  // Taggers take "TV" and rare words in lower case for names.
  const isCommon =
    upos === 'PROPN' &&
    (form === form.toLowerCase() || (form === form.toUpperCase() && isEveryday(lexicon, form.toLowerCase())));
  if (upos === 'PROPN' && !isCommon) return index === 0 ? openingNoun(tokens, lexicon) : undefined;
  const noun = upos === 'NOUN' || isCommon ? headNoun(tokens[index], lexicon) : undefined;
  if (!noun || !isNameable(lexicon, noun.word)) return undefined;
  const before = tokens[index - 1];
  if (before?.head === index && /^(compound|amod)$/.test(before.deprel) && !noun.word.includes(' ')) {
    const name = `${before.form.toLowerCase()} ${noun.word}`;
    // "Flat head screwdriver" and "heavy-duty tape" are no "head screwdriver" or "duty tape".
    const third = tokens[index - 2];
    const isTaken =
      third !== undefined &&
      (third.head === index - 1 ||
        third.form === '-' ||
        (third.upos === 'PROPN' && before.lemma === 'head') ||
        ['', '-', ' '].some((joint) =>
          (['n', 'a'] as const).some((pos) => lexicon.has(third.lemma + joint + before.lemma, pos)),
        ));
    const isAlone = !isTaken && before.upos !== 'PROPN';
    const joins = before.deprel === 'compound' && isAlone && isCompound(lexicon, before.form.toLowerCase(), noun.word);
    if (isEveryday(lexicon, name) || (joins && !VAGUE_NOUNS.has(noun.word))) return namedThing(lexicon, name, noun);
  }
  const isIdiom =
    IDIOM_NOUNS.has(noun.word) &&
    tokens[index].xpos === 'NN' &&
    !tokens.some(({ head, deprel }) => head === index && /^(det|nmod:poss|amod)$/.test(deprel));
  return isIdiom || VAGUE_NOUNS.has(noun.word) ? undefined : noun;
}

/** The share of a word's probability that lies in senses that pass a test. */
export function shareOf({ senses }: Mention, fits: (synset: number) => boolean): number {
  return senses.reduce((sum, { synset, probability }) => sum + (fits(synset) ? probability : 0), 0);
}

/** Whether a word may well mean something in one of the categories of a mask. */
export function hasSenseIn({ word, senses }: Mention, mask: number, lexicon: Lexicon): boolean {
  const categories = categoriesOf(lexicon);
  const fits = ({ synset, probability }: WeightedSense): boolean =>
    probability >= MIN_SENSE_PROBABILITY && categories.any(synset, mask);
  return senses.some(fits) || (senses.length > 1 && usualSenses(lexicon, word).slice(0, 1).some(fits));
}
