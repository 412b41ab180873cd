import { UNLISTED } from '../../core/activity.js';
import { groupBy } from '../../core/collections.js';
import { FLOOR, inferFrom } from '../../core/fact.js';
import { PROPERTY_RELATIONS, type Relation } from '../../core/relations.js';
import { type Term, termOf } from '../../core/term.js';
import { type Entry, entriesAt, subjectsOf, toEntry } from '../entries.js';
import { bestFirst, inferEntry, remembered } from '../inference.js';
import type { Kb } from '../kb.js';
import type { Activity } from './activity.js';
import { type Model, modelsOf } from './models.js';
import { effectsByVerb } from './verb-effects.js';

type List = (kb: Kb, activity: Activity) => Entry[];

const listed = (entries: Entry[]): Entry[] => entries.filter(({ fact }) => fact.typicality !== UNLISTED);
/** Every slot looks at the same few activities. */
const factsOf = remembered('facts', (kb, { id }: Term) => kb.store.bySubject(id));
const stored = (kb: Kb, term: Term, relations: readonly Relation[]): Entry[] =>
  listed(entriesAt(factsOf(kb, term), relations, 'object'));

const nounsIn = ({ form }: Term): string[] =>
  form?.kind === 'activity' ? form.arguments.map(({ term }) => term.name) : [];

/** What a model has, as inferred facts of the activity. Ironing a dress takes an iron, but no shirt board. */
function lentBy(kb: Kb, activity: Activity, model: Model, entries: readonly Entry[]): Entry[] {
  const foreign = model.isSame ? [] : nounsIn(model);
  return entries
    .filter(
      ({ id, name }) =>
        id !== activity.id && id !== activity.object?.id && !foreign.some((noun) => ` ${name} `.includes(` ${noun} `)),
    )
    .flatMap(({ fact }) => inferEntry(kb, activity, fact, model) ?? []);
}

/** A slot as it is stated, or else as the nearest model has it. What several like activities agree on is taken from them. */
function slot(label: string, relations: readonly Relation[], fromLike = false): List {
  return remembered(label, (kb, activity: Activity) => {
    const own = stored(kb, activity, relations);
    // What the KB's owner adds does not displace what would be inferred.
    if (own.some(({ fact }) => fact.origin !== 'user')) return own;
    const denied = relations
      .flatMap((relation) => factsOf(kb, activity).get(relation))
      .map(({ object }) => object.name);
    const offers = modelsOf(kb, activity)
      .filter(({ isSame }) => isSame || fromLike)
      .map((model) => ({
        model,
        entries: lentBy(kb, activity, model, stored(kb, model, relations)).filter(({ name }) => !denied.includes(name)),
      }))
      .filter(({ entries }) => entries.length > 0);
    if (offers[0]?.model.tie !== 'sibling') return [...own, ...(offers[0]?.entries ?? [])];
    const byName = groupBy(
      offers.flatMap(({ entries }) => entries),
      ({ name }) => name,
    );
    return bestFirst([...own, ...[...byName.values()].filter((alike) => alike.length > 1).map(([best]) => best)]);
  });
}

export const PARTICIPANT_RELATIONS: readonly Relation[] = ['hasAgent', 'hasInstrument', 'hasParticipant'];

const agents = slot('agents', ['hasAgent'], true);
const instruments = slot('instruments', ['hasInstrument'], true);
const others = slot('others', ['hasParticipant']);

/** A thing that has two roles is listed once, under the better. */
const participants = remembered('participants', (kb, activity: Activity): Entry[] => {
  const all = bestFirst([agents, instruments, others].flatMap((list) => list(kb, activity)));
  return [...groupBy(all, ({ id }) => id).values()].map(([best]) => best);
});

const toldEffects = slot('told effects', ['hasEffect']);

const effects = remembered('effects', (kb, activity: Activity): Entry[] => {
  const told = toldEffects(kb, activity);
  const denied = factsOf(kb, activity)
    .get('hasEffect')
    .map(({ object }) => object);
  const implied = effectsByVerb(kb, activity).filter(
    ({ id }) => ![...told, ...denied].some((other) => other.id === id),
  );
  return implied.length === 0 ? told : bestFirst([...told, ...implied]);
});

const inOrder = (entries: readonly Entry[]): Entry[] =>
  entries
    .filter(({ fact }) => fact.position !== undefined)
    .sort((a, b) => (a.fact.position ?? 0) - (b.fact.position ?? 0));

const plan = remembered('plan', (kb, activity: Activity): Entry[] => {
  const own = inOrder(stored(kb, activity, ['hasStep']));
  const models = own.length > 0 ? [] : modelsOf(kb, activity).filter(({ isSame }) => isSame);
  const lent = models.map((model) => lentBy(kb, activity, model, inOrder(stored(kb, model, ['hasStep']))));
  return lent.find((steps) => steps.length > 1) ?? own;
});

/** As stated, and as WordNet's kinds imply: to eat an apple is to eat fruit. */
function tied(relation: 'typeOf' | 'similarTo', tie: Model['tie']): List {
  return remembered(relation, (kb, activity: Activity) => {
    const own = stored(kb, activity, [relation]);
    const implied = modelsOf(kb, activity)
      .filter((model) => model.tie === tie && model.trust > 0.85 && !own.some(({ id }) => id === model.id))
      .slice(0, 1)
      .flatMap((model) => {
        const premises = model.links?.() ?? [];
        const draft = {
          subject: termOf(activity),
          relation,
          object: termOf(model),
          score: Math.max(FLOOR, model.trust),
          typicality: 0.3,
        };
        return premises.length > 0 ? toEntry(inferFrom(premises, draft), 'object') : [];
      });
    return [...own, ...implied.filter(({ fact }) => !kb.store.table('retracted', fact.id))];
  });
}

/** An activity's frame, slot by slot, best first; but `plan` is in order of time. GraphQL, the library and `show` all present this table. */
export const ACTIVITY_LISTS = {
  agents,
  participants,
  instruments,
  locations: slot('locations', ['hasLocation'], true),
  times: slot('times', ['hasTime']),
  preconditions: slot('preconditions', ['hasPrecondition']),
  plan,
  effects,
  goals: slot('goals', ['hasGoal']),
  properties: slot('properties', PROPERTY_RELATIONS),
  previous: (kb, { id }) => listed(subjectsOf(kb, id, ['next'])),
  next: slot('next', ['next']),
  steps: slot('steps', ['hasStep']),
  parents: tied('typeOf', 'class'),
  children: (kb, { id }) => subjectsOf(kb, id, ['typeOf']),
  similar: tied('similarTo', 'sibling'),
} satisfies Record<string, List>;

/** Its other names that the KB knows. */
export const synonymsOf = remembered('synonyms', (kb, activity: Activity): string[] => {
  const found = modelsOf(kb, activity).filter(({ tie }) => tie === 'synonym');
  return [
    ...new Set([...(kb.store.table('activities', activity.id)?.synonyms ?? []), ...found.map(({ name }) => name)]),
  ];
});
