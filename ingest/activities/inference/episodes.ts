import { countsOf, ensure, Numbering } from '../../../src/core/collections.js';
import { type ActivityParts, activityName } from '../../../src/lexicon/activity-phrase.js';
import type { Counts, Tally } from '../../mining/miner.js';
import { readEpisode, readEvent } from '../statements.js';
import type { Catalogue } from './catalogue.js';

/** An episode, with its words as numbers. */
export interface IndexedEpisode extends Pick<Tally, 'sources' | 'sightings'> {
  /** How far its order can be trusted. */
  weight: number;
  /** The number of its first source. */
  source: number;
  /** Numbers in `Episodes.events`, in order, each at its first mention. */
  events: number[];
  /** The same, for the activities of the catalogue. */
  activities: number[];
  nouns: number[];
  /** How often it has each of its nouns. */
  repeats: number[];
}

/** The passages of the corpus, indexed by what they mention. */
export class Episodes {
  readonly all: IndexedEpisode[] = [];
  readonly nouns = new Numbering();
  /** Every kind of event, in the catalogue or not. */
  readonly events: ActivityParts[] = [];
  /** Lists of places in `all`. */
  readonly ofNoun: number[][] = [];
  readonly ofActivity: number[][];
  readonly ofGoal: number[][];
  private readonly sources = new Numbering();
  private readonly sourceLists = new Map<string, string[]>();
  private readonly eventNumbers = new Numbering();
  private readonly activityOfEvent: number[] = [];

  private constructor(private readonly catalogue: Catalogue) {
    this.ofActivity = catalogue.activities.map(() => []);
    this.ofGoal = catalogue.activities.map(() => []);
  }

  static async read(counts: Counts, catalogue: Catalogue): Promise<Episodes> {
    const episodes = new Episodes(catalogue);
    await counts.scan('episode', (tally) => episodes.add(tally));
    return episodes;
  }

  /** The share of the rarer activity's first few episodes that have the other too. */
  overlap(a: number, b: number, sampled: number): number {
    const [places, other] =
      this.ofActivity[a].length < this.ofActivity[b].length ? [this.ofActivity[a], b] : [this.ofActivity[b], a];
    const length = Math.min(sampled, places.length);
    let shared = 0;
    for (let at = 0; at < length; at++) if (this.all[places[at]].activities.includes(other)) shared++;
    return shared / (length + 2);
  }

  /** A passage that several documents repeat counts once. */
  private add(tally: Tally): void {
    const episode = readEpisode(tally);
    const place = this.all.length;
    const events = [...new Set(episode.events.map((event) => this.numberEvent(event)))];
    const activities = events.map((event) => this.activityOfEvent[event]).filter((number) => number >= 0);
    const repeats = countsOf(episode.nouns.map((noun) => this.nouns.add(noun)));
    for (const noun of repeats.keys()) {
      this.ofNoun[noun] ??= [];
      this.ofNoun[noun].push(place);
    }
    for (const activity of activities) this.ofActivity[activity].push(place);
    for (const name of episode.goals) this.ofGoal[this.catalogue.find(name)?.number ?? -1]?.push(place);
    const { sources, sightings, weight, documents } = tally;
    this.all.push({
      weight: weight / documents,
      source: this.sources.add(sources[0]),
      events,
      // A copy has no room to spare, which matters half a million times.
      activities: activities.slice(),
      nouns: [...repeats.keys()],
      repeats: [...repeats.values()],
      sources: ensure(this.sourceLists, sources.join(), () => sources),
      sightings: sightings.slice(),
    });
  }

  private numberEvent(written: string): number {
    const number = this.eventNumbers.add(written);
    if (number === this.events.length) {
      const event = readEvent(written);
      this.events.push(event);
      this.activityOfEvent.push(this.catalogue.find(activityName(event))?.number ?? -1);
    }
    return number;
  }
}

/** At most `count` of the items, evenly spaced. */
export function thinned<Item>(items: readonly Item[], count: number): readonly Item[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)]);
}
