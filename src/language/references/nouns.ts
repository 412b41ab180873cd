import { wordSet } from '../../core/collections.js';
import type { Ranker } from '../../learn/ranker.js';
import type { WordVectors } from '../../learn/vectors.js';
import { FEMALE_TITLES, MALE_TITLES } from '../names/titles.js';
import { hashOf, type Vocabulary, type Word } from '../names/words.js';

/** `either` is for a noun that often means a person and often not: "cook", "speaker", "mixer". */
export const ANIMACY = { thing: 0, person: 1, animal: 2, group: 3, either: 4, unknown: 5, time: 6 } as const;

/** The log-odds of "he" over "she" for a word that leaves no doubt. */
export const CERTAIN_GENDER = 6;

/** What a noun says of its referent, out of context. */
export interface Noun {
  hash: number;
  animacy: number;
  /** Whether it is never called "it". */
  personal: boolean;
  /** The log-odds of "he" over "she". */
  gender: number;
  /** Its first sense, or -1. */
  synset: number;
  lexname: number;
  /** Its rows among the vectors of kind and of topic, or -1. */
  kindRow: number;
  topicRow: number;
}

/** WordNet files these under relatives and roles, not under man and woman. */
const MEN = wordSet(
  'man boy son husband nephew dad daddy papa grandfather grandson boyfriend gentleman guy lad monk groom widower',
);
const WOMEN = wordSet(
  'woman girl daughter wife niece mom mum mommy mama mamma granny grandmother granddaughter girlfriend nun bride widow maid',
);
const INFANTS = wordSet('baby child infant newborn');
const INDEFINITES = wordSet('someone somebody anyone anybody everyone everybody nobody');
/** The senses beyond these are too rare to count. */
const SENSES_READ = 4;
const MOSTLY = 0.6;
const SOMETIMES = 0.1;
const CAPACITY = 200_000;

export const genderFeatures = ({ features, hash }: Word): number[] => [...features, hash];

/** Describes each lemma once. */
export class Nouns {
  private readonly known = new Map<string, Noun>();
  private readonly roots: [animacy: number, synset: number][];

  constructor(
    readonly vocabulary: Vocabulary,
    readonly topics: WordVectors,
    private readonly genders: Ranker,
  ) {
    const { lexicon } = vocabulary;
    this.roots = [
      [ANIMACY.person, lexicon.byId('person.n.01')],
      [ANIMACY.animal, lexicon.byId('animal.n.01')],
      [ANIMACY.group, lexicon.byId('social_group.n.01')],
      [ANIMACY.group, lexicon.byId('people.n.01')],
      [ANIMACY.time, lexicon.byId('time_period.n.01')],
      [ANIMACY.time, lexicon.byId('time_unit.n.01')],
    ];
  }

  describe(lemma: string): Noun {
    let noun = this.known.get(lemma);
    if (!noun) {
      if (this.known.size >= CAPACITY) this.known.clear();
      noun = this.lookUp(lemma.toLowerCase());
      this.known.set(lemma, noun);
    }
    return noun;
  }

  /** The log-odds that the bearer of a first name is "he". */
  genderOfName(form: string): number {
    return this.genders.score(genderFeatures(this.vocabulary.spelling(form).word));
  }

  private lookUp(lemma: string): Noun {
    const { lexicon, vectors } = this.vocabulary;
    const senses = lexicon
      .senses(lemma, 'n')
      .filter((synset) => !lexicon.isInstance(synset))
      .slice(0, SENSES_READ);
    const synset = senses[0] ?? -1;
    const animacy = INDEFINITES.has(lemma) ? ANIMACY.person : this.animacyOf(lemma, senses);
    const gender = CERTAIN_GENDER * this.genderOf(lemma, animacy === ANIMACY.person ? synset : -1);
    const onlyPeople = senses.every((sense) => lexicon.lexname(sense) === 'noun.person');
    return {
      hash: hashOf(lemma),
      animacy,
      personal: animacy === ANIMACY.person && (onlyPeople || gender !== 0) && !INFANTS.has(lemma),
      gender,
      synset,
      lexname: synset < 0 ? 0 : lexicon.tables.synsetLexname[synset],
      kindRow: vectors.row(lemma),
      topicRow: this.topics.row(lemma),
    };
  }

  private animacyOf(lemma: string, senses: readonly number[]): number {
    if (senses.length === 0) return ANIMACY.unknown;
    const { lexicon } = this.vocabulary;
    const shares = Object.values(ANIMACY).map(() => 0);
    let total = 0;
    for (const sense of senses) {
      const prior = lexicon.prior(lemma, sense);
      shares[this.roots.find(([, root]) => lexicon.isA(sense, root))?.[0] ?? ANIMACY.thing] += prior;
      total += prior;
    }
    // WordNet's first toaster is someone who proposes a toast.
    const isTool = /[eo]r$/.test(lemma) && senses.some((sense) => lexicon.lexname(sense) === 'noun.artifact');
    if (shares[ANIMACY.person] > MOSTLY * total && !isTool) return ANIMACY.person;
    if (shares[ANIMACY.animal] > SOMETIMES * total) return ANIMACY.animal;
    if (shares[ANIMACY.person] > SOMETIMES * total) return ANIMACY.either;
    return shares.indexOf(Math.max(...shares));
  }

  /** 1, -1 or 0. A gloss such as "a female actor" or "a woman who…" says which. */
  private genderOf(lemma: string, person: number): number {
    if (MEN.has(lemma) || MALE_TITLES.has(lemma)) return 1;
    if (WOMEN.has(lemma) || FEMALE_TITLES.has(lemma)) return -1;
    if (person < 0) return 0;
    const gloss = this.vocabulary.lexicon.gloss(person);
    if (/^(an?|the) (\w+ )?(woman|female|girl|wife|mother|daughter|sister)\b/.test(gloss)) return -1;
    return /^(an?|the) (\w+ )?(male|boy|husband|father|son|brother)\b/.test(gloss) ? 1 : 0;
  }
}
