// What goes with a deed, by the KB: from its own frame, or else from what deeds with the same verb agree on.
import { ensure, topK } from '../../core/collections.js';
import type { Term } from '../../core/term.js';
import { activityName } from '../../lexicon/activity-phrase.js';
import { dot, vectorOfName } from '../../lexicon/affinity.js';
import { headOf } from '../../lexicon/noun-phrase.js';
import { LIGHT_VERBS } from '../../lexicon/word-classes.js';
import { type Activity, resolveActivity } from '../../query/activities/activity.js';
import { ACTIVITY_LISTS } from '../../query/activities/frame.js';
import { activitiesOfVerb } from '../../query/activities/verbs.js';
import { type Entry, objectsOf, subjectsOf } from '../../query/entries.js';
import type { Kb } from '../../query/kb.js';

/** "Hang up" and "shirt"; "go", "to" and "shop". */
export interface Deed {
  verb: string;
  link: string;
  object: string;
}

export type Slot = keyof typeof ACTIVITY_LISTS;

export interface Expectation extends Entry {
  /** The activity that it is known of. */
  activity: Activity;
  /** It is known of another activity than the deed's own. */
  isBorrowed: boolean;
  /** From 0 to 1: how far the deeds with this verb agree on it. */
  share: number;
}

const BORROWABLE = {
  instruments: 'hasInstrument',
  locations: 'hasLocation',
  effects: 'hasEffect',
  preconditions: 'hasPrecondition',
  goals: 'hasGoal',
} as const;
/** In log-odds, for each unit of cosine between two objects. */
const LIKENESS = 5;
const MAX_PRECEDENTS = 12;
/** A value is borrowed if this share of the precedents that have any value have it. */
const MIN_SHARE = 0.2;
/** One precedent is enough if its object is this much alike. */
const MIN_LONE_COSINE = 0.45;
const KIN_WEIGHT = 0.35;

export const activityOf = (kb: Kb, deed: Deed): Activity | null => resolveActivity(kb, activityName(deed));

/** Whether a state is of the activity's own object: "dish is clean" of washing a dish. */
export const isOfObject = ({ form }: Term, { object }: Activity): boolean =>
  form?.kind === 'state' && form.holder !== null && form.holder.name === object?.name;

/** The verb's synonyms, classes and kinds, where that is their own usual sense too: to slice is to cut. */
function kinOf({ lexicon }: Kb, verb: string): string[] {
  const senses = lexicon.senses(verb, 'v').slice(0, 2);
  const kin = [
    ...senses,
    ...senses.flatMap((sense) => lexicon.related(sense, 'hypernym')),
    ...senses.slice(0, 1).flatMap((sense) => lexicon.related(sense, 'hyponym')),
  ].flatMap((sense) => lexicon.lemmas(sense).filter((other) => lexicon.senses(other, 'v').slice(0, 2).includes(sense)));
  return [...new Set(kin)].filter(
    (other) => other !== verb && !LIGHT_VERBS.has(other) && !/^(move|change|put|use)$/.test(other),
  );
}

function statedOf(kb: Kb, { id }: Activity, slot: keyof typeof BORROWABLE): Entry[] {
  return [...objectsOf(kb, id, [BORROWABLE[slot]]), ...(slot === 'instruments' ? subjectsOf(kb, id, ['usedFor']) : [])];
}

function borrowed(kb: Kb, deed: Deed, slot: keyof typeof BORROWABLE): Expectation[] {
  const [verb, ...particle] = deed.verb.split(' ');
  const isLight = LIGHT_VERBS.has(verb) || verb === 'put';
  const vector = vectorOfName(deed.object);
  const precedents = [verb, ...(isLight ? [] : kinOf(kb, verb))].flatMap((each) =>
    activitiesOfVerb(kb, each).flatMap((activity) => {
      const isAlike =
        activity.form?.kind !== 'activity' ||
        activity.form.particle === particle.join(' ') ||
        (slot === 'instruments' && !isLight);
      const cosine = activity.object ? dot(vector, vectorOfName(activity.object.name)) : deed.object ? 0.3 : 1;
      const entries = isAlike && (!isLight || cosine > 0.7) ? statedOf(kb, activity, slot) : [];
      return entries.length > 0
        ? { activity, entries, cosine, weight: Math.exp(LIKENESS * cosine) * (each === verb ? 1 : KIN_WEIGHT) }
        : [];
    }),
  );
  const nearest = topK(precedents, MAX_PRECEDENTS, ({ weight }) => weight);
  const total = nearest.reduce((sum, { weight }) => sum + weight, 0);
  const votes = new Map<
    string,
    { expectation: Expectation; weight: number; rank: number; voters: number; cosine: number }
  >();
  for (const { activity, entries, weight, cosine } of nearest) {
    const seen = new Set<string>();
    entries.forEach((entry, place) => {
      const { form } = entry;
      // "Dish is clean" and "car is clean" are one effect of washing, and a bread knife is a knife.
      const key =
        form?.kind === 'state' && isOfObject(entry, activity)
          ? `${form.value?.name} ${form.negated}`
          : headOf(entry.name);
      if (seen.has(key)) return;
      seen.add(key);
      const vote = ensure(votes, key, () => ({
        expectation: { ...entry, activity, isBorrowed: true, share: 0 },
        weight: 0,
        rank: 0,
        voters: 0,
        cosine,
      }));
      vote.weight += weight;
      vote.rank += weight / (2 + place);
      vote.voters++;
      if (slot === 'instruments' && entry.name !== vote.expectation.name) vote.expectation.name = key;
    });
  }
  return [...votes.values()]
    .filter(({ weight, voters, cosine }) => weight >= MIN_SHARE * total && (voters > 1 || cosine >= MIN_LONE_COSINE))
    .sort((a, b) => b.rank - a.rank)
    .map(({ expectation, rank }) => ({ ...expectation, share: (2 * rank) / total }));
}

/** Those of the deed itself, or of the same deed in other words. Best first. */
export function ownExpectations(kb: Kb, deed: Deed, slot: Slot): Expectation[] {
  const activity = activityOf(kb, deed);
  if (!activity) return [];
  const listed = ACTIVITY_LISTS[slot](kb, activity);
  const entries = listed.length === 0 && slot === 'instruments' ? statedOf(kb, activity, slot) : listed;
  return entries.map((entry) => ({ ...entry, activity, isBorrowed: false, share: 0 }));
}

/** Best first: the deed's own, and then what is borrowed. */
export function expectationsOf(kb: Kb, deed: Deed, slot: Slot): Expectation[] {
  const others = Object.hasOwn(BORROWABLE, slot) ? borrowed(kb, deed, slot as keyof typeof BORROWABLE) : [];
  const shareOf = ({ name }: Entry): number => others.find((other) => headOf(other.name) === headOf(name))?.share ?? 0;
  const own = ownExpectations(kb, deed, slot).map((entry) => ({ ...entry, share: shareOf(entry) }));
  return [...own, ...others.filter(({ id }) => !own.some((entry) => entry.id === id))];
}
