// Whether an event that is asked about is one that was told.
import { wordSet } from '../../core/collections.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { type Act, type Entity, isActor, type Literal } from './world.js';

/** These say no more than their effects do. "Fly" and "steal" also say how. */
const PLAIN = wordSet(
  'go come move travel arrive reach visit enter leave exit board get receive obtain acquire take pick give hand return put place bring carry remove buy sell lend borrow',
);
/** These are true of their subject whoever made them happen. */
const UNDERGONE = wordSet('get receive obtain acquire buy sell lend borrow');
/** What is got from somebody is that person's doing: they gave it. */
const RECEIVING = wordSet('get receive');
/** Only the likeliest senses of a told verb count, or every verb would be a kind of every other. */
const LIKELY_SENSES = 2;

const stem = ({ verb }: Act): string => verb.split(' ')[0];

function standsFor(asked?: Entity, told?: Entity): boolean {
  if (!asked || asked === told) return true;
  return asked.indefinite === true && told !== undefined && (asked.sort === 'person') === (told.sort === 'person');
}

function hasVerb(lexicon: Lexicon, asked: Act, told: Act): boolean {
  if (asked.verb === told.verb || (asked.verb === stem(told) && told.causes.length === 0)) return true;
  const senses = asked.senses.slice(0, LIKELY_SENSES);
  // Opening and closing are both changes of state.
  const agree = asked.causes.every(
    (cause) => cause.relation !== 'is' || told.causes.some((other) => brings(cause, other)),
  );
  return agree && told.senses.slice(0, LIKELY_SENSES).some((sense) => senses.some((kind) => lexicon.isA(sense, kind)));
}

function hasParticipants(asked: Act, told: Act): boolean {
  const all = [told.subject, told.object, told.source, told.goal, ...told.others];
  return (
    (['subject', 'object', 'source', 'goal'] as const).every((role) => standsFor(asked[role], told[role])) &&
    asked.others.every((entity) => all.some((other) => standsFor(entity, other))) &&
    (asked.topic === '' || asked.topic === told.topic)
  );
}

function brings(asked: Literal, told: Literal): boolean {
  const same = asked.relation === told.relation && asked.positive === told.positive && asked.state === told.state;
  return same && standsFor(asked.thing, told.thing) && standsFor(asked.other, told.other);
}

/** Whether an act can be recognised by the change that it makes, even where nobody tells of it. */
export function isPlain(act: Act): boolean {
  const changesState = act.causes.every(({ relation, state }) => relation === 'is' && state !== 'made');
  return act.causes.length > 0 && (PLAIN.has(stem(act)) || changesState) && act.topic === '' && act.others.length === 0;
}

/** Who must have done a plain act for it to be theirs. One who is carried to Paris has gone there all the same. */
export function doerOf(act: Act): Entity | undefined {
  const { subject, causes } = act;
  const isTheme = causes.some(({ thing }) => thing === subject);
  return subject && isActor(subject) && !subject.indefinite && !isTheme && !UNDERGONE.has(stem(act))
    ? subject
    : undefined;
}

/** Whether a told act is a case of the one asked about, by its verb or by its effects. */
export function tellsOf(lexicon: Lexicon, asked: Act, told: Act): boolean {
  if (told.stative) return false;
  if (hasParticipants(asked, told) && hasVerb(lexicon, asked, told)) return true;
  const isSource = told.source !== undefined && standsFor(asked.subject, told.source);
  const doer = isSource && RECEIVING.has(stem(told)) ? told.source : told.subject;
  if (!isPlain(asked) || !standsFor(doerOf(asked), doer)) return false;
  const parties = [told.subject, told.object, told.source, told.goal];
  const hasParties = [asked.subject, asked.source].every((entity) => parties.some((party) => standsFor(entity, party)));
  // A new owner ends the old one's title without a word of it.
  const effects = asked.causes.filter(({ relation, positive }) => positive || !/^(owns|keeps)$/.test(relation));
  const carried =
    asked.object && asked.causes.every(({ thing }) => thing !== asked.object) && !parties.includes(asked.object);
  // "Who gave the ball?" names no receiver, and "he left" no goal. The one who parts with a bought thing is its source.
  const giver = isSource ? told.source : told.subject;
  const parts = (cause: Literal, other: Literal): boolean =>
    cause.relation === 'away' &&
    other.thing === cause.thing &&
    (cause.thing === asked.subject ? other.relation === 'in' : other.other?.sort === 'person' && other.other !== giver);
  // Who flew from Boston left it.
  const leaves = (cause: Literal, other: Literal): boolean =>
    cause.relation === 'in' && !cause.positive && cause.other === told.source && other.thing === cause.thing;
  return (
    hasParties &&
    !carried &&
    effects.every((cause) =>
      told.causes.some((other) => brings(cause, other) || parts(cause, other) || leaves(cause, other)),
    )
  );
}

/** Whether WordNet says that the told act cannot be done without the other: to buy is to pay. */
export function entails(lexicon: Lexicon, asked: Act, told: Act): boolean {
  const entailed = told.senses.slice(0, LIKELY_SENSES).flatMap((sense) => lexicon.related(sense, 'entails'));
  const parties = [told.object, told.source, told.goal, ...told.others];
  return (
    lexicon.senses(asked.verb, 'v').some((sense) => entailed.includes(sense)) &&
    standsFor(asked.subject, told.subject) &&
    [asked.object, asked.goal, ...asked.others].every((entity) => parties.some((party) => standsFor(entity, party)))
  );
}
