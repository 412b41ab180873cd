// Fills event records from the clauses and event nouns that patterns match.
import { wordSet } from '../language/clauses/tree.js';
import { kindsOf } from './classes.js';
import type { Collection, Occurrence } from './collection.js';
import { canAct, type Filler } from './fillers.js';
import type { Frame } from './frames.js';
import { RELEVANT } from './grades.js';
import { NOUN_OBJECTS } from './pattern.js';
import type { EVENT_SLOTS, EventRecord } from './results.js';
import type { Rule } from './scenario-file.js';

type Slots = Pick<EventRecord, (typeof EVENT_SLOTS)[number]>;

const PLACING = wordSet('in at near on outside inside across throughout');
/** "Fired at the bus", "merged with Acme", "resigned from the board". */
const AIMING = wordSet('at against into with to from');

/** People and named organisations are acted on as `whom`. A "bank" or an "office" is a thing. */
const isSomeone = ({ classes, noun }: Filler): boolean =>
  classes.includes('<person>') || (classes.includes('<organization>') && noun === '');

function subjectSlot(filler: Filler, { fillers, nominal }: Frame): keyof Slots | undefined {
  if (canAct(filler)) return 'who';
  const { artifact, event } = kindsOf(filler.noun);
  // "Prices rose" has no agent. In "the blast broke windows", one event leads to another.
  if (!nominal && !fillers.some(({ role }) => role === 'object')) return event ? undefined : 'what';
  if (artifact) return 'instrument';
  return event || nominal ? undefined : 'who';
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
  if (role === 'as') return 'what';
  if (role === 'object' || (frame.nominal && NOUN_OBJECTS.has(role))) return objectSlot(filler, frame);
  if (AIMING.has(role) && (canAct(filler) || artifact)) return objectSlot(filler, frame);
  return PLACING.has(role) && (classes.includes('<location>') || artifact) ? 'where' : undefined;
}

function fill(frame: Frame): Slots {
  const slots: Slots = { who: [], whom: [], what: [], instrument: [], where: [], when: [] };
  for (const filler of frame.fillers) {
    const slot = slotOf(filler, frame);
    if (!slot) continue;
    for (const phrase of [filler.text, slot === 'who' && filler.group])
      if (phrase && !slots[slot].includes(phrase)) slots[slot].push(phrase);
  }
  return slots;
}

/** One record for each frame of a relevant document that is not denied, by the surest pattern that matches it. */
export function fillEvents(collection: Collection, rules: readonly Rule[], relevance: Float64Array): EventRecord[] {
  const matched = new Map<Frame, Rule>();
  for (const rule of rules.filter(({ event }) => event).sort((a, b) => a.confidence - b.confidence))
    for (const { frame } of collection.find(rule.pattern)) matched.set(frame, rule);
  return collection.documents.flatMap(({ id, frames }, document) =>
    frames.flatMap((frame) => {
      const rule = matched.get(frame);
      if (!rule || frame.negated || relevance[document] < RELEVANT) return [];
      const slots = fill(frame);
      // "The attack", with nothing said of it, only refers back to an event.
      if (frame.nominal && Object.values(slots).every((phrases) => phrases.length === 0)) return [];
      const occurrence: Occurrence = { document, frame };
      return {
        document: id,
        sentence: collection.sentenceOf(occurrence),
        pattern: rule.pattern.text,
        action: frame.predicate.replaceAll('_', ' '),
        ...slots,
        context: frame.context,
      };
    }),
  );
}
