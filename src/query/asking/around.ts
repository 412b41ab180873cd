/** Finds the facts that may bear on some words: those of their things and of their activities, in both directions. */
import { topK } from '../../core/collections.js';
import { idOfName, isActivityId } from '../../core/term.js';
import { usualSenses } from '../../lexicon/usual-senses.js';
import { RecentCache } from '../../store/recent.js';
import type { Adjacency, StoredFact } from '../../store/store.js';
import { activityById } from '../activities/activity.js';
import { ACTIVITY_LISTS } from '../activities/frame.js';
import { remembered } from '../inference.js';
import { type Kb, perGeneration } from '../kb.js';
import type { Concept } from '../things/concept.js';
import { CONCEPT_LISTS } from '../things/lists.js';
import { type Cue, LIGHT, type Word } from './words.js';

const FACTS_OF_A_RELATION = 24;
const MAX_CUES = 8;
const MAX_ACTIVITIES = 14;
/** So many of the best of those also borrow from like activities. */
const BORROWING = 2;
const REMEMBERED_IDS = 200_000;

const headsOf = (adjacency: Adjacency): StoredFact[] =>
  adjacency.relations.flatMap((relation) => adjacency.head(relation, FACTS_OF_A_RELATION));

/** The best stored facts that have a term at either end, denials among them. */
export const storedAt = ({ store }: Kb, id: string): StoredFact[] => [
  ...headsOf(store.bySubject(id)),
  ...headsOf(store.byObject(id)),
];

const ofThing = remembered('around', (kb, concept: Concept): StoredFact[] => [
  ...Object.values(CONCEPT_LISTS).flatMap((list) => list(kb, concept).map(({ fact }) => fact)),
  ...storedAt(kb, concept.id),
]);

/** A word's other senses count where a fact calls them by it. */
function ofNoun(kb: Kb, { concept, name }: Word): StoredFact[] {
  const others = usualSenses(kb.lexicon, name)
    .slice(0, 3)
    .map(({ synset }) => kb.lexicon.id(synset))
    .filter((id) => id !== concept?.id)
    .flatMap((id) => storedAt(kb, id))
    .filter(({ subject, object }) => subject.name === name || object.name === name);
  return [...(concept ? ofThing(kb, concept) : []), ...others];
}

const indexOf = perGeneration(({ store }) => ({
  ids: `\n${store.tableKeys('activities').join('\n')}\n`,
  found: new RecentCache<string, string[]>(REMEMBERED_IDS),
}));

/** The ids of the activities that have a word as their verb, or after it. */
export function activitiesNaming(kb: Kb, name: string, isVerb: boolean): string[] {
  const { ids, found } = indexOf(kb);
  const piece = (isVerb ? '\n' : '_') + name.replaceAll(' ', '_');
  const known = found.get(piece);
  if (known) return known;
  const named: string[] = [];
  for (let at = ids.indexOf(piece); at >= 0; at = ids.indexOf(piece, at + 1))
    if ('_.@'.includes(ids[at + piece.length]))
      named.push(ids.slice(ids.lastIndexOf('\n', at) + 1, ids.indexOf('\n', at + 1)));
  return found.set(piece, named, named.length + 1);
}

/** The activities whose names have most of the cues and least else. */
export function activitiesFor(kb: Kb, cues: readonly Cue[]): string[] {
  const weights = new Map<string, number>();
  const verbs = cues.filter(({ word }) => word.pos === 'v').map(({ word }) => word);
  for (const { word, weight } of cues) {
    const own = new Map<string, number>();
    for (const name of [...(weight > LIGHT ? word.synonyms : []), ...word.forms]) {
      const isOwn = word.forms.has(name);
      // The tagger may have taken a verb for a noun.
      const places = word.pos === 'v' ? [true] : isOwn && verbs.length === 0 ? [false, true] : [false];
      for (const isVerb of places)
        for (const id of activitiesNaming(kb, name, isVerb)) own.set(id, (isOwn ? 1 : 0.8) * Math.max(0.3, weight));
    }
    for (const [id, share] of own) weights.set(id, (weights.get(id) ?? 0) + share);
  }
  const rank = ([id, weight]: [string, number]): number => weight - 0.002 * id.length;
  const likely = topK(weights, 12 * MAX_ACTIVITIES, rank).map(([id, weight]): [string, number] => {
    const [verb, ...rest] = id.slice(0, id.lastIndexOf('.')).split('_');
    const near = Math.max(0, ...verbs.map((word) => (word.forms.has(verb) ? 0 : word.cosine(verb))));
    return [id, weight + 0.6 * near - 0.15 * rest.length];
  });
  return topK(likely, MAX_ACTIVITIES, rank).map(([id]) => id);
}

/** Many activities and states are only some fact's value, and so are in no table. */
function composedIds(cues: readonly Cue[]): string[] {
  const [verbs, nouns, adjectives] = (['v', 'n', 'a'] as const).map((pos) =>
    cues.filter(({ word }) => word.pos === pos).flatMap(({ word }) => [word.name, ...word.synonyms].slice(0, 4)),
  );
  return [
    ...verbs
      .flatMap((verb) => [verb, ...nouns.map((noun) => `${verb} ${noun}`)])
      .map((name) => idOfName('activity', name)),
    ...adjectives
      .flatMap((adjective) => [`be ${adjective}`, ...nouns.map((noun) => `${noun} is ${adjective}`)])
      .map((name) => idOfName('state', name)),
  ];
}

function borrowed(kb: Kb, id: string): StoredFact[] {
  const activity = isActivityId(id) ? activityById(kb, id) : null;
  const { agents, instruments, locations, effects, goals, preconditions } = ACTIVITY_LISTS;
  const lists = [agents, instruments, locations, effects, goals, preconditions];
  return activity ? lists.flatMap((list) => list(kb, activity).map(({ fact }) => fact)) : [];
}

export function factsAround(kb: Kb, all: readonly Cue[]): StoredFact[] {
  const cues = topK(all, MAX_CUES, ({ weight }) => weight);
  const activities = activitiesFor(kb, cues);
  const facts = [
    ...cues.flatMap(({ word }) => (word.pos === 'n' ? ofNoun(kb, word) : [])),
    ...[...new Set([...activities, ...composedIds(cues)])].flatMap((id) => storedAt(kb, id)),
    ...activities.slice(0, BORROWING).flatMap((id) => borrowed(kb, id)),
    ...cues
      .filter(({ word }) => word.pos === 'a')
      .flatMap(({ word }) => kb.lexicon.senses(word.name, 'a').slice(0, 2))
      .flatMap((synset) => storedAt(kb, kb.lexicon.id(synset))),
  ];
  return [...new Map(facts.map((fact) => [fact.id, fact])).values()];
}
