import { type ActivityRecord, recordOf } from '../../core/activity.js';
import { idOfName, isActivityId, type Term } from '../../core/term.js';
import {
  type ActivityParts,
  activityName,
  DETERMINERS,
  isComplete,
  readActivityPhrase,
} from '../../lexicon/activity-phrase.js';
import { activityOfParts } from '../../lexicon/activity-terms.js';
import { headOf } from '../../lexicon/noun-phrase.js';
import { usualSenses } from '../../lexicon/usual-senses.js';
import type { Kb } from '../kb.js';
import { normalizeName } from '../names.js';
import { durationOf } from './duration.js';
import { modelsOf } from './models.js';

/** One that no document mentions has a `support` of 0, and its whole frame is inferred. */
export interface Activity extends Omit<ActivityRecord, 'synonyms'> {
  id: string;
}

/** The activity that a term is, with no more than the term itself tells. */
export function activityOfTerm(term: Term | undefined, support = 0): Activity | null {
  const record = term && recordOf(term, support);
  return term && record ? { id: term.id, ...record } : null;
}

/** Many activities are known only as another's step, goal or use. */
export function activityById({ store }: Kb, id: string): Activity | null {
  if (!isActivityId(id)) return null;
  const record = store.table('activities', id);
  if (record) return { id, ...record };
  const mentions = store.byObject(id);
  const [fact] = mentions.relations.flatMap((relation) => mentions.head(relation, 1));
  return fact ? activityOfTerm(fact.object, Math.max(1, fact.support)) : null;
}

export const idOfParts = (parts: ActivityParts): string => idOfName('activity', activityName(parts));

/** The words of an activity. A KB of format 1 has only its name to give them. */
export function partsOf(kb: Kb, { name, form }: Term): ActivityParts {
  if (form?.kind !== 'activity') return readActivityPhrase(kb.lexicon, name)[0] ?? { verb: name, link: '', object: '' };
  const [first, second] = form.arguments[0]?.role === 'result' ? [undefined, form.arguments[0]] : form.arguments;
  const link = [form.particle, first?.preposition].filter(Boolean).join(' ');
  const ending = second && { preposition: second.preposition, oblique: second.term.name };
  return { verb: form.verb.name, link, object: first?.term.name ?? '', ...ending };
}

const lengthOf = (parts: ActivityParts): number => activityName(parts).split(' ').length;

/** How a phrase or an id divides into verb and arguments: in full, and by preference in a way that the KB has seen. */
export function partsNamed(kb: Kb, name: string): ActivityParts | undefined {
  const readings = readActivityPhrase(kb.lexicon, normalizeName(name.replace(/\.act$/, '')));
  const isKnown = (parts: ActivityParts): boolean => kb.store.table('activities', idOfParts(parts)) !== null;
  const fullest = readings.find((parts) => isComplete(kb.lexicon, parts)) ?? readings[0];
  return readings.find((parts) => lengthOf(parts) >= lengthOf(fullest) && isKnown(parts)) ?? fullest;
}

/** "Bike helmet" and "air fryer" could be a verb and its object, but nobody means that. */
function looksLikeActivity({ lexicon }: Kb, phrase: string, { verb, link, object, oblique }: ActivityParts): boolean {
  const words = phrase.split(' ');
  if (lexicon.has(phrase, 'n') && words.length > 1 && !words.some((word) => word.endsWith('ing'))) return false;
  if (object !== '' && usualSenses(lexicon, headOf(object)).length === 0) return false;
  const isMarked =
    link !== '' || oblique !== undefined || words.some((word) => DETERMINERS.has(word)) || !words.includes(verb);
  return isMarked || lexicon.frequency(verb, 'v') > lexicon.frequency(verb, 'n');
}

function unseen(kb: Kb, phrase: string, parts: ActivityParts): Activity | null {
  const term = isComplete(kb.lexicon, parts) || parts.object !== '' ? activityOfParts(kb.lexicon, parts) : undefined;
  const activity = activityOfTerm(term);
  if (!activity) return null;
  const [model] = modelsOf(kb, activity);
  if (model?.isSame && !kb.lexicon.has(phrase, 'n')) return activity;
  return looksLikeActivity(kb, phrase, parts) && (model || durationOf(kb, activity)) ? activity : null;
}

/** The activity that a phrase such as "climbed the mountains" names. */
export function resolveActivity(kb: Kb, name: string): Activity | null {
  const phrase = normalizeName(name);
  // A name is stored with its accents, which `normalizeName` takes off.
  const exact =
    activityById(kb, isActivityId(name) ? name : idOfName('activity', phrase)) ??
    activityById(kb, idOfName('activity', name.trim().toLowerCase()));
  const parts = exact ? undefined : partsNamed(kb, name);
  return parts ? (activityById(kb, idOfParts(parts)) ?? unseen(kb, phrase, parts)) : exact;
}
