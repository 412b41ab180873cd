// Finds the known activities that are most like one that the KB has not seen.
import { activityTerm } from '../../core/activity.js';
import { type ActivityParts, activityName, splitActivityName } from '../../lexicon/activity-phrase.js';
import { areOpposites } from '../../lexicon/opposite-activities.js';
import { type Kb, perGeneration, perTerm } from '../kb.js';
import { closeness, kinOf, likenessTo } from './likeness.js';

export interface Lender {
  id: string;
  /** From 0 to 1. */
  likeness: number;
  /** It has the same object or one of its kind, and so the same setting. */
  sharesObject: boolean;
}

/** The likeness of a similar activity. */
export const SIMILAR_LIKENESS = 0.7;

export const isNearlySame = ({ likeness }: Lender): boolean => likeness >= SIMILAR_LIKENESS;

/** The object sets the scene, so with the same one nearly any verb will do. */
const MIN_LIKENESS = { object: 0.2, verb: 0.4, neither: 0.55, task: 0.6 };
const MIN_SUPPORT = 3;
const COMPARED = 30;
const LENDERS = 10;
const OF_KIND = 5;
const PARAPHRASES = 3;
/** Of a verb alone to the verb with an object. */
const BARE_LIKENESS = 0.6;
/** What each place further down a task's nouns costs, and what counts as nearly as alike. */
const LATER_NOUN = 0.01;
const NEARLY = 0.1;
const TASKS = 5;
/** What another particle or preposition costs. */
const OTHER_LINK = 0.8;

const indexOf = perGeneration(({ store }) => {
  const index = {
    verb: new Map<string, (ActivityParts & { id: string })[]>(),
    object: new Map<string, (ActivityParts & { id: string })[]>(),
  };
  for (const id of store.tableKeys('activities')) {
    const parts = { id, ...splitActivityName(id.slice(0, id.lastIndexOf('.')).replaceAll('_', ' ')) };
    for (const end of parts.object === '' ? [] : (['verb', 'object'] as const)) {
      const list = index[end].get(parts[end]) ?? [];
      if (list.push(parts) === 1) index[end].set(parts[end], list);
    }
  }
  return index;
});

const lendersOfTerm = perTerm((kb, { name }): Lender[] => {
  const { lexicon, store } = kb;
  const parts = splitActivityName(name);
  const index = indexOf(kb);
  const [likeVerb, likeObject] = [likenessTo(lexicon, parts.verb, 'v'), likenessTo(lexicon, parts.object, 'n')];
  const kinVerbs = kinOf(lexicon, parts.verb, 'v');
  const paraphrases = [...kinVerbs]
    .flatMap((verb) => (verb === parts.verb ? [] : (index.verb.get(verb) ?? [])))
    .filter(({ object }) => object !== parts.object);
  // A rare noun is in few activities or none, so those of its synonyms and its kind set the scene.
  const ofKind = [...kinOf(lexicon, parts.object, 'n')]
    .flatMap((object) => (object === parts.object ? [] : (index.object.get(object) ?? [])))
    .filter(({ verb }) => verb !== parts.verb && !kinVerbs.has(verb));
  const groups = [
    [index.object.get(parts.object) ?? [], MIN_LIKENESS.object, LENDERS],
    [index.verb.get(parts.verb) ?? [], MIN_LIKENESS.verb, LENDERS],
    [ofKind, MIN_LIKENESS.object, OF_KIND],
    [paraphrases, MIN_LIKENESS.neither, PARAPHRASES],
  ] as const;
  const lenders = groups.flatMap(([others, least, most]) =>
    others
      .map((other) => ({
        other,
        likeness: likeVerb(other.verb) * likeObject(other.object) * (other.link === parts.link ? 1 : OTHER_LINK),
      }))
      .filter(({ other, likeness }) => likeness >= least && !areOpposites(lexicon, parts, other))
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, COMPARED)
      .map(({ other: { id, object }, likeness }) => ({
        id,
        likeness,
        sharesObject: object === parts.object || others === ofKind,
        support: store.table('activities', id)?.support ?? 0,
      }))
      .filter(({ support }) => support >= MIN_SUPPORT)
      .sort((a, b) => b.likeness ** 2 * Math.log(b.support) - a.likeness ** 2 * Math.log(a.support))
      .slice(0, most),
  );
  // A verb alone lends too, but is no sign that it takes this object.
  const { id } = activityTerm(activityName({ ...parts, object: '' }));
  const hasBare = lenders.length > 0 && store.table('activities', id);
  return [...lenders, ...(hasBare ? [{ id, likeness: BARE_LIKENESS, sharesObject: false }] : [])];
});

export function lendersOf(kb: Kb, name: string): Lender[] {
  return lendersOfTerm(kb, activityTerm(name));
}

/** The tasks whose accounts have a name's object and something like its verb: "pump gas" for "fuel car". */
export function tasksLike({ store }: Kb, name: string): Lender[] {
  const { verb, object } = splitActivityName(name);
  const tasks = (store.table('tasks', object) ?? []).map(({ id, nouns }) => {
    const words = [id.split('_', 1)[0], ...nouns.filter((noun) => noun !== object)];
    const likeness = Math.max(...words.map((word, place) => closeness(verb, word) - place * LATER_NOUN));
    return { id, likeness, sharesObject: true };
  });
  const likest = Math.max(MIN_LIKENESS.task, ...tasks.map(({ likeness }) => likeness - NEARLY));
  // The tasks stand best attested first.
  return tasks.filter(({ likeness }) => likeness >= likest).slice(0, TASKS);
}
