/** What speaks for and against each assertion, and the score that follows. */
import { packagePath } from '../../../src/core/paths.js';
import { loadVectors } from '../../../src/learn/vectors.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import type { Features } from '../calibration.js';
import type { Topics } from '../topics.js';
import type { Assertion, Assertions } from './family.js';
import type { Hint } from './kin.js';
import type { Census } from './pairs.js';

const { exp, log, log1p, max, min, sqrt } = Math;

export const SCORES_PATH = packagePath('kb', 'models', 'thing-scores.json');

/** The strength at which a claim about a seldom-mentioned thing is about two thirds believed. */
const BELIEF_SCALE = 1.6;
/** The more is said of a thing, the more is said of it by accident. */
const ACCIDENT_RATE = 0.012;
const SMOOTHING = 3;
const MAX_PMI = 6;

/** Sums of strength, from which a claim's share and association follow. */
export class Totals {
  private readonly things = new Map<number, number>();
  private readonly values = new Map<number, { strength: number; general: number }>();
  private all = 0;
  private allGeneral = 0;

  /** Also sets the belief of each assertion. */
  constructor(assertions: Assertions) {
    for (const [thing, values] of assertions) {
      let total = 0;
      for (const { value, support: { strength = 0, general = 0 } = {} } of values.values()) {
        const known = this.values.get(value) ?? { strength: 0, general: 0 };
        this.values.set(value, { strength: known.strength + strength, general: known.general + general });
        total += strength;
        this.allGeneral += general;
      }
      this.things.set(thing, total);
      this.all += total;
      for (const assertion of values.values()) {
        const strength = (assertion.support?.strength ?? 0) * sqrt(assertion.certainty.value);
        assertion.belief = 1 - exp(-strength / (BELIEF_SCALE + ACCIDENT_RATE * total));
      }
    }
  }

  /** The part of all that is said of its thing. */
  share({ thing, support }: Assertion): number {
    return (support?.strength ?? 0) / ((this.things.get(thing) ?? 0) + SMOOTHING);
  }

  features(assertion: Assertion): Features {
    const thing = this.things.get(assertion.thing) ?? 0;
    const value = this.values.get(assertion.value) ?? { strength: 0, general: 0 };
    const strength = assertion.support?.strength ?? 0;
    const usualGenerality = (this.allGeneral + 1) / (this.all + SMOOTHING);
    const generality = (value.general + SMOOTHING * usualGenerality) / (value.strength + SMOOTHING);
    const expected = (thing * value.strength) / (this.all + SMOOTHING);
    return {
      share: sqrt(this.share(assertion)),
      valueShare: sqrt(strength / (value.strength + SMOOTHING)),
      association: max(-1, min(1, log((strength + 0.3) / (expected + 0.3)) / (MAX_PMI / 2))),
      // "Empty" is said in passing and "oval" in definitions: only one of them tends to last.
      generality: max(-2, log(generality / usualGenerality)),
      // Of a thing that is much talked of, what was never said is less likely to be true.
      [strength > 0 ? 'talkedOf' : 'silence']: log1p(thing) / 5,
    };
  }
}

export interface Background {
  census: Census;
  lexicon: Lexicon;
  topics: Topics;
}

function ownFeatures({ support, certainty, belief }: Assertion): Features {
  if (!support) return { unstated: 1 };
  const features: Features = {
    belief,
    strength: log1p(support.strength),
    documents: log(support.documents) / 2,
    sources: log(support.sources.length),
    thingDoubt: 1 - certainty.thing,
    valueDoubt: 1 - certainty.value,
  };
  for (const cue in support.cues) features[cue] = min(2, log1p(support.cues[cue]));
  return features;
}

/** The features that every list shares. `denial` is the strength of the opposite claim. */
export function commonFeatures(
  assertion: Assertion,
  hint: Hint | undefined,
  denial: number,
  { lexicon, topics }: Background,
): Features {
  const { thing, thingName, valueName, support } = assertion;
  const vectors = loadVectors();
  const features = ownFeatures(assertion);
  const valueWords = valueName.split('+');
  const row = vectors.row(thingName.split(' ').at(-1) as string);
  features.relatedness =
    2 * max(...valueWords.map((word) => vectors.cosine(row, vectors.row(word.split(' ').at(-1) as string))));
  const mentioned = (topic: string): number => min(1, topics.get(topic)?.get(valueName) ?? 0);
  if (topics.size > 0) {
    const prominence = max(mentioned(thingName), mentioned(lexicon.id(thing)));
    features[support ? 'mentioned' : 'mentionedOnly'] = prominence;
    if (prominence === 0 && topics.has(thingName)) features.unmentioned = 1;
  }
  if (denial > 0) features.denied = denial / (denial + (support?.strength ?? 0));
  if (hint) {
    for (const voice of ['ancestor', 'ancestorGeneral', 'neighbours', 'kinds', 'peers', 'namesake'] as const) {
      features[support ? voice : `${voice}Only`] = sqrt(hint[voice]);
    }
  }
  return features;
}
