/** Where things are found or kept. */
import { wordSet } from '../../src/core/collections.js';
import type { Clause } from '../../src/language/clause.js';
import type { Holder } from '../mining/claims.js';
import { isGeneral } from '../mining/cues.js';
import { obliquesOf } from '../mining/events.js';
import { namedThing } from '../mining/mentions.js';
import type { SentenceView } from '../mining/sentence-view.js';

const AT = new Set([...wordSet('in on at inside within aboard')]);
const NEAR = new Set([
  ...wordSet('under beside by near along among around above behind against beneath across throughout over'),
  'next to',
]);
const INTO = wordSet('into onto');
/** The subject is at the place: "fish live in water". */
const STAYING_VERBS = wordSet(
  'be live grow lie sit stand hang sleep swim nest dwell occur belong stay work rest graze roam go hide wait perch burrow roost float bloom thrive run appear',
);
/** The object is there for good: "keep milk in the fridge". */
const KEEPING_VERBS = wordSet(
  'keep store find locate grow sell see park hang mount raise stock house install plant stow stack carry post fold shelve',
);
/** The object is there for a while. */
const PUTTING_VERBS = wordSet('put place leave serve buy set use wear fix build tuck fit lay');
const TAKING_VERBS = wordSet('take get grab fetch buy retrieve');
const PACKAGES = wordSet('bottle jar can box bag tube carton packet package pack tub tin sack roll');
const HOLDING_VERBS = wordSet('hold store keep contain house sell stock');

/** Notes a place, and the room or building that the phrase puts it in: "on a shelf in the garage", "in a kitchen drawer". */
function addPlace(view: SentenceView, things: readonly Holder[], index: number, rule: string, negated = false): void {
  const { tokens, tree, lexicon } = view;
  const place = view.described(index);
  for (const thing of view.is(place, 'whereabouts') ? things : [])
    view.say(thing, place, { list: 'atLocation', rule, negated });
  if (negated) return;
  const modifier = tokens[tree.child(index, 'compound')];
  const room =
    modifier && !place?.word.includes(' ') && lexicon.has(modifier.lemma, 'n')
      ? namedThing(lexicon, modifier.lemma)
      : undefined;
  for (const thing of view.is(room, 'site') ? things : [])
    view.say(thing, room, { list: 'atLocation', rule: 'room of place' });
  for (const outer of tree.dependents[index]) {
    const preposition = tree.marking(outer, 'case');
    if (tokens[outer].deprel !== 'nmod' || !(AT.has(preposition) || NEAR.has(preposition) || preposition === 'of'))
      continue;
    for (const word of view.withConjuncts(outer))
      if (view.is(view.noun(word), 'site'))
        addPlace(view, things, word, NEAR.has(preposition) ? 'near' : 'around place');
  }
}

/** "The milk in the fridge", "a fish of warm seas", "a doorknob is a handle on a door". */
function placeOfNoun(view: SentenceView, index: number): void {
  const preposition = view.tree.marking(index, 'case');
  const { head } = view.tokens[index];
  const thing = view.described(head);
  if (!thing || !view.is(thing, 'concrete') || !view.exists(index)) return;
  const isNative =
    preposition === 'of' && view.isStandIn(head) && !view.is(thing, 'artifact') && view.is(view.noun(index), 'place');
  if (isNative || AT.has(preposition) || (NEAR.has(preposition) && view.isStandIn(head)))
    for (const place of view.withConjuncts(index)) addPlace(view, [thing], place, isNative ? 'native of' : 'noun in');
}

/** Under the heading "Vinegar", where the bottle is kept is where vinegar is. */
function contentsOf(view: SentenceView, clause: Clause, thing: Holder): Holder {
  const topic = view.section.thing;
  const isPackage = [...view.surfaceSubjects(clause), ...view.heads(clause, 'object')].some((head) =>
    PACKAGES.has(view.tokens[head].lemma),
  );
  return topic && isPackage && PACKAGES.has(thing.word) ? { ...topic, register: 'titled' } : thing;
}

