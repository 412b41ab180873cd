// The nouns that an activity, or its object, is mentioned with: climbers and ropes for a mountain.
import { type Episodes, thinned } from './episodes.js';
import { lift, Sums } from './tables.js';

const MAX_EPISODES = 400;
/** An episode with more nouns than this is loose, and each of them counts for less. */
const TIGHT = 8;

const closeness = (nouns: number): number => Math.sqrt(TIGHT / Math.max(TIGHT, nouns));

/** The nouns of some episodes. `gather` replaces them. */
export class Company {
  readonly sums: Sums;
  private readonly shares: Float64Array;

  constructor(private readonly episodes: Episodes) {
    this.sums = new Sums(episodes.nouns.names.length);
    const shares = new Float64Array(episodes.nouns.names.length);
    let total = 0;
    for (const { nouns } of episodes.all) {
      const weight = closeness(nouns.length) * nouns.length;
      for (const noun of nouns) shares[noun] += weight;
      total += weight * nouns.length;
    }
    this.shares = shares.map((share) => share / total);
  }

  gather(places: readonly number[]): void {
    this.sums.clear();
    for (const place of thinned(places, MAX_EPISODES)) {
      const { nouns, source } = this.episodes.all[place];
      const weight = closeness(nouns.length);
      for (const noun of nouns) this.sums.add(noun, weight, place, source);
    }
  }

  count(noun: number): number {
    return noun < 0 ? 0 : this.sums.values[noun];
  }

  lift(noun: number): number {
    return noun < 0 ? 0 : lift(this.sums.values[noun], this.sums.total * this.shares[noun], 1);
  }

  /** High for a noun that is both frequent here and peculiar to here. */
  salience(noun: number): number {
    return Math.sqrt(this.sums.values[noun]) * this.lift(noun);
  }
}
