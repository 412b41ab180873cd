/** Chooses the senses of both words of each pair: by context, by type, and by what holds of each sense's kin. */

import { ensure, wordSet } from '../../../src/core/collections.js';
import type { WeightedSense } from '../../../src/language/sentence.js';
import { adsorb, type Edge } from '../../../src/learn/adsorption.js';
import { appeal } from '../../../src/lexicon/appeal.js';
import type { Lexicon, Pos } from '../../../src/lexicon/lexicon.js';
import type { Mention } from '../mentions.js';
import type { Assertion, Assertions, Experiment, Family } from './family.js';
import { type Census, isSenseId, type Pair } from './pairs.js';
import { Support } from './support.js';

/** The share of a sense's first probability that comes from the pair's own sentences, and not the word's others. */
const CONTEXT_SHARE = 0.65;
const PRIOR_SHARE = 0.3;
/** Even a sense that no context suggested may be the only one of the right type. */
const SENSE_FLOOR = 0.01;
/** A pair is dropped if its thing is less likely than this to be of the right type: "a big deal" is no plank. */
const MIN_THING_PROBABILITY = 0.15;
/** A very good fit makes a thing's sense at most so many times likelier. */
const MAX_LIFT = 8;
const MAX_READINGS = 6;
/** Softens the verdict of the kin: how much affinity every reading is given, and the power to which the sum is raised. */
const AFFINITY = { floor: 0.02, power: 0.6 };
const ADSORPTION = { mu: [1, 0.5, 0.05], maxRounds: 4, maxLabels: 40 } as const;

interface SenseReading {
  thing: number;
  value: number;
  weight: number;
}

interface Choice {
  pair: Pair;
  /** Their weights sum to one. */
  readings: SenseReading[];
  /** The probability that each word has a sense of the right type. */
  typed: { thing: number; value: number };
}

/** A verb with its object, such as `cut+bread`, is a value without senses. */
export const isPhrase = (word: string): boolean => word.includes('+');

/** These stand for whatever the sentence before was about. */
const VAGUE_NOUNS = wordSet(
  'thing object part piece item unit whole kind type form portion component material substance stuff matter element structure system place area way one other rest member example habitat environment site setting continent product purpose organ tissue feature process apparatus appendage',
);
export const isVague = (word: string): boolean => VAGUE_NOUNS.has(word.slice(word.indexOf('+') + 1));

const saturate = (strength: number): number => strength / (strength + 1);

function normalize(readings: SenseReading[]): SenseReading[] {
  const total = readings.reduce((sum, { weight }) => sum + weight, 0);
  for (const reading of readings) reading.weight /= total;
  return readings.sort((a, b) => b.weight - a.weight);
}

/** The senses that a word may have in a list, with how likely each is before any one pair is looked at. */
class Inventory {
  private readonly known = new Map<string, WeightedSense[]>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly census: Census,
    private readonly pos: Pos,
    private readonly allows: (synset: number) => boolean,
  ) {}

  candidates({ word, senses }: Mention): WeightedSense[] {
    if (isSenseId(word)) return this.allows(senses[0].synset) ? [{ synset: senses[0].synset, probability: 1 }] : [];
    return this.usual(word).map(({ synset, probability }) => {
      const context = senses.find((sense) => sense.synset === synset)?.probability ?? 0;
      return { synset, probability: CONTEXT_SHARE * context + (1 - CONTEXT_SHARE) * probability };
    });
  }

  private usual(word: string): WeightedSense[] {
    let usual = this.known.get(word);
    if (usual) return usual;
    const { lexicon } = this;
    const usage = this.census.usage(word);
    const senses = lexicon.senses(word, this.pos);
    const total = senses.reduce((sum, synset) => sum + (usage.get(synset) ?? 0), 0);
    const priorShare = total > 0 ? PRIOR_SHARE : 1;
    usual = senses
      .filter((synset) => this.allows(synset))
      .map((synset) => ({
        synset,
        probability:
          SENSE_FLOOR +
          priorShare * lexicon.prior(word, synset) +
          ((1 - priorShare) * (usage.get(synset) ?? 0)) / (total || 1),
      }));
    this.known.set(word, usual);
    return usual;
  }
}

/** Spreads labels over the taxonomy from the readings as they stand, then reweighs each by what its parents got. */
function propagate(choices: readonly Choice[], lexicon: Lexicon, labelOf: (value: number) => number): void {
  const nodes = new Map<number, { node: number; parents: number[] }>();
  const edges: Edge[] = [];
  const place = (synset: number): { node: number; parents: number[] } => {
    let known = nodes.get(synset);
    if (known) return known;
    known = { node: nodes.size, parents: [] };
    nodes.set(synset, known);
    for (const parent of lexicon.related(synset, 'hypernym')) known.parents.push(place(parent).node);
    for (const to of known.parents) edges.push({ from: known.node, to, weight: 1 });
    return known;
  };
  const starters = new Map<number, Map<number, number>>();
  /** What definitions and unambiguous words say of each sense. */
  const certain = new Map<number, Map<number, number>>();
  for (const { pair, readings } of choices) {
    const isCertain = readings.every(({ thing }) => thing === readings[0].thing);
    for (const { thing, value, weight } of readings) {
      const { node } = place(thing);
      if (pair.negated) continue;
      const label = labelOf(value);
      const score = weight * weight * saturate(pair.support.strength);
      const labels = ensure(starters, node, () => new Map<number, number>());
      labels.set(label, Math.max(score, labels.get(label) ?? 0));
      if (isCertain && weight > 0.5 && isSenseId(pair.thing.word))
        ensure(certain, node, () => new Map()).set(label, score);
    }
  }
  const estimate = adsorb(nodes.size, edges, starters, ADSORPTION);
  for (const { readings } of choices) {
    if (readings.length === 1) continue;
    for (const reading of readings) {
      const { node, parents } = place(reading.thing);
      const label = labelOf(reading.value);
      let inherited = 0;
      for (const parent of parents) inherited = Math.max(inherited, estimate.score(parent, label));
      reading.weight *= (AFFINITY.floor + inherited + (certain.get(node)?.get(label) ?? 0)) ** AFFINITY.power;
    }
    normalize(readings);
  }
}

