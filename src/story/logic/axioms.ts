// Ties a story's events and things to the KB's facts, for kb/theory/background.lp and for a user's rules.
import type { StoredFact } from '../../store/store.js';
import { type Background, deedOf } from '../knowledge/background.js';
import { factRule, holderTerm, propertyOf, termRules } from '../knowledge/kb-facts.js';
import { isOfObject } from '../knowledge/precedents.js';
import { type Act, type Entity, inState, isActor, type Literal } from '../knowledge/world.js';
import { quoted } from '../reasoner/terms.js';

export interface Axioms {
  rules: string[];
  /** What they may make true or false. */
  states: { literal: Literal; fact: StoredFact }[];
}

const rulesOfFact = (fact: StoredFact): string[] => [
  factRule(fact),
  ...termRules(fact.subject),
  ...termRules(fact.object),
];

/** The usual effects and preconditions of an act, where they are states of its doer or its object. */
export function axiomsOf(background: Background, event: string, act: Act): Axioms {
  const axioms: Axioms = { rules: [], states: [] };
  const deed = act.object ? deedOf(act) : undefined;
  for (const entry of [
    ...background.expect(deed, 'effects', false),
    ...background.expect(deed, 'preconditions', false),
  ]) {
    const property = propertyOf(entry);
    const doer = act.subject && isActor(act.subject) ? act.subject : undefined;
    const holder = property?.holder ? isOfObject(entry, entry.activity) && act.object : doer;
    if (!property || !holder) continue;
    axioms.states.push({ literal: inState(holder, property.state, property.positive), fact: entry.fact });
    axioms.rules.push(
      `activity(${event},${quoted(entry.activity.id)})`,
      `plays(${event},${holderTerm(property.holder)},${holder.id})`,
      ...rulesOfFact(entry.fact),
    );
  }
  return axioms;
}

/** All that is known of an event's activity. */
export function factsOfAct(background: Background, event: string, act: Act): string[] {
  const activity = background.activityOf(deedOf(act));
  const known = activity && background.factsOf(activity);
  return known ? [`activity(${event},${quoted(known.id)})`, ...known.facts.flatMap(rulesOfFact)] : [];
}

/** All that is known of a thing's kind. */
export function factsOfEntity(background: Background, entity: Entity): string[] {
  const known = background.factsOf(entity);
  return known ? [`sense(${entity.id},${quoted(known.id)})`, ...known.facts.flatMap(rulesOfFact)] : [];
}
