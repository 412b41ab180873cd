// Finds the known activities that are most like one that the KB has not seen.
import { activityTerm } from '../../core/activity.js';
import { type ActivityParts, splitActivityName } from '../../lexicon/activity-phrase.js';
import { areOpposites } from '../../lexicon/opposite-activities.js';
import { type Kb, perGeneration, perTerm } from '../kb.js';
import { closeness, kinOf, likenessTo } from './likeness.js';

export interface Lender {
  id: string;
  /** From 0 to 1. */
  likeness: number;
  /** It has the same object, and so the same setting. */
  sharesObject: boolean;
}

/** The object sets the scene, so with the same one nearly any verb will do. */
const MIN_LIKENESS = { object: 0.2, verb: 0.4, neither: 0.55, task: 0.6 };
const MIN_SUPPORT = 3;
const COMPARED = 30;
const LENDERS = 6;
const PARAPHRASES = 2;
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
  const paraphrases = [...kinOf(lexicon, parts.verb, 'v')]
    .flatMap((verb) => (verb === parts.verb ? [] : (index.verb.get(verb) ?? [])))
    .filter(({ object }) => object !== parts.object);
  const groups = [
    [index.object.get(parts.object) ?? [], MIN_LIKENESS.object, LENDERS],
    [index.verb.get(parts.verb) ?? [], MIN_LIKENESS.verb, LENDERS],
    [paraphrases, MIN_LIKENESS.neither, PARAPHRASES],
  ] as const;
  return groups.flatMap(([others, least, most]) =>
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
        sharesObject: object === parts.object,
        support: store.table('activities', id)?.support ?? 0,
      }))
      .filter(({ support }) => support >= MIN_SUPPORT)
      .sort((a, b) => b.likeness ** 2 * Math.log(b.support) - a.likeness ** 2 * Math.log(a.support))
      .slice(0, most),
  );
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
