// A short right list beats a long noisy one, so a list is made of its sure values. Those that are merely likely
// bring it up to a few values, or lengthen one whose first few are sure.
import { WELL_ATTESTED } from '../../../src/core/activity.js';
import type { Relation } from '../../../src/core/relations.js';
import type { Activity } from './catalogue.js';
import type { Scored } from './scoring.js';

interface Limits {
  sure: number;
  floor: number;
  /** The length that likely values bring a list up to, and its greatest length. */
  lengths: [least: number, most: number];
  /** The same for an activity that few documents mention, and that has few sure values. */
  thin: [least: number, most: number];
}

const ROLE: Limits = { sure: 0.8, floor: 0.5, lengths: [1, 10], thin: [5, 7] };
/** Text seldom says what an activity is like, so a lower score has to do. */
const PROPERTY: Limits = { ...ROLE, floor: 0.35 };
const LIMITS: Partial<Record<Relation, Limits>> = {
  hasAgent: ROLE,
  hasInstrument: ROLE,
  hasParticipant: { ...ROLE, thin: [1, 3] },
  hasLocation: { ...ROLE, lengths: [2, 10] },
  hasTime: { ...ROLE, sure: 0.85, thin: [2, 3] },
  next: { sure: 0.8, floor: 0.45, lengths: [1, 8], thin: [1, 4] },
  hasStep: { sure: 0.8, floor: 0.3, lengths: [0, 30], thin: [0, 30] },
  similarTo: { sure: 0.8, floor: 0.8, lengths: [0, 5], thin: [0, 3] },
  typeOf: { sure: 0.78, floor: 0.5, lengths: [1, 4], thin: [1, 2] },
};
const FIRST_FEW = 5;
/** The mean score of the first few steps from which an activity is taken for a task with a script. */
const SCRIPT = 0.62;

/** No value that scores less is listed. */
export const floorOf = (relation: Relation): number => (LIMITS[relation] ?? PROPERTY).floor;
export const isSure = ({ relation, score }: Scored): boolean => score >= (LIMITS[relation] ?? PROPERTY).sure;

/** Cuts the ranked values of one of an activity's slots down to its list. */
export function cut(activity: Activity, ranked: readonly Scored[]): Scored[] {
  const { relation } = ranked[0];
  const limits = LIMITS[relation] ?? PROPERTY;
  const [least, most] = activity.mentions.documents < WELL_ATTESTED ? limits.thin : limits.lengths;
  // The steps of a task stand or fall together: what is in doubt is whether the accounts are of this task.
  const opening = ranked.slice(0, FIRST_FEW).reduce((sum, { score }) => sum + score, 0);
  if (relation === 'hasStep' && opening >= FIRST_FEW * SCRIPT) return ranked.slice(0, most);
  const sure = ranked.filter(isSure);
  if (sure.length >= FIRST_FEW) {
    const last = ranked.indexOf(sure[FIRST_FEW - 1]);
    return ranked.filter((item, place) => place > last || isSure(item)).slice(0, most);
  }
  return [...sure, ...ranked.filter((item) => !isSure(item)).slice(0, Math.max(0, least - sure.length))].slice(0, most);
}
