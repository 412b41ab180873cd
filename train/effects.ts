/** Compiles the semantics of VerbNet's frames into preconditions and effects. Usage: node dist/train/effects.js DATA */
import { writeFileSync } from 'node:fs';
import type { XmlElement } from '@rgrove/parse-xml';
import { compareText } from '../src/core/fact.js';
import { VERBNET_EFFECTS_PATH } from '../src/lexicon/verb-effects.js';
import { asComment } from './archive.js';
import { frameOf, readClasses, readLicence, roleName, select } from './verbnet-xml.js';

/** The predicates that describe a state, as fluents of the story theory. `result` is the state that the verb names. */
const FLUENTS: Record<string, (roles: string[]) => string> = {
  has_location: ([thing, place]) => `in(${thing},${place})`,
  has_possession: ([holder, thing]) => `has(${holder},${thing})`,
  has_state: ([thing, state]) => `is(${thing},${state})`,
  has_physical_form: ([thing, state]) => `is(${thing},${state})`,
  physical_form: ([thing, state]) => `is(${thing},${state})`,
  degradation_material_integrity: ([thing]) => `is(${thing},result)`,
  cooked: ([thing]) => `is(${thing},result)`,
  destroyed: ([thing]) => `is(${thing},destroyed)`,
  alive: ([thing]) => `-is(${thing},dead)`,
  be: ([thing]) => `is(${thing},made)`,
};

/** What the roles are called that are neither subject nor object. */
const OBLIQUES: Record<string, string> = {
  initial_location: 'source',
  source: 'source',
  destination: 'goal',
  goal: 'goal',
  recipient: 'goal',
  v_final_state: 'result',
};
/** A frame with one of these says more than its verb does: "kick the door open", "pay a pound for it". */
const ADDED_ROLES = /^(Asset|Result|Beneficiary|Attribute|Extent)$/;
const UNNAMED = '?';

const negate = (literal: string): string => (literal.startsWith('-') ? literal.slice(1) : `-${literal}`);

/** The states that a frame speaks of, each with the number of its subevent. */
function statesOf(frame: XmlElement, slotOf: (role: string) => string): { literal: string; subevent: number }[] {
  const predicates = select(frame, 'SEMANTICS', 'PRED');
  const isEaten = predicates.some(({ attributes }) => attributes.value === 'body_process');
  return predicates.flatMap((predicate) => {
    const { value, bool } = predicate.attributes;
    const [event, ...roles] = select(predicate, 'ARGS', 'ARG').map(({ attributes }) => roleName(attributes.value));
    const slots = roles.map(slotOf);
    // Where another does the eating, the object may be the eater: "feed the goat".
    const isConsumed = isEaten && value === 'contain' && slots[0] !== 'goal';
    const literal = isConsumed ? `is(${slots[1]},consumed)` : FLUENTS[value]?.(slots);
    const subevent = Number(/\d+/.exec(event ?? '')?.[0]);
    if (!literal || !subevent || literal.includes(UNNAMED) || literal.includes('undefined')) return [];
    if (literal.startsWith('is(') && /,(subject|object|source|goal)\)/.test(literal)) return [];
    return [{ literal: bool === '!' ? negate(literal) : literal, subevent }];
  });
}

/** States are folded in order. One first met before any change is a precondition, and a last value that differs is an effect. */
function compileFrame(frame: XmlElement): string[] {
  const { slots } = frameOf(select(frame, 'SYNTAX')[0]);
  if (slots.some(({ role, position }) => ADDED_ROLES.test(role) || position === 'clause')) return [];
  const slotOf = (role: string): string =>
    slots.find((slot) => slot.role === role && /^(subject|object)$/.test(slot.position))?.position ??
    OBLIQUES[role.toLowerCase()] ??
    UNNAMED;
  const first = new Map<string, string>();
  const last = new Map<string, string>();
  const states = statesOf(frame, slotOf).sort((a, b) => a.subevent - b.subevent);
  for (const { literal, subevent } of states) {
    const fluent = literal.replace(/^-/, '');
    const changesLater = states.some((later) => later.subevent > subevent && later.literal === negate(literal));
    if (!last.has(fluent) && (subevent === 1 || changesLater)) first.set(fluent, literal);
    last.set(fluent, literal);
  }
  const effects = [...last].filter(([fluent, literal]) => first.get(fluent) !== literal).map(([, literal]) => literal);
  const shape = slots.some(({ position }) => position === 'object') ? 'object' : '-';
  return effects.length === 0 ? [] : [[shape, [...first.values()].join(' '), effects.join(' ')].join('\t')];
}

/** A subclass's own frames come before those that it inherits. */
function compileClass(element: XmlElement, inherited: string[] = []): [id: string, schemas: string[]][] {
  const schemas = [...new Set([...select(element, 'FRAMES', 'FRAME').flatMap(compileFrame), ...inherited])];
  const subclasses = select(element, 'SUBCLASSES', 'VNSUBCLASS').flatMap((each) => compileClass(each, schemas));
  return [[element.attributes.ID, schemas], ...subclasses];
}

const classes = readClasses()
  .flatMap((root) => compileClass(root))
  .filter(([, schemas]) => schemas.length > 0)
  .sort(([a], [b]) => compareText(a, b));
const rows = classes.flatMap(([id, schemas]) => schemas.map((schema) => `${id}\t${schema}`));
writeFileSync(
  VERBNET_EFFECTS_PATH,
  ['class\ttakes\tneeds\tcauses', ...asComment(readLicence()), ...rows, ''].join('\n'),
);
console.error(`Wrote ${rows.length} schemas of ${classes.length} classes to ${VERBNET_EFFECTS_PATH}`);
