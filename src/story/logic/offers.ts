// Chooses the untold events that could supply what each clause needs, and prices them.
import type { Background } from '../knowledge/background.js';
import {
  type Act,
  type Entity,
  inState,
  isFixed,
  isMovable,
  isPortable,
  isTown,
  type Literal,
  relate,
  termOf,
} from '../knowledge/world.js';
import type { Telling } from '../reading/schedule.js';
import { Whereabouts } from './whereabouts.js';

export interface Offer {
  literal: Literal;
  cost: number;
  time: number;
}

/** People move more readily than things, and the one whom the story follows most readily. A train is there to travel. */
const COSTS = { journey: 9, usual: 10, otherPerson: 12, thing: 14, carrier: 3 };
/** Taken off an event that, by the KB, usually comes next or just before. */
const EXPECTED = 3;
const MOVES = /^(at|in|beside|away)$/;

export const gapBefore = (step: number): number => 2 * step;
export const timeOfStep = (step: number): number => 2 * step + 1;
export const actsOf = ({ meanings }: Pick<Telling, 'meanings'>): Act[] => meanings.flatMap(({ acts }) => acts);

export class Offers {
  readonly whereabouts = new Whereabouts();
  readonly offers = new Map<string, Offer>();
  private time = 0;
  private subject?: Entity;
  private expected: () => string[] = () => [];

  constructor(
    private readonly background: Background,
    /** Whether a state is ever spoken of. */
    private readonly isSpokenOf: (state: Literal) => boolean,
  ) {}

  /** What goes without saying of one who acts. */
  ableToAct({ subject, object, causes, stative }: Act): Literal[] {
    const needs = causes.filter(({ state }) => state === 'destroyed').map((cause) => ({ ...cause, positive: false }));
    if (subject && !stative) needs.push(inState(subject, 'dead', false));
    if (subject && !stative && (object || causes.some(({ relation }) => relation !== 'is')))
      needs.push(inState(subject, 'asleep', false));
    return needs.filter(this.isSpokenOf);
  }

  /** Takes the tellings of one step. Steps must come in order. */
  advance(step: Telling[], previous?: Telling): void {
    this.time = gapBefore(step[0].step);
    for (const act of step.flatMap(actsOf)) {
      this.subject = act.subject;
      let nouns: string[] | undefined;
      this.expected = () => {
        const before = previous ? this.background.neighbours(previous.meanings[0].acts[0], 'next') : [];
        nouns ??= [...before, ...this.background.neighbours(act, 'previous')];
        return nouns;
      };
      const needs = [...act.needs, ...this.ableToAct(act)];
      // Where two must meet depends on all else that is said of their places.
      for (const need of needs) if (need.relation !== 'near') this.supply(need);
      for (const { relation, thing, other } of needs)
        if (relation === 'near' && other) this.bringTogether(thing, other);
      for (const { relation, thing, other } of act.causes) if (MOVES.test(relation)) this.openAround(thing, other);
    }
    for (const telling of step) this.apply(telling);
  }

  private offer(literal: Literal, cost: number): void {
    const { thing, other } = literal;
    const noun = (other && !isPortable(thing) ? other : thing).name.toLowerCase();
    const price = cost - (this.expected().includes(noun) ? EXPECTED : 0);
    const key = `${termOf(literal)} ${this.time}`;
    if (price < (this.offers.get(key)?.cost ?? Infinity))
      this.offers.set(key, { literal, cost: price, time: this.time });
  }

  private supply(need: Literal): void {
    const { relation, thing, other, positive } = need;
    if (!MOVES.test(relation) || !other) this.offer(need, COSTS.usual);
    else if (positive) this.bring(thing, other, relation === 'at');
    else if (isMovable(thing) && this.whereabouts.surroundings(thing, true).includes(other)) {
      this.offer(relate('in', thing, other, false), COSTS.usual);
      this.openAround(thing);
      this.whereabouts.move(thing, this.whereabouts.destinations(other, true), false);
    }
  }

  /** A thing gets to a place by itself, or in whatever holds it. */
  private bring(thing: Entity, place: Entity, directly = false): void {
    const { whereabouts } = this;
    if (isFixed(thing)) {
      whereabouts.mayStart(thing, place);
      return;
    }
    const mayCarry = (carrier: Entity): boolean =>
      isMovable(carrier) &&
      (carrier.sort === 'vehicle'
        ? isFixed(place) && place.sort !== 'room'
        : isFixed(place) ||
          (carrier.sort === 'person' ? place.sort === 'vehicle' : carrier.sort === 'thing' && thing.sort !== 'person'));
    const carriers = directly ? [] : whereabouts.surroundings(thing).filter(mayCarry);
    this.openAround(thing, place);
    whereabouts.mayBeLocal(place, thing);
    if (place.sort === 'vehicle')
      for (const stop of whereabouts.surroundings(thing).filter(isFixed)) whereabouts.mayHaveBeen(place, stop);
    for (const mover of new Set([thing, ...carriers])) {
      if (mover === place) continue;
      this.offer(
        relate('at', mover, place),
        this.costOfMoving(mover, place) + (mover !== thing && !isFixed(place) ? COSTS.carrier : 0),
      );
      whereabouts.mayHaveBeen(mover, place);
      whereabouts.move(mover, [place], false);
    }
  }

  private costOfMoving(mover: Entity, place: Entity): number {
    if (mover.sort === 'vehicle' && isTown(place)) return COSTS.journey;
    if (mover.sort === 'person') return mover === this.subject ? COSTS.usual : COSTS.otherPerson;
    return place.sort === 'person' ? COSTS.usual : COSTS.thing;
  }

  private bringTogether(a: Entity, b: Entity): void {
    const placesOf = (thing: Entity): Entity[] => this.whereabouts.surroundings(thing).filter(isFixed);
    const [ofA, ofB] = [placesOf(a), placesOf(b)];
    if (isMovable(a)) for (const place of ofB) this.bring(a, place);
    if (isMovable(b)) for (const place of ofA) this.bring(b, place);
    this.whereabouts.meet(a, b);
  }

  private openAround(thing: Entity, goal?: Entity): void {
    for (const container of [...this.whereabouts.holders(thing), ...(goal ? [goal] : [])]) {
      const open = inState(container, 'open');
      if (this.isSpokenOf(open)) this.offer(open, COSTS.usual);
    }
  }

  private apply(telling: Telling): void {
    const { whereabouts } = this;
    const movesOf = (acts: Act[]): Literal[] =>
      acts.flatMap(({ causes }) => causes).filter(({ relation }) => MOVES.test(relation));
    const moves = movesOf(actsOf(telling));
    for (const { relation, thing, other } of moves) {
      if (relation === 'at' && other) whereabouts.mayBeLocal(other, thing);
    }
    for (const thing of new Set(moves.map((move) => move.thing))) {
      const sites = moves
        .filter((move) => move.thing === thing)
        .flatMap(({ relation, other }) => whereabouts.destinations(other, relation !== 'at'));
      whereabouts.move(
        thing,
        sites,
        telling.meanings.every(({ acts }) => movesOf(acts).some((move) => move.thing === thing)),
      );
    }
  }
}
