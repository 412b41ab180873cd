import { Numbering } from '../../../src/core/collections.js';
import { type ActivityParts, activityName } from '../../../src/lexicon/activity-phrase.js';
import { type Episode, readEvent } from '../statements.js';
import type { Catalogue } from './catalogue.js';

/** An account names its task among its first events, and the task's object this often. */
const OPENING_EVENTS = 2;
const TOPICAL = 4;

export interface Sequence {
  /** How far its order can be trusted. */
  weight: number;
  /** In order, each once. */
  events: number[];
}

/** Every kind of event, in the catalogue or not, and the order that episodes have them in. Large, and soon let go of. */
export class Sequences {
  readonly all: Sequence[] = [];
  readonly events: ActivityParts[] = [];
  private readonly numbers = new Numbering();
  private readonly activityOfEvent: number[] = [];

  constructor(private readonly catalogue: Catalogue) {}

  /** Gives the numbers of those of an episode's events that the catalogue has, in order. */
  add(episode: Record<keyof Episode, string[]>, weight: number): number[] {
    const told = episode.events.map((event) => this.number(event));
    const events = [...new Set(weight > 1 ? this.withTaskInPlace(told, episode) : told)];
    if (weight > 0 && events.length > 1) this.all.push({ weight, events });
    return events.map((event) => this.activityOfEvent[event]).filter((number) => number >= 0);
  }

  /** "I rode the bus today. First I walked to the stop…": the task is done where it is told again, or else midway. */
  private withTaskInPlace(told: number[], { goals, nouns }: Pick<Episode, 'goals' | 'nouns'>): number[] {
    const isGoal = (event: number): boolean => goals.includes(activityName(this.events[event]));
    const isTopical = (event: number): boolean =>
      nouns.filter((noun) => noun === this.events[event].object).length >= TOPICAL;
    const place = told.slice(0, OPENING_EVENTS).findIndex((event) => isGoal(event) || isTopical(event));
    if (place < 0) return told;
    const rest = told.toSpliced(place, 1);
    if (rest.includes(told[place])) return rest;
    return isGoal(told[place]) || place === 0 ? rest.toSpliced(rest.length >> 1, 0, told[place]) : told;
  }

  private number(written: string): number {
    const number = this.numbers.add(written);
    if (number === this.events.length) {
      const event = readEvent(written);
      this.events.push(event);
      this.activityOfEvent.push(this.catalogue.find(activityName(event))?.number ?? -1);
    }
    return number;
  }
}
