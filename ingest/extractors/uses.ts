/** What things are for, and what they can do. */
import { wordSet } from '../../src/core/collections.js';
import type { Clause } from '../../src/language/clause.js';
import type { Holder } from '../mining/claims.js';
import { isGeneral } from '../mining/cues.js';
import { eventsOf, gerundAt, misreadPurpose } from '../mining/events.js';
import type { ActivityMention } from '../mining/mentions.js';
import type { SentenceView } from '../mining/sentence-view.js';
import { statedAim } from './goals.js';

const PURPOSE_MARKERS = new Set(['to', 'for', 'in order to', 'so as to']);
const INTENDING_VERBS = wordSet('use design intend employ make build mean need serve wear carry');
const ENABLING_VERBS = wordSet('let allow help enable');
/** What a thing is for may be simply what is done to it: a hat is worn, and an apple eaten. */
const ENJOYING_VERBS = wordSet('wear eat drink play ride read drive');
/** These tell where a thing is, what it is like or how big, and are no deed. */
const DESCRIBING_VERBS = wordSet(
  'have use weigh measure live stand lie sit hang rest look feel taste smell sound come go stay reach end belong fit run turn take get',
);
const THERE = wordSet('there');
const BY_MEANS = wordSet('with on in into through from at onto under');

/** A tool's use also tells what the activity is done with. */
function addUse(
  view: SentenceView,
  things: readonly Holder[],
  uses: readonly ActivityMention[],
  rule: string,
  negated = false,
): void {
  for (const thing of things.filter(
    (item) => view.is(item, 'concrete') && (rule === 'used to' || !view.is(item, 'person')),
  )) {
    for (const use of uses) {
      view.say(thing, use, { list: 'usedFor', rule, negated });
      if (negated || !isGeneral(thing.register) || use.parts.object === thing.word) continue;
      const list = view.is(thing, 'building', 0.5)
        ? 'hasLocation'
        : view.is(thing, 'instrument')
          ? 'hasInstrument'
          : undefined;
      if (list && rule !== 'is enjoyed')
        view.say({ ...use, register: thing.register }, thing, { list, rule: `its use: ${rule}` });
    }
  }
}

/** What a clause tells of, with the thing itself left out of the name: "sit", for "people sit on it". */
function usesIn(view: SentenceView, clause: Clause, things: readonly Holder[]): ActivityMention[] {
  if (clause.passive && view.heads(clause, 'object').length === 0) return [];
  const isItself = (head: number): boolean => things.some(({ word }) => word === (view.described(head)?.word ?? ''));
  // In "read, drive and recognize faces" the faces are only recognized.
  const isBorrowed = (head: number): boolean =>
    clause.arguments.some((argument) => argument.head === head && argument.understood && head > clause.predicate + 3);
  const events = eventsOf(view, clause, (head) => isItself(head) || isBorrowed(head));
  return events.length > 1 && events.at(-1)?.parts.object === '' ? events.slice(-1) : events;
}

