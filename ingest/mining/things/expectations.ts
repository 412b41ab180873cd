/** What may be expected of a thing before any text speaks of it: a pan is metal, a berry is round, and a couch is soft. */
import { ensure } from '../../../src/core/collections.js';
import { packagePath } from '../../../src/core/paths.js';
import { loadVectors } from '../../../src/learn/vectors.js';
import { perLexicon } from '../../../src/lexicon/categories.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import { readModels } from '../calibration.js';

export const EXPECTATIONS_PATH = packagePath('kb', 'models', 'thing-expectations.json');

/** The kinds of thing that the models were fitted to. */
const REALMS = new Set(['noun.animal', 'noun.artifact', 'noun.food', 'noun.plant']);
const MIN_CLASS_DEPTH = 4;
/** The length of a word vector, against 1 for each class. */
const VECTOR_LENGTH = 4;
const GLOSS_WEIGHT = 0.7;
const MAX_LOG_ODDS = 5;
/** Their names, by column. */
const VECTOR_TRAITS: string[] = [];

/** A thing's classes, the words of its gloss, and the mean vector of its name and of the class above it. */
export function traitsOf(thing: number, lexicon: Lexicon): Map<string, number> {
  const features = new Map([[lexicon.lexname(thing), 1]]);
  for (const kind of [thing, ...lexicon.ancestors(thing)]) {
    if (lexicon.depth(kind) >= MIN_CLASS_DEPTH) features.set(lexicon.id(kind), 1);
  }
  const gloss = lexicon.gloss(thing).toLowerCase();
  for (const word of gloss.match(/[a-z]{3,}/g) ?? []) features.set(`gloss ${word}`, GLOSS_WEIGHT);
  const vectors = loadVectors();
  const { values, scales, columns } = vectors.matrix;
  const rows = [thing, ...lexicon.related(thing, 'hypernym').slice(0, 1)]
    .flatMap((kind) => lexicon.lemmas(kind)[0].toLowerCase().split(' '))
    .map((word) => vectors.row(word))
    .filter((row) => row >= 0);
  for (let column = 0; column < columns && rows.length > 0; column++) {
    VECTOR_TRAITS[column] ??= `v${column}`;
    const sum = rows.reduce((total, row) => total + values[row * columns + column] * scales[row], 0);
    features.set(VECTOR_TRAITS[column], (VECTOR_LENGTH * sum) / rows.length);
  }
  return features;
}

/** A logistic model for each of the commonest properties, materials and parts. */
class Expectations {
  private readonly keys: string[];
  /** By feature, its weight in each model. */
  private readonly weights = new Map<string, Float32Array>();
  private readonly known = new Map<number, Float32Array>();

  constructor(private readonly lexicon: Lexicon) {
    const models = readModels(EXPECTATIONS_PATH);
    this.keys = Object.keys(models);
    this.keys.forEach((key, place) => {
      for (const [feature, weight] of Object.entries(models[key])) {
        const row = this.weights.get(feature) ?? new Float32Array(this.keys.length);
        row[place] = weight;
        this.weights.set(feature, row);
      }
    });
  }

  /** The log-odds of each value, by its `Family.expectedAs`. */
  of(thing: number): Map<string, number> {
    if (!REALMS.has(this.lexicon.lexname(thing))) return new Map();
    const sums = ensure(this.known, thing, () => this.weigh(thing));
    const expected = new Map<string, number>();
    this.keys.forEach((key, place) => {
      expected.set(key, Math.max(-MAX_LOG_ODDS, Math.min(MAX_LOG_ODDS, sums[place])));
    });
    return expected;
  }

  private weigh(thing: number): Float32Array {
    const sums = new Float32Array(this.weights.get('bias') ?? []);
    for (const [feature, amount] of traitsOf(thing, this.lexicon)) {
      const row = this.weights.get(feature);
      if (row) for (let place = 0; place < row.length; place++) sums[place] += row[place] * amount;
    }
    return sums;
  }
}

/** Properties, parts and materials ask about the same things. */
export const expectationsOf = perLexicon((lexicon) => new Expectations(lexicon));
