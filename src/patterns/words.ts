// Grades documents by their words, which reach far more of them than any pattern does.

import { addCount, Numbering } from '../core/collections.js';
import { rounded } from '../core/numbers.js';
import type { FramedDocument } from './frames.js';

/** A document's log-odds of being relevant are the bias, plus each word's weight times its strength there. */
export interface WordModel {
  bias: number;
  weights: Map<string, number>;
}

/** A sentence that is an example of the scenario, and how good a one. */
export interface Telling {
  document: number;
  sentence: number;
  weight: number;
}

interface Row {
  words: Int32Array;
  strengths: Float32Array;
}

/** The decimal places of a patterns file. What is learnt is rounded to them, so that the file grades just as the run did. */
export const FILE_PLACES = 2;
/** A word of the title or of the first sentence counts as this many others: news puts its subject first. */
const LEAD_WEIGHT = 2;
/** Added to both sides of a word's ratio, so that a word that is weak on both counts for nothing. */
const SMOOTHING = 0.005;
/** The power of a word's inverse document frequency. Common words tell of a text's style, and rare ones of its subject. */
const RARITY = 1.75;
const FEW_USES = 2;
/** The most words that a model keeps, so that a patterns file stays readable. */
const KEPT_WORDS = 1500;
/** The line between relevant and not lies this far on the way from the other documents' mean to the examples'. */
const LINE = 0.42;
/** Log-odds for each standard deviation of the scores. */
const STEEPNESS = 2.5;
/** In a collection this small, words mostly recall single documents, and get half their say against patterns. */
const FEW_DOCUMENTS = 30;
/** As far as words are not trusted, a document loses these log-odds, so that it needs a pattern to be relevant. */
const DOUBT = 1;

const sumOf = (values: Float64Array): number => values.reduce((sum, value) => sum + value, 0);
export const meanOf = (values: Float64Array): number => sumOf(values) / values.length;
const weightedMean = (values: Float64Array, shares: Float64Array): number =>
  sumOf(values.map((value, at) => value * shares[at])) / (sumOf(shares) || 1);

function deviationOf(values: Float64Array): number {
  const mean = meanOf(values);
  return Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)));
}

function countWords({ titleWords, sentences }: FramedDocument): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of titleWords) addCount(counts, word, LEAD_WEIGHT);
  for (const [number, { words }] of sentences.entries())
    for (const word of words) addCount(counts, word, number === 0 ? LEAD_WEIGHT : 1);
  return counts;
}

/** The words of a collection's documents. Weights have a value for each word, and shares one for each document. */
export class WordSpace {
  private readonly vocabulary = new Numbering();
  private readonly rows: Row[];
  /** How many documents each word is in. */
  private readonly spread: Int32Array;

  constructor(private readonly documents: readonly FramedDocument[]) {
    this.rows = documents.map((document) => this.rowOf(countWords(document)));
    this.spread = new Int32Array(this.vocabulary.names.length);
    for (const { words } of this.rows) for (const word of words) this.spread[word]++;
  }

  /** Weighs words by how much stronger they are in the examples than in the others. */
  contrast(examples: Float64Array, others: Float64Array): Float64Array {
    return this.ratios(this.centroid(this.rows, examples), this.centroid(this.rows, others));
  }

  /** The same for some sentences against all, which finds the words of an event that a long text only touches on. */
  contrastSentences(tellings: readonly Telling[]): Float64Array {
    const rows = this.documents.map(({ sentences }) =>
      sentences.map(({ words }) => this.rowOf(new Map(words.map((word) => [word, 1])))),
    );
    const inside = this.centroid(
      tellings.map(({ document, sentence }) => rows[document][sentence]),
      Float64Array.from(tellings, ({ weight }) => weight),
    );
    const all = rows.flat();
    return this.ratios(inside, this.centroid(all, new Float64Array(all.length).fill(1)));
  }