/** "Is used to cut", "a tool for cutting", "people carry an umbrella to keep dry". */
function readPurpose(view: SentenceView, clause: Clause): void {
  const marked = view.firstConjunct(clause);
  const { head, deprel } = view.tokens[marked.predicate];
  const marker = marked.marker === 'in' && view.tokens[head]?.lemma === 'use' ? 'for' : marked.marker;
  if (clause.negated || !PURPOSE_MARKERS.has(marker)) return;
  const add = (things: (Holder | undefined)[], rule: string, negated = false): void => {
    const found = things.filter((thing) => thing !== undefined);
    addUse(view, found, usesIn(view, clause, found), rule, negated);
  };
  // "The job of a fuse is to protect the wiring".
  const stated = [marked, view.hostOf(marked.predicate)]
    .map((other) => other && statedAim(view, other))
    .find((aim) => aim?.aim === marked);
  if (stated) {
    const owner = stated.owner < 0 ? undefined : view.described(stated.owner);
    if (owner) add([{ ...owner, register: view.isTopic(stated.owner) ? 'titled' : 'generic' }], 'is for');
    return;
  }
  // "A hammer is for driving nails".
  if (
    view.tree.child(marked.predicate, 'cop') >= 0 ||
    view.tokens[view.tree.child(marked.predicate, 'aux')]?.lemma === 'be'
  ) {
    if (!marked.context)
      add(
        view.tree
          .children(marked.predicate, 'nsubj')
          .map((word) => view.described(word))
          .map((thing) => thing && { ...thing, register: thing.register === 'topic' ? 'titled' : 'generic' }),
        'is for',
      );
    return;
  }
  if (head < 0) return;
  const parent = view.hostOf(marked.predicate);
  const host = parent?.predicate ?? -1;
  if (view.headword && (parent?.verb === 'use' || marker === 'for')) add([view.headword], 'used to');
  else if (parent?.context && !view.isHabitual(parent)) return;
  else if (parent && INTENDING_VERBS.has(parent.verb) && (parent.passive || /^(use|need)$/.test(parent.verb)))
    add(view.holders(parent, 'object'), parent.verb === 'need' ? 'needed to' : 'used to', parent.negated);
  else if (parent?.negated) return;
  else if (parent?.verb === 'serve' || (parent?.verb === 'come' && view.tokens.some(({ lemma }) => lemma === 'handy')))
    add(view.holders(parent, 'subject'), 'is for');
  else if (view.isStandIn(head) || (parent && view.isStandIn(parent.predicate) && marker === 'for'))
    add([view.described(view.isStandIn(head) ? head : host)], 'kind for');
  else if (parent?.copular) {
    if (marker === 'for' && view.tokens[host].upos === 'ADJ') add(view.holders(parent, 'subject'), 'good for');
  } else if (deprel === 'acl' && marker === 'for' && view.exists(head)) add([view.described(head)], 'noun for');
  else if (parent && !clause.passive && view.isHabitual(parent) && !view.section.task)
    add(
      view.holders(parent, 'object').filter(({ register }) => isGeneral(register)),
      'purpose of handling',
    );
}

/** "Used for drinking" and "a cupboard for clothes", where the purpose is a noun's phrase. */
function readPurposeNoun(view: SentenceView, index: number): void {
  const { tokens, tree } = view;
  const misread = misreadPurpose(view, index);
  const host = misread && view.hostOf(index);
  if (misread && host && !host.negated && view.isHabitual(host) && !view.section.task)
    addUse(
      view,
      view.holders(host, 'object').filter(({ register }) => register === 'titled' || host.verb === 'use'),
      [misread],
      'misread purpose',
    );
  if (tree.marking(index, 'case') !== 'for') return;
  const { head } = tokens[index];
  const clause = view.clauseAt(index) ?? view.clauseAt(head);
  const isUsed = clause?.verb === 'use' || (clause?.predicate === index && clause.copular);
  if (clause?.context || clause?.negated) return;
  const things = isUsed
    ? view.holders(clause, clause.copular ? 'subject' : 'object')
    : view.isStandIn(head)
      ? [view.described(head) as Holder]
      : [];
  for (const word of view.withConjuncts(index)) {
    const use = gerundAt(view, word);
    const noun = view.noun(word);
    if (use) addUse(view, things, [use], isUsed ? 'used to' : 'kind for');
    else if (!view.is(noun, 'living') && !view.is(noun, 'period'))
      for (const thing of things) view.say(thing, noun, { list: 'usedFor', rule: 'for noun' });
  }
}

