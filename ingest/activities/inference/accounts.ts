// Few passages name their goal, so those that do, or that mention it, are used to find others with the same words
// (pseudo-relevance feedback).

import { topK } from '../../../src/core/collections.js';
import type { Activity } from './catalogue.js';
import type { Episodes, IndexedEpisode } from './episodes.js';
import { Sums } from './tables.js';

const { log, sqrt } = Math;

/** Below this weight an episode is a mere excerpt. */
const MIN_ACCOUNT_WEIGHT = 0.5;
const MAX_COMPARED = 400;
const MAX_ACCOUNTS = 50;

export interface Account {
  /** Its place among the episodes. */
  place: number;
  likeness: number;
  relevance: number;
}

export class Accounts {
  private readonly centroid: Sums;
  private readonly rarity: Float32Array;
  private readonly lengths: Float32Array;
  private readonly accountsOfNoun = new Map<number, number[]>();

  constructor(private readonly episodes: Episodes) {
    const { all, ofNoun } = episodes;
    this.centroid = new Sums(ofNoun.length);
    this.rarity = Float32Array.from(ofNoun, ({ length }) => log(1 + all.length / length));
    this.lengths = Float32Array.from(all, (episode) =>
      sqrt(episode.repeats.reduce((sum, _, at) => sum + this.term(episode, at) ** 2, 1)),
    );
  }

  /** The weight of the accounts among some episodes. */
  weigh(places: readonly number[]): number {
    return places.reduce((sum, place) => sum + (this.isAccount(place) ? this.episodes.all[place].weight : 0), 0);
  }

  /** The accounts that are most like the seeds, each of which has a weight. */
  find(goal: Activity, seeds: ReadonlyMap<number, number>): Account[] {
    const { centroid, lengths } = this;
    const { all, nouns } = this.episodes;
    const object = nouns.find(goal.object);
    // An account of washing dishes says "dish" again and again.
    const focus = ({ nouns: words, repeats }: IndexedEpisode): number =>
      object < 0 ? 1 : sqrt(Math.min(4, repeats[words.indexOf(object)] ?? 0.5));
    centroid.clear();
    for (const [place, weight] of seeds) {
      const episode = all[place];
      const scale = (weight * episode.weight ** 2 * focus(episode)) / lengths[place];
      for (let at = 0; at < episode.nouns.length; at++) centroid.add(episode.nouns[at], scale * this.term(episode, at));
    }
    const length = sqrt(centroid.keys.reduce((sum, noun) => sum + centroid.values[noun] ** 2, 0)) || 1;
    const scored = [...new Set([...seeds.keys(), ...this.accountsWith(object)])].map((place) => {
      const episode = all[place];
      const likeness =
        episode.nouns.reduce((sum, noun, at) => sum + centroid.values[noun] * this.term(episode, at), 0) /
        length /
        lengths[place];
      return {
        place,
        likeness,
        relevance: episode.weight * (0.01 + likeness ** 2) * focus(episode) * sqrt(1 + (seeds.get(place) ?? 0)),
      };
    });
    return topK(scored, MAX_ACCOUNTS, ({ relevance }) => relevance);
  }

  /** The nouns that marked the seeds of the last search, most telling first. */
  keyNouns(count: number): string[] {
    const { keys, values } = this.centroid;
    return topK(keys, count, (noun) => values[noun]).map((noun) => this.episodes.nouns.names[noun]);
  }

  private accountsWith(noun: number): number[] {
    const { all, ofNoun } = this.episodes;
    const rank = (place: number): number =>
      this.isAccount(place) ? all[place].weight * all[place].repeats[all[place].nouns.indexOf(noun)] : 0;
    const places = this.accountsOfNoun.get(noun) ?? topK(ofNoun[noun] ?? [], MAX_COMPARED, rank);
    this.accountsOfNoun.set(noun, places);
    return places;
  }

  isAccount(place: number): boolean {
    return this.episodes.all[place].weight >= MIN_ACCOUNT_WEIGHT;
  }

  /** The tf-idf weight of one of an episode's nouns. */
  private term({ nouns, repeats }: IndexedEpisode, at: number): number {
    return sqrt(repeats[at]) * this.rarity[nouns[at]];
  }
}
