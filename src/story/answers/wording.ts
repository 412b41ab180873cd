// Literals in plain words.
import { COMPLEMENTS } from '../knowledge/states.js';
import { type Entity, isActor, isFixed, type Literal } from '../knowledge/world.js';

export const capitalize = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

export function listed(items: string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

const isPlural = ({ count, label }: Entity): boolean => count !== 1 || /^(we|you)$/.test(label);

/** The subject, with a verb that agrees. */
function does(subject: Entity, verb: string): string {
  if (subject.label === 'I') return `I ${verb === 'be' ? 'am' : verb}`;
  const [plural, singular] = { be: ['are', 'is'], have: ['have', 'has'], go: ['go', 'goes'], do: ['do', 'does'] }[
    verb
  ] ?? [verb, `${verb}s`];
  return `${subject.label} ${isPlural(subject) ? plural : singular}`;
}

const at = (place: Entity): string => `${place.preposition ?? (place.sort === 'site' ? 'at' : 'in')} ${place.label}`;

function stateName({ state = '', positive }: Literal): string {
  return positive ? state : (COMPLEMENTS.get(state) ?? `not ${state}`);
}

/** "The key is in the drawer." */
export function stating(literal: Literal): string {
  const { relation, thing, other, positive } = literal;
  if (relation === 'is')
    return `${does(thing, 'be')} ${literal.state === 'destroyed' && positive ? 'no more' : stateName(literal)}`;
  if (!other) return `${does(thing, 'be')} elsewhere`;
  if (relation === 'beside')
    return `${does(thing, 'be')} ${isActor(other) ? `left where ${does(other, 'be')}` : `beside ${other.label}`}`;
  if (relation === 'near') return `${does(thing, 'be')} near ${other.label}`;
  const verb =
    relation === 'owns' ? 'own' : relation === 'keeps' || (isActor(other) && thing.sort !== 'person') ? 'have' : '';
  if (verb) return `${positive ? does(other, verb) : `${does(other, 'do')} not ${verb}`} ${thing.label}`;
  return `${does(thing, 'be')} ${positive ? '' : 'not '}${at(other)}`;
}

const CHANGES: Record<string, string> = {
  open: 'opened',
  on: 'turned on',
  off: 'turned off',
  closed: 'closed',
  locked: 'locked',
  unlocked: 'unlocked',
};

/** "The student boards the train." `doer` is who presumably brought it about. */
export function happening(literal: Literal, doer?: Entity): string {
  const { relation, thing, other, positive } = literal;
  const by = doer && doer !== thing && doer !== other ? `, presumably by ${doer.label}` : '';
  if (relation === 'is') {
    const name = stateName(literal);
    if (Object.hasOwn(CHANGES, name)) return `${does(thing, 'be')} ${CHANGES[name]}${by}`;
    if (literal.state === 'asleep') return positive ? `${does(thing, 'fall')} asleep` : `${does(thing, 'wake')} up`;
    return positive ? `${does(thing, 'come')} to be ${name}` : `${does(thing, 'cease')} to be ${literal.state}`;
  }
  if (!other) return stating(literal);
  if (relation === 'owns' || relation === 'keeps' || isActor(other))
    return `${does(other, positive ? 'get' : 'part')} ${positive ? '' : 'with '}${thing.label}`;
  if (!isActor(thing) && thing.sort !== 'vehicle')
    return `${does(thing, 'be')} ${positive ? `put ${at(other)}` : `taken from ${other.label}`}${by}`;
  if (!positive) return `${does(thing, 'leave')} ${other.label}`;
  if (other.sort === 'vehicle') return `${does(thing, 'board')} ${other.label}`;
  return isFixed(other) ? `${does(thing, 'go')} to ${other.label}` : `${does(thing, 'get')} ${at(other)}`;
}
