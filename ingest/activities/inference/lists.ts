// A short right list beats a long noisy one, so a list is made of its sure values. Those that are merely likely
// bring it up to a few values, or lengthen one whose first few are sure.
import { WELL_ATTESTED } from '../../../src/core/activity.js';
import { topK } from '../../../src/core/collections.js';
import type { Relation } from '../../../src/core/relations.js';
import type { Activity } from './catalogue.js';
import type { Scored } from './scoring.js';

interface Limits {
  sure: number;
  floor: number;
  /** What a likely value needs to stand in a well attested activity's list, if that is more than the floor. */
  guess?: number;
  /** The length that likely values bring a list up to, and its greatest length. */
  lengths: [least: number, most: number];
  /** The same for an activity that few documents mention, and that has few sure values. */
  thin: [least: number, most: number];
}

const ROLE: Limits = { sure: 0.81, floor: 0.45, guess: 0.65, lengths: [1, 10], thin: [7, 10] };
/** Text seldom says what an activity is like, so a lower score has to do. */
const PROPERTY: Limits = { ...ROLE, floor: 0.35, guess: 0 };
const LIMITS: Partial<Record<Relation, Limits>> = {
  hasAgent: ROLE,
  hasInstrument: ROLE,
  hasParticipant: { ...ROLE, thin: [1, 3] },
  hasLocation: { ...ROLE, guess: 0.55 },
  hasTime: { ...ROLE, guess: 0.55, thin: [2, 3] },
  next: { sure: 0.8, floor: 0.45, lengths: [1, 8], thin: [1, 4] },
  hasStep: { sure: 0.8, floor: 0.2, lengths: [0, 5], thin: [0, 5] },
  similarTo: { sure: 0.8, floor: 0.8, lengths: [0, 5], thin: [0, 3] },
  typeOf: { sure: 0.78, floor: 0.5, lengths: [1, 4], thin: [1, 2] },
};
const FIRST_FEW = 5;
/** The mean score of the first few steps from which an activity is taken for a task with a script. It is lower if
 * accounts name it as their goal, and higher for a verb alone. */
const SCRIPT = { named: 0.48, unnamed: 0.58, bare: 0.65 };
const SCRIPT_STEPS = 30;

/** No value that scores less is listed. */
export const floorOf = (relation: Relation): number => (LIMITS[relation] ?? PROPERTY).floor;
export const isSure = ({ relation, score }: Scored): boolean => score >= (LIMITS[relation] ?? PROPERTY).sure;

export const isAttested = ({ support, score }: Scored): boolean => support > 1 && score >= 0.5;

/** The steps of a task stand or fall together: what is in doubt is whether the accounts are of this task. */
export function isScript(ranked: readonly Scored[]): boolean {
  const opening = ranked.slice(0, FIRST_FEW).reduce((sum, { score }) => sum + score, 0);
  const [{ relation, subject }] = ranked;
  if (relation !== 'hasStep') return false;
  const kind = subject.object === '' ? 'bare' : ranked.some(({ support }) => support > 0) ? 'named' : 'unnamed';
  return opening >= FIRST_FEW * SCRIPT[kind];
}

/** The surest of a task's steps, then those that its accounts most often have, under whatever name. */
function cutScript(distinct: readonly Scored[], all: readonly Scored[]): Scored[] {
  const opening = distinct.slice(0, FIRST_FEW);
  const rest = all.slice(all.indexOf(opening[opening.length - 1]) + 1);
  return [...opening, ...topK(rest, SCRIPT_STEPS - FIRST_FEW, ({ score, usualness = 0 }) => score * usualness)];
}

/** Cuts the ranked values of one of an activity's slots down to its list. `distinct` leaves out their synonyms. */
export function cut(activity: Activity, distinct: readonly Scored[], all: readonly Scored[]): Scored[] {
  if (isScript(distinct)) return cutScript(distinct, all);
  const limits = LIMITS[distinct[0].relation] ?? PROPERTY;
  const isThin = activity.mentions.documents < WELL_ATTESTED;
  const [least, most] = isThin ? limits.thin : limits.lengths;
  const sure = distinct.filter(isSure);
  if (sure.length >= FIRST_FEW) {
    const last = distinct.indexOf(sure[FIRST_FEW - 1]);
    return distinct.filter((item, place) => place > last || isSure(item)).slice(0, most);
  }
  const likely = distinct.filter((item) => !isSure(item) && (isThin || item.score >= (limits.guess ?? 0)));
  return [...sure, ...likely.slice(0, Math.max(0, least - sure.length))].slice(0, most);
}
