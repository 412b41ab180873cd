import { topK } from '../../core/collections.js';
import { FLOOR, inferFrom } from '../../core/fact.js';
import { middleOf, type QuantityForm, quantityTerm, termOf } from '../../core/term.js';
import { dot, vectorOfName } from '../../lexicon/affinity.js';
import { categoriesOf } from '../../lexicon/categories.js';
import type { StoredFact } from '../../store/store.js';
import { objectsOf } from '../entries.js';
import { inferEntry, remembered } from '../inference.js';
import type { Kb } from '../kb.js';
import { synsetOfTerm } from '../kinds.js';
import { type Activity, partsOf } from './activity.js';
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
const MAX_TASKS = 20;
/** In log-odds, for each unit of cosine between two objects. */
const LIKENESS = 4;
/** Most of a task's time goes to one or two of its steps, so a usual one gets less than an even share. */
const STEP_SHARE = 1 / 20;
/** The quantiles of the precedents that bound an inferred range. */
const MIDDLE = { from: 0.25, to: 0.65 };

const rangeOf = ({ object }: StoredFact): QuantityForm => object.form as QuantityForm;
const statedFor = (kb: Kb, id: string): StoredFact[] =>
  objectsOf(kb, id, ['hasDuration'])
    .slice(0, 1)
    .map(({ fact }) => fact);

/** Another activity's duration, with how much it says of this one's. */
interface Precedent {
  fact: StoredFact;
  seconds: number;
  weight: number;
}

const precedent = (fact: StoredFact, weight: number, share = 1): Precedent => ({
  fact,
  weight,
  seconds: share * middleOf(rangeOf(fact)),
});

/** What two activities of one verb are compared by. */
function traitsOf(kb: Kb, activity: Activity) {
  const { link, object, oblique } = partsOf(kb, activity);
  const synset = activity.object && Math.max(0, synsetOfTerm(kb, activity.object));
  const isConcrete = synset !== null && categoriesOf(kb.lexicon).is(synset, 'concrete');
  return { link, hasOblique: Boolean(oblique), isConcrete, vector: vectorOfName(`${object} ${oblique ?? ''}`) };
}

const timedOf = perVerb((kb, activities) =>
  activities.flatMap((activity) =>
    statedFor(kb, activity.id).map((fact) => ({ fact, traits: traitsOf(kb, activity) })),
  ),
);

/** The activities with the same verb, or failing that with a like one. Those with a like object and link count most. */
function byVerb(kb: Kb, activity: Activity): Precedent[] {
  const { lexicon } = kb;
  const parts = partsOf(kb, activity);
  const { link, hasOblique, isConcrete, vector } = traitsOf(kb, activity);
  const timed = (verb: string): Precedent[] =>
    timedOf(kb, verb).map(({ fact, traits }) => {
      const shared =
        2 * Number(traits.link === link) +
        Number(traits.hasOblique === hasOblique) +
        Number(traits.isConcrete === isConcrete);
      return precedent(fact, Math.exp(LIKENESS * dot(vector, traits.vector) + shared));
    });
  const own = timed(parts.verb);
  const kin =
    own.length > 0
      ? []
      : lexicon
          .senses(parts.verb, 'v')
          .slice(0, 2)
          .flatMap((synset) => [synset, ...lexicon.related(synset, 'hypernym')]);
  return own.length > 0 ? own : [...new Set(kin.flatMap((synset) => lexicon.lemmas(synset)))].flatMap(timed);
}

/** A step takes about its share of the tasks whose plans have it. */
function asStep(kb: Kb, { id }: Activity): Precedent[] {
  const tasks = kb.store
    .byObject(id)
    .head('hasStep', MAX_TASKS)
    .filter(({ position }) => position !== undefined);
  return tasks.flatMap(({ subject }) => statedFor(kb, subject.id).map((fact) => precedent(fact, 1, STEP_SHARE)));
}

/** The middle of what the precedents say, by their weights. */
function pooled(activity: Activity, groups: readonly Precedent[][], score: number): StoredFact | undefined {
  const sorted = groups
    .flatMap((group) => {
      const total = group.reduce((sum, { weight }) => sum + weight, 0);
      return group.map(({ fact, seconds, weight }) => ({ fact, seconds, weight: weight / total }));
    })
    .sort((a, b) => a.seconds - b.seconds);
  const total = sorted.reduce((sum, { weight }) => sum + weight, 0);
  const at = (share: number): number => {
    let place = 0;
    for (let sum = sorted[0]?.weight; sum < share * total; sum += sorted[place].weight) place++;
    return place;
  };
  const middle = sorted.slice(at(MIDDLE.from), at(MIDDLE.to) + 1);
  if (middle.length === 0) return undefined;
  const object = quantityTerm(middle[0].seconds, middle[middle.length - 1].seconds, 's');
  const premises = [...new Set(topK(middle, MAX_PREMISES, ({ weight }) => weight).map(({ fact }) => fact))];
  return inferFrom(premises, { subject: termOf(activity), relation: 'hasDuration', object, score });
}

function inferred(kb: Kb, activity: Activity): StoredFact | undefined {
  const [same] = modelsOf(kb, activity).filter(({ id, isSame }) => isSame && statedFor(kb, id).length > 0);
  const lent = same && inferEntry(kb, activity, statedFor(kb, same.id)[0], same);
  return lent ? lent.fact : pooled(activity, [byVerb(kb, activity), asStep(kb, activity)], FLOOR);
}

const known = remembered('duration', (kb, activity: Activity): Duration[] => {
  const fact = statedFor(kb, activity.id)[0] ?? inferred(kb, activity);
  if (!fact || (fact.origin === 'inferred' && kb.store.table('retracted', fact.id))) return [];
  const { low, high } = rangeOf(fact);
  return [{ seconds: Math.round(middleOf({ low, high })) || high, low, high, text: fact.object.name, fact }];
});

/** As it is stated, or else as like activities have it. */
export const durationOf = (kb: Kb, activity: Activity): Duration | null => known(kb, activity)[0] ?? null;
