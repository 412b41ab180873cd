// How relevant each document is to one scenario.
import { logistic } from '../core/numbers.js';
import type { Collection, Occurrence } from './collection.js';
import type { Frame } from './frames.js';
import type { Rule } from './scenario-file.js';
import type { WordModel, WordSpace } from './words.js';

export const RELEVANT = 0.5;
/** What a sure pattern adds to the log-odds that a document's words give it. */
const PATTERN_ODDS = 1;
/** The same for the logarithm of how often it mentions the event: a report comes back to it again and again. */
const MENTION_ODDS = 1;
/** A document whose first sentence matches is about the event. One that matches far down only mentions it. */
const DECAY_BY_SENTENCE = 1.5;
/** Keeps a predicate with very few matches from outweighing the others. */
const FEW_MATCHES = 10;
/** A document that a rival claims loses this share of its weight as an example, and gains this much as a contrast. */
const CLAIM_DISCOUNT = 0.8;
const CLAIM_WEIGHT = 1;

/** How good an example of the scenario each document is. A common verb among the seeds does not drown the rare ones. */
export function weighExamples(collection: Collection, rules: readonly Rule[], marked: readonly number[]): Float64Array {
  const examples = new Float64Array(collection.size);
  const found = rules.flatMap(({ pattern }) => collection.find(pattern));
  const counts = new Map<string, number>();
  for (const { frame } of found) counts.set(frame.predicate, (counts.get(frame.predicate) ?? FEW_MATCHES) + 1);
  for (const { document, frame } of found)
    examples[document] += (1 + frame.sentence) ** -DECAY_BY_SENTENCE / Math.sqrt(counts.get(frame.predicate) as number);
  for (const document of marked) examples[document] = 1;
  return examples;
}

export class Grades {
  /** One less the chance that every pattern that matches a document is wrong. */
  readonly byPatterns: Float64Array;
  words?: WordModel;
  private byWords?: Float64Array;
  /** The frames that tell of an event, and the sum of their confidences in each document. */
  private readonly told = new Set<Frame>();
  private readonly mentions: Float64Array;

  constructor(
    size: number,
    private readonly space: WordSpace,
  ) {
    this.byPatterns = new Float64Array(size);
    this.mentions = new Float64Array(size);
  }

  addRule({ confidence, event }: Rule, found: readonly Occurrence[]): void {
    for (const document of new Set(found.map(({ document }) => document)))
      this.byPatterns[document] = 1 - (1 - this.byPatterns[document]) * (1 - confidence);
    for (const { document, frame } of event ? found : []) {
      if (!this.told.has(frame)) this.mentions[document] += confidence;
      this.told.add(frame);
    }
  }

  useWords(words: WordModel): void {
    this.words = words;
    this.byWords = this.space.grade(words);
  }

  /**
   * Learns the words of the seeds' documents, and on later calls those of all that are now relevant too. The seeds'
   * own always keep half of the say, which anchors the scenario. `claims` is each document's relevance to the rivals.
   */
  learnWords(examples: Float64Array, claims: Float64Array): void {
    const sets = [examples];
    if (this.words) sets.push(this.relevance().map((value) => (value >= RELEVANT ? value : 0)));
    const discounted = sets.map((set) => set.map((weight, at) => weight * (1 - CLAIM_DISCOUNT * claims[at])));
    const contrasts = discounted.map((set) =>
      this.space.contrast(
        set,
        set.map((weight, at) => (weight === 0 ? 1 - this.byPatterns[at] : 0) + CLAIM_WEIGHT * claims[at]),
      ),
    );
    this.useWords(this.space.model(contrasts, discounted[0]));
  }

  relevance(): Float64Array {
    const { byPatterns, byWords, mentions } = this;
    if (!byWords) return byPatterns.slice();
    return byWords.map((odds, at) =>
      logistic(odds + PATTERN_ODDS * byPatterns[at] + MENTION_ODDS * Math.log1p(mentions[at])),
    );
  }
}
