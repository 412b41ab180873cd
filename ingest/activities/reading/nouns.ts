// From phrases to the kinds of thing that they name.

import { wordSet } from '../../../src/core/collections.js';
import type { Analysis } from '../../../src/language/analysis.js';
import type { Tree } from '../../../src/language/clauses/tree.js';
import { Chains } from '../../../src/language/references/chains.js';
import type { Token, WeightedSense } from '../../../src/language/sentence.js';
import { MEASURES } from '../../../src/lexicon/activity-phrase.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import { contentOf } from '../../mining/definitions.js';
import type { Mention } from '../../mining/mentions.js';

/** Nouns that name no kind of thing, and those of idioms: "take place", "make sense", "in a hurry". */
export const VAGUE_NOUNS = wordSet(
  'thing stuff something anything everything nothing someone somebody anyone everyone one other rest way place part ' +
    'lot bit kind sort type number deal matter case sense use advantage effect fact term form example order course ' +
    'side end front back middle center centre edge direction distance spot point position background foreground ' +
    'hold sight care charge turn hurry mind idea chance reason half third couple variety series set group ' +
    'time while moment minute second hour year month week instant period length rate percent inch degree camera screen frame piece batch',
);
const PERSONAL = wordSet('i you we he she');
/** WordNet's "young man" is a boyfriend, and its "old lady" a wife. */
const BY_AGE = /^(young|old|little) \w+$/;
const MIN_REFERENCE_PROBABILITY = 0.4;

/** What a measure or a portion is of: "a cup of flour", "the chicken pieces". -1 for any other noun. */
function substanceOf(tree: Tree, head: number): number {
  const { lemma } = tree.tokens[head];
  // "On top of the couch" is on the couch, but "the top of the hill" is a place of its own.
  if (MEASURES.has(lemma) || (lemma === 'top' && tree.child(head, 'det') < 0))
    return tree.children(head, 'nmod').find((word) => tree.marking(word, 'case') === 'of') ?? -1;
  const content = contentOf(tree, head);
  return content < 0 && lemma === 'piece' ? tree.child(head, 'compound') : content;
}

/** A word out of context, with the senses that it usually has. */
export function usualSenses(lexicon: Lexicon, word: string, pos: 'n' | 'v'): Mention {
  const synsets = lexicon.senses(word, pos).filter((synset) => !lexicon.isInstance(synset));
  return { word, senses: synsets.map((synset) => ({ synset, probability: lexicon.prior(word, synset) })) };
}

/** A word of the document. */
export interface Place {
  sentence: number;
  token: number;
}

export class Nouns {
  private readonly chains: Chains;

  constructor(
    private readonly analysis: Analysis,
    private readonly lexicon: Lexicon,
    private readonly treeOf: (sentence: number) => Tree,
  ) {
    this.chains = new Chains(analysis.sentences);
  }

  token({ sentence, token }: Place): Token {
    return this.analysis.sentences[sentence].tokens[token];
  }

  /** The common noun that a phrase comes down to: "flour" for "a cup of it", "baker" for a name that the text explains. */
  kind(place: Place): Mention | undefined {
    const found = this.token(place).upos === 'NOUN' ? place : this.resolve(place);
    if (!found) return undefined;
    const tree = this.treeOf(found.sentence);
    const content = substanceOf(tree, found.token);
    // Only the phrase itself is followed further, so that a pronoun that leads back to it makes no loop.
    if (content >= 0 && found === place) return this.kind({ sentence: place.sentence, token: content });
    const noun = tree.tokens[content < 0 ? found.token : content];
    if (noun.upos !== 'NOUN' || noun.senses.length === 0 || VAGUE_NOUNS.has(noun.entry)) return undefined;
    // The noun of "in line" or "for a while" heads an adverb.
    if (this.lexicon.pos(noun.senses[0].synset) !== 'n')
      return this.lexicon.has(noun.lemma, 'n') && !VAGUE_NOUNS.has(noun.lemma)
        ? usualSenses(this.lexicon, noun.lemma, 'n')
        : undefined;
    return BY_AGE.test(noun.entry)
      ? usualSenses(this.lexicon, noun.lemma, 'n')
      : { word: noun.entry, senses: noun.senses };
  }

  /** Whether a phrase is a personal pronoun or a person's name. */
  isPerson(place: Place): boolean {
    const { lemma, upos, ner } = this.token(place);
    return ner.endsWith('PER') || (upos === 'PRON' && PERSONAL.has(lemma.toLowerCase()));
  }

  /** The same for all mentions of one participant, as far as the text shows. */
  identity(place: Place): string {
    const { upos, lemma } = this.token(place);
    if (upos === 'PRON' && /^(I|we|you)$/.test(lemma)) return 'speaker';
    const referent = upos === 'PRON' ? this.chains.referent(place.sentence, place.token) : undefined;
    return (referent ? this.token(referent).lemma : lemma).toLowerCase();
  }

  private resolve(place: Place): Place | undefined {
    if (MEASURES.has(this.token(place).lemma)) return place;
    const found = this.chains.kind(place.sentence, place.token);
    return found && found.probability >= MIN_REFERENCE_PROBABILITY ? found : undefined;
  }
}

/** A role can rule out senses: the "school" that one studies in is not the one that swims. */
const MIN_FIT = 0.2;

/** The senses that pass a test, rescaled, if together they are likely enough. */
export function narrow(
  { word, senses }: Mention,
  fits: (synset: number) => boolean,
  least = MIN_FIT,
): Mention | undefined {
  const kept: WeightedSense[] = senses.filter(({ synset }) => fits(synset));
  const mass = kept.reduce((sum, { probability }) => sum + probability, 0);
  return mass >= least
    ? { word, senses: kept.map(({ synset, probability }) => ({ synset, probability: probability / mass })) }
    : undefined;
}
