import { readFileSync } from 'node:fs';
import { maxBy } from '../../core/collections.js';
import { lazy } from '../../core/lazy.js';
import { GERMAN_FILES } from './files.js';
import {
  ADJECTIVE_ENDING,
  adjectiveBases,
  infinitiveOf,
  nounBases,
  participleBases,
  SEPARABLE,
  verbBases,
  withoutUmlaut,
} from './inflection.js';

export type Gender = 'Masc' | 'Fem' | 'Neut';

/** Words are in lower case. A lemma's number grows with the logarithm of its frequency. */
export interface GermanWords {
  nouns: Record<string, number>;
  verbs: Record<string, number>;
  adjectives: Record<string, number>;
  genders: Record<Gender, string[]>;
  /** From a form to its lemma, where no rule leads there. An adjective stands without its ending. */
  irregular: Record<'nouns' | 'verbs' | 'adjectives', Record<string, string>>;
  /** The lemmas of articles, pronouns and auxiliaries, under the form and its universal tag. */
  closed: Record<string, string>;
}

/** Shorter heads are mostly accidents: "Polizei" is no "Ei". */
const SHORTEST_HEAD = 3;
const SHORTEST_MODIFIER = 3;
/** No real word is longer, and the time to split one grows with the square of its length. */
const LONGEST_WORD = 64;
/** What joins the parts of a compound: "Arbeit-s-zeit", "Kind-er-garten". */
const LINK = /(?:e?s|e?n|er|e)$/;
/** Suffixes that happen to spell a noun: "Wissenschaft" is no "Schaft". */
const SUFFIX =
  /^(?:s?chaft|haft|heit|keit|ling|lein|chen|tum|ion|ist|ant|ent|ade|age|eur|ismus|bar|sal|nis|tor|rin|ler|ner|ter|ung)(?:e[nrs]?|s|nen)?$/;
/** A prefix makes no compound: an "Einstellung" is no "Stellung". */
const PREFIX = /^(?:ver|zer|ent|emp|kon|pro|ein|aus|auf|vor|nach|mit|bei|über|unter|durch|wider)$/;
const SEPARABLE_PREFIX = new RegExp(`^${SEPARABLE}$`);
const PLURAL_IN_ER = /(?:mann|wald|gott|geist|leib|rand|wurm|strauch|mund|tum)$/;
const GENDER_BY_SUFFIX: [RegExp, Gender][] = [
  [/(?:ung|heit|keit|schaft|ion|tät|ik|ie|[ae]nz|erin|istin|[lr]ei)$/, 'Fem'],
  [/(?:chen|lein|ment|[it]um)$/, 'Neut'],
  [/(?:ling|ismus|ist|eur|tor|[^e]er|[ae]nt)$/, 'Masc'],
];

const mapOf = <Value>(record: Record<string, Value>): Map<string, Value> => new Map(Object.entries(record));

/** The known candidate that is commonest, less its `cost`. Of equals, the first. */
function commonest(
  candidates: readonly (string | undefined)[],
  known: ReadonlyMap<string, number>,
  cost: (candidate: string) => number,
): string | undefined {
  const listed = candidates.filter((candidate): candidate is string => candidate !== undefined && known.has(candidate));
  return maxBy(listed, (candidate) => (known.get(candidate) as number) - cost(candidate));
}

/** German lemmas and genders. Its methods take and give lower case, and give undefined for what is unknown. */
export class GermanLexicon {
  readonly nouns: Map<string, number>;
  readonly verbs: Map<string, number>;
  readonly adjectives: Map<string, number>;
  readonly closed: Map<string, string>;
  private readonly genders = new Map<string, Gender>();
  private readonly irregular: Record<keyof GermanWords['irregular'], Map<string, string>>;
  private readonly strong: Set<string>;

  constructor({ nouns, verbs, adjectives, genders, irregular, closed }: GermanWords) {
    this.nouns = mapOf(nouns);
    this.verbs = mapOf(verbs);
    this.adjectives = mapOf(adjectives);
    this.closed = mapOf(closed);
    for (const [gender, lemmas] of Object.entries(genders))
      for (const lemma of lemmas) this.genders.set(lemma, gender as Gender);
    this.irregular = {
      nouns: mapOf(irregular.nouns),
      verbs: mapOf(irregular.verbs),
      adjectives: mapOf(irregular.adjectives),
    };
    this.strong = new Set(this.irregular.verbs.values());
  }

  /** The lemma of a noun that is listed, or whose head is. */
  noun(word: string): string | undefined {
    const listed = this.listedNoun(word);
    if (listed !== undefined) return listed;
    const start = this.headStart(word);
    return start > 0 ? word.slice(0, start) + this.listedNoun(word.slice(start)) : undefined;
  }

  gender(lemma: string): Gender | undefined {
    return (
      this.genders.get(lemma) ??
      this.genders.get(lemma.slice(this.headStart(lemma))) ??
      GENDER_BY_SUFFIX.find(([suffix]) => suffix.test(lemma))?.[1]
    );
  }

