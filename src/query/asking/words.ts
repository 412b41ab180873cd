/** The words of a question or a statement that say what it is about, and how nearly a KB's terms say the same. */
import { wordSet } from '../../core/collections.js';
import type { Claim } from '../../core/fact.js';
import { kindOf, type Term } from '../../core/term.js';
import type { Token } from '../../language/sentence.js';
import { loadVectors } from '../../learn/vectors.js';
import { informativeness } from '../../lexicon/affinity.js';
import { oppositesOf } from '../../lexicon/clusters.js';
import type { Pos } from '../../lexicon/lexicon.js';
import { headOf, namesOfNoun, nounForms } from '../../lexicon/noun-phrase.js';

import { usualSenses } from '../../lexicon/usual-senses.js';
import { LIGHT_VERBS } from '../../lexicon/word-classes.js';
import { perObject, RecentCache } from '../../store/recent.js';
import { type Kb, perGeneration, perTerm } from '../kb.js';
import { synsetOfTerm } from '../kinds.js';
import { type Concept, resolveConcept } from '../things/concept.js';

export const LIKENESS = { same: 1, head: 0.9, synonym: 0.9, kind: 0.8, class: 0.72, vector: 0.68 };
/** From this likeness up, a term says what a word says. */
export const SAYS_SO = 0.7;

const COMMON_SENSES = 3;
const CLASS_STEPS = 3;
/** The cosines between which a term goes from unrelated to as near as vectors can tell. */
const COSINES = { from: 0.4, to: 0.75 };
const REMEMBERED_WORDS = 600;
const REMEMBERED_TERMS = 1500;

/** These stand for anybody or anything. */
const EMPTY_NOUNS = wordSet('people person thing something someone somebody one kind sort type way lot item object');
/** These mostly say only that something is somewhere, or is had. */
export const PLACING = wordSet('live keep find store put belong sit stand stay grow work leave place see hang carry');
const PARTS_OF_SPEECH: Record<string, Pos> = { NOUN: 'n', PROPN: 'n', VERB: 'v', ADJ: 'a' };

const isLight = (verb: string): boolean => LIGHT_VERBS.has(verb) || PLACING.has(verb) || verb === 'use';
/** "Turn" of "turn off". */
const verbOf = (name: string): string => name.split(' ', 1)[0];

/** What every word asks of a term. `verbs` are those that it is a form of: "melted" says what "melt" does. */
const profileOf = perTerm((kb, term) => {
  const { name } = term;
  const kind = kindOf(term.id);
  const head = kind === 'verb' ? verbOf(name) : headOf(name);
  const verbs = /(ed|ing|en|s)$/.test(name) ? kb.lexicon.baseForms(name, 'v') : [];
  return { kind, head, verbs, synset: synsetOfTerm(kb, term), row: loadVectors().row(head) };
});

export class Word {
  /** The lemmas that it may be a form of, in any part of speech. */
  readonly forms: ReadonlySet<string>;
  readonly synonyms: ReadonlySet<string>;
  /** The thing that it names, if it is a noun. */
  readonly concept: Concept | null;
  private readonly senses: readonly number[];
  private readonly head: string;
  private readonly row: number;
  private readonly known = new Map<string, { id: string; likeness: number }>();

  constructor(
    private readonly kb: Kb,
    readonly name: string,
    readonly pos: Pos,
  ) {
    const { lexicon } = kb;
    this.forms = new Set([name, ...(['n', 'v', 'a'] as const).flatMap((other) => lexicon.baseForms(name, other))]);
    const concept = pos === 'n' ? resolveConcept(kb, name) : null;
    this.concept = concept && kindOf(concept.id) === 'thing' ? concept : null;
    const common = (lemma: string): readonly number[] =>
      (pos === 'n' ? usualSenses(lexicon, lemma).map(({ synset }) => synset) : lexicon.senses(lemma, pos)).slice(
        0,
        pos === 'n' ? 2 : COMMON_SENSES,
      );
    const own = this.concept ? synsetOfTerm(kb, this.concept) : -1;
    this.senses = [...new Set([...(own < 0 ? [] : [own]), ...common(name)])];
    const alike = pos === 'a' ? this.senses.slice(0, 1).flatMap((sense) => lexicon.related(sense, 'similar')) : [];
    this.synonyms = new Set(
      [...this.senses, ...alike].flatMap((sense) =>
        lexicon.lemmas(sense).filter((lemma) => common(lemma).includes(sense)),
      ),
    );
    this.head = pos === 'v' ? verbOf(name) : headOf(name);
    this.row = loadVectors().row(this.head);
  }

