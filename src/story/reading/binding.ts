// Fills a schema with a clause's entities, and settles what the schema leaves unsaid.
import type { Condition, Schema } from '../knowledge/schemas.js';
import { POSTURES, stateNamed } from '../knowledge/states.js';
import {
  type Entity,
  having,
  inState,
  isActor,
  isFixed,
  isMovable,
  isPortable,
  isTown,
  type Literal,
  relate,
} from '../knowledge/world.js';
import type { Phrase } from './frames.js';

export interface Participants {
  subject?: Entity;
  object?: Entity;
  phrases: Phrase<Entity>[];
}

export interface Binding {
  source?: Entity;
  goal?: Entity;
  needs: Literal[];
  causes: Literal[];
}

export const SOURCE = /^(from|out of|out|off|off of|away from|from under|from inside)$/;
export const DIRECTION = /^(to|into|onto|on to|in to|aboard)$/;
export const LOCATION = /^(in|on|at|inside|within|upon|under|underneath|beneath|behind|aboard|beside|near|by|next to)$/;
/** These leave one next to a thing, and not in it or on it. */
export const NEXT_TO = /^(to|at|beside|near|by|next to)$/;

const BESIDE = /^(beside|near|by|next to)$/;

const isConcrete = ({ filler }: Phrase<Entity>): boolean => filler.sort !== 'abstract';
const moves = ({ causes }: Schema, term: string): boolean =>
  causes.some(({ relation, terms, positive }) => relation === 'in' && positive && terms[0] === term);

function takes({ takes: sorts, needs, causes }: Schema, { object, phrases }: Participants): boolean {
  if (sorts === 'any') return true;
  if (!object) return sorts === '-';
  if (sorts === 'placed') return phrases.some((phrase) => LOCATION.test(phrase.preposition) && isConcrete(phrase));
  if (sorts === 'object') return [...needs, ...causes].some(({ terms }) => terms.includes('object'));
  return object.indefinite === true || sorts.split('|').includes(isFixed(object) ? 'place' : object.sort);
}

class Binder {
  private readonly needs: Literal[] = [];
  private readonly causes: Literal[] = [];
  private readonly source?: Entity;
  private readonly goal?: Phrase<Entity>;
  /** "Walked to the window" has done its work, though it causes nothing. */
  private approaches = false;
  private fits = true;

  constructor(
    private readonly schema: Schema,
    private readonly who: Participants,
    private readonly result: string,
  ) {
    const phrases = who.phrases.filter(isConcrete);
    this.source = phrases.find(({ preposition }) => SOURCE.test(preposition))?.filler;
    this.goal = phrases.find(({ preposition }) => DIRECTION.test(preposition));
    const wantsPlace = [...schema.needs, ...schema.causes].some(
      ({ relation, terms }) => relation === 'in' && terms[1] === 'goal',
    );
    // "Put it on the table" has a goal, but "got off the train in Lier" and "carried it in the garden" have none.
    if (wantsPlace && !this.source && !(who.object && moves(schema, 'subject')))
      this.goal ??= phrases.find(({ preposition, fronted }) => LOCATION.test(preposition) && !fronted);
  }

  bind(): Binding | undefined {
    const { schema, needs, causes } = this;
    for (const condition of schema.needs) this.need(condition);
    for (const condition of schema.causes) if (condition.positive) this.cause(condition);
    for (const condition of schema.causes) if (!condition.positive) this.end(condition);
    const says = schema.causes.length === 0 ? needs.length > 0 : causes.length > 0 || this.approaches;
    return this.fits && says ? { source: this.source, goal: this.goal?.filler, needs, causes } : undefined;
  }

  private entity(term: string): Entity | undefined {
    const { subject, object } = this.who;
    return { subject, object, theme: object ?? subject, source: this.source, goal: this.goal?.filler }[term];
  }

  private check(condition: boolean): boolean {
    this.fits &&= condition;
    return condition;
  }

  private isMoved(thing: Entity): boolean {
    return this.causes.some((cause) => cause.thing === thing && /^(at|in|beside|away)$/.test(cause.relation));
  }

  private state(thing: Entity, name: string, positive: boolean): Literal {
    return stateNamed(thing, name === 'result' ? this.result : name, positive);
  }

  private need({ relation, terms, positive }: Condition): void {
    const [first, second] = terms.map((term) => this.entity(term));
    if (!first) return;
    // What is made was not there to be unmade.
    if (relation === 'is') this.needs.push(...(terms[1] === 'made' ? [] : [this.state(first, terms[1], positive)]));
    else if (!second) return;
    else if (relation === 'in') {
      if (!this.check(first.sort !== 'abstract' && second.sort !== 'abstract')) return;
      if (!isActor(first) || !isActor(second) || second.sort === 'animal')
        this.needs.push(relate('in', first, second, positive));
    } else if (!this.check(second.sort !== 'abstract' && second.sort !== 'person')) return;
    // "Bought it from a shop".
    else if (terms[0] === 'source' && !isActor(first))
      this.needs.push(...(relation === 'has' && isMovable(second) ? [relate('in', second, first)] : []));
    else if (!this.check(isActor(first))) return;
    else if (relation === 'owns') this.needs.push(relate('owns', second, first, positive));
    // One may take what is in one's own bag.
    else
      this.needs.push(
        !positive && isPortable(second) ? relate('at', second, first, false) : having(first, second, positive),
      );
  }