  /** Where the head of a compound noun starts, or 0. The split with the commonest parts wins (Koehn and Knight 2003). */
  headStart(word: string): number {
    if (word.length > LONGEST_WORD) return 0;
    let best = 0;
    let most = 0;
    for (let start = SHORTEST_MODIFIER; start <= word.length - SHORTEST_HEAD; start++) {
      if (PREFIX.test(word.slice(0, start))) continue;
      const head = this.listedNoun(word.slice(start));
      if (head === undefined || head.length < SHORTEST_HEAD || SUFFIX.test(word.slice(start))) continue;
      const modifier = this.modifierFrequency(word.slice(0, start));
      // Behind an unknown modifier, only a long head is no accident: "Zwetschgenkuchen".
      const frequency = this.nouns.get(head) ?? 0;
      // A common word is no kind of a rare one: "Minute" and "Ute".
      if (frequency + 2 < (this.nouns.get(word) ?? 0)) continue;
      if (modifier < 0 && (head.length < 5 || start < 4 || this.nouns.has(word))) continue;
      const score = (modifier < 0 ? 0 : 8 + modifier) + frequency + 2 * head.length;
      if (score > most) [best, most] = [start, score];
    }
    return best;
  }

  adjective(word: string): string | undefined {
    const { adjectives } = this;
    return (
      this.irregular.adjectives.get(word.replace(ADJECTIVE_ENDING, '')) ??
      (adjectives.has(word) ? word : adjectiveBases(word).find((base) => adjectives.has(base)))
    );
  }

  /** The infinitive. Only a participle may lose its "ge": "gehört" is from "hören" then, and else from "gehören". */
  verb(word: string, participle: boolean): string | undefined {
    const simple = this.simpleVerb(word, participle);
    if (simple !== undefined || word.length > LONGEST_WORD) return simple;
    // Behind a prefix: "ab-geschlossen", "ab-zu-schließen", "ver-stand". A listed verb beats a new one.
    let coined: string | undefined;
    for (let start = 2; start <= word.length - 2; start++) {
      const [prefix, rest] = [word.slice(0, start), word.slice(start)];
      const base = /^zu.*n$/.test(rest) && this.verbs.has(rest.slice(2)) ? rest.slice(2) : this.simpleVerb(rest, true);
      if (base === undefined) continue;
      if (this.verbs.has(prefix + base)) return prefix + base;
      if (SEPARABLE_PREFIX.test(prefix)) coined ??= prefix + base;
    }
    return coined;
  }

  private simpleVerb(word: string, participle: boolean): string | undefined {
    // Only strong verbs take an umlaut: "fällt" is from "fallen", but "zählt" is not from "zahlen".
    const umlauted = /ä.*t$/.test(word) ? verbBases(withoutUmlaut(word)).filter((base) => this.strong.has(base)) : [];
    return commonest(
      [
        word,
        this.irregular.verbs.get(word),
        ...verbBases(word),
        ...umlauted,
        ...(participle ? participleBases(word) : []),
      ],
      this.verbs,
      // "führen" is a verb of its own before it is a subjunctive of "fahren".
      (base) => (base === word ? -4 : 0),
    );
  }

  private listedNoun(word: string): string | undefined {
    if (this.nouns.has(word)) return word;
    // Few but neuters take -er: "Kinder" are many, but a "Besucher" is no "Besuch" and a "Täter" no "Tat".
    const bases = nounBases(word).filter(
      (base) =>
        !/ern?$/.test(word) || /ern?$/.test(base) || this.genders.get(base) === 'Neut' || PLURAL_IN_ER.test(base),
    );
    // "Bauern" is from "Bauer", though "Bau" is commoner.
    return this.irregular.nouns.get(word) ?? commonest(bases, this.nouns, ({ length }) => -2 * length);
  }

  /** A modifier is a noun, a verb's stem or an adjective: "Haus-tür", "Wasch-maschine", "Hoch-haus". -1 for none. */
  private modifierFrequency(modifier: string): number {
    const unlinked = modifier.replace(LINK, '');
    const nouns = [
      modifier,
      `${modifier}e`,
      ...(unlinked.length > 2 ? [unlinked, `${unlinked}e`, withoutUmlaut(unlinked)] : []),
    ];
    return Math.max(
      ...nouns.map((noun) => this.nouns.get(noun) ?? -1),
      this.verbs.get(infinitiveOf(modifier)) ?? -1,
      this.adjectives.get(modifier) ?? -1,
    );
  }
}

export const loadGermanLexicon = lazy(() => new GermanLexicon(JSON.parse(readFileSync(GERMAN_FILES.lexicon, 'utf8'))));

export const capitalize = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** The noun that a compound is a kind of: "Tür" for "Haustür". Any other noun is its own head. */
export function compoundHead(lemma: string): string {
  const last = lemma.slice(lemma.lastIndexOf('-', lemma.length - 2) + 1);
  const start = loadGermanLexicon().headStart(last.toLowerCase());
  return start > 0 ? capitalize(last.slice(start)) : last;
}
