/** The questions that no search for a term answers: whether, which of two, how many, how long, how big, and what is. */
import type { Token } from '../../language/sentence.js';
import { spellNumber } from '../../lexicon/quantities.js';
import type { StoredFact } from '../../store/store.js';
import { activityById } from '../activities/activity.js';
import { ACTIVITY_LISTS } from '../activities/frame.js';
import type { Kb } from '../kb.js';
import { classesOf, kindPremises } from '../kinds.js';
import { compare } from '../things/compare.js';
import { levelOf } from '../things/magnitudes.js';
import { countOf, durationFor, poleNamed } from './amounts.js';
import { activitiesFor } from './around.js';
import { judgeReading } from './judge.js';
import type { Reading } from './reading.js';
import { type Cue, coverage, cuesOf, leavesOf, wordOf } from './words.js';

/** An answer, and the facts behind it. */
export interface Found {
  answer: string;
  facts: StoredFact[];
}

type Answerer = (kb: Kb, reading: Reading, cues: Cue[]) => Found[] | undefined;

const nounsIn = (cues: readonly Cue[]): Cue['word'][] => cues.map(({ word }) => word).filter(({ pos }) => pos === 'n');

/** "Which is heavier, a brick or a feather?" */
const whichOfTwo: Answerer = (kb, { asked }) => {
  const or = asked.findIndex(({ lemma }) => lemma === 'or');
  const pole = or < 0 ? undefined : poleNamed(kb, asked);
  if (!pole) return undefined;
  const named = (tokens: Token[]) =>
    nounsIn(
      cuesOf(
        kb,
        tokens
          .filter((token) => token !== pole.token)
          .map((token) => ({ ...token, upos: token.upos === 'VERB' && token.deprel !== 'amod' ? 'NOUN' : token.upos })),
      ),
    );
  const [a, b] = [named(asked.slice(0, or)).at(-1), named(asked.slice(or + 1))[0]];
  if (!a || !b) return undefined;
  const { verdict, because } = compare(kb, a.name, b.name, pole.dimension);
  return verdict === 'UNKNOWN' ? [] : [{ answer: ((verdict === 'MORE') === pole.more ? a : b).name, facts: because }];
};

/** A question that opens with an auxiliary is a statement to judge. */
const whether: Answerer = (kb, reading) => {
  if (reading.asks !== 'whether') return undefined;
  if (reading.asked[0]?.upos !== 'AUX' && !/^(do|have) /.test(reading.lemmas)) return undefined;
  const { verdict, because } = judgeReading(kb, reading);
  return verdict === 'UNKNOWN' ? [] : [{ answer: verdict === 'LIKELY' ? 'yes' : 'no', facts: because }];
};

const howMany: Answerer = (kb, { asks, focus }, cues) => {
  if (asks !== 'how many' || focus.length === 0) return undefined;
  const part = wordOf(kb, focus.at(-1) ?? '', 'n');
  const [count] = nounsIn(cues).flatMap((whole) =>
    whole.forms.has(part.name) ? [] : (countOf(kb, part, whole) ?? []),
  );
  if (!count) return [];
  const number = `${count.isLeast ? 'at least ' : ''}${spellNumber(count.number)}`;
  return [{ answer: number, facts: count.facts }];
};

/** "How heavy is a brick?" and "How much does a cat weigh?" */
const howBig: Answerer = (kb, { asks, asked, lemmas }, cues) => {
  const isMeasure = asks === 'degree' || /^how long be |^how much .* weigh$/.test(lemmas);
  const dimension = /weigh$/.test(lemmas) ? 'weight' : isMeasure ? poleNamed(kb, asked)?.dimension : undefined;
  if (!isMeasure || !dimension) return undefined;
  const { concept } = nounsIn(cues).at(-1) ?? {};
  const scales = /^(length|height)$/.test(dimension) ? [dimension, 'size'] : [dimension];
  const facts = scales.map((scale) => (concept && levelOf(kb, concept, scale)?.stated) || []).find((some) => some[0]);
  return facts ? [{ answer: facts[0].object.name, facts }] : asks === 'how long' ? undefined : [];
};

const howLong: Answerer = (kb, { lemmas, tokens }) => {
  if (!/^how (long|much time|many (minute|hour|second)s? do .*take)\b/.test(lemmas)) return undefined;
  const duration = durationFor(kb, tokens);
  return duration ? [{ answer: duration.text, facts: [duration.fact] }] : [];
};

/** "How do you make tea?" is answered by a plan, in its order. */
const howTo: Answerer = (kb, { asks }, cues) => {
  const [activity] = asks === 'how' ? activitiesFor(kb, cues).flatMap((id) => activityById(kb, id) ?? []) : [];
  const plan = activity && coverage(cues, leavesOf(activity)) > 0.85 ? ACTIVITY_LISTS.plan(kb, activity) : [];
  return plan.length > 2 ? plan.map(({ name, fact }) => ({ answer: name, facts: [fact] })) : undefined;
};

/** "What is a ladle?" */
const whatIs: Answerer = (kb, { lemmas }, cues) => {
  const { concept, name } = cues.length === 1 ? cues[0].word : { concept: null, name: '' };
  if (!concept || !new RegExp(`^what be (an? )?(\\w+ ){${name.split(' ').length}}$`).test(`${lemmas} `))
    return undefined;
  return classesOf(kb, concept)
    .slice(0, 1)
    .map((kind) => ({ answer: kb.lexicon.lemmas(kind)[0], facts: kindPremises(kb, concept, kind) }));
};

/** Undefined if the question is of none of these forms. */
export const exactAnswer: Answerer = (...given) => {
  for (const answerer of [whichOfTwo, whether, howBig, howLong, howMany, howTo, whatIs]) {
    const found = answerer(...given);
    if (found) return found;
  }
  return undefined;
};