  /** Whether the lexicon or the KB has it. */
  get isKnown(): boolean {
    return this.concept !== null || this.senses.length > 0 || this.kb.lexicon.has(verbOf(this.name), 'v');
  }

  /** How much they are used about the same things. */
  cosine(name: string): number {
    return loadVectors().cosine(this.row, loadVectors().headRow(name));
  }

  /** Whether a fact has it, or a synonym. This is much quicker to tell than likeness. */
  isIn({ subject, object }: Claim): boolean {
    const names = ({ name }: Term): boolean => this.forms.has(name) || this.synonyms.has(name);
    return leavesOf(subject).some(names) || leavesOf(object).some(names);
  }

  /** From 0 to 1. */
  likeness(term: Term): number {
    const known = this.known.get(term.name);
    if (known?.id === term.id) return known.likeness;
    if (this.known.size > REMEMBERED_TERMS) this.known.clear();
    const likeness = this.measure(term);
    this.known.set(term.name, { id: term.id, likeness });
    return likeness;
  }

  isOpposite(term: Term): boolean {
    const { lexicon } = this.kb;
    const kind = kindOf(term.id);
    if (this.forms.has(term.name)) return false;
    if (this.pos === 'v' && kind === 'verb')
      return (
        term.name === `un${this.name}` ||
        this.name === `un${term.name}` ||
        this.senses.some((sense) =>
          lexicon.related(sense, 'antonym').some((other) => lexicon.lemmas(other)[0] === term.name),
        )
      );
    if (this.pos !== 'a' || kind !== 'adjective') return false;
    const senses = [lexicon.byId(term.id), ...lexicon.senses(term.name, 'a').slice(0, 2)];
    return this.senses.some((own) => senses.some((sense) => oppositesOf(lexicon, own).has(sense)));
  }

  private measure(term: Term): number {
    const { lexicon } = this.kb;
    const { name } = term;
    const { kind, head, verbs, synset, row } = profileOf(this.kb, term);
    if (this.forms.has(name) || this.concept?.id === term.id) return LIKENESS.same;
    if (kind === 'verb' && this.pos === 'v' && head === this.head)
      return isLight(head) || (name !== head && this.name !== head) ? 0 : LIKENESS.kind;
    if (kind !== 'verb' && (this.forms.has(head) || this.head === name)) return LIKENESS.head;
    if (verbs.some((verb) => this.forms.has(verb))) return LIKENESS.head;
    if (this.synonyms.has(name) || (synset >= 0 && this.senses[0] === synset)) return LIKENESS.synonym;
    if (synset >= 0 && lexicon.pos(synset) === this.pos && this.senses.length > 0) {
      const senses = this.senses.slice(0, kind === 'verb' ? 2 : 1);
      if (senses.some((sense) => lexicon.isA(synset, sense))) return kind === 'verb' ? LIKENESS.class : LIKENESS.kind;
      const steps = kind === 'verb' ? 1 : CLASS_STEPS;
      if (senses.some((sense) => lexicon.ancestors(sense).slice(0, steps).includes(synset))) return LIKENESS.class;
    }
    const nearness = (loadVectors().cosine(this.row, row) - COSINES.from) / (COSINES.to - COSINES.from);
    return nearness <= 0 || this.isOpposite(term) ? 0 : LIKENESS.vector * Math.min(1, nearness);
  }
}

const wordsOf = perGeneration(() => new RecentCache<string, Word>(REMEMBERED_WORDS));

export function wordOf(kb: Kb, name: string, pos: Pos): Word {
  const key = `${pos} ${name}`;
  return wordsOf(kb).get(key) ?? wordsOf(kb).set(key, new Word(kb, name, pos));
}