/** "It holds a lamp", "it lets people walk", "birds can fly". What a made thing does to another is what it is for. */
function readDeed(view: SentenceView, clause: Clause): void {
  const marked = view.firstConjunct(clause);
  if (clause.passive || clause.copular || !/^(|can|will)$/.test(clause.modal) || marked.marker !== '') return;
  const doers = view
    .holders(clause, 'subject')
    .filter((thing) => view.is(thing, 'concrete') && thing.register !== 'caption');
  const made = doers.filter((thing) => !view.is(thing, 'living'));
  if (ENABLING_VERBS.has(clause.verb) && !clause.negated) {
    const [inner] = view.heads(clause, 'clause');
    for (const enabled of view.clauses.filter((other) => view.firstConjunct(other).predicate === inner))
      addUse(view, made, usesIn(view, enabled, made), 'lets');
    return;
  }
  const hasObject = view.heads(clause, 'object').length > 0;
  if (
    DESCRIBING_VERBS.has(clause.verb) &&
    !(clause.modal === 'can' || (/^(run|turn|take)$/.test(clause.verb) && (hasObject || made.length === 0)))
  )
    return;
  // "Cannot fly in space" does not deny flying.
  if (clause.negated && clause.arguments.some(({ role }) => role === 'oblique' || role === 'complement')) return;
  for (const thing of doers.filter(({ register }) => register !== 'passing')) {
    const deeds = usesIn(view, clause, [thing]);
    const isFunction = hasObject && !clause.negated && made.includes(thing);
    if (isFunction) addUse(view, [thing], deeds, clause.modal === 'can' ? 'can do' : 'does');
    for (const deed of isFunction && clause.modal === '' ? [] : deeds) {
      view.say(thing, deed, {
        list: 'capableOf',
        rule: clause.modal === 'can' ? 'can' : view.section.task ? 'does in task' : 'does',
        negated: clause.negated,
      });
    }
  }
}

/** "People cut bread with it", "you sit on a stool", "it is eaten raw". */
function readHandling(view: SentenceView, clause: Clause): void {
  if (clause.negated || clause.copular) return;
  const isByPeople =
    clause.passive || clause.imperative || view.heads(clause, 'subject').some((head) => view.isPerson(head));
  if (!isByPeople) return;
  // "Workers gather there to discuss plans".
  const { thing: topic } = view.section;
  if (
    topic &&
    view.is(topic, 'site') &&
    view.tree.hasWord(clause.predicate, THERE) &&
    view.tree.child(clause.predicate, 'expl') < 0
  ) {
    const purposes = view.clauses.filter(
      (other) => view.firstConjunct(other).marker === 'to' && other.predicate > clause.predicate,
    );
    const place: Holder[] = [{ ...topic, register: 'titled' }];
    addUse(
      view,
      place,
      (purposes.length > 0 ? purposes : [clause]).flatMap((other) => usesIn(view, other, place)),
      'done there',
    );
  }
  for (const { role, preposition, head } of clause.arguments) {
    const thing = view.holder(clause, head);
    if (!thing) continue;
    if (role === 'object' && thing.register === 'titled' && ENJOYING_VERBS.has(clause.verb))
      addUse(
        view,
        [thing],
        usesIn(view, { ...clause, passive: false }, [thing]).filter(({ parts }) => !parts.link),
        'is enjoyed',
      );
    const isMeans =
      preposition === 'with' ? view.is(thing, 'instrument') : BY_MEANS.has(preposition) && thing.register === 'titled';
    if (role !== 'oblique' || !isMeans || (clause.passive && (thing.register !== 'titled' || clause.tense === 'none')))
      continue;
    const uses = usesIn(view, clause, [thing]);
    // The roles' own extractor has already found the instrument.
    for (const use of uses)
      view.say(thing, use, { list: 'usedFor', rule: preposition === 'with' ? 'done with' : 'done at' });
  }
}

export function readUses(view: SentenceView): void {
  for (const clause of view.clauses) {
    readPurpose(view, clause);
    if (clause.context) continue;
    readDeed(view, clause);
    readHandling(view, clause);
  }
  view.tokens.forEach(({ upos }, index) => {
    if (upos === 'NOUN') readPurposeNoun(view, index);
  });
}
