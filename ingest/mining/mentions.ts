import type { Token, WeightedSense } from '../../src/language/sentence.js';
import { categoriesOf, maskOf } from '../../src/lexicon/categories.js';
import type { Lexicon, Pos } from '../../src/lexicon/lexicon.js';

/** A word with its possible senses. If its sense is certain, `word` is the sense's id. */
export interface Mention {
  word: string;
  senses: readonly WeightedSense[];
}

const MAX_USUAL_SENSES = 4;
const MIN_SENSE_PROBABILITY = 0.03;
const STUFF = maskOf('substance');

export function certainMention(lexicon: Lexicon, synset: number): Mention {
  return { word: lexicon.id(synset), senses: [{ synset, probability: 1 }] };
}

/** A word that the tagger did not read in this way, with the senses that it has out of context. */
export function usualMention(lexicon: Lexicon, word: string, pos: Pos): Mention | undefined {
  const senses = lexicon.senses(word, pos).slice(0, MAX_USUAL_SENSES);
  if (senses.length === 0) return undefined;
  return { word, senses: senses.map((synset) => ({ synset, probability: lexicon.prior(word, synset) })) };
}

/** A capital at the start of a sentence can make a name of "Gold" or "Lemons". */
export function commonNoun(tokens: readonly Token[], index: number, lexicon: Lexicon): Mention | undefined {
  const { upos, xpos, form } = tokens[index];
  if (upos === 'NOUN') return mentionOf(tokens[index]);
  if (upos !== 'PROPN' || index > 0 || tokens[1]?.upos === 'PROPN') return undefined;
  const noun = usualMention(lexicon, lexicon.baseForms(form, 'n')[0] ?? '', 'n');
  if (!noun || lexicon.isCapitalized(noun.word, noun.senses[0].synset)) return undefined;
  const isPlural = xpos === 'NNPS' || (noun.word !== form.toLowerCase() && tokens[index].ner === 'O');
  return isPlural || (hasSenseIn(noun, STUFF, lexicon) && tokens[index].ner !== 'B-PER') ? noun : undefined;
}

export function mentionOf({ entry, senses }: Token): Mention | undefined {
  return senses.length > 0 ? { word: entry, senses } : undefined;
}

/** Whether a word may well mean something in one of the categories of a mask. */
export function hasSenseIn({ senses }: Mention, mask: number, lexicon: Lexicon): boolean {
  const categories = categoriesOf(lexicon);
  return senses.some(({ synset, probability }) => probability >= MIN_SENSE_PROBABILITY && categories.any(synset, mask));
}
