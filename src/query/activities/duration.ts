import { topK } from '../../core/collections.js';
import { FLOOR, inferFrom } from '../../core/fact.js';
import { middleOf, type QuantityForm, quantityTerm, termOf } from '../../core/term.js';
import { dot, vectorOfName } from '../../lexicon/affinity.js';
import type { StoredFact } from '../../store/store.js';
import { objectsOf } from '../entries.js';
import { inferEntry, remembered } from '../inference.js';
import type { Kb } from '../kb.js';
import { type Activity, partsOf } from './activity.js';
import { expectedDuration } from './expected-duration.js';
import { modelsOf } from './models.js';
import { perVerb } from './verbs.js';

/** How long an activity takes, in seconds. */
export interface Duration {
  /** The middle of the range. */
  seconds: number;
  low: number;
  high: number;
  /** "10 to 30 minutes". */
  text: string;
  fact: StoredFact;
}

const MAX_PREMISES = 3;
/** In log-odds, for each unit of cosine between two objects. */
const LIKENESS = 4;
/** A precedent counts only if it is within this factor of what the activity's words lead one to expect. */
const PLAUSIBLE = 2.5;

const rangeOf = ({ object }: StoredFact): QuantityForm => object.form as QuantityForm;
const statedFor = (kb: Kb, id: string): StoredFact[] =>
  objectsOf(kb, id, ['hasDuration'])
    .slice(0, 1)
    .map(({ fact }) => fact);

/** The verb, and then those of its meaning and its class. */
function likeVerbs({ lexicon }: Kb, verb: string): string[] {
  const senses = lexicon.senses(verb, 'v').slice(0, 2);
  const kindred = senses.flatMap((synset) => [synset, ...lexicon.related(synset, 'hypernym')]);
  return [...new Set([verb, ...kindred.flatMap((synset) => lexicon.lemmas(synset))])];
}

/** What two activities of one verb are compared by. */
function traitsOf(kb: Kb, activity: Activity): { link: string; vector: Float32Array } {
  const { link, object, oblique } = partsOf(kb, activity);
  return { link, vector: vectorOfName(`${object} ${oblique ?? ''}`) };
}

const timedOf = perVerb((kb, activities) =>
  activities.flatMap((activity) =>
    statedFor(kb, activity.id).map((fact) => ({ fact, seconds: middleOf(rangeOf(fact)), ...traitsOf(kb, activity) })),
  ),
);

/** The stated durations of the most like activities. "Go into store" is as short as "go into room", unlike "go to zoo". */
function precedentsOf(kb: Kb, activity: Activity): StoredFact[] {
  const parts = partsOf(kb, activity);
  const own = traitsOf(kb, activity);
  const expected = expectedDuration(kb.lexicon, parts);
  for (const verb of likeVerbs(kb, parts.verb)) {
    const found = timedOf(kb, verb).flatMap(({ fact, seconds, link, vector }) => {
      const gap = Math.abs(Math.log(seconds / expected));
      if (gap > Math.log(PLAUSIBLE)) return [];
      return { fact, weight: LIKENESS * dot(own.vector, vector) + Number(link === own.link) - gap };
    });
    if (found.length > 0) return topK(found, MAX_PREMISES, ({ weight }) => weight).map(({ fact }) => fact);
  }
  return [];
}

function byAnalogy(kb: Kb, activity: Activity): StoredFact | undefined {
  const premises = precedentsOf(kb, activity);
  if (premises.length === 0) return undefined;
  const seconds = premises.map((fact) => middleOf(rangeOf(fact)));
  const object = quantityTerm(Math.min(...seconds), Math.max(...seconds), 's');
  return inferFrom(premises, { subject: termOf(activity), relation: 'hasDuration', object, score: FLOOR });
}

function inferred(kb: Kb, activity: Activity): StoredFact | undefined {
  const [same] = modelsOf(kb, activity).filter(({ id, isSame }) => isSame && statedFor(kb, id).length > 0);
  const lent = same && inferEntry(kb, activity, statedFor(kb, same.id)[0], same);
  return lent ? lent.fact : byAnalogy(kb, activity);
}

const known = remembered('duration', (kb, activity: Activity): Duration[] => {
  const fact = statedFor(kb, activity.id)[0] ?? inferred(kb, activity);
  if (!fact || (fact.origin === 'inferred' && kb.store.table('retracted', fact.id))) return [];
  const { low, high } = rangeOf(fact);
  return [{ seconds: Math.round(middleOf({ low, high })) || high, low, high, text: fact.object.name, fact }];
});

/** As it is stated, or else as like activities have it. */
export const durationOf = (kb: Kb, activity: Activity): Duration | null => known(kb, activity)[0] ?? null;
