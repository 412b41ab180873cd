/** Places things on a scale for each dimension: by their contexts, then by their measures, then by stated comparisons. */
import { logistic } from '../../src/core/numbers.js';
import { packagePath } from '../../src/core/paths.js';
import type { Placement } from '../../src/core/things.js';
import { type Features, linear, readModels } from '../mining/calibration.js';
import { REASONS } from './cues.js';
import { measureOf, type Profile, type Profiles } from './profiles.js';
import type { Stated } from './stated.js';

export const SCALES_PATH = packagePath('kb', 'models', 'thing-scales.json');

/** A linear model of a dimension. Size, weight and speed are in powers of ten of metres, kilograms and km/h. */
export interface ScaleModel {
  weights: Features;
  /** The log-odds that one thing exceeds another, for each unit between their positions. */
  sharpness: number;
  /** Of the things that it was fitted to. */
  median: number;
}

/** Contexts place a thing only if it has been seen in so many, or is defined by one in a large input. */
const MIN_SIGHTINGS = 4;
const MIN_INPUT_FOR_DEFINITIONS = 10_000;
/** What a thing's contexts weigh against its stated measures, one generic statement of which weighs 2. */
const CONTEXT_WEIGHT = 1.5;
/** A measure this many powers of ten away from what the contexts suggest is probably of something else. */
const MEASURE_REACH: Record<string, number> = { size: 1.5, weight: 4, speed: 2 };
const UNITS: Record<string, string> = { size: 'm', weight: 'kg', speed: 'km/h' };
/** Bradley-Terry steps, and how firmly the other evidence holds a position against them. */
const FIT = { rounds: 20, rate: 0.2, anchor: 1.5 };

export type Placements = Map<number, Record<string, Placement>>;

/** Means over the placed things, so that a reason can be what sets one apart. */
function meanFeatures(all: readonly Features[]): Features {
  return Object.fromEntries(
    REASONS.map((reason) => [reason, all.reduce((sum, features) => sum + features[reason], 0) / all.length]),
  );
}

/** Of the contexts in which a thing was really seen, the one that moved it most in the direction in which it lies. */
function reasonFor(
  { counts }: Profile,
  features: Features,
  means: Features,
  weights: Features,
  side: number,
): string | undefined {
  const pulls = REASONS.map((reason, at) =>
    counts[at] >= 1 && features[reason] > means[reason]
      ? side * (weights[reason] ?? 0) * (features[reason] - means[reason])
      : 0,
  );
  const top = Math.max(...pulls);
  return top > 0 ? REASONS[pulls.indexOf(top)] : undefined;
}

function fitToStated(placements: Placements, stated: Iterable<Stated>): void {
  const duels = [...stated].flatMap(({ more, less, dimension, support }) => {
    const [winner, loser] = [placements.get(more.thing)?.[dimension], placements.get(less.thing)?.[dimension]];
    return winner && loser ? [{ winner, loser, weight: Math.min(2, support.strength) }] : [];
  });
  const anchors = new Map(
    duels.flatMap(({ winner, loser }) => [winner, loser]).map((placement) => [placement, placement.position]),
  );
  for (let round = 0; round < FIT.rounds; round++) {
    for (const { winner, loser, weight } of duels) {
      const step = FIT.rate * weight * logistic(loser.position - winner.position);
      winner.position += step;
      loser.position -= step;
    }
    for (const [placement, anchor] of anchors)
      placement.position -= FIT.rate * FIT.anchor * (placement.position - anchor);
  }
}

/** `onFeatures` sees what each thing was placed by. */
export function place(
  profiles: Profiles,
  stated: Iterable<Stated>,
  onFeatures?: (thing: number, features: Features) => void,
): Placements {
  const models = Object.entries(readModels<ScaleModel>(SCALES_PATH));
  const isLarge = profiles.census.total >= MIN_INPUT_FOR_DEFINITIONS;
  const described = new Map<number, Features>();
  for (const [thing, { total, defined }] of profiles.things) {
    if (total >= MIN_SIGHTINGS || (isLarge && defined.size > 0)) described.set(thing, profiles.features(thing));
  }
  const means = meanFeatures([...described.values()]);
  const placements: Placements = new Map();
  for (const [thing, profile] of profiles.things) {
    const features = described.get(thing);
    if (features) onFeatures?.(thing, features);
    const placed: Record<string, Placement> = {};
    for (const [dimension, { weights, sharpness, median }] of models) {
      const guess = features && linear(weights, features);
      const measure = measureOf(profile, dimension);
      if (measure && (guess === undefined || Math.abs(measure.value - guess) <= MEASURE_REACH[dimension])) {
        const trust = guess === undefined ? 1 : measure.weight / (measure.weight + CONTEXT_WEIGHT);
        const reason = `is said to reach ${Number((10 ** measure.value).toPrecision(1))} ${UNITS[dimension]}`;
        placed[dimension] = { position: sharpness * (trust * measure.value + (1 - trust) * (guess ?? 0)), reason };
      } else if (features && guess !== undefined) {
        const side = Math.sign(guess - median);
        placed[dimension] = { position: sharpness * guess, reason: reasonFor(profile, features, means, weights, side) };
      }
    }
    if (Object.keys(placed).length > 0) placements.set(thing, placed);
  }
  fitToStated(placements, stated);
  for (const placed of placements.values()) {
    for (const placement of Object.values(placed)) placement.position = Math.round(placement.position * 100) / 100;
  }
  return placements;
}
