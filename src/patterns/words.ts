// Grades documents by their words, which reach far more of them than any pattern does.

import { Numbering } from '../core/collections.js';
import { rounded } from '../core/numbers.js';

/** A document's log-odds of being relevant are the bias, plus each word's weight times its strength there. */
export interface WordModel {
  bias: number;
  weights: Map<string, number>;
}

/** One weighting of the vocabulary, with the scores that it gives each document when that is left out of it. */
export interface Contrast {
  weights: Float64Array;
  scores: Float64Array;
}

interface Row {
  words: Int32Array;
  strengths: Float32Array;
}

/** The decimal places of a patterns file. What is learnt is rounded to them, so that the file grades just as the run did. */
export const FILE_PLACES = 2;
/** Added to both sides of a word's ratio, so that a word that is weak on both counts for nothing. */
const SMOOTHING = 0.004;
/** The most words that one contrast keeps, so that a patterns file stays readable. */
const KEPT_WORDS = 600;
/** The line between relevant and not is drawn with this share of the examples below it (Liu et al. 2002). */
const EXAMPLES_BELOW = 0.15;
const FEW_EXAMPLES = 3;
/** Log-odds for each standard deviation of the scores. */
const STEEPNESS = 2.5;
/** In a collection this small, words mostly recall single documents, and get half their say against patterns. */
const FEW_DOCUMENTS = 30;

/** The dampened counts of a document's words, scaled to unit length. */
function strengthsOf(words: ReadonlyMap<string, number>): number[] {
  const dampened = Array.from(words.values(), (count) => 1 + Math.log(count));
  const length = Math.sqrt(dampened.reduce((sum, value) => sum + value * value, 0));
  return dampened.map((value) => value / length);
}

export const meanOf = (values: Float64Array): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function deviationOf(values: Float64Array): number {
  const mean = meanOf(values);
  return Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)));
}

const logRatio = (inside: number, outside: number): number => Math.log((inside + SMOOTHING) / (outside + SMOOTHING));
/** The score that has a share of the examples' weight below it. */
function quantile(scores: Float64Array, examples: Float64Array, share: number): number {
  const order = [...examples.keys()].filter((at) => examples[at] > 0).sort((a, b) => scores[a] - scores[b]);
  let left = share * meanOf(examples) * examples.length;
  for (const at of order) {
    left -= examples[at];
    if (left <= 0) return scores[at];
  }
  return 0;
}

/** The words of a collection's documents. */
export class WordSpace {
  private readonly vocabulary = new Numbering();
  private readonly rows: Row[];
  /** How many documents each word is in. */
  private readonly spread: Int32Array;

  constructor(documents: readonly { words: ReadonlyMap<string, number> }[]) {
    this.rows = documents.map(({ words }) => ({
      words: Int32Array.from(words.keys(), (word) => this.vocabulary.add(word)),
      strengths: Float32Array.from(strengthsOf(words)),
    }));
    this.spread = new Int32Array(this.vocabulary.names.length);
    for (const { words } of this.rows) for (const word of words) this.spread[word]++;
  }

  /** Weighs words by how much stronger they are in the examples, each with its weight, than in the others. */
  contrast(examples: Float64Array, others: Float64Array): Contrast {
    const inside = this.sum(examples);
    const outside = this.sum(others);
    const meanWithout = (side: typeof inside, word: number, weight = 0, strength = 0): number =>
      side.total - weight > Number.EPSILON
        ? Math.max(0, side.sums[word] - weight * strength) / (side.total - weight)
        : 0;
    // A word of one document could only repeat what that document is already taken for.
    const weights = inside.sums.map((_, word) =>
      this.spread[word] > 1 ? logRatio(meanWithout(inside, word), meanWithout(outside, word)) : 0,
    );
    const weakest =
      weights
        .map(Math.abs)
        .sort()
        .at(-KEPT_WORDS - 1) ?? 0;
    weights.forEach((weight, word) => {
      if (Math.abs(weight) <= weakest) weights[word] = 0;
    });
    const scores = Float64Array.from(this.rows, ({ words, strengths }, at) => {
      let score = 0;
      for (let place = 0; place < words.length; place++) {
        const word = words[place];
        const strength = strengths[place];
        if (weights[word] === 0) continue;
        score +=
          strength *
          logRatio(meanWithout(inside, word, examples[at], strength), meanWithout(outside, word, others[at], strength));
      }
      return score;
    });
    const deviation = deviationOf(scores) || Infinity;
    return { weights: weights.map((weight) => weight / deviation), scores: scores.map((score) => score / deviation) };
  }

  /** Adds up contrasts, and scales them so that most of the examples come out as relevant. */
  model(parts: readonly Contrast[], examples: Float64Array): WordModel {
    const total = (field: keyof Contrast): Float64Array =>
      parts[0][field].map((_, at) => parts.reduce((sum, part) => sum + part[field][at], 0));
    const scores = total('scores');
    const summed = total('weights');
    const trust = scores.length / (scores.length + FEW_DOCUMENTS);
    const scale = (trust * STEEPNESS) / (deviationOf(scores) || Infinity);
    const others = examples.map((weight) => Number(weight === 0));
    // However unlike each other the examples are, most other documents are not relevant: the fewer examples, the more.
    const count = examples.length * (1 - meanOf(others));
    const othersBelow = (1 + FEW_EXAMPLES / (FEW_EXAMPLES + count)) / 2;
    const line = Math.max(quantile(scores, examples, EXAMPLES_BELOW), quantile(scores, others, othersBelow));
    const weights = this.vocabulary.names.map((word, at) => [word, rounded(scale * summed[at], FILE_PLACES)] as const);
    return {
      bias: rounded(-scale * line, FILE_PLACES),
      weights: new Map(weights.filter(([, weight]) => weight !== 0)),
    };
  }

  /** Each document's log-odds. */
  grade({ bias, weights }: WordModel): Float64Array {
    const dense = Float64Array.from(this.vocabulary.names, (word) => weights.get(word) ?? 0);
    return Float64Array.from(this.rows, ({ words, strengths }) =>
      words.reduce((sum, word, place) => sum + dense[word] * strengths[place], bias),
    );
  }

  private sum(shares: Float64Array): { sums: Float64Array; total: number } {
    const sums = new Float64Array(this.vocabulary.names.length);
    let total = 0;
    this.rows.forEach(({ words, strengths }, at) => {
      if (shares[at] === 0) return;
      total += shares[at];
      for (let place = 0; place < words.length; place++) sums[words[place]] += shares[at] * strengths[place];
    });
    return { sums, total };
  }
}