function placesInClause(view: SentenceView, clause: Clause): void {
  const { verb, negated, passive } = clause;
  const things = (role: 'subject' | 'object'): Holder[] =>
    view
      .holders(clause, role)
      .map((thing) => contentsOf(view, clause, thing))
      .filter((thing) => view.is(thing, 'concrete'));
  const isGenus = clause.copular && view.isStandIn(clause.predicate);
  for (const { head, preposition } of obliquesOf(view, clause)) {
    const isAt = AT.has(preposition) || (preposition === 'from' && verb === 'hang');
    if (isAt || NEAR.has(preposition)) {
      const how = isAt ? 'in' : 'near';
      // "Is rich in iron" places nothing, but "is common in gardens" does.
      const isPlacing =
        !clause.copular || head === clause.predicate || isGenus || view.tokens[clause.predicate].lemma === 'common';
      if (STAYING_VERBS.has(verb) && !passive && isPlacing && view.heads(clause, 'object').length === 0)
        addPlace(view, things('subject'), head, `stays ${how}`, negated);
      else if (KEEPING_VERBS.has(verb)) addPlace(view, things('object'), head, `kept ${how}`, negated);
      else if (PUTTING_VERBS.has(verb)) addPlace(view, things('object'), head, `put ${how}`, negated);
      else if (!negated && !clause.copular && view.is(view.noun(head), 'place'))
        addPlace(
          view,
          things(passive ? 'object' : 'subject').filter(({ register }) => register === 'titled'),
          head,
          `acts ${how}`,
        );
    } else if (negated) continue;
    else if (INTO.has(preposition) && (PUTTING_VERBS.has(verb) || verb === 'go'))
      addPlace(view, things(verb === 'go' ? 'subject' : 'object'), head, 'put in');
    else if (TAKING_VERBS.has(verb) && /^(from|out of)$/.test(preposition))
      addPlace(view, things('object'), head, 'taken from');
  }
  if (negated || passive) return;
  // "It comes in a bottle, which stands in the shower".
  const topic = view.section.thing;
  const isPacked =
    topic &&
    view.tokens[clause.predicate].deprel === 'acl:relcl' &&
    PACKAGES.has(view.tokens[view.tokens[clause.predicate].head].lemma);
  for (const { head, preposition } of isPacked && STAYING_VERBS.has(verb) ? obliquesOf(view, clause) : [])
    if (topic && AT.has(preposition)) addPlace(view, [{ ...topic, register: 'titled' }], head, 'package in');
  if (verb === 'inhabit')
    for (const head of view.heads(clause, 'object')) addPlace(view, things('subject'), head, 'stays in');
  // "Most kitchens have one", "a fridge holds milk".
  for (const head of verb === 'have' || HOLDING_VERBS.has(verb) ? view.heads(clause, 'subject') : []) {
    const place = view.holder(clause, head);
    if (!place || !view.is(place, 'site') || !isGeneral(place.register)) continue;
    const held = things('object').filter(({ register }) => verb !== 'have' || register === 'titled');
    for (const thing of held)
      view.say(thing, place, { list: 'atLocation', rule: verb === 'have' ? 'place has' : 'place holds' });
  }
}

/** "A colander is a kitchen bowl". */
function placeInGenus(view: SentenceView, index: number): void {
  const { head, lemma } = view.tokens[index];
  const room = view.isStandIn(head) && view.lexicon.has(lemma, 'n') ? namedThing(view.lexicon, lemma) : undefined;
  if (view.is(room, 'place', 0.6)) view.say(view.described(head), room, { list: 'atLocation', rule: 'room of kind' });
}

/** "The best place for a mop is the closet", "the shed is where rakes are kept". */
function namedPlace(view: SentenceView, clause: Clause): void {
  const { tokens, tree } = view;
  if (!clause.copular || clause.negated || clause.tense !== 'present') return;
  const [subject] = view.heads(clause, 'subject');
  const [named, place] = tokens[subject]?.lemma === 'place' ? [subject, clause.predicate] : [clause.predicate, subject];
  if (place === undefined || !/^(place|home)$/.test(tokens[named].lemma)) return;
  const owners = tree.dependents[named].filter((word) => /^(for|to)$/.test(tree.marking(word, 'case')));
  const stored = view.clauses.filter(
    ({ predicate, verb }) => tokens[predicate].head === named && KEEPING_VERBS.has(verb),
  );
  const heads = [
    ...owners.flatMap((word) => view.withConjuncts(word)),
    ...stored.flatMap((other) => view.heads(other, 'object')),
  ];
  const things = heads
    .flatMap((head) => view.noun(head) ?? [])
    .map((noun): Holder => ({ ...noun, register: 'generic' }));
  addPlace(view, things, place, 'kept in');
}

export function readPlaces(view: SentenceView): void {
  view.tokens.forEach(({ deprel }, index) => {
    if (deprel === 'nmod') placeOfNoun(view, index);
    else if (deprel === 'compound') placeInGenus(view, index);
  });
  for (const clause of view.clauses) if (!clause.context) namedPlace(view, clause);
  for (const clause of view.clauses)
    if (!clause.context || (clause.modal !== '' && view.isHabitual(clause))) placesInClause(view, clause);
}
