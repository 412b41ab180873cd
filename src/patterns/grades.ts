// How relevant each document is to one scenario.
import { logistic } from '../core/numbers.js';
import type { Occurrence } from './collection.js';
import type { Examples } from './examples.js';
import { namesSomeone } from './fillers.js';
import type { Frame } from './frames.js';
import type { Rule } from './scenario-file.js';
import type { WordModel, WordSpace } from './words.js';

export const RELEVANT = 0.5;
/** What a sure pattern adds to the log-odds that a document's words give it. */
const PATTERN_ODDS = 0.5;
/** The same for the logarithm of how often it mentions the event: a report comes back to it again and again. */
const MENTION_ODDS = 1;
/** A mention that names someone counts as this many: it tells of one event, where "they kill civilians" is general talk. */
const NAMED_MENTION = 4;
/** Beside the seeds' documents, the say in the words' weights of their sentences and of the words that they name. */
const SAY = { sentences: 1.5, named: 1.75 };
/** Beside all that the seeds teach, the say of the documents that have since been found relevant. */
const SAY_OF_FOUND = 0.5;
/** A document that a rival claims loses this share of its weight as an example, and gains this much as a contrast. */
const CLAIM_DISCOUNT = 0.8;
const CLAIM_WEIGHT = 1;

export class Grades {
  /** One less the chance that every pattern that matches a document is wrong. */
  readonly byPatterns: Float64Array;
  words?: WordModel;
  private byWords?: Float64Array;
  /** The weights that the seeds' sentences give, which no round changes. */
  private ofSentences?: Float64Array;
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
      if (!this.told.has(frame))
        this.mentions[document] += confidence * (frame.fillers.some(namesSomeone) ? NAMED_MENTION : 1);
      this.told.add(frame);
    }
  }

  useWords(words: WordModel): void {
    this.words = words;
    this.byWords = this.space.grade(words);
  }

  /**
   * Learns the words of the seeds' examples, and on later calls those of all that is now relevant too. The seeds keep
   * most of the say, which anchors the scenario. `claims` is each document's relevance to the rivals.
   */
  learnWords({ documents, sentences, words }: Examples, claims: Float64Array): void {
    const { space, byPatterns } = this;
    const contrast = (shares: Float64Array): Float64Array =>
      space.contrast(
        shares.map((share, at) => share * (1 - CLAIM_DISCOUNT * claims[at])),
        shares.map((share, at) => (share === 0 ? 1 - byPatterns[at] : 0) + CLAIM_WEIGHT * claims[at]),
      );
    this.ofSentences ??= space.contrastSentences(sentences);
    const seeded = space.blend([
      [contrast(documents), 1],
      [this.ofSentences, SAY.sentences],
      [space.emphasise(words, documents), SAY.named],
    ]);
    const found = contrast(this.relevance().map((value) => (value >= RELEVANT ? value : 0)));
    const weights = space.blend([
      [seeded, 1],
      [found, this.words ? SAY_OF_FOUND : 0],
    ]);
    this.useWords(space.model(weights, documents));
  }

  relevance(): Float64Array {
    const { byPatterns, byWords, mentions } = this;
    if (!byWords) return byPatterns.slice();
    return byWords.map((odds, at) =>
      logistic(odds + PATTERN_ODDS * byPatterns[at] + MENTION_ODDS * Math.log1p(mentions[at])),
    );
  }
}
