// A short right list beats a long noisy one, so a list is made of its sure values. Those that are merely likely
// bring it up to a few values, or lengthen one whose first few are sure.
import { WELL_ATTESTED } from '../../../src/core/activity.js';
import { topK } from '../../../src/core/collections.js';
import type { Relation } from '../../../src/core/relations.js';
import { isGeneric } from '../../../src/lexicon/generic-fillers.js';
import type { Activity } from './catalogue.js';
import type { Scored } from './scoring.js';

interface Limits {
  sure: number;
  floor: number;
  /** The length that likely values bring a list up to, and its greatest length. */
  lengths: [least: number, most: number];
  /** The same for an activity that is not well attested. */
  thin: [least: number, most: number];
}

const ROLE: Limits = { sure: 0.75, floor: 0.5, lengths: [1, 10], thin: [4, 8] };
const PROPERTY: Limits = { sure: 0.6, floor: 0.5, lengths: [1, 5], thin: [1, 5] };
const LIMITS: Partial<Record<Relation, Limits>> = {
  hasAgent: ROLE,
  hasInstrument: ROLE,
  hasLocation: ROLE,
  hasTime: { ...ROLE, thin: [2, 4] },
  hasParticipant: { ...ROLE, thin: [1, 4] },
  // An edge is listed at both its ends, so a rare activity's guesses would pile up at the common ones.
  next: { sure: 0.78, floor: 0.78, lengths: [0, 8], thin: [0, 4] },
  hasStep: { sure: 0.8, floor: 0.05, lengths: [0, 5], thin: [0, 5] },
  similarTo: { sure: 0.78, floor: 0.78, lengths: [0, 5], thin: [0, 3] },
  typeOf: { sure: 0.78, floor: 0.6, lengths: [1, 4], thin: [1, 2] },
};
/** What a likely value needs to stand among the first few of a well attested activity. */
const GUESS = 0.58;
const FIRST_FEW = 5;
/** The mean score of the first few steps from which an activity is taken for a task with a script. It is lower if
 * accounts name it as their goal, lower still if it is also rare, and higher for a verb alone. */
const SCRIPT = { rare: 0.3, named: 0.45, unnamed: 0.6, bare: 0.75 };
const SCRIPT_STEPS = 30;
/** What two documents state is stored from this score up, whether or not a list has it. */
const MIN_ATTESTED = 0.2;

const isTelling = ({ object }: Scored): boolean => !isGeneric(object.name);
const isThin = ({ mentions }: Activity): boolean => mentions.documents < WELL_ATTESTED;

/** No value that scores less is listed. */
export const floorOf = (relation: Relation): number => (LIMITS[relation] ?? PROPERTY).floor;
export const isSure = ({ relation, score }: Scored): boolean => score >= (LIMITS[relation] ?? PROPERTY).sure;

export const isAttested = (score: number, { support }: Pick<Scored, 'support'>): boolean =>
  support > 1 && score >= MIN_ATTESTED;

/** The steps of a task stand or fall together: what is in doubt is whether the accounts are of this task. */
export function isScript(ranked: readonly Scored[]): boolean {
  const opening = ranked.slice(0, FIRST_FEW).reduce((sum, { score }) => sum + score, 0);
  const [{ relation, subject }] = ranked;
  if (relation !== 'hasStep') return false;
  const named = isThin(subject) ? 'rare' : 'named';
  const kind = subject.object === '' ? 'bare' : ranked.some(({ support }) => support > 0) ? named : 'unnamed';
  return opening >= FIRST_FEW * SCRIPT[kind];
}

/** The surest of a task's steps, then those that its accounts most often have, under whatever name. */
function cutScript(distinct: readonly Scored[], all: readonly Scored[]): Scored[] {
  const opening = distinct.slice(0, FIRST_FEW);
  const rest = all.slice(all.indexOf(opening[opening.length - 1]) + 1);
  return [
    ...opening,
    ...topK(rest, SCRIPT_STEPS - FIRST_FEW, ({ score, usualness = 0 }) => Math.sqrt(score) * usualness),
  ];
}

/** Cuts the ranked values of one of an activity's slots down to its list. `distinct` leaves out their synonyms. */
export function cut(activity: Activity, distinct: readonly Scored[], all: readonly Scored[]): Scored[] {
  if (isScript(distinct)) return cutScript(distinct, all);
  const limits = LIMITS[distinct[0].relation] ?? PROPERTY;
  const [least, most] = isThin(activity) ? limits.thin : limits.lengths;
  const sure = distinct.filter(isSure);
  if (sure.length >= FIRST_FEW) {
    const last = distinct.indexOf(sure[FIRST_FEW - 1]);
    return distinct.filter((item, place) => place > last || isSure(item)).slice(0, most);
  }
  // "Person" and "hand" must not crowd out a climber and a rope.
  const likely = distinct.filter((item) => !isSure(item) && (isThin(activity) || item.score >= GUESS));
  const room = Math.max(0, least - sure.filter(isTelling).length);
  return [...sure, ...(sure.length > 0 ? likely.filter(isTelling) : likely).slice(0, room)].slice(0, most);
}
