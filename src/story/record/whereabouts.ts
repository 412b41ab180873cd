// Where the story last says, in so many words, that a thing is, or who has it.
import { maxBy, wordSet } from '../../core/collections.js';
import { isActor, isFixed } from '../knowledge/world.js';
import { DIRECTION, LOCATION, SOURCE } from '../reading/binding.js';
import type { Matcher } from './matching.js';
import { nameOf, namesAt, phraseWords, textOf } from './phrases.js';
import type { Query, Term } from './query.js';
import type { StoryRecord, Told } from './record.js';
import { type Part, partsWith } from './statement.js';
import { SAME } from './words.js';

export interface Placement {
  told: Told;
  /** Where it is. Undefined if somebody has it, or if it has left its place for one that is not named. */
  place?: Part;
  /** The name of whoever has it. */
  holder?: string;
}

const PATH =
  /^(through|across|along|around|round|over|down|up|towards?|outside|between|above|below|against|past|out to|in front of|on top of)$/;
/** These say all that a bare place would. */
const PLAIN = /^(in|on|at|to|into|onto|inside|from|upon|out of|within|off)$/;
const HOLDING = wordSet(
  'have keep hold wear fetch take grab get buy borrow steal collect receive carry pick pocket catch win',
);
const PARTING = wordSet('give hand pass lend sell pay send return throw leave bring offer present post deliver buy');
/** What is done to a thing with these does not say where it is. */
const DISTANT = /^verb\.(cognition|communication|emotion|stative)$/;
/** A pronoun may mean the thing, though it was first taken for another. */
const MIN_LIKENESS = 0.68;

export const isPlacing = (preposition: string): boolean =>
  LOCATION.test(preposition) || DIRECTION.test(preposition) || PATH.test(preposition);

/** "Kitchen", but "under the bed". */
export function placeNames(record: StoryRecord, { line }: Told, { head, preposition }: Part): string[] {
  if (!isPlacing(preposition) || PLAIN.test(preposition) || line.tokens[head].upos === 'PRON')
    return namesAt(record, line, head);
  const articles = line.tree.dependents[head].filter((word) => /^(det|nmod:poss)$/.test(line.tokens[word].deprel));
  return [`${preposition} ${textOf(line, [...phraseWords(line, head), ...articles])}`];
}

/** Whether a phrase names somewhere to be, and not a time, an amount or an idea. */
export function namesPlace(record: StoryRecord, { line }: Told, { head }: Part): boolean {
  const { upos, ner, lemma } = line.tokens[head];
  const [entity] = record.entitiesAt(line, head);
  if (upos === 'NUM' || upos === 'ADJ' || ner.endsWith('TIME') || /^(way|time|end|start|beginning|moment)$/.test(lemma))
    return false;
  const inner = line.tree.children(head, 'nmod').flatMap((word) => record.entitiesAt(line, word));
  return (
    entity?.sort !== 'abstract' ||
    inner.some(({ sort }) => sort !== 'abstract') ||
    record.thesaurus.mayBeConcrete(lemma)
  );
}

function isDistant({ thesaurus: { lexicon } }: StoryRecord, { clause: { verb } }: Told): boolean {
  const [sense = -1] = lexicon.senses(verb, 'v');
  return sense >= 0 && DISTANT.test(lexicon.lexname(sense)) && !HOLDING.has(verb) && verb !== 'be';
}

function placementBy(record: StoryRecord, told: Told, theme: Part): Placement | undefined {
  const { line, clause } = told;
  const entityOf = ({ head }: Part) => record.entitiesAt(line, head)[0];
  const isPerson = (part: Part): boolean => entityOf(part)?.sort === 'person';
  const [thing] = record.entitiesAt(line, theme.head);
  const isHandled = theme.role === 'object';
  const recipient = told.parts.find(
    (part) => (part.role === 'indirect' || part.preposition === 'to') && isPerson(part),
  );
  if (isHandled && recipient && PARTING.has(clause.verb)) return { told, holder: nameOf(entityOf(recipient)) };
  if (isHandled && isDistant(record, told)) return undefined;
  const places = partsWith(told, 'oblique').filter(
    (part) =>
      isPlacing(part.preposition) &&
      !isPerson(part) &&
      entityOf(part) !== thing &&
      namesPlace(record, told, part) &&
      (isHandled
        ? part.head > Math.min(theme.head, clause.predicate)
        : !part.attached || part.head > clause.predicate) &&
      // Who handles a thing is not in the drawer that it goes into.
      (isHandled || partsWith(told, 'object').length === 0 || (entityOf(part) && isFixed(entityOf(part)))),
  );
  const place = places.find(({ preposition }) => DIRECTION.test(preposition)) ?? places[0];
  const [doer] = record.entitiesAs(told, 'subject');
  const takes =
    isHandled &&
    doer &&
    isActor(doer) &&
    !/^(someone|speaker)$/.test(doer.name) &&
    HOLDING.has(clause.verb) &&
    !(thing && isActor(thing));
  if (place && (!takes || DIRECTION.test(place.preposition) || /^(keep|have)$/.test(clause.verb)))
    return { told, place };
  if (takes) return { told, holder: nameOf(doer) };
  const isReturned =
    isHandled &&
    (clause.verb === 'return' || (PARTING.has(clause.verb) && line.tree.hasWord(clause.predicate, wordSet('back'))));
  if (isReturned) return { told, holder: thing?.owner && thing.owner !== doer ? nameOf(thing.owner) : undefined };
  const isMoved =
    told.parts.some(({ preposition }) => SOURCE.test(preposition)) &&
    (isHandled || partsWith(told, 'object').length === 0);
  return isMoved ? { told } : undefined;
}

/** Every clause that places what a term names, in order of time. */
export function placementsOf(matcher: Matcher, term: Term): Placement[] {
  const { record } = matcher;
  return record.told
    .filter(({ standing, clause }) => /^(told|reported)$/.test(standing) && !clause.negated)
    .flatMap((told) => {
      const themes = partsWith(told, 'object', 'subject').filter(
        ({ head }) => matcher.likenessAt(term, told, head) >= MIN_LIKENESS,
      );
      const theme = maxBy(themes, ({ head }) => matcher.likenessAt(term, told, head));
      // "A willow by the river".
      const place = told.parts.find(
        (part) =>
          part.attached &&
          LOCATION.test(part.preposition) &&
          namesPlace(record, told, part) &&
          matcher.likenessAt(term, told, told.line.tokens[part.head].head) >= SAME,
      );
      return (theme && placementBy(record, told, theme)) ?? (place && !isDistant(record, told) ? { told, place } : []);
    })
    .sort((a, b) => a.told.moment - b.told.moment);
}

/** The word for the thing whose place or holder a question is about, if it is about one. */
export function thingPlaced({ asks, main, terms, sought, negated }: Query): Term | undefined {
  const { verb, copular } = main.clause;
  const term = (role: string): Term | undefined => terms.findLast((each) => each.role === role && !each.isOpen);
  if (negated) return undefined;
  if (verb === 'have' && (asks === 'whether' || (asks === 'who' && sought?.role === 'subject'))) return term('object');
  const isLocative = main.parts.some(({ preposition }) => LOCATION.test(preposition));
  return (copular || verb === 'be') && isLocative && (asks === 'where' || asks === 'whether')
    ? term('subject')
    : undefined;
}
