/** The activities that share a verb. */
import { ensure } from '../../core/collections.js';
import { RecentCache } from '../../store/recent.js';
import { type Kb, perGeneration } from '../kb.js';
import { firstWhere } from '../sorted.js';
import type { Activity } from './activity.js';

const REMEMBERED_ACTIVITIES = 60_000;

const knownOf = perGeneration(() => new RecentCache<string, Activity[]>(REMEMBERED_ACTIVITIES));

/** Those that something is said of. Their ids begin with the verb, and so stand together. */
export function activitiesOfVerb(kb: Kb, verb: string): Activity[] {
  const known = knownOf(kb).get(verb);
  if (known) return known;
  const ids = kb.store.tableKeys('activities');
  const [start, end] = [`${verb}.`, `${verb}\``].map((bound) => firstWhere(ids.length, (at) => ids[at] >= bound));
  const found = ids.slice(start, end).flatMap((id) => {
    const record = kb.store.table('activities', id);
    return record?.verb.name === verb ? { id, ...record } : [];
  });
  return knownOf(kb).set(verb, found, found.length + 1);
}

/** Keeps a digest of each verb's activities, so that a frame need not go through the thousands of "put" again. */
export function perVerb<Digest>(digest: (kb: Kb, activities: Activity[]) => Digest): (kb: Kb, verb: string) => Digest {
  const digestsOf = perGeneration(() => new Map<string, Digest>());
  return (kb, verb) => ensure(digestsOf(kb), verb, () => digest(kb, activitiesOfVerb(kb, verb)));
}

/** Most names that are tried have no record, which this tells without reading the store. */
export const recordedIds = perGeneration(({ store }): ReadonlySet<string> => new Set(store.tableKeys('activities')));
