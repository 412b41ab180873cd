import { type ActivityRecord, activityTerm } from '../../core/activity.js';
import { isActivityId } from '../../core/term.js';
import { type ActivityParts, activityName, readActivityPhrase } from '../../lexicon/activity-phrase.js';
import type { Kb } from '../kb.js';
import { normalizeName } from '../names.js';
import { lendersOf, tasksLike } from './lenders.js';

/** One that no document mentions has a `support` of 0, and borrows its frame. */
export interface Activity extends ActivityRecord {
  id: string;
}

export function activityById({ store }: Kb, id: string): Activity | null {
  const record = isActivityId(id) ? store.table('activities', id) : null;
  return record && { id, ...record };
}

const stored = (kb: Kb, parts: ActivityParts): Activity | null =>
  activityById(kb, activityTerm(activityName(parts)).id);

/** How a phrase or an id divides into verb, link and object, by preference in a way that the KB has seen. */
export function partsNamed(kb: Kb, name: string): ActivityParts | undefined {
  const readings = readActivityPhrase(kb.lexicon, normalizeName(name.replace(/\.act$/, '')));
  let chosen = readings[0];
  let most = 0;
  readings.forEach((parts, place) => {
    // A later reading must be far better attested to win.
    const support = (stored(kb, parts)?.support ?? 0) / 10 ** place;
    if (support > most) [chosen, most] = [parts, support];
  });
  return chosen;
}

function unseen(kb: Kb, parts: ActivityParts): Activity | null {
  const { lexicon } = kb;
  const { id, name } = activityTerm(activityName(parts));
  // "Water bottle" is a thing, though one could water a bottle.
  const lenders = parts.object === '' || lexicon.has(name, 'n') ? [] : [...lendersOf(kb, name), ...tasksLike(kb, name)];
  if (lenders.length === 0) return null;
  const records = lenders.flatMap((lender) => activityById(kb, lender.id) ?? []);
  const term = (end: 'verb' | 'object', pos: 'v' | 'n') =>
    records.find((record) => record[end]?.name === parts[end])?.[end] ?? {
      id: lexicon.id(lexicon.senses(parts[end], pos)[0]),
      name: parts[end],
    };
  return {
    id,
    name,
    verb: term('verb', 'v'),
    object: lexicon.has(parts.object, 'n') ? term('object', 'n') : null,
    support: 0,
    synonyms: [],
    visuals: [],
  };
}

/** The activity that a phrase such as "climbed the mountains" names. */
export function resolveActivity(kb: Kb, name: string): Activity | null {
  const exact = activityById(kb, isActivityId(name) ? name : activityTerm(normalizeName(name)).id);
  const parts = exact ? undefined : partsNamed(kb, name);
  return parts ? (stored(kb, parts) ?? unseen(kb, parts)) : exact;
}
