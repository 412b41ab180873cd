// Finds the known activities that are most like one that the KB has not seen.
import { activityTerm } from '../../core/activity.js';
import { loadVectors } from '../../learn/vectors.js';
import { type ActivityParts, splitActivityName } from '../../lexicon/activity-phrase.js';
import type { Lexicon } from '../../lexicon/lexicon.js';
import { areOpposites } from '../../lexicon/opposite-activities.js';
import { type Kb, perGeneration, perTerm } from '../kb.js';

export interface Lender {
  id: string;
  /** From 0 to 1. */
  likeness: number;
  /** It has the same object, and so the same setting. Otherwise it has the same verb. */
  sharesObject: boolean;
}

/** The object sets the scene, so with the same one nearly any verb will do. */
const MIN_LIKENESS = { object: 0.2, verb: 0.4 };
const MIN_SUPPORT = 3;
const COMPARED = 30;
const LENDERS = 6;
const SYNONYM_LIKENESS = 0.85;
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

/** How close two words are in text. */
export function closeness(a: string, b: string): number {
  const vectors = loadVectors();
  return a === b ? 1 : vectors.cosine(vectors.headRow(a), vectors.headRow(b));
}

function wordLikeness(lexicon: Lexicon, a: string, b: string, pos: 'n' | 'v'): number {
  const close = closeness(a, b);
  const others = lexicon.senses(b, pos).slice(0, 2);
  const akin = lexicon
    .senses(a, pos)
    .slice(0, pos === 'v' ? 8 : 2)
    .some((sense) => others.some((other) => sense === other || lexicon.related(sense, 'hypernym').includes(other)));
  return akin ? Math.max(close, SYNONYM_LIKENESS) : close;
}

const lendersOfTerm = perTerm((kb, { name }): Lender[] => {
  const { lexicon, store } = kb;
  const parts = splitActivityName(name);
  return (['object', 'verb'] as const).flatMap((shared) =>
    (indexOf(kb)[shared].get(parts[shared]) ?? [])
      .map((other) => {
        const likeness =
          shared === 'object'
            ? wordLikeness(lexicon, parts.verb, other.verb, 'v')
            : wordLikeness(lexicon, parts.object, other.object, 'n');
        return { other, likeness: likeness * (other.link === parts.link ? 1 : OTHER_LINK) };
      })
      .filter(({ other, likeness }) => likeness >= MIN_LIKENESS[shared] && !areOpposites(lexicon, parts, other))
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, COMPARED)
      .map(({ other: { id }, likeness }) => ({
        id,
        likeness,
        sharesObject: shared === 'object',
        support: store.table('activities', id)?.support ?? 0,
      }))
      .filter(({ support }) => support >= MIN_SUPPORT)
      .sort((a, b) => b.likeness ** 2 * Math.log(b.support) - a.likeness ** 2 * Math.log(a.support))
      .slice(0, LENDERS),
  );
});

export function lendersOf(kb: Kb, name: string): Lender[] {
  return lendersOfTerm(kb, activityTerm(name));
}