/** Of a noun phrase's names, the fullest that names a thing. */
export function nounOf(kb: Kb, names: readonly string[]): Word | undefined {
  const words = names.map((name) => wordOf(kb, name, 'n'));
  const hasFacts = ({ concept }: Word): boolean =>
    concept !== null &&
    kb.store.bySubject(concept.id).relations.length + kb.store.byObject(concept.id).relations.length > 0;
  return words.find(hasFacts) ?? words.find(({ concept }) => concept) ?? words.at(-1);
}

/** A word, with how much of a sentence's matter it carries. */
export interface Cue {
  word: Word;
  weight: number;
}

/** The weight of a verb that says next to nothing. */
export const LIGHT = 0.15;
const WEIGHTS = { n: 1, v: 0.8, a: 0.45, r: 0 };

/** The content words of a sentence, compounds whole, but for the lemmas that only frame it. */
export function cuesOf(kb: Kb, tokens: readonly Token[], framing: ReadonlySet<string> = new Set()): Cue[] {
  const { lexicon } = kb;
  const cues = new Map<string, Cue>();
  for (let at = tokens.length - 1; at >= 0; at--) {
    const { upos, deprel } = tokens[at];
    const [form, lemma] = [tokens[at].form.toLowerCase(), tokens[at].lemma.toLowerCase()];
    let pos = form === 'dozen' ? 'n' : PARTS_OF_SPEECH[upos];
    if (!pos || framing.has(lemma) || EMPTY_NOUNS.has(lemma) || /^(be|do|have)$/.test(lemma)) continue;
    if (pos === 'n' && nounForms(lexicon, form).length === 0 && lexicon.baseForms(form, 'v').length > 0) pos = 'v';
    if (pos === 'a' && !lexicon.has(lemma, 'a') && lexicon.has(lemma, 'n')) pos = 'n';
    if (pos === 'a' && framing.has(tokens[at + 1]?.lemma) && lexicon.has(lemma, 'n')) pos = 'n';
    const phrase = tokens.slice(Math.max(0, at - 2), at + 1).map((token) => token.form.toLowerCase());
    const name = pos === 'v' ? (lexicon.has(lemma, 'v') ? lemma : (lexicon.baseForms(form, 'v')[0] ?? lemma)) : lemma;
    const isModified = /^(compound|amod)$/.test(tokens[at - 1]?.deprel ?? '');
    const noun = pos === 'n' ? nounOf(kb, namesOfNoun(lexicon, isModified ? phrase : [form])) : undefined;
    const particle = tokens.find((token) => token.head === at && token.deprel === 'compound:prt');
    const word = noun ?? wordOf(kb, pos === 'v' && particle ? `${name} ${particle.lemma}` : name, pos);
    const share = (deprel === 'compound' || deprel === 'nmod:poss' ? 0.6 : 1) * (0.6 + 0.4 * informativeness(lemma));
    cues.set(word.name, { word, weight: pos === 'v' && isLight(word.name) ? LIGHT : WEIGHTS[pos] * share });
    if (noun) at -= noun.name.split(' ').length - 1;
  }
  return [...cues.values()].reverse();
}

/** The plain terms within a term: an activity's verb and arguments, a state's holder and value. */
export const leavesOf = perObject((term: Term): readonly Term[] => {
  const { form } = term;
  if (form?.kind === 'activity') {
    const verb = form.particle ? { id: form.verb.id, name: `${form.verb.name} ${form.particle}` } : form.verb;
    return [verb, ...form.arguments.map((argument) => argument.term)];
  }
  if (form?.kind === 'state') return [form.holder, form.value].filter((leaf) => leaf !== null);
  return form?.kind === 'quantity' ? [] : [term];
});

export function bestLikeness(word: Word, terms: readonly Term[]): number {
  let best = 0;
  for (const term of terms) best = Math.max(best, word.likeness(term));
  return best;
}

/** The share of some cues' weight that some terms say. */
export function coverage(cues: readonly Cue[], terms: readonly Term[]): number {
  let [said, all] = [0, 0];
  for (const { word, weight } of cues) {
    said += weight * bestLikeness(word, terms);
    all += weight;
  }
  return all === 0 ? 0 : said / all;
}
