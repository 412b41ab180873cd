// How relevant each document is to one scenario.
import type { Collection } from './collection.js';
import type { Rule } from './scenario-file.js';
import type { Contrast, WordModel, WordSpace } from './words.js';

export const RELEVANT = 0.5;
/** What a sure pattern adds to the log-odds that a document's words give it. */
const PATTERN_ODDS = 1.5;
/** A document whose first sentence matches is about the event. One that matches far down only mentions it. */
const DECAY_BY_SENTENCE = 1.5;
/** Keeps a predicate with very few matches from outweighing the others. */
const FEW_MATCHES = 10;
/** How much the words of the rivals' seeds count against a document. */
const RIVAL_SHARE = 0.5;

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

  constructor(
    size: number,
    private readonly space: WordSpace,
  ) {
    this.byPatterns = new Float64Array(size);
  }

  addPattern(documents: Iterable<number>, confidence: number): void {
    for (const document of documents)
      this.byPatterns[document] = 1 - (1 - this.byPatterns[document]) * (1 - confidence);
  }

  useWords(words: WordModel): void {
    this.words = words;
    this.byWords = this.space.grade(words);
  }

  /**
   * Learns the words of the seeds' documents, and on later calls those of all that are now relevant too.
   * The seeds' own words always keep half of the say, which anchors the scenario.
   */
  learnWords(examples: Float64Array, own: Contrast, rivals: readonly Contrast[]): void {
    const parts: [Contrast, number][] = [[own, 1]];
    if (this.words)
      parts.push([this.space.contrast(this.relevance().map((value) => (value >= RELEVANT ? value : 0))), 1]);
    const against = rivals.map((rival): [Contrast, number] => [rival, (-RIVAL_SHARE * parts.length) / rivals.length]);
    this.useWords(this.space.model([...parts, ...against], examples));
  }

  relevance(): Float64Array {
    const { byPatterns, byWords } = this;
    return byWords?.map((odds, at) => 1 / (1 + Math.exp(-odds - PATTERN_ODDS * byPatterns[at]))) ?? byPatterns.slice();
  }
}