  /** Weighs only the given words. They count for little unless most of the examples have one. */
  emphasise(words: ReadonlySet<string>, examples: Float64Array): Float64Array {
    const weights = this.centroid(this.rows, examples).map((strength, word) =>
      words.has(this.vocabulary.names[word]) ? Math.sqrt(strength) : 0,
    );
    return this.scaled(weights, weightedMean(this.scores(weights).map(Math.sign), examples) ** 2);
  }

  /** Adds up weights, each with its say. */
  blend(parts: readonly [weights: Float64Array, say: number][]): Float64Array {
    return this.scaled(parts[0][0].map((_, at) => parts.reduce((sum, [weights, say]) => sum + say * weights[at], 0)));
  }

  /** Keeps the weights that move the scores most, and draws the line between the examples and the rest. */
  model(weights: Float64Array, examples: Float64Array): WordModel {
    const effects = weights.map((weight, word) => Math.abs(weight) * Math.sqrt(this.spread[word]));
    const weakest = effects.toSorted().at(-KEPT_WORDS - 1) ?? 0;
    const trust = this.rows.length / (this.rows.length + FEW_DOCUMENTS);
    const kept = this.scaled(
      weights.map((weight, word) => (effects[word] > weakest ? weight : 0)),
      trust * STEEPNESS,
    ).map((weight) => rounded(weight, FILE_PLACES));
    const scores = this.scores(kept);
    const others = examples.map((share) => Number(share === 0));
    const line = LINE * weightedMean(scores, examples) + (1 - LINE) * weightedMean(scores, others);
    const named = this.vocabulary.names.map((word, at) => [word, kept[at]] as const);
    return {
      bias: rounded(-line - (1 - trust) * DOUBT, FILE_PLACES),
      weights: new Map(named.filter(([, weight]) => weight !== 0)),
    };
  }

  /** Each document's log-odds. */
  grade({ bias, weights }: WordModel): Float64Array {
    const dense = Float64Array.from(this.vocabulary.names, (word) => weights.get(word) ?? 0);
    return this.scores(dense).map((score) => score + bias);
  }

  /** The dampened counts of a text's words, scaled to unit length. */
  private rowOf(counts: ReadonlyMap<string, number>): Row {
    const dampened = Array.from(counts.values(), (count) => 1 + Math.log(count));
    const length = Math.sqrt(dampened.reduce((sum, value) => sum + value * value, 0));
    return {
      words: Int32Array.from(counts.keys(), (word) => this.vocabulary.add(word)),
      strengths: Float32Array.from(dampened, (value) => value / length),
    };
  }

  private centroid(rows: readonly Row[], shares: Float64Array): Float64Array {
    const means = new Float64Array(this.spread.length);
    const total = sumOf(shares) || 1;
    rows.forEach(({ words, strengths }, at) => {
      for (let place = 0; place < words.length; place++) means[words[place]] += (shares[at] / total) * strengths[place];
    });
    return means;
  }

  private ratios(inside: Float64Array, outside: Float64Array): Float64Array {
    return this.scaled(
      inside.map((strength, word) => {
        const spread = this.spread[word];
        // A word of one document or few mostly repeats what they are already taken for.
        const support = (spread - 1) / (spread + FEW_USES);
        const rarity = Math.log((this.rows.length + 1) / spread) ** RARITY;
        return support * rarity * Math.log((strength + SMOOTHING) / (outside[word] + SMOOTHING));
      }),
    );
  }

  private scores(weights: Float64Array): Float64Array {
    return Float64Array.from(this.rows, ({ words, strengths }) => {
      let score = 0;
      for (let place = 0; place < words.length; place++) score += weights[words[place]] * strengths[place];
      return score;
    });
  }

  /** Gives the documents' scores that standard deviation, so that weights of different kinds can be added. */
  private scaled(weights: Float64Array, deviation = 1): Float64Array {
    const scale = deviation / (deviationOf(this.scores(weights)) || Infinity);
    return weights.map((weight) => scale * weight);
  }
}
