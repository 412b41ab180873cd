/** Records the constructions that join two things. Which of them mean part, member or material is learnt in train/. */

import { wordSet } from '../../src/core/collections.js';
import type { Clause } from '../../src/language/clause.js';
import { categoriesOf, maskOf } from '../../src/lexicon/categories.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { contentOf, KIND_NOUNS } from '../mining/definitions.js';
import { certainMention, hasSenseIn, type Mention, usualMention } from '../mining/mentions.js';
import type { Observation, Observe } from '../mining/miner.js';
import { markRepeats } from '../mining/registers.js';
import { type SentenceView, type Subject, viewsOf } from '../mining/sentence-view.js';
import { observeTopic } from '../mining/topics.js';

export const LINK = 'link';
export const MERONYM = 'meronym';
const MERONYM_POINTERS = ['partMeronym', 'memberMeronym', 'substanceMeronym'] as const;

const THINGS = maskOf('concrete', 'group');
/** Any verb counts in a general statement. In a story only these say something lasting. */
const STATIVE_VERBS = wordSet(
  'have make contain consist compose build construct comprise carve weave equip lack belong',
);
const RELATIONAL_NOUNS = wordSet('part member component ingredient constituent section portion');
const MATERIAL_ADJECTIVES: Record<string, string> = {
  wooden: 'wood',
  woolen: 'wool',
  woollen: 'wool',
  leathern: 'leather',
  silken: 'silk',
  earthen: 'clay',
  metallic: 'metal',
  waxen: 'wax',
};
const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NOT_PARTS = wordSet('shape color colour size flavor flavour');
const MANY = wordSet('many several numerous');
const RESTRICTING = wordSet('amod nummod compound nmod');

/** The links of one sentence. */
class Links {
  readonly found: Observation[] = [];

  constructor(
    private readonly view: SentenceView,
    private readonly lexicon: Lexicon,
  ) {
    view.tokens.forEach(({ deprel, head }, index) => {
      if (head < 0) return;
      if (deprel === 'nmod:poss') this.possessive(index);
      else if (deprel === 'compound' || deprel === 'amod') this.modifier(index);
      else if (deprel === 'nmod' || (view.headword && deprel === 'obl')) this.preposition(index);
    });
    for (const clause of view.sentence.clauses) if (!clause.context && !clause.copular) this.verb(clause);
    for (const clause of view.sentence.clauses) if (!clause.context && clause.copular) this.relationalNoun(clause);
  }

  private add(
    subject: Subject | undefined,
    object: Mention | undefined,
    pattern: string,
    note = '',
    negated = false,
  ): void {
    // Context often misjudges "part of the goal", where the construction itself says that things are meant.
    const isExplicit = pattern.startsWith('A is part');
    if (subject && object && (isExplicit || (isThing(subject, this.lexicon) && isThing(object, this.lexicon)))) {
      this.found.push(...this.view.observe(subject, object, { kind: LINK, pattern, note, negated }));
    }
  }

  /** A numeral, or `plural` or `singular`. */
  private numberOf(index: number): string {
    const { tokens, tree } = this.view;
    if (tree.dependents[index].some((word) => tokens[word].lemma === 'both')) return '2';
    if (tree.hasWord(index, MANY)) return '3+';
    const numeral = numeralOf(tokens[tree.child(index, 'nummod')]?.lemma);
    if (tokens[index].lemma === 'pair') return String(2 * Number(numeral || 1));
    return numeral || (tokens[index].xpos === 'NNS' ? 'plural' : tree.child(index, 'det') < 0 ? 'bare' : 'singular');
  }

  /** "The cat's tail", "its tail", "a kettle whose handle". */
  private possessive(owner: number): void {
    const { view } = this;
    const { tokens } = view;
    const owned = tokens[owner].head;
    if (!view.exists(owned)) return;
    if (tokens[owner].lemma === 'whose' || tokens[owner].form.toLowerCase() === 'whose') {
      const noun = tokens.findLastIndex(({ upos }, index) => index < owner && upos !== 'PUNCT' && upos !== 'ADP');
      if (noun >= 0) this.add(view.described(noun), view.noun(owned), 'A whose B');
    } else this.add(view.described(owner), view.noun(owned), tokens[owner].upos === 'PRON' ? 'A its B' : "A 's B");
  }