  private cause({ relation, terms }: Condition): void {
    const [first, second] = terms.map((term) => this.entity(term));
    // "The book was stolen."
    if (!first && relation === 'has' && terms[0] === 'subject' && second && isPortable(second))
      this.causes.push(relate('away', second));
    if (!first) return;
    if (relation === 'is') this.change(first, terms[1]);
    else if (relation === 'away')
      this.causes.push(...(this.isMoved(first) || this.source ? [] : [relate('away', first)]));
    else if (relation === 'in') {
      if (this.check(isMovable(first))) this[terms[0] === 'subject' ? 'go' : 'put'](first, second, terms[1] === 'goal');
    } else if (!second || !this.check(isActor(first) && second.sort !== 'abstract' && second.sort !== 'person')) return;
    else if (relation === 'owns') this.causes.push(relate('owns', second, first));
    else this.hand(first, second);
  }

  /** An ending that a new place or holder has not already brought about. */
  private end({ relation, terms }: Condition): void {
    const [first, second] = terms.map((term) => this.entity(term));
    if (first && relation === 'is') this.causes.push(this.state(first, terms[1], false));
    if (!first || !second) return;
    if (relation === 'owns') this.causes.push(relate('owns', second, first, false));
    else if (relation === 'in' && !this.isMoved(first) && !this.approaches)
      this.causes.push(relate('in', first, second, false));
    else if (relation === 'has' && !this.isMoved(second))
      this.causes.push(isPortable(second) ? relate('away', second) : having(first, second, false));
  }

  private change(thing: Entity, name: string): void {
    const { subject } = this.who;
    if (!this.check(thing.sort !== 'person' || (name !== 'made' && name !== 'consumed'))) return;
    // "She was cooking" leaves out its object.
    if (!this.check(thing !== subject || thing.sort !== 'person' || !/^(cooking|cut|carve)-/.test(this.schema.name)))
      return;
    if (name === 'consumed' || name === 'destroyed') {
      if (name === 'consumed' && subject && isMovable(thing)) this.reach(thing);
      this.causes.push(inState(thing, 'destroyed'), relate('away', thing));
    } else this.causes.push(this.state(thing, name, true));
  }

  /** The subject must be where a thing is to touch it. */
  private reach(thing: Entity): void {
    const { subject } = this.who;
    if (subject && subject !== thing && isActor(subject))
      this.needs.push(relate(isFixed(thing) ? 'in' : 'near', subject, thing));
  }

  private hand(holder: Entity, thing: Entity): void {
    this.causes.push(relate(isPortable(thing) ? 'at' : 'keeps', thing, holder));
    if (isPortable(thing)) this.reach(holder === this.who.subject ? (this.source ?? thing) : holder);
  }

  private go(mover: Entity, place: Entity | undefined, isGoal: boolean): void {
    if (!place) {
      // "Walked out of the room", whatever else the class says.
      if (this.source && this.schema.needs.some(({ terms }) => terms[1] === 'source') && !this.who.object)
        this.causes.push(relate('in', mover, this.source, false));
      return;
    }
    if (!this.check(place.sort !== 'abstract' && place !== mover)) return;
    const nextTo = isGoal && this.goal && NEXT_TO.test(this.goal.preposition) && !this.goal.bare;
    if (!isFixed(place) && (place.sort === 'person' || nextTo)) {
      this.approaches = true;
      this.needs.push(relate('near', mover, place));
    } else if (
      this.causes.some(({ state }) => POSTURES.includes(state ?? '')) &&
      place.sort !== 'fixture' &&
      place.sort !== 'thing'
    ) {
      // Who sits in a train has boarded it, but who sits on a chair has only sat down.
      this.needs.push(relate(isTown(place) ? 'in' : 'at', mover, place));
    } else {
      this.causes.push(relate('at', mover, place));
      if (!isFixed(place)) this.needs.push(relate('near', mover, place));
    }
  }

  private put(thing: Entity, place: Entity | undefined): void {
    const { subject } = this.who;
    const isCarried = moves(this.schema, 'subject');
    if (!this.check(place !== thing && subject !== thing)) return;
    if (!isPortable(thing) || this.schema.takes.includes('vehicle')) {
      if (!place || !this.check(isFixed(place) || !isCarried)) return;
      this.causes.push(relate('at', thing, place));
      // Whoever takes a taxi to a hotel gets out there. A town may be a stop on the way.
      const alights = thing.sort === 'vehicle' && !isCarried && isFixed(place) && !isTown(place);
      if (subject && alights && this.schema.takes.includes('vehicle')) this.causes.push(relate('at', subject, place));
      if (subject && isCarried && thing.sort === 'person') this.needs.push(relate('near', subject, thing));
      return;
    }
    if (!subject || !isActor(subject)) {
      if (place) this.causes.push(relate('at', thing, place));
      return;
    }
    if (this.source && !place && !isCarried) this.hand(subject, thing);
    else if (this.source) {
      this.reach(this.source);
      if (place) this.causes.push(relate('at', thing, isCarried ? subject : place));
    } else if (isCarried) this.needs.push(having(subject, thing));
    else {
      this.needs.push(having(subject, thing));
      const isBeside = !place || (!isFixed(place) && BESIDE.test(this.goal?.preposition ?? ''));
      this.causes.push(isBeside ? relate('beside', thing, place ?? subject) : relate('at', thing, place));
    }
    // What is sent or thrown "to" a place goes alone. What is left "in" one was brought there.
    const goesAlone =
      this.schema.name.startsWith('send') || (place && isFixed(place) && DIRECTION.test(this.goal?.preposition ?? ''));
    if (place && !isCarried && !goesAlone) this.reach(place);
  }
}

/** Undefined if the schema does not fit the clause. `result` is the state that the verb names. */
export function bind(schema: Schema, who: Participants, result: string): Binding | undefined {
  return takes(schema, who) ? new Binder(schema, who, result).bind() : undefined;
}
