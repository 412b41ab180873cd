/** Where things are, what they are for, and what they do. */

import { wordSet } from '../../src/core/collections.js';
import type { Argument, Clause } from '../../src/language/clause.js';
import { categoriesOf, maskOf } from '../../src/lexicon/categories.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { hasSenseIn, type Mention, usualMention } from '../mining/mentions.js';
import type { Observation, Observe } from '../mining/miner.js';
import { markRepeats } from '../mining/registers.js';
import { type SentenceView, type Subject, viewsOf } from '../mining/sentence-view.js';

export const PLACE = 'place';
export const USE = 'use';
export const ABILITY = 'ability';

const CONCRETE = maskOf('concrete');
const PLACES = maskOf('structure', 'landscape', 'container', 'vehicle');
const PLACE_PREPOSITIONS = wordSet('in on at inside within');
const GOAL_PREPOSITIONS = wordSet('in on into onto inside');
/** The subject is at the place: "fish live in water". */
const STAYING_VERBS = wordSet(
  'be live grow lie sit stand hang sleep swim nest dwell occur belong stay work rest graze',
);
/** The object is, or ends up, at the place: "keep milk in the fridge". */
const PLACING_VERBS = wordSet(
  'put keep store find place leave hang park serve sell buy pour set install locate grow plant use',
);
/** The object was at the place: "take milk from the fridge". */
const TAKING_VERBS = wordSet('take get grab remove pull fetch buy retrieve');
const DWELLING_VERBS = wordSet('inhabit');
const PURPOSE_VERBS = wordSet('use design intend employ make build wear');
/** These mean too little without their object. */
const LIGHT_VERBS = wordSet(
  'make take get give put keep do provide produce form create hold bring set show add cause prevent reduce increase remove change let help allow play',
);
/** These are no deed at all. */
const EMPTY_VERBS = wordSet(
  'be have use seem become appear include contain consist mean need want try begin start continue tend say go come look call occur belong exist remain lack resemble differ vary depend require refer involve like know stay stop happen weigh measure cost range relate represent live',
);

/** The sayings of one sentence. */
class Affordances {
  readonly found: Observation[] = [];
  private readonly clauses: readonly Clause[];

  constructor(
    private readonly view: SentenceView,
    private readonly lexicon: Lexicon,
  ) {
    this.clauses = view.sentence.clauses;
    view.tokens.forEach(({ deprel }, index) => {
      if (deprel === 'nmod') this.placeOfNoun(index);
      if (deprel === 'nmod' || deprel === 'obl') this.purposeAsNoun(index);
    });
    for (const clause of this.clauses) {
      this.purpose(clause);
      if (clause.context) continue;
      this.placesInClause(clause);
      this.deed(clause);
    }
  }

  private addPlace(things: Subject[], index: number, pattern: string, negated = false): void {
    const place = this.view.noun(index);
    if (!place || !hasSenseIn(place, PLACES, this.lexicon)) return;
    for (const thing of things) this.add(thing, place, PLACE, pattern, negated);
  }

  private add(thing: Subject, value: Mention, kind: string, pattern: string, negated: boolean): void {
    if (hasSenseIn(thing, CONCRETE, this.lexicon)) {
      this.found.push(...this.view.observe(thing, value, { kind, pattern, negated }));
    }
  }

  /** A verb alone ("cut"), and with each of its objects ("cut+bread"). */
  private addAction(things: Subject[], clause: Clause, kind: string, pattern: string, negated = false): void {
    const { view } = this;
    const verb = view.word(clause.predicate);
    if (!verb || clause.copular || clause.passive || EMPTY_VERBS.has(verb.word)) return;
    if (this.lexicon.pos(verb.senses[0].synset) !== 'v') return;
    const heads = clause.arguments.filter(
      ({ role }) => role === 'object' || role === 'complement' || role === 'clause',
    );
    // "Makes bread soft" and "helps people see" say more than verb and object can.
    const complete = heads.every(({ role }) => role === 'object');
    const objects = complete
      ? heads.flatMap(({ head }) => (view.tokens[head].upos === 'NOUN' && view.noun(head)) || [])
      : [];
    const name = [clause.verb, clause.particle].filter(Boolean).join(' ');
    // "Cannot eat rocks" does not deny eating, nor "cannot fly in space" flying.
    if (negated && clause.arguments.some(({ role }) => role === 'oblique')) return;
    for (const thing of things) {
      if (complete && !LIGHT_VERBS.has(verb.word) && !(negated && heads.length > 0)) {
        this.add(thing, verb, kind, heads.length > 0 ? `${pattern} it` : pattern, negated);
      }
      // Who did what to what in a story is the business of activities.
      if (kind === ABILITY && (thing.register === 'passing' || thing.register === 'caption')) continue;
      for (const object of objects) {
        this.add(thing, { word: `${name}+${object.word}`, senses: verb.senses }, kind, pattern, negated);
      }
    }
  }

  /** "The milk in the fridge", "a fish of warm seas". */
  private placeOfNoun(index: number): void {
    const { view } = this;
    const preposition = view.tree.marking(index, 'case');
    const thing = view.described(view.tokens[index].head);
    if (!thing || !view.exists(index)) return;
    const isNative =
      preposition === 'of' &&
      thing.register === 'definition' &&
      hasSenseIn(thing, maskOf('animal', 'plant'), this.lexicon);
    if (!isNative && !PLACE_PREPOSITIONS.has(preposition)) return;
    for (const place of [index, ...view.tree.children(index, 'conj')]) this.addPlace([thing], place, 'noun');
  }

