import { countsOf, ensure, Numbering } from '../../../src/core/collections.js';
import type { Counts, Tally } from '../../mining/miner.js';
import { readEpisode } from '../statements.js';
import type { Catalogue } from './catalogue.js';
import type { Sequences } from './sequences.js';

const SAMPLED_EPISODES = 50;
const NONE: readonly number[] = [];

/** An episode, with its words as numbers. */
export interface IndexedEpisode extends Pick<Tally, 'sources' | 'sightings'> {
  /** How far its order can be trusted. */
  weight: number;
  /** The number of its first source. */
  source: number;
  /** Numbers in the catalogue, in order, each once. */
  activities: number[];
  nouns: number[];
  /** How often it has each of its nouns. Empty for a passage without order, which is no account. */
  repeats: readonly number[];
}

/** The passages of the corpus, indexed by what they mention. */
export class Episodes {
  readonly all: IndexedEpisode[] = [];
  readonly nouns = new Numbering();
  /** Lists of places in `all`. */
  readonly ofNoun: number[][] = [];
  readonly ofActivity: number[][];
  readonly ofGoal: number[][];
  private readonly sources = new Numbering();
  private readonly sourceLists = new Map<string, string[]>();

  private constructor(private readonly catalogue: Catalogue) {
    this.ofActivity = catalogue.activities.map(() => []);
    this.ofGoal = catalogue.activities.map(() => []);
  }

  static async read(counts: Counts, catalogue: Catalogue, sequences: Sequences): Promise<Episodes> {
    const episodes = new Episodes(catalogue);
    await counts.scan('episode', (tally) => episodes.add(tally, sequences));
    return episodes;
  }

  /** The share of the rarer activity's first few episodes that have the other too. */
  overlap(a: number, b: number): number {
    const [places, other] =
      this.ofActivity[a].length < this.ofActivity[b].length ? [this.ofActivity[a], b] : [this.ofActivity[b], a];
    const length = Math.min(SAMPLED_EPISODES, places.length);
    let shared = 0;
    for (let at = 0; at < length; at++) if (this.all[places[at]].activities.includes(other)) shared++;
    return shared / (length + 2);
  }

  /** A passage that several documents repeat counts once. */
  private add(tally: Tally, sequences: Sequences): void {
    const episode = readEpisode(tally);
    const place = this.all.length;
    const { sources, sightings, documents } = tally;
    const weight = tally.weight / documents;
    const activities = sequences.add(episode, weight);
    const repeats = countsOf(episode.nouns.map((noun) => this.nouns.add(noun)));
    for (const noun of repeats.keys()) {
      this.ofNoun[noun] ??= [];
      this.ofNoun[noun].push(place);
    }
    for (const activity of activities) this.ofActivity[activity].push(place);
    for (const name of episode.goals) this.ofGoal[this.catalogue.find(name)?.number ?? -1]?.push(place);
    this.all.push({
      weight,
      source: this.sources.add(sources[0]),
      // A copy has no room to spare, which matters half a million times.
      activities: activities.slice(),
      nouns: [...repeats.keys()],
      repeats: weight > 0 ? [...repeats.values()] : NONE,
      sources: ensure(this.sourceLists, sources.join(), () => sources),
      sightings: sightings.slice(),
    });
  }
}

/** At most `count` of the items, evenly spaced. */
export function thinned<Item>(items: readonly Item[], count: number): readonly Item[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)]);
}
