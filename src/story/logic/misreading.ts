// Tells a story that contradicts itself from one that the theory has misread.
import type { Literal } from '../knowledge/world.js';
import { isWhole, type Narrative } from '../reading/narrative.js';
import { isStative, type Telling } from '../reading/schedule.js';

const MAX_SENTENCES = 3;

const isFinal = ({ state, thing, positive }: Literal): boolean =>
  positive && (state === 'dead' || (state === 'destroyed' && thing.count === 1));

/** Nothing untold could undo it. */
const isLasting = ({ lasts, meanings: [{ acts }] }: Telling): boolean =>
  lasts !== undefined || acts.some(({ causes, needs }) => [...causes, ...needs].some(isFinal));

/**
 * An event that cannot happen whatever else is told has been misread, and in free prose so has most of what the theory
 * finds impossible. There, only a few sentences clash, and only over what lasts or what is said of one moment.
 */
export function isMisreading(narrative: Narrative, conflict: number[]): boolean {
  const tellings = narrative.tellings.filter(({ line }) => conflict.includes(line.number));
  if (isWhole(narrative)) return conflict.length === 1 && !tellings.every(isStative);
  const isOneMoment = tellings.every((telling) => isStative(telling) && telling.step === tellings[0].step);
  return conflict.length < 2 || conflict.length > MAX_SENTENCES || !(isOneMoment || tellings.some(isLasting));
}
