import type { RoleRelation } from '../../../src/core/relations.js';
import { splitActivityName } from '../../../src/lexicon/activity-phrase.js';
import type { Counts, Tally } from '../../mining/miner.js';
import type { Activity, Catalogue } from './catalogue.js';
import { ensure } from './tables.js';

/** The fillers of one role over some set of activities. */
export class Profile {
  readonly fillers = new Map<string, { weight: number; heaviest: Tally }>();
  total = 0;

  add(tally: Tally, weight: number): void {
    const filler = ensure(this.fillers, tally.object, () => ({ weight: 0, heaviest: tally }));
    filler.weight += weight;
    if (tally.weight > filler.heaviest.weight) filler.heaviest = tally;
    this.total += weight;
  }

  weight(word: string): number {
    return this.fillers.get(word)?.weight ?? 0;
  }
}

export const EMPTY_PROFILE = new Profile();

/** One busy activity should not speak for all that share its verb or its object. */
export const damped = (weight: number): number => Math.min(weight, Math.sqrt(weight));

/** What fills one role, by activity, by verb, by object and in all. */
export class RoleCounts {
  readonly ofActivity = new Map<Activity, Profile>();
  readonly ofVerb = new Map<string, Profile>();
  readonly ofObject = new Map<string, Profile>();
  readonly overall = new Profile();
  private readonly usualSenses = new Map<string, number>();
  private readonly senses = new Map<string, Map<number, number>>();

  static async read(counts: Counts, catalogue: Catalogue, role: RoleRelation): Promise<RoleCounts> {
    const table = new RoleCounts();
    await counts.scan(role, (tally) => table.add(tally, catalogue.find(tally.subject)));
    return table;
  }

  /** The sense that a word has in this role: what the statement's own sightings say, smoothed by all the others. */
  sense(word: string, own: Tally | undefined): number {
    return own ? this.vote(word, own) : ensure(this.usualSenses, word, () => this.vote(word, undefined));
  }

  private vote(word: string, own: Tally | undefined): number {
    const usual = this.senses.get(word) ?? new Map<number, number>();
    const total = this.overall.weight(word);
    let chosen = -1;
    let most = 0;
    for (const [synset, mass] of usual) {
      const votes =
        (3 * mass) / total +
        (own?.documents ?? 0) * (own?.objectSenses.find((sense) => sense.synset === synset)?.probability ?? 0);
      if (votes > most) [chosen, most] = [synset, votes];
    }
    return chosen;
  }

  private add(tally: Tally, activity: Activity | undefined): void {
    const { verb, object } = activity ?? splitActivityName(tally.subject);
    const weight = damped(tally.weight);
    const profile = (): Profile => new Profile();
    if (activity) ensure(this.ofActivity, activity, profile).add(tally, tally.weight);
    ensure(this.ofVerb, verb, profile).add(tally, weight);
    if (object !== '') ensure(this.ofObject, object, profile).add(tally, weight);
    this.overall.add(tally, weight);
    const senses = ensure(this.senses, tally.object, () => new Map<number, number>());
    for (const { synset, probability } of tally.objectSenses)
      senses.set(synset, (senses.get(synset) ?? 0) + probability * weight);
  }
}
