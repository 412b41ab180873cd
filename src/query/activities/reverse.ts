import { UNLISTED } from '../../core/activity.js';
import { TacitError } from '../../core/errors.js';
import { PROPERTY_RELATIONS, RELATION_TABLE, type Relation } from '../../core/relations.js';
import { isActivityId } from '../../core/term.js';
import { type Match, subjectsOf } from '../entries.js';
import { isMeant, meaningsOf } from '../frames.js';
import type { Kb } from '../kb.js';
import { bestOfEach, holdingAll } from '../reverse.js';
import { subjectsByWords } from '../structured.js';
import { PARTICIPANT_RELATIONS } from './frame.js';

const SLOTS = {
  agent: ['hasAgent'],
  participant: PARTICIPANT_RELATIONS,
  instrument: ['hasInstrument'],
  location: ['hasLocation'],
  time: ['hasTime'],
  property: PROPERTY_RELATIONS,
  precondition: ['hasPrecondition'],
  effect: ['hasEffect'],
  goal: ['hasGoal'],
} satisfies Record<string, readonly Relation[]>;

/** A value for each slot that an activity must have. */
export type ActivityFilter = { [Slot in keyof typeof SLOTS]?: string | null };

/** What is done in a kitchen, with a knife, at night or by a doctor, what is dangerous, or what makes a dish clean. */
export function activitiesWith(kb: Kb, filter: ActivityFilter): Match[] {
  const holders = Object.entries(SLOTS).flatMap(([slot, relations]) => {
    const value = filter[slot as keyof typeof SLOTS];
    if (value === undefined || value === null) return [];
    const meanings = meaningsOf(kb, value.replace(/^(an?|the) /i, ''));
    const entries = [...meanings.keys()].flatMap((id) =>
      subjectsOf(kb, id, relations).filter(
        ({ fact }) => fact.typicality !== UNLISTED && isMeant(meanings, fact.object),
      ),
    );
    if (RELATION_TABLE[relations[0]].range.includes('state')) entries.push(...subjectsByWords(kb, value, relations));
    return bestOfEach(entries.filter(({ id }) => isActivityId(id)));
  });
  if (holders.length === 0) throw new TacitError('USAGE', `Give at least one of: ${Object.keys(SLOTS).join(', ')}`);
  return holdingAll(holders);
}
