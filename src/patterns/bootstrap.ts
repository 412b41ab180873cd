// Runs the rounds of a scenario and its rivals together.
import { findCandidates } from './candidates.js';
import type { Collection } from './collection.js';
import { weighExamples } from './grades.js';
import type { Learner, Refusal } from './learner.js';
import type { Stop } from './results.js';
import type { WordSpace } from './words.js';

/** The documents' words are learnt afresh after this many rounds. */
const ROUNDS_PER_REGRADING = 20;
/** With fewer examples than this, or fewer other documents, their words are no guide. */
const LEAST_EXAMPLES = 5;

function explain({ reason, pattern }: Refusal, round: number): Stop {
  const why = {
    exhausted: 'no pattern is left that is both common in the relevant documents and rare in the others',
    drift: `the patterns that are left, such as "${pattern}", lead away from the seeds' documents`,
    rivals: `the patterns that are left, such as "${pattern}", are shared with a rival`,
  };
  return { reason, message: `Stopped in round ${round}: ${why[reason]}.` };
}

/** Gives a function that has each learner learn its words. */
function wordLessons(collection: Collection, space: WordSpace, learners: readonly Learner[]): () => void {
  const pupils = learners.flatMap((learner) => {
    const examples = weighExamples(collection, learner.seeds, learner.marked);
    const count = examples.filter((weight) => weight > 0).length;
    if (Math.min(count, collection.size - count) < LEAST_EXAMPLES) return [];
    return { grades: learner.grades, examples, contrast: space.contrast(examples) };
  });
  return () => {
    for (const { grades, examples, contrast } of pupils)
      grades.learnWords(
        examples,
        contrast,
        pupils.map((pupil) => pupil.contrast).filter((other) => other !== contrast),
      );
  };
}

/** Each document's greatest relevance to any of some learners. */
function claimsOf(rivals: readonly Learner[]): Float64Array | undefined {
  const claims = rivals.map(({ grades }) => grades.relevance());
  return claims[0]?.map((_, at) => Math.max(...claims.map((values) => values[at])));
}

/** The first learner is the scenario, and the others are its rivals. It ends when the first one stops. */
export function bootstrap(
  collection: Collection,
  space: WordSpace,
  learners: readonly Learner[],
  { rounds, words }: { rounds: number; words: boolean },
): Stop {
  const learnWords = wordLessons(collection, space, words ? learners : []);
  learnWords();
  const candidates = findCandidates(collection);
  for (const learner of learners) learner.begin(candidates);
  const learning = new Set(learners);
  let stop: Stop | undefined;
  for (let round = 1; round <= rounds && !stop; round++) {
    for (const learner of learning) {
      const refusal = learner.step(round, claimsOf(learners.filter((other) => other !== learner)));
      if (!refusal) continue;
      learning.delete(learner);
      if (learner === learners[0]) stop = explain(refusal, round);
    }
    if (stop || round === rounds || round % ROUNDS_PER_REGRADING === 0) learnWords();
  }
  return stop ?? { reason: 'rounds', message: `Stopped after round ${rounds}, the last that was asked for.` };
}