  private placesInClause(clause: Clause): void {
    const { view } = this;
    const { verb, negated } = clause;
    const place = (role: 'subject' | 'object', { head }: Argument, pattern: string): void =>
      this.addPlace(view.arguments(clause, role), head, pattern, negated);
    for (const argument of clause.arguments) {
      const { role, preposition } = argument;
      if (role === 'object' && DWELLING_VERBS.has(verb)) place('subject', argument, 'stay');
      if (role !== 'oblique') continue;
      const at = PLACE_PREPOSITIONS.has(preposition);
      if (at && STAYING_VERBS.has(verb) && !clause.passive) place('subject', argument, 'stay');
      if (PLACING_VERBS.has(verb) && (at || GOAL_PREPOSITIONS.has(preposition))) {
        place('object', argument, /^(keep|store|find|locate|grow|sell)$/.test(verb) ? 'keep' : 'put');
      } else if (TAKING_VERBS.has(verb) && /^(from|out of)$/.test(preposition)) place('object', argument, 'take');
    }
  }

  /** "Is used to cut", "a tool for cutting", "use a knife to cut". */
  private purpose(clause: Clause): void {
    const { view } = this;
    const { deprel, head, xpos } = view.tokens[clause.predicate];
    if (deprel === 'conj') {
      const first = this.clauses.find(({ predicate }) => predicate === head);
      if (first && view.tokens[head].xpos === xpos) this.purposeOf(first, clause);
    } else this.purposeOf(clause, clause);
  }

  /** `marked` has the "to" or "for"; `clause` is that clause or one joined to it. */
  private purposeOf(marked: Clause, clause: Clause): void {
    const { view } = this;
    const { head, deprel } = view.tokens[marked.predicate];
    const { marker } = marked;
    if (head < 0 || clause.negated || !/^(to|for|in order to|in)$/.test(marker)) return;
    const parent = this.clauses.find(({ predicate }) => predicate === head);
    // In a definition every purpose is the headword's, wherever the parser hangs it.
    if (view.headword && (parent?.verb === 'use' || marker === 'for'))
      this.addAction([view.headword], clause, USE, 'used');
    else if (parent && !parent.copular) {
      if (parent.context || !PURPOSE_VERBS.has(parent.verb) || (parent.verb !== 'use' && !parent.passive)) return;
      // "The dog used to bark" has no object, and so no tool.
      this.addAction(view.arguments(parent, 'object'), clause, USE, 'used', parent.negated);
    } else if (deprel === 'acl' && (marker === 'for' || view.isStandIn(head)) && view.exists(head)) {
      const user = this.clauses.find(({ predicate, verb }) => verb === 'use' && predicate === view.tokens[head].head);
      this.addAction([view.described(head) ?? []].flat(), clause, USE, user ? 'used' : 'for');
    } else if (deprel === 'acl' && view.tokens[view.tokens[head].head]?.lemma === 'use' && view.exists(head)) {
      this.addAction([view.described(head) ?? []].flat(), clause, USE, 'used');
    }
  }

  /** "Used for drinking", where the tagger has taken the verb for a noun. */
  private purposeAsNoun(index: number): void {
    const { view, lexicon } = this;
    const { tokens, tree } = view;
    if (tree.marking(index, 'case') !== 'for') return;
    const using = this.clauses.find(({ predicate, verb }) => verb === 'use' && predicate === tokens[index].head);
    const things = view.headword ? [view.headword] : using && !using.context ? view.arguments(using, 'object') : [];
    // "Used for cutting bread", where it has taken the verb for the noun's modifier.
    const object = tokens[index - 1].form.endsWith('ing') ? view.word(index) : undefined;
    for (const word of object ? [index - 1] : [index, ...tree.children(index, 'conj')]) {
      const isGerund = tokens[word].form.endsWith('ing') && tree.children(word, 'compound').length === 0;
      const verb = isGerund && usualMention(lexicon, lexicon.baseForms(tokens[word].form, 'v')[0] ?? '', 'v');
      if (!verb || EMPTY_VERBS.has(verb.word) || using?.negated) continue;
      for (const thing of things) {
        if (!LIGHT_VERBS.has(verb.word)) this.add(thing, verb, USE, object ? 'used it' : 'used', false);
        if (object) this.add(thing, { word: `${verb.word}+${object.word}`, senses: verb.senses }, USE, 'used', false);
      }
    }
  }

  /** "Birds can fly", "the dog barked", "she cut it with a knife". */
  private deed(clause: Clause): void {
    const { view, lexicon } = this;
    if (!/^(|can|could|may|will)$/.test(clause.modal)) return;
    // What "is used for sitting on" does not sit.
    const isOwn = clause.tense !== 'none' || clause.marker === '';
    if (isOwn)
      this.addAction(
        view.arguments(clause, 'subject'),
        clause,
        ABILITY,
        clause.modal === 'can' ? 'can' : 'does',
        clause.negated,
      );
    if (clause.negated) return;
    for (const { role, preposition, head } of clause.arguments) {
      const tool = role === 'oblique' && preposition === 'with' ? view.described(head) : undefined;
      if (tool && categoriesOf(lexicon).any(tool.senses[0].synset, maskOf('artifact', 'bodyPart', 'substance'))) {
        this.addAction([tool], clause, USE, 'with');
      }
    }
  }
}

export const observe: Observe = (analysis, lexicon) =>
  markRepeats(viewsOf(analysis, lexicon).flatMap((view) => new Affordances(view, lexicon).found));
