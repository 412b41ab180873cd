// How alike a word of a question is to a word of the story.
import { ensure } from '../../core/collections.js';
import { loadVocabulary } from '../../language/names/words.js';
import type { Token } from '../../language/sentence.js';
import { perLexicon } from '../../lexicon/categories.js';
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
const CAPACITY = 20_000;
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

/** What WordNet ties to a word. `common` are its commonest senses, and `all` a few more. */
interface Profile
  extends Record<
    'common' | 'all' | 'poles' | 'classes' | 'allClasses' | 'antonyms' | 'derived' | 'similar' | 'entailed',
    number[]
  > {
  lemma: string;
  stems: string[];
  /** Among the word vectors. */
  row: number;
}

const share = <Item>(a: Item[], b: Item[]): boolean => a.some((item) => b.includes(item));

const opposes = (a: Profile, b: Profile): boolean =>
  a.lemma === `un${b.lemma}` || b.lemma === `un${a.lemma}` || (a.lemma !== b.lemma && share(a.antonyms, b.poles));

export class Thesaurus {
  private readonly profiles = new Map<string, Profile>();

  constructor(readonly lexicon: Lexicon) {}

  senses({ lemma, pos, phrase }: Word, most = COMMON_SENSES): number[] {
    if (!pos) return [];
    return [phrase ?? '', lemma].flatMap((entry) => this.lexicon.senses(entry, pos).slice(0, most));
  }

  /** From 0 to 1. A lemon that is told answers for a fruit that is asked, far better than the other way round. */
  likeness(asked: Word, told: Word): number {
    if (asked.lemma === told.lemma) return 1;
    return this.compare(this.profileOf(asked), this.profileOf(told));
  }

  /** Antonyms, and a verb with the one that undoes it. */
  areOpposed(a: Word, b: Word): boolean {
    return opposes(this.profileOf(a), this.profileOf(b));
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
    const glossed = senses.flatMap(
      (sense) => /\b(?:make|become|cause to be)(?: \(\w+\)| more)? (\w+)/.exec(lexicon.gloss(sense))?.[1] ?? [],
    );
    return [...new Set([verb, ...names, ...glossed.flatMap((word) => lexicon.baseForms(word, 'a'))])]
      .filter((lemma) => lexicon.frequency(lemma, 'a') > 0)
      .map((lemma) => ({ lemma, pos: 'a' }));
  }

  /** The made things that are named after a verb: a mower, an iron. */
  toolsOf(verb: string): string[] {
    const { lexicon } = this;
    const derived = this.senses({ lemma: verb, pos: 'v' }, COMMON_SENSES + 1).flatMap((sense) =>
      lexicon.relatedLemmas(verb, sense, 'derivation'),
    );
    const roots = ['implement.n.01', 'device.n.01', 'appliance.n.02', 'equipment.n.01'].map((id) => lexicon.byId(id));
    return derived
      .filter(
        ({ lemma, synset }) =>
          lexicon
            .senses(lemma, 'n')
            .slice(0, KNOWN_SENSES - 1)
            .includes(synset) && roots.some((root) => lexicon.isA(synset, root)),
      )
      .map(({ lemma }) => lemma);
  }

  mayBeConcrete(noun: string): boolean {
    const senses = this.lexicon.senses(noun, 'n').slice(0, KNOWN_SENSES);
    return senses.some((sense) => /^noun\.(artifact|location|object|plant|food)$/.test(this.lexicon.lexname(sense)));
  }

  private leads(senses: number[], pointer: Pointer, others: readonly number[]): boolean {
    return senses.some((sense) => this.lexicon.related(sense, pointer).some((each) => others.includes(each)));
  }

  private profileOf(word: Word): Profile {
    if (this.profiles.size >= CAPACITY) this.profiles.clear();
    return ensure(this.profiles, keyOf(word), () => {
      const { lexicon } = this;
      const { lemma, pos } = word;
      const [common, all] = [this.senses(word), this.senses(word, KNOWN_SENSES)];
      const along = (senses: number[], pointer: Pointer): number[] =>
        senses.flatMap((sense) => lexicon.related(sense, pointer));
      const above = (senses: number[]): number[] => senses.flatMap((sense) => lexicon.ancestors(sense));
      // A satellite adjective has the antonyms of its cluster's head.
      const poles = [
        ...common,
        ...along(
          common.filter((sense) => lexicon.related(sense, 'similar').length === 1),
          'similar',
        ),
      ];
      return {
        lemma,
        stems: [lemma, ...lexicon.baseForms(lemma, 'v'), ...lexicon.baseForms(lemma, 'n')],
        common,
        all,
        poles,
        classes: above(pos === 'n' ? this.senses(word, COMMON_SENSES + 1) : common),
        allClasses: above(all),
        antonyms: along(poles, 'antonym'),
        derived: along(all, 'derivation'),
        similar: along(common, 'similar'),
        entailed: along(common, 'entails'),
        row: loadVocabulary().vectors.row(lemma),
      };
    });
  }

  private compare(asked: Profile, told: Profile): number {
    // "Locked" and "lock", and a name that the tagger took for a plural.
    if (share(asked.stems, told.stems)) return LIKENESS.synonym;
    if (asked.all.length === 0)
      return isMisspelt(asked.lemma, told.lemma) && !/\d/.test(asked.lemma) ? LIKENESS.derived : 0;
    if (told.all.length === 0 || opposes(asked, told)) return 0;
    if (share(asked.common, told.common)) return LIKENESS.synonym;
    if (share(asked.common, told.classes)) return LIKENESS.kind;
    if (asked.lemma.slice(0, 3) === told.lemma.slice(0, 3) && share(asked.derived, told.all)) return LIKENESS.derived;
    if (share(asked.common, told.all) || share(asked.all, told.common) || share(asked.similar, told.common))
      return SAME;
    if (share(asked.all, told.all) || share(asked.common, told.allClasses)) return LIKENESS.rare;
    if (share(asked.common, told.entailed) || share(asked.entailed, told.common)) return LIKENESS.entailed;
    if (share(asked.classes, told.common)) return LIKENESS.general;
    return loadVocabulary().vectors.cosine(asked.row, told.row) > NEIGHBOUR.cosine ? NEIGHBOUR.likeness : 0;
  }
}

export const thesaurusOf = perLexicon((lexicon) => new Thesaurus(lexicon));
