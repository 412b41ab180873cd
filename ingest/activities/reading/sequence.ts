// Finds which events follow which.
import type { Timing } from '../../../src/language/timing.js';
import { UNNAMED } from '../statements.js';
import type { Event } from './events.js';

export interface TimedEvent extends Event, Timing {
  /** Who does it; empty if the text does not say. */
  actor: string;
}

/** Events further apart than this, in events or in sentences, are not each other's next. */
const MAX_GAP = 2;
const MAX_SENTENCES = 2;
const STATED_WEIGHT = 3;

export interface Succession {
  earlier: TimedEvent;
  later: TimedEvent;
  weight: number;
}

/** "Bakers knead dough. Bakers wear aprons." */
const areSeparateTruths = (earlier: TimedEvent, later: TimedEvent): boolean =>
  earlier.clause.generic && later.clause.generic && earlier.sentence !== later.sentence && !later.placed;

/**
 * The near pairs, among events in the order of time, that share an actor or an object. In the text of a process, even
 * general truths stand in order.
 */
export function successions(events: readonly TimedEvent[], isProcess: boolean): Succession[] {
  const steps = events.filter(({ advances, object }) => advances && object !== UNNAMED);
  return steps.flatMap((earlier, index) =>
    steps.slice(index + 1, index + 1 + MAX_GAP).flatMap((later, skipped) => {
      const shared = earlier.actor === later.actor || (earlier.object !== '' && earlier.object === later.object);
      if (
        !shared ||
        (!isProcess && areSeparateTruths(earlier, later)) ||
        earlier.clause === later.clause ||
        earlier.name === later.name ||
        Math.abs(later.sentence - earlier.sentence) > MAX_SENTENCES
      )
        return [];
      const stated = earlier.sentence === later.sentence && (earlier.placed || later.placed);
      return { earlier, later, weight: (stated ? STATED_WEIGHT : 1) / (1 + skipped) };
    }),
  );
}