  /** "A bicycle wheel", "a steel knife", "a wooden spoon", "a four-legged animal", "a limbless reptile". */
  private modifier(index: number): void {
    const { view, lexicon } = this;
    const { lemma, form, head, upos } = view.tokens[index];
    if (view.tokens[head].upos !== 'NOUN' || !view.exists(head)) return;
    let thing = index < view.genus ? view.headword : view.described(head);
    // WordNet lists "paper bag" and "car door", which still say something of bags and doors. A hot dog is no dog.
    if (thing && view.isInName(index) && !view.isStandIn(head)) {
      const [{ synset }] = thing.senses;
      const kind = lexicon
        .senses(view.tokens[head].lemma, 'n')
        .find((sense) => sense !== synset && lexicon.isA(synset, sense));
      if (kind === undefined) return;
      thing = { word: view.tokens[head].lemma, senses: [{ synset: kind, probability: 1 }], register: 'passing' };
    }
    const material = Object.hasOwn(MATERIAL_ADJECTIVES, lemma) ? MATERIAL_ADJECTIVES[lemma] : undefined;
    const word = form.toLowerCase().replace(/^.*-/, '');
    if (material) this.add(thing, usualMention(lexicon, material, 'n'), 'B-en A');
    else if (upos === 'NOUN') {
      for (const noun of [index, ...view.tree.children(index, 'conj')])
        this.add(thing, view.noun(noun) ?? usualMention(lexicon, view.tokens[noun].lemma, 'n'), 'B A');
    } else if (word.endsWith('less'))
      this.add(thing, usualMention(lexicon, word.slice(0, -4), 'n'), 'A have B', '', true);
    else if (word.endsWith('ed') && (view.tokens[index - 1]?.form === '-' || form.includes('-') || upos === 'ADJ')) {
      const stems = [word.slice(0, -1), word.slice(0, -2), word.slice(0, -3)];
      const stem = stems.find(
        (item, cut) =>
          item.length > 2 && !NOT_PARTS.has(item) && lexicon.has(item, 'n') && (cut < 2 || word.at(-3) === word.at(-4)),
      );
      const numeral = numeralOf(form.includes('-') ? form.split('-')[0] : view.tokens[index - 2]?.lemma);
      if (stem) this.add(thing, usualMention(lexicon, stem, 'n'), 'B-ed A', numeral);
    } else if (categoriesOf(lexicon).is(lexicon.senses(lemma, 'n')[0] ?? 0, 'material')) {
      // Taggers take the "plastic" of "a plastic cup" for an adjective.
      this.add(thing, usualMention(lexicon, lemma, 'n'), 'B A');
    }
  }

  /** "The roof of the car", "a flock of geese", "a chair without arms". */
  private preposition(index: number): void {
    const { view } = this;
    const { tokens, tree } = view;
    const { head } = tokens[index];
    const preposition = tree.marking(index, 'case');
    const isContent = contentOf(tree, head) === index;
    if (preposition === '' || !view.exists(index)) return;
    if (isContent && (!view.isStandIn(head) || KIND_NOUNS.has(tokens[head].lemma))) return;
    // In "a tree of Asia with red berries" the parser often gives the berries to Asia.
    const strayed = preposition === 'with' && view.headword && !this.isThingAt(head) && tokens[head].upos !== 'VERB';
    const subject = strayed ? view.headword : tokens[index].deprel === 'nmod' ? view.described(head) : undefined;
    const nouns = [index, ...tree.children(index, 'conj').filter((word) => tree.child(word, 'case') < 0)];
    for (const noun of nouns) {
      const number = this.numberOf(noun);
      // "Has a blade with a sharp edge and a handle": the handle is the knife's, wherever the parser hangs it.
      if (preposition === 'with' && subject?.register !== 'definition')
        this.add(view.headword, view.noun(noun), 'A has C with B');
      if (preposition === 'without') this.deny(subject, noun, 'A have B');
      else if (preposition !== 'of') this.add(subject, view.noun(noun), `A ${preposition} B`, number);
      else if (tree.child(index, 'det') >= 0 || tree.child(index, 'nmod:poss') >= 0) {
        this.add(subject, view.noun(noun), 'A of the B');
      } else this.add(subject, view.noun(noun), number === 'bare' ? 'A of B' : 'A of Bs');
    }
  }

