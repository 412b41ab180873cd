/** Scales, counts and durations, as both questions and statements speak of them. */
import { maxBy, wordSet } from '../../core/collections.js';
import type { Token } from '../../language/sentence.js';
import { type Pole, seededPole } from '../../lexicon/dimensions.js';
import { numberOf } from '../../lexicon/quantities.js';
import type { StoredFact } from '../../store/store.js';
import { activityById, resolveActivity } from '../activities/activity.js';
import { type Duration, durationOf } from '../activities/duration.js';
import type { Kb } from '../kb.js';
import { classesOf, kindPremises } from '../kinds.js';
import { CONCEPT_LISTS } from '../things/lists.js';
import { activitiesFor } from './around.js';
import { coverage, cuesOf, LIKENESS, leavesOf, type Word } from './words.js';

/** "Weighs more" and "costs less". */
const MEASURING_VERBS = new Map(Object.entries({ weigh: 'weight', cost: 'price', hold: 'size', move: 'speed' }));
const TIMING = wordSet(
  'take last long time need spend much many few several second minute hour day week month year less more',
);
const CLASS_STEPS = 4;

/** The scale that a sentence's adjective or measuring verb names, and the word that names it. */
export function poleNamed({ lexicon }: Kb, tokens: readonly Token[]): (Pole & { token: Token }) | undefined {
  const isLess = tokens.some(({ form }) => /^(less|least)$/i.test(form));
  const poles = tokens.flatMap((token, at) => {
    const form = token.form.toLowerCase();
    const before = tokens[at - 1]?.form.toLowerCase() ?? '';
    const isGraded = /^(more|less|most|least|how)$/.test(before) || (/(er|est)$/.test(form) && !/^an?$/.test(before));
    const adjectives = isGraded ? lexicon.baseForms(form, 'a') : [];
    const senses = adjectives.flatMap((adjective) => lexicon.senses(adjective, 'a').slice(0, 3));
    const [pole] = senses.flatMap((sense) => seededPole(lexicon, sense) ?? []);
    return pole ? { ...pole, more: pole.more !== isLess, token } : [];
  });
  const token = tokens.find(({ lemma }) => MEASURING_VERBS.has(lemma));
  return poles[0] ?? (token && { dimension: MEASURING_VERBS.get(token.lemma) as string, more: !isLess, token });
}

export interface Count {
  number: number;
  isLeast: boolean;
  facts: StoredFact[];
}

/** How many of a part a whole has: as a fact says, or else as WordNet defines the whole or a class of it. */
export function countOf(kb: Kb, part: Word, { concept, name }: Word): Count | undefined {
  const { lexicon } = kb;
  if (!concept) return undefined;
  for (const entry of CONCEPT_LISTS.parts(kb, concept)) {
    const { cardinality = '' } = entry.fact;
    if (part.likeness(entry) >= LIKENESS.synonym && /^\d/.test(cardinality))
      return { number: Number.parseInt(cardinality, 10), isLeast: cardinality.endsWith('+'), facts: [entry.fact] };
  }
  const classes = classesOf(kb, concept).slice(0, CLASS_STEPS);
  if (classes.length === 0) return undefined;
  const own = [concept.synset, ...lexicon.senses(name, 'n').slice(0, 2)].filter((synset) => synset >= 0);
  for (const synset of [...own, ...classes]) {
    const words = [lexicon.gloss(synset), ...lexicon.lemmas(synset)]
      .join(' , , ')
      .toLowerCase()
      .split(/[ ;()]+|(?<=\d)-|(?=,)/);
    const counted = words.flatMap((word, at) =>
      lexicon.baseForms(word, 'n').includes(part.name) && (word !== part.name || /^\d/.test(words[at - 1] ?? ''))
        ? words.slice(Math.max(0, at - 2), at).flatMap((before) => numberOf(before) ?? [])
        : [],
    );
    // A dozen is twelve of anything.
    const named = own.includes(synset) && lexicon.lexname(synset) === 'noun.quantity' ? lexicon.lemmas(synset) : [];
    const [number] = [...counted, ...named.flatMap((lemma) => numberOf(lemma) ?? [])];
    const defined = { id: lexicon.id(synset), name: own.includes(synset) ? name : lexicon.lemmas(synset)[0] };
    const [parent] = lexicon.ancestors(synset);
    if (number !== undefined && parent !== undefined)
      return { number, isLeast: false, facts: kindPremises(kb, defined, parent) };
  }
  return undefined;
}

/** How long the activity takes that a sentence about time speaks of. */
export function durationFor(kb: Kb, tokens: readonly Token[]): Duration | null {
  const cues = cuesOf(kb, tokens, TIMING);
  const named = cues.map(({ word }) => word.name).join(' ');
  const activities = [resolveActivity(kb, named), ...activitiesFor(kb, cues).map((id) => activityById(kb, id))];
  const timed = activities.flatMap((activity) => {
    const said = activity ? coverage(cues, leavesOf(activity)) : 0;
    const duration = activity && said > 0.55 ? durationOf(kb, activity) : null;
    if (!activity || !duration) return [];
    const extra = leavesOf(activity).filter((leaf) => cues.every(({ word }) => word.likeness(leaf) < LIKENESS.kind));
    const isAside = extra.some(({ name }) => !/^(take|have|go|make|do|watch|play)$/.test(name));
    return { duration, merit: said - (duration.fact.origin === 'inferred' ? 0.25 : 0) - (isAside ? 0.3 : 0) };
  });
  return maxBy(timed, ({ merit }) => merit)?.duration ?? null;
}
