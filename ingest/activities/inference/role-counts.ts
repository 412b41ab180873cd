import { addCount, ensure, type Numbering } from '../../../src/core/collections.js';
import type { RoleRelation } from '../../../src/core/relations.js';
import type { WeightedSense } from '../../../src/language/sentence.js';
import { splitActivityName } from '../../../src/lexicon/activity-phrase.js';
import type { Counts, Tally } from '../../mining/miner.js';
import type { Activity, Catalogue } from './catalogue.js';

/** The little that is kept of each of millions of tallies. */
export interface Sighted extends Pick<Tally, 'weight' | 'documents' | 'sources' | 'sightings'> {
  /** Undefined if the catalogue lacks it. */
  activity: Activity | undefined;
  senses: readonly WeightedSense[];
}

/** The fillers of one role over some set of activities, by their numbers. */
export class Profile {
  readonly fillers = new Map<number, { weight: number; heaviest: Sighted }>();
  total = 0;

  add(word: number, sighted: Sighted, weight: number): void {
    const filler = this.fillers.get(word);
    this.total += weight;
    if (!filler) this.fillers.set(word, { weight, heaviest: sighted });
    else {
      filler.weight += weight;
      if (sighted.weight > filler.heaviest.weight) filler.heaviest = sighted;
    }
  }

  weight(word: number): number {
    return this.fillers.get(word)?.weight ?? 0;
  }
}

export const EMPTY_PROFILE = new Profile();
const NO_SENSES: readonly WeightedSense[] = [];

/** One busy activity should not speak for all that share its verb or its object. */
export const damped = (weight: number): number => Math.min(weight, Math.sqrt(weight));

/** What fills one role, by activity, by verb, by object and in all. */
export class RoleCounts {
  readonly ofActivity = new Map<Activity, Profile>();
  readonly ofVerb = new Map<string, Profile>();
  readonly ofObject = new Map<string, Profile>();
  readonly overall = new Profile();
  private readonly senses = new Map<number, Map<number, number>>();

  /** `words` numbers the fillers. */
  static async read(counts: Counts, catalogue: Catalogue, words: Numbering, role: RoleRelation): Promise<RoleCounts> {
    const table = new RoleCounts();
    const lists = new Map<string, string[]>();
    let name = '';
    let activity: Activity | undefined;
    let profiles: Profile[] = [];
    await counts.scan(role, ({ subject, object, weight, documents, sources, sightings, objectSenses }) => {
      if (subject !== name) {
        name = subject;
        activity = catalogue.find(name);
        profiles = table.profilesOf(activity ?? splitActivityName(name));
      }
      const word = words.add(object);
      const sighted = {
        activity,
        weight,
        documents,
        sources: ensure(lists, sources.join(), () => sources),
        sightings,
        senses: activity ? objectSenses : NO_SENSES,
      };
      if (activity) ensure(table.ofActivity, activity, () => new Profile()).add(word, sighted, weight);
      for (const profile of profiles) profile.add(word, sighted, damped(weight));
      const senses = ensure(table.senses, word, () => new Map<number, number>());
      for (const { synset, probability } of objectSenses) addCount(senses, synset, probability * damped(weight));
    });
    return table;
  }

  /** The share of a word's sightings in this role that have each sense. */
  sensesOf(word: number): Map<number, number> {
    const total = this.overall.weight(word);
    return new Map(Array.from(this.senses.get(word) ?? [], ([synset, mass]) => [synset, mass / total]));
  }

  private profilesOf({ verb, object }: { verb: string; object: string }): Profile[] {
    const profile = (): Profile => new Profile();
    return [
      this.overall,
      ensure(this.ofVerb, verb, profile),
      ...(object === '' ? [] : [ensure(this.ofObject, object, profile)]),
    ];
  }
}
