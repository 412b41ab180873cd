// Fits each stage of the discourse parser.
import { globalFeatures, hypothesise } from '../../src/language/discourse/arguments.js';
import { type Candidate, ConnectiveLexicon } from '../../src/language/discourse/candidates.js';
import { detectionFeatures, senseFeatures } from '../../src/language/discourse/connectives.js';
import type { DiscourseModel } from '../../src/language/discourse/model.js';
import type { Offsets } from '../../src/language/discourse/results.js';
import { isWord, segmentSentence } from '../../src/language/discourse/segments.js';
import { Window } from '../../src/language/discourse/window.js';
import { type SpanExample, SpanField, trainSpanField } from '../../src/learn/crf-spans.js';
import { seededRandom, shuffle } from '../../src/learn/random.js';
import { type Choice, choiceGradients, RankerInTraining, softmax, trainRanker } from '../../src/learn/ranker.js';
import { covers, entriesOf, type Lesson, type Marked } from './lessons.js';

const DETECTOR = { bits: 18, epochs: 4, rate: 0.04 };
const CLASSIFIER = { bits: 17, epochs: 3, rate: 0.02 };
const FIELD = { bits: 18, epochs: 6, rate: 0.05, decay: 0.3 };
const RERANKER = { bits: 17, epochs: 2, rate: 0.03 };
const FOLDS = 4;

interface Example {
  fold: number;
  window: Window;
  arg1: boolean[];
  arg2: boolean[];
  /** The labellers' examples. An argument beyond the window gives none. */
  second: SpanExample[];
  first: SpanExample[];
}

const markOf = (marked: readonly Marked[], { words }: Candidate): Marked | undefined =>
  marked.find((each) => `${each.words}` === `${words}`);

function connectiveChoices(lessons: readonly Lesson[], lexicon: ConnectiveLexicon): [Choice[], Choice[]] {
  const [detections, senses]: Choice[][] = [[], []];
  for (const { tree, marked } of lessons.flatMap(({ sentences }) => sentences)) {
    const taken = new Set<number>();
    for (const candidate of lexicon.candidates(tree)) {
      // Once "even if" is found, "if" is not asked about.
      if (candidate.words.some((word) => taken.has(word))) continue;
      const truth = markOf(marked, candidate);
      const candidates = [{ features: [] }, { features: detectionFeatures(tree, candidate) }];
      detections.push({ candidates, correct: [truth ? 1 : 0] });
      if (!truth) continue;
      for (const word of candidate.words) taken.add(word);
      const correct = candidate.entry.senses.flatMap((sense, at) => (truth.senses.includes(sense) ? at : []));
      if (correct.length > 0)
        senses.push({ candidates: senseFeatures(tree, candidate).map((features) => ({ features })), correct });
    }
  }
  return [detections, senses];
}

/** A segment belongs to an argument if most of its words do. */
function project({ segments, sentences }: Window, spans: Offsets[], connective: Offsets[]): boolean[] {
  return segments.map(({ sentence, first, last }) => {
    const words = sentences[sentence].tree.tokens
      .slice(first, last + 1)
      .filter((token) => isWord(token.form) && !covers(connective, token));
    return 2 * words.filter((token) => covers(spans, token)).length > words.length;
  });
}

function examplesOf({ document, sentences }: Lesson, lexicon: ConnectiveLexicon, marksPrevious: boolean): Example[] {
  const found = sentences.map(({ tree, marked }) => lexicon.candidates(tree).filter((each) => markOf(marked, each)));
  const segmented = sentences.map(({ tree }, number) => segmentSentence(tree, number, found[number]));
  return found.flatMap((candidates, number) =>
    candidates.flatMap((candidate) => {
      const truth = markOf(sentences[number].marked, candidate) as Marked;
      // The labellers will see predicted senses, which the true ones would flatter.
      const window = new Window(segmented, number, { ...candidate, probability: 1, senses: candidate.entry.senses });
      const [arg1, arg2] = [truth.arg1, truth.arg2].map((spans) => project(window, spans, truth.conn));
      if (!arg2.includes(true)) return [];
      const picked = arg1.filter((_, at) => !arg2[at]);
      const second = [{ positions: window.arg2Positions(), picked: arg2 }];
      const first = picked.includes(true) ? [{ positions: window.arg1Positions(arg2, marksPrevious), picked }] : [];
      return { fold: document % FOLDS, window, arg1, arg2, second, first };
    }),
  );
}

const fitFields = (examples: readonly Example[]): RankerInTraining[] =>
  (['second', 'first'] as const).map((argument) =>
    trainSpanField(
      examples.flatMap((example) => example[argument]),
      FIELD,
    ),
  );

/** Learns to correct the labellers' log-probabilities, from their best pairs for texts that they did not learn from. */
function fitReranker(examples: readonly Example[], marksPrevious: boolean): RankerInTraining {
  const lists = Array.from({ length: FOLDS }).flatMap((_, held) => {
    const [arg2s, arg1s] = fitFields(examples.filter(({ fold }) => fold !== held)).map((each) => new SpanField(each));
    return examples
      .filter(({ fold }) => fold === held)
      .flatMap(({ window, arg1, arg2 }) => {
        const hypotheses = hypothesise(window, arg2s, arg1s, marksPrevious);
        const right = hypotheses.map(
          (each) => Number(`${each.arg1}` === `${arg1}`) + Number(`${each.arg2}` === `${arg2}`),
        );
        const most = Math.max(...right);
        if (most === 0) return [];
        return {
          priors: hypotheses.map(({ logProbability }) => logProbability),
          features: hypotheses.map((each) => globalFeatures(window, each)),
          correct: right.flatMap((count, at) => (count === most ? at : [])),
        };
      });
  });
  const ranker = new RankerInTraining(RERANKER.bits, RERANKER.rate);
  const random = seededRandom(1);
  for (let epoch = 0; epoch < RERANKER.epochs; epoch++) {
    for (const { priors, features, correct } of shuffle(lists, random)) {
      const probabilities = softmax(priors.map((prior, at) => prior + ranker.score(features[at])));
      choiceGradients(probabilities, correct).forEach((gradient, at) => {
        ranker.update(features[at], 0, gradient);
      });
    }
  }
  return ranker;
}

export function fitDiscourse(lessons: readonly Lesson[], marksPrevious = true): DiscourseModel {
  const entries = entriesOf(lessons);
  const lexicon = new ConnectiveLexicon(entries);
  const [detections, senses] = connectiveChoices(lessons, lexicon);
  const examples = lessons.flatMap((lesson) => examplesOf(lesson, lexicon, marksPrevious));
  const [arg2, arg1] = fitFields(examples);
  return {
    header: entries,
    matrices: {
      connectives: trainRanker(detections, DETECTOR).pack(),
      senses: trainRanker(senses, CLASSIFIER).pack(),
      arg2: arg2.pack(),
      arg1: arg1.pack(),
      reranker: fitReranker(examples, marksPrevious).pack(),
    },
  };
}
