import { mix } from '../../learn/ranker.js';
import { PARTS_OF_SPEECH } from '../../lexicon/format.js';
import type { Lexicon, Pos } from '../../lexicon/lexicon.js';
import { listAt } from '../../lexicon/tables.js';
import type { Token } from '../sentence.js';
import { Signatures } from './signatures.js';

const { log } = Math;

/** The depth at which an ancestor makes a useful class: `container` for a noun, `move` for a verb. */
const CLASS_DEPTH = { n: 7, v: 2, a: 1, r: 1 };
/** The share of a sighting that every sense is granted, divided by its rank. */
const SMOOTHING = 0.5;

enum Key {
  Sense,
  Synset,
  Class,
  Frame,
  Spelling,
  Usage,
  Plural,
}

/** One sense of an entry, as the model sees it. */
export interface Candidate {
  lemma: string;
  synset: number;
  rank: number;
  count: number;
  capitalized: boolean;
  /** The sense, its synset, its class and its supersense. Senses that share a key share what was learnt of it. */
  keys: number[];
  /** Its verb frames, spelling and register, which are weighed against the shape of the phrase alone. */
  shapeKeys: number[];
  /** How likely the sense is before any context is read. */
  traits: number[];
}

export interface Entry {
  lemma: string;
  pos: Pos;
  candidates: Candidate[];
}

export const TRAIT_COUNT = 5;

const POS_OF_TAG: Record<string, Pos | undefined> = { NOUN: 'n', PROPN: 'n', VERB: 'v', ADJ: 'a', ADV: 'r' };

/** Auxiliaries have no sense, but the copula does. */
export function posOf({ upos, deprel }: Token): Pos | undefined {
  return upos === 'AUX' && deprel === 'cop' ? 'v' : POS_OF_TAG[upos];
}

/** Sense-tagged corpora join the words of a lemma with underscores. */
export function plainLemma(lemma: string): string {
  const lower = lemma.toLowerCase();
  return lower.includes('_') ? lower.replaceAll('_', ' ') : lower;
}

export function singularOf(plural: string, lexicon: Lexicon): string | undefined {
  return lexicon.baseForms(plural, 'n').find((lemma) => lemma !== plural);
}

export function hasSense(entry: Entry | undefined, synset: number): boolean {
  return synset >= 0 && entry !== undefined && entry.candidates.some((candidate) => candidate.synset === synset);
}

/** WordNet's entries with their senses' features, worked out when first met. */
export class Inventory {
  private readonly entries = new Map<number, Entry>();
  private readonly plurals = new Map<Entry, Entry>();

  readonly signatures: Signatures;

  constructor(readonly lexicon: Lexicon) {
    this.signatures = new Signatures(lexicon);
  }

  get(lemma: string, pos: Pos): Entry | undefined {
    const number = this.lexicon.entry(lemma, pos);
    if (number < 0) return undefined;
    let entry = this.entries.get(number);
    if (!entry) {
      const synsets = this.lexicon.senses(lemma, pos);
      entry = { lemma, pos, candidates: synsets.map((synset, at) => this.candidate(lemma, number, synset, at + 1)) };
      this.entries.set(number, entry);
    }
    return entry;
  }

  /** The entry of a word taken by itself. WordNet's own morphology steps in where the lemma is unknown to it. */
  ofToken(token: Token): Entry | undefined {
    const pos = posOf(token);
    if (!pos) return undefined;
    const entry = this.get(plainLemma(token.lemma), pos);
    return entry ?? this.get(this.lexicon.baseForms(plainLemma(token.form), pos)[0] ?? '', pos);
  }

  /** Where a plural is an entry by itself, as "glasses" is, its senses compete with those of its singular. */
  inEitherNumber(entry: Entry, { form, xpos }: Token): Entry {
    const plural = xpos === 'NNS' && entry.pos === 'n' && this.get(form.toLowerCase(), 'n');
    if (!plural) return entry;
    let both = this.plurals.get(plural);
    if (!both) {
      const singular = this.get(singularOf(plural.lemma, this.lexicon) ?? '', 'n');
      const own = plural.candidates
        .filter(({ synset }) => !hasSense(singular, synset))
        .map((candidate) => ({ ...candidate, shapeKeys: [...candidate.shapeKeys, mix(Key.Plural, 0)] }));
      both = singular ? { ...singular, candidates: [...singular.candidates, ...own] } : plural;
      this.plurals.set(plural, both);
    }
    return entry === plural || entry.lemma === both.lemma ? both : entry;
  }

  /** The traits of a sense, had it been tagged `count` times. */
  traits(synset: number, rank: number, count: number, synonymCount: number): number[] {
    const { pointerStarts } = this.lexicon.tables;
    const degree = pointerStarts[synset + 1] - pointerStarts[synset];
    return [log(count + SMOOTHING / rank), count === 0 ? 1 : 0, log(1 + count), log(1 + synonymCount), log(1 + degree)];
  }

  /** How often the synset was tagged under its other lemmas. */
  synonymCount({ synset, count }: Pick<Candidate, 'synset' | 'count'>): number {
    const { memberSenses, memberStarts, senseCount } = this.lexicon.tables;
    return listAt(memberSenses, memberStarts, synset).reduce((sum, sense) => sum + senseCount[sense], -count);
  }

  private candidate(lemma: string, entry: number, synset: number, rank: number): Candidate {
    const { lexicon } = this;
    const count = lexicon.count(lemma, synset);
    const capitalized = lexicon.isCapitalized(lemma, synset);
    return {
      lemma,
      synset,
      rank,
      count,
      capitalized,
      keys: [
        mix(Key.Sense, entry) + rank,
        mix(Key.Synset, synset),
        mix(Key.Class, this.classOf(synset)),
        lexicon.tables.synsetLexname[synset],
      ],
      shapeKeys: [
        mix(Key.Spelling, capitalized ? 1 : 0),
        ...lexicon.verbFrames(lemma, synset).map((frame) => mix(Key.Frame, frame)),
        ...lexicon.related(synset, 'usageDomain').map((usage) => mix(Key.Usage, usage)),
      ],
      traits: this.traits(synset, rank, count, this.synonymCount({ synset, count })),
    };
  }

  /** A high ancestor, or for an adjective the head of its cluster. */
  private classOf(synset: number): number {
    const { lexicon } = this;
    const similar = lexicon.related(synset, 'similar');
    if (similar.length === 1) return similar[0];
    const depth = CLASS_DEPTH[PARTS_OF_SPEECH[lexicon.tables.synsetPos[synset]]];
    const { ancestors, ancestorStarts } = lexicon.tables;
    return listAt(ancestors, ancestorStarts, synset).find((above) => lexicon.depth(above) <= depth) ?? synset;
  }
}
