/** For each sense of a thing, how often it stands in each group of contexts, and what it is said to measure. */
import type { WeightedSense } from '../../src/language/sentence.js';
import { loadVectors } from '../../src/learn/vectors.js';
import { categoriesOf, maskOf } from '../../src/lexicon/categories.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import type { Features } from '../mining/calibration.js';
import type { Counts, Tally } from '../mining/miner.js';
import { readCue } from '../mining/registers.js';
import { addSenses, Census } from '../mining/things/pairs.js';
import { CUE, REASONS, REASONS_OF_CONTEXT } from './cues.js';
import { MEASURE } from './measures.js';

export const COMPARABLE = maskOf('concrete', 'weather', 'group');
/** A thing's shares lean on those of its class as if the class gave it so many sightings. */
const CLASS_SIGHTINGS = 12;
/** The larger a kind of feature, the less the regression's penalty holds its weights back. */
const FEATURE_SCALE = { share: 3, defined: 0.7, class: 0.7 };
const MIN_SENSE_SHARE = 0.05;

export interface Profile {
  /** Sightings by reason. */
  counts: Float32Array;
  total: number;
  /** The reasons that its definition gives: "large", "small". */
  defined: Set<number>;
  /** By dimension, the logarithms of its stated measures, each with its weight. */
  measures: Map<string, [value: number, weight: number][]>;
  sighting: number;
}

/** The median of a thing's stated measures, and their weight. */
export function measureOf({ measures }: Profile, dimension: string): { value: number; weight: number } | undefined {
  const sorted = (measures.get(dimension) ?? []).toSorted((a, b) => a[0] - b[0]);
  const weight = sorted.reduce((sum, [, share]) => sum + share, 0);
  let below = 0;
  for (const [value, share] of sorted) {
    below += share;
    if (below >= weight / 2) return { value, weight };
  }
  return undefined;
}

export class Profiles {
  readonly things = new Map<number, Profile>();
  readonly census: Census;
  /** For each class, the summed shares of the things below it, and their summed weight. */
  private readonly classes = new Map<number, { shares: Float32Array; weight: number }>();

  private constructor(private readonly lexicon: Lexicon) {
    this.census = new Census(lexicon);
  }

  static async read(counts: Counts, lexicon: Lexicon): Promise<Profiles> {
    const profiles = new Profiles(lexicon);
    const { census } = profiles;
    await counts.scan(CUE, ({ subject, subjectSenses, documents }) => census.notice(subject, subjectSenses, documents));
    await counts.scan(CUE, (tally) => {
      const isDefinition = readCue(tally.detail).register === 'definition';
      profiles.share(tally, (profile, share) => {
        profile.total += share * tally.documents;
        for (const reason of REASONS_OF_CONTEXT.get(tally.object) ?? []) {
          profile.counts[reason] += share * tally.documents;
          if (isDefinition) profile.defined.add(reason);
        }
      });
    });
    await counts.scan(MEASURE, (tally) =>
      profiles.share(tally, ({ measures }, share) => {
        const value = Number(readCue(tally.detail).note);
        measures.set(tally.object, [...(measures.get(tally.object) ?? []), [value, share * tally.weight]]);
      }),
    );
    for (const [thing, profile] of profiles.things) profiles.addToClasses(thing, profile);
    return profiles;
  }

  /** The root of each reason's share of its sightings, the classes that it belongs to, and its word vector. */
  features(thing: number): Features {
    const { counts, total, defined } = this.things.get(thing) as Profile;
    const ancestors = this.lexicon.ancestors(thing);
    const near = ancestors.map((ancestor) => this.classes.get(ancestor)).find((kind) => kind && kind.weight >= 2);
    const features: Features = {};
    REASONS.forEach((reason, at) => {
      const lent = near ? (CLASS_SIGHTINGS * near.shares[at]) / near.weight : 0;
      features[reason] = FEATURE_SCALE.share * Math.sqrt((counts[at] + lent) / (total + CLASS_SIGHTINGS));
      if (defined.has(at)) features[`by definition ${reason}`] = FEATURE_SCALE.defined;
    });
    for (const ancestor of ancestors) features[`under ${this.lexicon.id(ancestor)}`] = FEATURE_SCALE.class;
    const vectors = loadVectors();
    const row = vectors.row(this.census.name(thing));
    const { values, scales, columns } = vectors.matrix;
    if (row >= 0)
      for (let at = 0; at < columns; at++) features[`vector ${at}`] = values[row * columns + at] * scales[row];
    return features;
  }

  /** Shares a tally out among its thing's senses, half as its own sentences suggest and half as the word's others do. */
  private share({ subject, subjectSenses, sightings }: Tally, add: (profile: Profile, share: number) => void): void {
    const usage = this.census.usage(subject);
    let all = 0;
    for (const mass of usage.values()) all += mass;
    const usual = Array.from(usage, ([synset, mass]): WeightedSense => ({ synset, probability: mass / all }));
    for (const [thing, share] of addSenses(addSenses(new Map(), subjectSenses, all > 0 ? 0.5 : 1), usual, 0.5)) {
      if (share < MIN_SENSE_SHARE || !categoriesOf(this.lexicon).any(thing, COMPARABLE)) continue;
      const profile = this.things.get(thing) ?? {
        counts: new Float32Array(REASONS.length),
        total: 0,
        defined: new Set(),
        measures: new Map(),
        sighting: sightings[0],
      };
      this.things.set(thing, profile);
      add(profile, share);
    }
  }

  private addToClasses(thing: number, { counts, total }: Profile): void {
    for (const ancestor of this.lexicon.ancestors(thing)) {
      const kind = this.classes.get(ancestor) ?? { shares: new Float32Array(REASONS.length), weight: 0 };
      this.classes.set(ancestor, kind);
      kind.weight += total / (total + CLASS_SIGHTINGS);
      for (let at = 0; at < counts.length; at++) kind.shares[at] += counts[at] / (total + CLASS_SIGHTINGS);
    }
  }
}
