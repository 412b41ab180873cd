import { type ActivityRecord, activityTerm, isActivityId } from '../../core/activity.js';
import type { Kb } from '../kb.js';
import { normalizeName } from '../names.js';

export interface Activity extends ActivityRecord {
  id: string;
}

const DETERMINERS = new Set(['a', 'an', 'the', 'some', 'my', 'your', 'his', 'her', 'its', 'our', 'their', "one's"]);

export function activityById({ store }: Kb, id: string): Activity | null {
  const record = isActivityId(id) ? store.table('activities', id) : null;
  return record && { id, ...record };
}

/** The activity that a phrase such as "climbed the mountains" names. */
export function resolveActivity(kb: Kb, name: string): Activity | null {
  const phrase = normalizeName(name);
  const exact = activityById(kb, isActivityId(name) ? name : activityTerm(phrase).id);
  if (exact) return exact;
  const [verb, ...rest] = phrase
    .replace(/^to /, '')
    .split(' ')
    .filter((word) => !DETERMINERS.has(word));
  if (verb === undefined) return null;
  const noun = rest.pop();
  const endings =
    noun === undefined ? [[]] : [noun, ...kb.lexicon.baseForms(noun, 'n')].map((lemma) => [...rest, lemma]);
  for (const lemma of kb.lexicon.baseForms(verb, 'v')) {
    for (const ending of endings) {
      const activity = activityById(kb, activityTerm([lemma, ...ending].join(' ')).id);
      if (activity) return activity;
    }
  }
  return null;
}
