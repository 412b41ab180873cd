import { Inventory } from '../../src/language/senses/inventory.js';
import type { SenseHeader } from '../../src/language/senses/tagger.js';
import { PackedMatrix, type PackedModel } from '../../src/learn/packed.js';
import { seededRandom, shuffle } from '../../src/learn/random.js';
import { softmax, trainRanker } from '../../src/learn/ranker.js';
import type { WordVectors } from '../../src/learn/vectors.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import type { MarkedDocument, MarkedSentence } from './corpora.js';
import { glossVectors } from './gloss-vectors.js';
import { SenseLearner, Source } from './learner.js';
import { type Lesson, phraseChoices, senseLessons } from './lessons.js';

const EPOCHS = 2;
const DEFINITION_WEIGHT = 0.7;
const EXAMPLE_WEIGHT = 0.7;
const PHRASE_OPTIONS = { bits: 18, epochs: 6, rate: 0.15 };
const TEMPERATURES = Array.from({ length: 21 }, (_, step) => 0.8 + step / 20);

export interface SenseData {
  train: MarkedDocument[];
  tune: MarkedDocument[];
  definitions: MarkedSentence[];
  examples: MarkedSentence[];
}

/** The temperature under which the right senses of unseen documents are likeliest. */
function calibrate(lessons: Lesson[], scoresOf: (lesson: Lesson) => number[]): number {
  const scores = lessons.map(scoresOf);
  const likelihoods = TEMPERATURES.map((temperature) =>
    lessons.reduce((sum, { correct }, at) => {
      const probabilities = softmax(scores[at].map((score) => score / temperature));
      return sum + Math.log(correct.reduce((mass, place) => mass + probabilities[place], 0));
    }, 0),
  );
  return TEMPERATURES[likelihoods.indexOf(Math.max(...likelihoods))];
}

export function fitSenses(data: SenseData, lexicon: Lexicon, vectors: WordVectors): PackedModel<SenseHeader> {
  const inventory = new Inventory(lexicon);
  const ofDocuments = (documents: MarkedDocument[]): Lesson[] =>
    documents.flatMap(({ sentences }) => senseLessons(sentences, true, inventory, vectors));
  const ofGlosses = (glosses: MarkedSentence[]): Lesson[] =>
    glosses.flatMap((gloss) => senseLessons([gloss], false, inventory, vectors));
  const text = new Source(ofDocuments(data.train), 1);
  const sources = [
    text,
    new Source(ofGlosses(data.definitions), DEFINITION_WEIGHT),
    new Source(ofGlosses(data.examples), EXAMPLE_WEIGHT),
  ];
  const learner = new SenseLearner(glossVectors(lexicon, vectors), vectors);
  const order = sources.flatMap((source) => source.lessons.map((lesson) => ({ lesson, source })));
  const random = seededRandom(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { lesson, source } of shuffle(order, random)) learner.learn(lesson, source);
  }
  const { balance } = text;
  const temperature = calibrate(ofDocuments(data.tune), ({ question }) => learner.scorer.scores(question, balance));
  const phrases = trainRanker(
    data.train.flatMap((document) => phraseChoices(document, inventory, vectors)),
    PHRASE_OPTIONS,
  );
  return {
    header: { balance, temperature },
    matrices: {
      senses: learner.ranker.pack(),
      meanings: PackedMatrix.pack(learner.meanings.values, vectors.dimensions),
      contested: PackedMatrix.pack(
        Float32Array.from(learner.meanings.rows, (row) => (row < 0 ? 0 : 1)),
        lexicon.size,
      ),
      phrases: phrases.pack(),
    },
  };
}
