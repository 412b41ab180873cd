// Fills event records from the clauses and event nouns that patterns match.
import { wordSet } from '../core/collections.js';
import { isUndergone, kindsOf, spaced } from './classes.js';
import type { Collection, Occurrence } from './collection.js';
import { canAct, type Filler } from './fillers.js';
import type { Frame } from './frames.js';
import { NOUN_OBJECTS } from './pattern.js';
import type { EVENT_SLOTS, EventRecord } from './results.js';
import type { Rule } from './scenario-file.js';

type Slots = Pick<EventRecord, (typeof EVENT_SLOTS)[number]>;

/** A record needs this much of its pattern's confidence and its document's relevance together, and this much relevance. */
const LEAST_EVIDENCE = 0.8;
const LEAST_RELEVANCE = 0.1;
const PLACING = wordSet('in at near on outside inside across throughout');
/** "Fired at the bus", "merged with Acme", "resigned from the board". */
const AIMING = wordSet('at against into with to from');

/** People and named organisations are acted on as `whom`. A "bank" or an "office" is a thing. */
const isSomeone = ({ classes, noun }: Filler): boolean =>
  classes.includes('<person>') || (classes.includes('<organization>') && noun === '');

function subjectSlot(filler: Filler, frame: Frame): keyof Slots | undefined {
  const intransitive = !frame.nominal && !frame.fillers.some(({ role }) => role === 'object');
  // Nobody acts in "prices rose" or in "the driver died".
  if (intransitive && (!canAct(filler) || isUndergone(frame.predicate))) return objectSlot(filler, frame);
  // "A rebel attack" is a kind of attack, and names no rebel.
  if (filler.compound) return undefined;
  // In "the blast broke windows", one event leads to another.
  return canAct(filler) || !(frame.nominal || kindsOf(filler.noun).event) ? 'who' : undefined;
}

function objectSlot(filler: Filler, { nominal }: Frame): keyof Slots | undefined {
  if (isSomeone(filler)) return 'whom';
  if (filler.classes.includes('<location>') && filler.noun === '') return 'where';
  const { tangible, event } = kindsOf(filler.noun);
  // Nothing is acted on in "a revenge attack" or in "it caused damage".
  return canAct(filler) || tangible || !(nominal || event) ? 'what' : undefined;
}

function slotOf(filler: Filler, frame: Frame): keyof Slots | undefined {
  const { role, classes, noun } = filler;
  const { artifact } = kindsOf(noun);
  if (classes.includes('<time>')) return 'when';
  if (classes.includes('<number>')) return undefined;
  if (!canAct(filler) && (classes.includes('<instrument>') || (role === 'with' && artifact))) return 'instrument';
  if (role === (frame.nominal ? 'by' : 'subject')) return subjectSlot(filler, frame);
  // "Named her as president", "promoted her to director".
  const promoted =
    role === 'to' && noun !== '' && frame.fillers.some((other) => other.role === 'object' && isSomeone(other));
  if ((role === 'as' || promoted) && isSomeone(filler)) return 'what';
  if (role === 'object' || (frame.nominal && NOUN_OBJECTS.has(role))) return objectSlot(filler, frame);
  // "Bought it from Acme" names the seller, who is not acted on.
  if (role === 'from' && frame.fillers.some((other) => other.role === 'object' || other.role === 'of'))
    return undefined;
  if (AIMING.has(role) && (canAct(filler) || artifact)) return objectSlot(filler, frame);
  return PLACING.has(role) && (classes.includes('<location>') || artifact) ? 'where' : undefined;
}

/** Where a tool or weapon has nothing else to act on, it acts on the place: "a bomb exploded in the bank". */
function isStruck({ noun }: Filler, frame: Frame): boolean {
  const slots = frame.fillers.map((filler) => slotOf(filler, frame));
  return kindsOf(noun).artifact && slots.includes('instrument') && !slots.includes('what') && !slots.includes('whom');
}

function fill(frame: Frame): Slots {
  const slots: Slots = { who: [], whom: [], what: [], instrument: [], where: [], when: [] };
  for (const filler of frame.fillers) {
    const slot = slotOf(filler, frame);
    if (!slot) continue;
    if (slot === 'where' && isStruck(filler, frame)) slots.what.push(filler.text);
    for (const phrase of [filler.text, (slot === 'who' || filler.role === 'as') && filler.group])
      if (phrase && !slots[slot].includes(phrase)) slots[slot].push(phrase);
  }
  return slots;
}

/** One record for each matching frame that is not denied, by the surest pattern that matches it. */
export function fillEvents(collection: Collection, rules: readonly Rule[], relevance: Float64Array): EventRecord[] {
  const matched = new Map<Frame, Rule>();
  for (const rule of rules.filter(({ event }) => event).sort((a, b) => a.confidence - b.confidence))
    for (const { frame } of collection.find(rule.pattern)) matched.set(frame, rule);
  return collection.documents.flatMap(({ id, frames }, document) =>
    frames.flatMap((frame) => {
      const rule = matched.get(frame);
      if (!rule || frame.negated || relevance[document] < Math.max(LEAST_RELEVANCE, LEAST_EVIDENCE - rule.confidence))
        return [];
      const slots = fill(frame);
      // "The attack", with nothing said of it, only refers back to an event.
      if ((frame.nominal || rule.confidence < 1) && Object.values(slots).every((phrases) => phrases.length === 0))
        return [];
      const occurrence: Occurrence = { document, frame };
      return {
        document: id,
        sentence: collection.sentenceOf(occurrence),
        pattern: rule.pattern.text,
        action: spaced(frame.predicate),
        ...slots,
        context: frame.context,
      };
    }),
  );
}
