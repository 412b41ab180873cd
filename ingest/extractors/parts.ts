/** Parts, members and materials. `kb/seeds/part-patterns.tsv` says which of the constructions here mean which. */
import { groupBy, wordSet } from '../../src/core/collections.js';
import { packagePath } from '../../src/core/paths.js';
import { readRows } from '../../src/core/rows.js';
import type { Clause } from '../../src/language/clause.js';
import { categoriesOf, maskOf } from '../../src/lexicon/categories.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { numberOf } from '../../src/lexicon/quantities.js';
import type { Holder } from '../mining/claims.js';
import { type List, WORDNET_RULE } from '../mining/cues.js';
import { contentOf, KIND_NOUNS } from '../mining/definitions.js';
import { certainMention, hasSenseIn, type Mention, usualMention } from '../mining/mentions.js';
import type { SentenceView } from '../mining/sentence-view.js';

/** By construction, what it may mean, and whether its second noun is the whole. */
const MEANINGS = groupBy(
  readRows(packagePath('kb', 'seeds', 'part-patterns.tsv')).map(([list, pattern, whole]) => ({
    list: list as List,
    pattern,
    reversed: whole === 'B',
  })),
  ({ pattern }) => pattern,
);
const MERONYMS = { partMeronym: 'physicalPartOf', memberMeronym: 'memberOf', substanceMeronym: 'substanceOf' } as const;

const THINGS = maskOf('concrete', 'group');
const STUFF = maskOf('material', 'substance', 'food', 'plantPart');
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
/** Unless a thing is said to be made of them, these only tell how it looks. */
const METAL_COLORS = wordSet('silver gold copper bronze ivory amber cream slate');
const NOT_PARTS = wordSet('shape color colour size flavor flavour');
const MANY = wordSet('many several numerous');
const RESTRICTING = wordSet('amod nummod compound nmod');

/** The links of one sentence. */
class Links {
  constructor(
    private readonly view: SentenceView,
    private readonly lexicon: Lexicon,
  ) {
    view.tokens.forEach(({ deprel, head }, index) => {
      if (head < 0) return;
      if (deprel === 'nmod:poss') this.possessive(index);
      else if (deprel === 'compound' || deprel === 'amod') this.modifier(index);
      else if (deprel === 'nmod' || deprel === 'obl') this.preposition(index);
    });
    for (const clause of view.clauses.filter(({ context }) => !context)) {
      if (clause.copular) this.relationalNoun(clause);
      else this.verb(clause);
      this.subjectOf(clause);
    }
  }

  private add(
    subject: Holder | undefined,
    object: Mention | undefined,
    pattern: string,
    note = '',
    negated = false,
  ): void {
    const { view, lexicon } = this;
    if (!subject || !object) return;
    for (const { list, reversed } of MEANINGS.get(pattern) ?? []) {
      const [whole, part] = reversed ? [{ ...object, register: subject.register }, subject] : [subject, object];
      const wholes = list === 'memberOf' ? maskOf('group') : maskOf('concrete');
      // Only "made of" and its like make a material of what is not known for one.
      const parts =
        list !== 'substanceOf' ? maskOf('concrete') : pattern.startsWith('A is') ? STUFF : maskOf('material');
      if (hasSenseIn(whole, wholes, lexicon) && hasSenseIn(part, parts, lexicon))
        view.say(whole, part, {
          list,
          rule: pattern,
          note: list === 'physicalPartOf' && !reversed ? note : '',
          negated,
        });
    }
  }

  /** Under a heading, a sentence about "the handle" or "its legs" is about a part of the topic. */
  private topicOwning(index: number): Holder | undefined {
    const { view } = this;
    const { thing } = view.section;
    const owner = view.tree.child(index, 'nmod:poss');
    const isOwned = owner >= 0 ? view.isTopic(owner) : view.isDefinite(index) && view.tree.child(index, 'nmod') < 0;
    return thing && isOwned && !view.isTopic(index) ? { ...thing, register: 'titled' } : undefined;
  }