/** Pools the pairs that come to the same two senses, such as "big car" and "large automobile". */
function pool(choices: readonly Choice[], census: Census, lexicon: Lexicon): Assertions {
  const assertions: Assertions = new Map();
  const named = new Map<Assertion, { thing: number; value: number }>();
  for (const { pair, readings, typed } of choices) {
    const [{ thing, value }] = readings;
    const share = (of: 'thing' | 'value'): number =>
      readings.reduce((sum, reading) => sum + (reading[of] === readings[0][of] ? reading.weight : 0), 0);
    const values = assertions.get(thing) ?? new Map<number, Assertion>();
    const assertion = values.get(value) ?? {
      thing,
      value,
      thingName: census.name(thing),
      valueName: isSenseId(pair.value.word) ? lexicon.lemmas(value)[0] : pair.value.word,
      support: new Support(),
      certainty: { thing: 0, value: 0 },
      belief: 0,
    };
    assertions.set(thing, values.set(value, assertion));
    const { certainty, support } = assertion as Required<Assertion>;
    support.add(pair.support, Math.min(1, typed.thing * share('thing') * 1.25));
    certainty.thing = Math.max(certainty.thing, typed.thing * share('thing'));
    certainty.value = Math.max(certainty.value, Math.sqrt(typed.value) * share('value'));
    const best = named.get(assertion) ?? { thing: 0, value: 0 };
    for (const end of ['thing', 'value'] as const) {
      if (isSenseId(pair[end].word) || pair.support.strength <= best[end]) continue;
      best[end] = pair.support.strength;
      assertion[`${end}Name`] = pair[end].word;
    }
    named.set(assertion, best);
  }
  return assertions;
}

/** The affirmed and the denied assertions that some pairs of words make. */
export function chooseSenses(
  pairs: readonly Pair[],
  family: Family,
  { census, lexicon, senses }: { census: Census; lexicon: Lexicon } & Experiment,
): { affirmed: Assertions; denied: Assertions } {
  const things = new Inventory(lexicon, census, 'n', family.isThing);
  const values = new Inventory(lexicon, census, family.valuePos, family.isValue);
  const phrases = new Map<string, number>();
  const phraseValue = (word: string): WeightedSense[] => {
    if (!phrases.has(word)) phrases.set(word, lexicon.size + phrases.size);
    return [{ synset: phrases.get(word) as number, probability: 1 }];
  };
  const choices: Choice[] = [];
  for (const pair of pairs) {
    if (isVague(pair.thing.word) || isVague(pair.value.word)) continue;
    const valueSenses = isPhrase(pair.value.word) ? phraseValue(pair.value.word) : values.candidates(pair.value);
    if (valueSenses.length === 0) continue;
    const readings: SenseReading[] = [];
    const typed = { thing: 0, value: 0 };
    for (const { synset: thing, probability: thingProbability } of things.candidates(pair.thing)) {
      let valueMass = 0;
      let bestFit = 0;
      // Where the onion as a bulb and as a vegetable fit alike, the fact goes to the one that people will ask about.
      const lean = Math.sqrt(appeal(lexicon, thing));
      for (const { synset: value, probability: valueProbability } of valueSenses) {
        const fit = family.fit(thing, value, pair);
        if (fit > 0) readings.push({ thing, value, weight: thingProbability * valueProbability * fit * lean });
        valueMass += valueProbability * fit;
        bestFit = Math.max(bestFit, fit);
      }
      if (bestFit === 0) continue;
      typed.thing = Math.min(1, typed.thing + thingProbability * Math.max(1, Math.min(MAX_LIFT, bestFit)));
      typed.value = Math.max(typed.value, Math.min(1, valueMass));
    }
    if (typed.thing < MIN_THING_PROBABILITY || typed.value < family.minValueProbability) continue;
    const kept = senses === 'first' ? readings.slice(0, 1) : normalize(readings).slice(0, MAX_READINGS);
    choices.push({ pair, readings: normalize(kept), typed });
  }
  if (senses === undefined) {
    if (family.domainOf) propagate(choices, lexicon, family.domainOf);
    propagate(choices, lexicon, (value) => value);
  }
  const poolOf = (negated: boolean): Assertions =>
    pool(
      choices.filter(({ pair }) => pair.negated === negated),
      census,
      lexicon,
    );
  return { affirmed: poolOf(false), denied: poolOf(true) };
}
