// How alike a word of a question is to a word of the story.
import { ensure } from '../../core/collections.js';
import { loadVocabulary } from '../../language/names/words.js';
import type { Token } from '../../language/sentence.js';
import type { Lexicon, Pointer, Pos } from '../../lexicon/lexicon.js';
import { numberOf } from '../reading/times.js';

export interface Word {
  /** In lower case. A number is in digits. */
  lemma: string;
  /** Undefined for a name or a number, which only equals itself. */
  pos?: Pos;
  /** WordNet's entry, if it is longer than the lemma: "hang up". */
  phrase?: string;
}

/** From this likeness on, what is told of one word answers for the other. */
export const SAME = 0.75;
const LIKENESS = { synonym: 0.9, kind: 0.88, derived: 0.85, rare: 0.6, general: 0.55, entailed: 0.6 };
const COMMON_SENSES = 2;
const KNOWN_SENSES = 5;
/** Words that keep the same company may be a paraphrase, and may be another colour or another day. */
const NEIGHBOUR = { cosine: 0.55, likeness: 0.45 };
const POS = new Map<string, Pos>(Object.entries({ NOUN: 'n', VERB: 'v', AUX: 'v', ADJ: 'a', ADV: 'r' }));

export function wordOf({ lemma, upos, entry }: Token): Word {
  const number = upos === 'NUM' ? numberOf(lemma) : undefined;
  const word = { lemma: `${number ?? lemma.toLowerCase()}`, pos: POS.get(upos) };
  return entry.includes(' ') ? { ...word, phrase: entry } : word;
}

export const keyOf = ({ lemma, pos, phrase }: Word): string => [lemma, pos, phrase].join(' ');

/** One letter more, less or other, in a word long enough for that to be a slip. */
function isMisspelt(a: string, b: string): boolean {
  if (Math.min(a.length, b.length) < 5 || Math.abs(a.length - b.length) > 1 || a[0] !== b[0]) return false;
  const at = [...a].findIndex((letter, place) => letter !== b[place]);
  return at < 0 || a.slice(at + Number(a.length >= b.length)) === b.slice(at + Number(b.length >= a.length));
}

export class Thesaurus {
  private readonly known = new Map<string, number>();

  constructor(readonly lexicon: Lexicon) {}

  senses({ lemma, pos, phrase }: Word, most = COMMON_SENSES): number[] {
    if (!pos) return [];
    return [phrase ?? '', lemma].flatMap((entry) => this.lexicon.senses(entry, pos).slice(0, most));
  }

  /** From 0 to 1. A lemon that is told answers for a fruit that is asked, far better than the other way round. */
  likeness(asked: Word, told: Word): number {
    if (asked.lemma === told.lemma) return 1;
    return ensure(this.known, `${keyOf(asked)}|${keyOf(told)}`, () => this.compare(asked, told));
  }

  /** Antonyms, and a verb with the one that undoes it. */
  areOpposed(a: Word, b: Word): boolean {
    if (a.lemma === `un${b.lemma}` || b.lemma === `un${a.lemma}`) return true;
    const heads = (word: Word): number[] =>
      this.senses(word).flatMap((sense) => {
        const similar = this.lexicon.related(sense, 'similar');
        return similar.length === 1 ? [sense, ...similar] : [sense];
      });
    return a.lemma !== b.lemma && this.leads(heads(a), 'antonym', heads(b));
  }

  /** Whether a word names a kind or a value of a noun: "pear" of "fruit", "red" of "colour". */
  isKindOf({ lemma, pos }: Word, noun: string): boolean {
    const { lexicon } = this;
    const kinds = lexicon.senses(noun, 'n').slice(0, KNOWN_SENSES);
    const senses = pos === 'v' ? [] : lexicon.senses(lemma, 'n').slice(0, KNOWN_SENSES - 1);
    if (lemma !== noun && senses.some((sense) => kinds.some((kind) => lexicon.isA(sense, kind)))) return true;
    const adjectives = pos === 'a' ? this.senses({ lemma, pos }) : [];
    return this.leads(
      [...adjectives, ...adjectives.flatMap((sense) => lexicon.related(sense, 'similar'))],
      'attribute',
      kinds,
    );
  }

  /** The adjectives that a verb, or the verb that it is a kind of, is also the name of: "clean" for "scrub". */
  resultsOf(verb: string): Word[] {
    const { lexicon } = this;
    const senses = this.senses({ lemma: verb, pos: 'v' });
    const kin = [...senses, ...senses.flatMap((sense) => lexicon.related(sense, 'hypernym'))];
    const names = kin.flatMap((sense) => lexicon.lemmas(sense).slice(0, 1));
    return [...new Set([verb, ...names])]
      .filter((lemma) => lexicon.frequency(lemma, 'a') > 0)
      .map((lemma) => ({ lemma, pos: 'a' }));
  }

  mayBeConcrete(noun: string): boolean {
    const senses = this.lexicon.senses(noun, 'n').slice(0, KNOWN_SENSES);
    return senses.some((sense) => /^noun\.(artifact|location|object|plant|food)$/.test(this.lexicon.lexname(sense)));
  }

  private leads(senses: number[], pointer: Pointer, others: readonly number[]): boolean {
    return senses.some((sense) => this.lexicon.related(sense, pointer).some((each) => others.includes(each)));
  }

  private stems({ lemma }: Word): string[] {
    return [lemma, ...this.lexicon.baseForms(lemma, 'v'), ...this.lexicon.baseForms(lemma, 'n')];
  }

  private compare(asked: Word, told: Word): number {
    const { lexicon } = this;
    // "Locked" and "lock", and a name that the tagger took for a plural.
    if (this.stems(asked).some((stem) => this.stems(told).includes(stem))) return LIKENESS.synonym;
    const [mine, theirs] = [this.senses(asked), this.senses(told)];
    if (mine.length === 0 && isMisspelt(asked.lemma, told.lemma) && !/\d/.test(asked.lemma)) return LIKENESS.derived;
    if (mine.length === 0 || theirs.length === 0 || this.areOpposed(asked, told)) return 0;
    const [allMine, allTheirs] = [this.senses(asked, KNOWN_SENSES), this.senses(told, KNOWN_SENSES)];
    const share = (a: number[], b: number[]): boolean => a.some((sense) => b.includes(sense));
    const under = (a: number[], b: number[]): boolean => a.some((sense) => b.some((kind) => lexicon.isA(sense, kind)));
    if (share(mine, theirs)) return LIKENESS.synonym;
    if (under(told.pos === 'n' ? this.senses(told, COMMON_SENSES + 1) : theirs, mine)) return LIKENESS.kind;
    if (asked.lemma.slice(0, 3) === told.lemma.slice(0, 3) && this.leads(allMine, 'derivation', allTheirs))
      return LIKENESS.derived;
    if (share(mine, allTheirs) || share(allMine, theirs) || this.leads(mine, 'similar', theirs)) return SAME;
    if (share(allMine, allTheirs) || under(allTheirs, mine)) return LIKENESS.rare;
    if (this.leads(theirs, 'entails', mine) || this.leads(mine, 'entails', theirs)) return LIKENESS.entailed;
    if (under(mine, theirs)) return LIKENESS.general;
    const { vectors } = loadVocabulary();
    return vectors.cosine(vectors.row(asked.lemma), vectors.row(told.lemma)) > NEIGHBOUR.cosine
      ? NEIGHBOUR.likeness
      : 0;
  }
}