  /** "It is plastic", "the blade is steel", "the bristles are stiff". */
  private subjectOf(clause: Clause): void {
    const { view, lexicon } = this;
    if (clause.negated || clause.tense !== 'present') return;
    const stuff = view.heads(clause, 'complement').filter((head) => view.tree.child(head, 'det') < 0);
    const materials = stuff.map((head) => materialNamed(view.tokens[head].lemma, lexicon));
    for (const head of view.surfaceSubjects(clause)) {
      const owner = this.topicOwning(head);
      this.add(owner, view.noun(head), 'the B');
      for (const material of clause.copular ? materials : [])
        this.add(owner ?? view.holder(clause, head), material, owner ? 'its part is B' : 'A is B');
    }
  }

  /** How many there are said to be, if any number is. */
  private numberOf(index: number): string {
    const { tokens, tree } = this.view;
    if (tree.dependents[index].some((word) => tokens[word].lemma === 'both')) return '2';
    if (tree.hasWord(index, MANY)) return '3+';
    const numeral = numeralOf(tokens[tree.child(index, 'nummod')]?.lemma);
    if (tokens[index].lemma === 'pair') return String(2 * Number(numeral || 1));
    return tree.children(index, 'nummod').some((word) => tree.child(word, 'conj') >= 0) ? '' : numeral;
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
    } else
      this.add(
        this.topicOwning(owned) ?? view.described(owner),
        view.noun(owned),
        tokens[owner].upos === 'PRON' ? 'A its B' : "A 's B",
      );
  }

  /** "A bicycle wheel", "a steel knife", "a wooden spoon", "a four-legged animal", "a limbless reptile". */
  private modifier(index: number): void {
    const { view, lexicon } = this;
    const { form, head, upos } = view.tokens[index];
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
    const materials = [index, ...view.tree.children(index, 'conj')].flatMap(
      (word) => materialNamed(view.tokens[word].lemma, lexicon) ?? [],
    );
    const word = form.toLowerCase().replace(/^.*-/, '');
    // "It has a plastic handle".
    const phrase = view.tokens[head].deprel === 'conj' ? view.tokens[head].head : head;
    const clause = view.clauseAt(view.tokens[phrase].head);
    const isPart =
      clause && !clause.negated && (clause.verb === 'have' || view.tree.marking(phrase, 'case') === 'with');
    const owners = isPart && phrase > clause.predicate ? view.holders(clause, 'subject') : [this.topicOwning(head)];
    for (const material of materials) {
      this.add(thing, material, 'B A');
      for (const owner of owners) this.add(owner, material, 'its part is B');
    }
    if (word.endsWith('less')) this.add(thing, usualMention(lexicon, word.slice(0, -4), 'n'), 'A have B', '', true);
    else if (word.endsWith('ed') && (view.tokens[index - 1]?.form === '-' || form.includes('-') || upos === 'ADJ')) {
      const stems = [word.slice(0, -1), word.slice(0, -2), word.slice(0, -3)];
      const stem = stems.find(
        (item, cut) =>
          item.length > 2 && !NOT_PARTS.has(item) && lexicon.has(item, 'n') && (cut < 2 || word.at(-3) === word.at(-4)),
      );
      const numeral = numeralOf(form.includes('-') ? form.split('-')[0] : view.tokens[index - 2]?.lemma);
      if (stem) this.add(thing, usualMention(lexicon, stem, 'n'), 'B-ed A', numeral);
    }
  }

  /** "The roof of the car", "a flock of geese", "a chair without arms". */
  private preposition(index: number): void {
    const { view } = this;
    const { tokens, tree } = view;
    const { head } = tokens[index];
    const preposition = tree.marking(index, 'case');
    const isContent = contentOf(tree, head) === index;
    if (!/^(of|with|without)$/.test(preposition) || !view.exists(index)) return;
    if (isContent && (!view.isStandIn(head) || KIND_NOUNS.has(tokens[head].lemma))) return;
    // In "a tree of Asia with red berries" the parser often gives the berries to Asia.
    const strayed = preposition === 'with' && view.headword && !this.isThingAt(head) && tokens[head].upos !== 'VERB';
    // "It is round, with two handles": what follows a description of the topic is the topic's.
    const clause = view.hostOf(index);
    const describes =
      clause &&
      !clause.negated &&
      preposition.startsWith('with') &&
      (clause.copular || /^(have|make)$/.test(clause.verb));
    const [topic] = describes
      ? view.holders(clause, clause.passive ? 'object' : 'subject').filter(({ register }) => register === 'titled')
      : [];
    const subject = strayed
      ? view.headword
      : (topic ?? (tokens[index].deprel === 'nmod' ? view.described(head) : undefined));
    const nouns = view.withConjuncts(index).filter((word) => word === index || tree.child(word, 'case') < 0);
    for (const noun of nouns) {
      const number = this.numberOf(noun);
      // "Has a blade with a sharp edge and a handle": the handle is the knife's, wherever the parser hangs it.
      if (preposition === 'with' && subject?.register !== 'definition')
        this.add(view.headword, view.noun(noun), 'A has C with B');
      if (preposition === 'without') this.deny(subject, noun, 'A have B');
      else if (preposition !== 'of') this.add(subject, view.noun(noun), `A ${preposition} B`, number);
      else if (view.isStandIn(head) && !view.headword && tokens[noun].xpos !== 'NNS')
        this.add(subject, view.noun(noun), 'A of B');
      else if (tree.child(index, 'det') >= 0 || tree.child(index, 'nmod:poss') >= 0) {
        this.add(subject, view.noun(noun), 'A of the B');
      } else this.add(subject, view.noun(noun), tokens[noun].xpos === 'NNS' ? 'A of Bs' : 'A of B');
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
  private deny(subject: Holder | undefined, noun: number, pattern: string): void {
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
    const subjects = view.headword && strayed ? [view.headword] : view.holders(clause, passive ? 'object' : 'subject');
    for (const subject of subjects) {
      const objects = view.heads(clause, 'object').map((head) => ({ role: 'object', head, preposition: '' }));
      for (const { role, head, preposition } of [
        ...objects,
        ...clause.arguments.filter(({ role }) => role === 'oblique'),
      ]) {
        if (head < predicate || (role !== 'oblique' && (passive || role !== 'object'))) continue;
        const pattern = ['A', passive && 'is', verb, preposition, 'B'].filter(Boolean).join(' ');
        if (negated) this.deny(subject, head, pattern);
        else this.add(subject, view.noun(head), pattern, this.numberOf(head));
        const [owner] = view.surfaceSubjects(clause).map((word) => this.topicOwning(word));
        if (!negated && pattern === 'A is make of B') this.add(owner, view.noun(head), 'its part is B');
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
      for (const part of view.holders(clause, 'subject')) this.add(part, view.noun(whole), pattern, '', clause.negated);
    }
  }
}

function numeralOf(word = ''): string {
  const number = numberOf(word.toLowerCase());
  return number && Number.isInteger(number) && number < 1000 ? String(number) : '';
}

/** Taggers take the "plastic" of "a plastic cup" for an adjective. */
function materialNamed(word: string, lexicon: Lexicon): Mention | undefined {
  const noun = usualMention(lexicon, Object.hasOwn(MATERIAL_ADJECTIVES, word) ? MATERIAL_ADJECTIVES[word] : word, 'n');
  const isAdjective =
    METAL_COLORS.has(word) || (lexicon.frequency(word, 'a') > 2 * lexicon.frequency(word, 'n') && noun?.word === word);
  return noun && !isAdjective && hasSenseIn(noun, maskOf('material'), lexicon) ? noun : undefined;
}

const isThing = (mention: Mention, lexicon: Lexicon): boolean => hasSenseIn(mention, THINGS, lexicon);

export function readParts(view: SentenceView): void {
  const { lexicon, headword } = view;
  new Links(view, lexicon);
  // WordNet's own links count as input only where its glosses do.
  if (!headword || view.document.sense === undefined || view.number > 0) return;
  for (const [pointer, list] of Object.entries(MERONYMS) as [keyof typeof MERONYMS, List][])
    for (const part of lexicon.related(headword.senses[0].synset, pointer))
      view.say(headword, certainMention(lexicon, part), { list, rule: WORDNET_RULE });
}