  private isThingAt(index: number): boolean {
    const noun = this.view.noun(index);
    return (
      noun !== undefined &&
      isThing(noun, this.lexicon) &&
      !categoriesOf(this.lexicon).any(noun.senses[0].synset, maskOf('location', 'landscape'))
    );
  }

  /** "Cats do not have long necks" does not deny the necks. */
  private deny(subject: Subject | undefined, noun: number, pattern: string): void {
    const { tokens, tree } = this.view;
    if (tree.dependents[noun].some((word) => RESTRICTING.has(tokens[word].deprel) && tokens[word].entry !== '')) return;
    this.add(subject, this.view.noun(noun), pattern, '', true);
  }

  /** "A bicycle has two wheels", "bottles are made of glass". */
  private verb(clause: Clause): void {
    const { view } = this;
    const { passive, predicate } = clause;
    if (!/^(|can|may)$/.test(clause.modal) || clause.imperative) return;
    const [verb, negated] = clause.verb === 'lack' ? ['have', !clause.negated] : [clause.verb, clause.negated];
    const owner = view.tokens[predicate].head;
    const strayed = verb === 'have' && view.tokens[predicate].xpos === 'VBG' && !(owner >= 0 && this.isThingAt(owner));
    const subjects =
      view.headword && strayed ? [view.headword] : view.arguments(clause, passive ? 'object' : 'subject');
    for (const subject of subjects) {
      if (!STATIVE_VERBS.has(verb) && (subject.register === 'passing' || subject.register === 'caption')) continue;
      for (const { role, head, preposition } of clause.arguments) {
        if (head < predicate || (role !== 'oblique' && (passive || role !== 'object'))) continue;
        const pattern = ['A', passive && 'is', verb, preposition, 'B'].filter(Boolean).join(' ');
        if (negated) this.deny(subject, head, pattern);
        else this.add(subject, view.noun(head), pattern, this.numberOf(head));
      }
    }
  }

  /** "The crossbar is part of the goal". */
  private relationalNoun(clause: Clause): void {
    const { view } = this;
    const { lemma } = view.tokens[clause.predicate];
    if (!RELATIONAL_NOUNS.has(lemma)) return;
    for (const whole of view.tree.children(clause.predicate, 'nmod')) {
      const pattern = `A is ${lemma} ${view.tree.marking(whole, 'case')} B`;
      for (const part of view.arguments(clause, 'subject'))
        this.add(part, view.noun(whole), pattern, '', clause.negated);
    }
  }
}

function numeralOf(word = ''): string {
  const spelt = NUMBERS.indexOf(word.toLowerCase());
  return spelt >= 0 ? String(spelt + 1) : /^[1-9]\d{0,2}$/.test(word) ? word : '';
}

const isThing = (mention: Mention, lexicon: Lexicon): boolean => hasSenseIn(mention, THINGS, lexicon);

/** WordNet's own links count as input only where its glosses do. */
function meronyms(view: SentenceView, lexicon: Lexicon): Observation[] {
  const { headword } = view;
  if (!headword) return [];
  return MERONYM_POINTERS.flatMap((pattern) =>
    lexicon
      .related(headword.senses[0].synset, pattern)
      .flatMap((part) => view.observe(headword, certainMention(lexicon, part), { kind: MERONYM, pattern })),
  );
}

export const observe: Observe = (analysis, lexicon) => {
  const views = viewsOf(analysis, lexicon);
  return [
    ...markRepeats(views.flatMap((view) => new Links(view, lexicon).found)),
    ...(analysis.document.sense !== undefined && views.length > 0 ? meronyms(views[0], lexicon) : []),
    ...observeTopic(
      analysis,
      lexicon,
      ({ upos, entry, senses }) => upos === 'NOUN' && isThing({ word: entry, senses }, lexicon),
    ),
  ];
};
