import { FLOOR, inferFrom } from '../../core/fact.js';
import { middleOf, type QuantityForm, quantityTerm, termOf } from '../../core/term.js';
import type { StoredFact } from '../../store/store.js';
import { objectsOf } from '../entries.js';
import { remembered } from '../inference.js';
import type { Kb } from '../kb.js';
import { type Activity, partsOf } from './activity.js';
import { modelsOf } from './models.js';
import { activitiesOfVerb } from './verbs.js';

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
/** The most that is claimed for a range that only other activities suggest. */
const BY_VERB = FLOOR;

const rangeOf = ({ object }: StoredFact): QuantityForm => object.form as QuantityForm;
const statedFor = (kb: Kb, id: string): StoredFact[] =>
  objectsOf(kb, id, ['hasDuration'])
    .slice(0, 1)
    .map(({ fact }) => fact);

/** The middle half of what some other activities take. */
function pooled(activity: Activity, facts: readonly StoredFact[], score: number): StoredFact {
  const sorted = facts.toSorted((a, b) => middleOf(rangeOf(a)) - middleOf(rangeOf(b)));
  const middle = sorted.slice(Math.floor(sorted.length / 3), sorted.length - Math.floor(sorted.length / 3));
  const object = quantityTerm(rangeOf(middle[0]).low, Math.max(...middle.map((fact) => rangeOf(fact).high)), 's');
  const premises =
    middle.length <= MAX_PREMISES ? middle : [middle[0], middle[middle.length >> 1], middle[middle.length - 1]];
  return inferFrom(premises, { subject: termOf(activity), relation: 'hasDuration', object, score });
}

function inferred(kb: Kb, activity: Activity): StoredFact | undefined {
  const models = modelsOf(kb, activity).filter(({ id }) => statedFor(kb, id).length > 0);
  const nearest = models.filter(({ tie }) => tie === models[0].tie);
  const facts = nearest.flatMap(({ id }) => statedFor(kb, id));
  if (facts.length > 0) return pooled(activity, facts, Math.max(FLOOR, facts[0].score * nearest[0].trust));
  const { verb, link } = partsOf(kb, activity);
  const timed = activitiesOfVerb(kb, verb).filter(({ id }) => statedFor(kb, id).length > 0);
  const alike = timed.filter((other) => partsOf(kb, other).link === link);
  const others = (alike.length > 0 ? alike : timed).flatMap(({ id }) => statedFor(kb, id));
  return others.length > 0 ? pooled(activity, others, BY_VERB) : undefined;
}

const known = remembered('duration', (kb, activity: Activity): Duration[] => {
  const fact = statedFor(kb, activity.id)[0] ?? inferred(kb, activity);
  if (!fact || (fact.origin === 'inferred' && kb.store.table('retracted', fact.id))) return [];
  const { low, high } = rangeOf(fact);
  return [{ seconds: Math.round(middleOf({ low, high })) || high, low, high, text: fact.object.name, fact }];
});

/** As it is stated, or else as like activities have it. */
export const durationOf = (kb: Kb, activity: Activity): Duration | null => known(kb, activity)[0] ?? null;
