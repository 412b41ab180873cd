import { mix } from '../../learn/ranker.js';
import { loadVectors, type WordVectors } from '../../learn/vectors.js';
import { PARTS_OF_SPEECH } from '../../lexicon/format.js';
import { type Lexicon, loadLexicon } from '../../lexicon/lexicon.js';
import { hashText } from '../../lexicon/strings.js';
import { SYNTAX_FILES } from '../syntax/files.js';
import { normalize, shapeOf } from '../tokens/spelling.js';

/** A component of a unit vector becomes a feature beyond this many standard deviations (Guo et al. 2014). */
const SALIENT_COMPONENT = 0.9;
/** The rarity of a word that has no vector. */
const UNSEEN = 10;

/** Hashes a string for `mix`. */
export const hashOf = (text: string): number => hashText(text) >>> 2;

/** The lexicographer file of the first sense that WordNet spells with a capital, and whether it is an instance. */
export function gazetteerClass(lexicon: Lexicon, phrase: string): number {
  const synset = lexicon.senses(phrase, 'n').find((sense) => lexicon.isCapitalized(phrase, sense));
  return synset === undefined ? 0 : 2 * lexicon.tables.synsetLexname[synset] + Number(lexicon.isInstance(synset));
}

/** The large components of a word's vector. A `row` of -1 has none. */
export function vectorFeatures({ matrix: { values, scales, columns } }: WordVectors, row: number): number[] {
  if (row < 0) return [];
  const features: number[] = [];
  const threshold = SALIENT_COMPONENT / Math.sqrt(columns) / scales[row];
  for (let column = 0; column < columns; column++) {
    const value = values[row * columns + column];
    if (Math.abs(value) > threshold) features.push(mix(value > 0 ? 9 : 10, column));
  }
  return features;
}

/** What is known of a word out of context, whatever its case. */
export class Word {
  readonly hash: number;
  readonly gazetteer: number;
  /** 0 unless WordNet has it in lower case, and then from 1 to 3 by how often. */
  readonly commonness: number = 0;
  /** The lexicographer file of its first sense as a common noun, or 0. */
  readonly nounClass: number = 0;
  /** The logarithm, to base 4, of its rank by frequency in the corpus. */
  readonly rarity: number;
  private described?: number[];

  constructor(
    readonly text: string,
    lexicon: Lexicon,
    private readonly vectors: WordVectors,
  ) {
    this.hash = hashOf(text);
    this.gazetteer = gazetteerClass(lexicon, text);
    const rank = vectors.row(text);
    this.rarity = rank < 0 ? UNSEEN : Math.ceil(Math.log2(rank + 2) / 2);
    for (const pos of PARTS_OF_SPEECH) {
      for (const lemma of lexicon.baseForms(text, pos)) {
        const sense = lexicon.senses(lemma, pos).find((synset) => !lexicon.isCapitalized(lemma, synset));
        if (sense === undefined) continue;
        const count = lexicon.count(lemma, sense);
        this.commonness = Math.max(this.commonness, count > 5 ? 3 : count > 0 ? 2 : 1);
        if (pos === 'n') this.nounClass ||= lexicon.tables.synsetLexname[sense];
      }
    }
  }

  /** Its affixes, classes and the large components of its vector: everything but its identity. */
  get features(): readonly number[] {
    this.described ??= this.describe();
    return this.described;
  }

  private describe(): number[] {
    const { text, vectors } = this;
    const features = [
      mix(1, this.gazetteer),
      mix(2, this.nounClass),
      mix(mix(3, this.commonness), this.rarity),
      mix(4, hashOf(text.slice(0, 3))),
      ...[1, 2, 3, 4].map((length) => mix(4 + length, hashOf(text.slice(-length)))),
    ];
    return [...features, ...vectorFeatures(vectors, vectors.row(text))];
  }
}

export const CASING = { none: 0, lower: 1, title: 2, upper: 3 } as const;

/** A word as one token spells it. */
export interface Spelling {
  word: Word;
  shape: number;
  casing: number;
}

function casingOf(form: string): number {
  if (!/\p{Lu}/u.test(form)) return /\p{Ll}/u.test(form) ? CASING.lower : CASING.none;
  return /\p{Ll}/u.test(form) ? CASING.title : CASING.upper;
}

/** The most spellings that are kept from one document to the next. */
const CAPACITY = 200_000;

/** Describes each word once. */
export class Vocabulary {
  private readonly spellings = new Map<string, Spelling>();
  private readonly words = new Map<string, Word>();

  constructor(
    readonly lexicon: Lexicon,
    readonly vectors: WordVectors,
  ) {}

  spelling(form: string): Spelling {
    let spelling = this.spellings.get(form);
    if (!spelling) {
      const text = normalize(form);
      const word = this.words.get(text) ?? new Word(text, this.lexicon, this.vectors);
      spelling = { word, shape: hashOf(shapeOf(form)), casing: casingOf(form) };
      this.words.set(text, word);
      this.spellings.set(form, spelling);
    }
    return spelling;
  }

  /** Bounds memory. Call it between documents, within which a word must stay one object. */
  trim(): void {
    if (this.spellings.size < CAPACITY) return;
    this.spellings.clear();
    this.words.clear();
  }
}

let loaded: Vocabulary | undefined;

/** Its vectors are those in which words are close when one can stand in the other's place. */
export function loadVocabulary(): Vocabulary {
  loaded ??= new Vocabulary(loadLexicon(), loadVectors(SYNTAX_FILES.vectors));
  return loaded;
}
