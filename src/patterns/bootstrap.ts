// Runs the rounds of a scenario and its rivals together.
import { findCandidates } from './candidates.js';
import type { Collection } from './collection.js';
import type { Learner, Refusal } from './learner.js';
import type { Stop } from './results.js';

/** The documents' words are learnt afresh after this many rounds. */
const ROUNDS_PER_REGRADING = 20;
/** Words are no guide unless this many documents lack the seeds, to contrast with those that have them. */
const LEAST_OTHERS = 10;

function explain({ reason, pattern }: Refusal, round: number): Stop {
  const why = {
    exhausted: 'no pattern is left that is both common in the relevant documents and rare in the others',
    drift: `the patterns that are left, such as "${pattern}", lead away from the seeds' documents`,
    rivals: `the patterns that are left, such as "${pattern}", are shared with a rival`,
  };
  return { reason, message: `Stopped in round ${round}: ${why[reason]}.` };
}

/** Each document's greatest relevance to any learner but one. */
function claimsAgainst(learner: Learner, learners: readonly Learner[]): Float64Array {
  const claims = new Float64Array(learner.grades.byPatterns.length);
  for (const rival of learners.filter((other) => other !== learner))
    for (const [at, value] of rival.grades.relevance().entries()) claims[at] = Math.max(claims[at], value);
  return claims;
}

/** Gives a function that has the learners learn their words. */
function wordLessons({ size }: Collection, learners: readonly Learner[]): () => void {
  const pupils = learners.filter(({ examples }) => {
    const others = examples.documents.filter((weight) => weight === 0).length;
    return others >= LEAST_OTHERS && others < size;
  });
  return () => {
    const claims = pupils.map((learner) => claimsAgainst(learner, learners));
    for (const [at, { grades, examples }] of pupils.entries()) grades.learnWords(examples, claims[at]);
  };
}

/** The first learner is the scenario, and the others are its rivals. It ends when the first one stops. */
export function bootstrap(
  collection: Collection,
  learners: readonly Learner[],
  { rounds, words }: { rounds: number; words: boolean },
): Stop {
  const learnWords = wordLessons(collection, words ? learners : []);
  learnWords();
  const candidates = findCandidates(collection);
  for (const learner of learners) learner.begin(candidates);
  const learning = new Set(learners);
  let stop: Stop | undefined;
  for (let round = 1; round <= rounds && !stop; round++) {
    for (const learner of learning) {
      const refusal = learner.step(round, claimsAgainst(learner, learners));
      if (!refusal) continue;
      learning.delete(learner);
      if (learner === learners[0]) stop = explain(refusal, round);
    }
    if (stop || round === rounds || round % ROUNDS_PER_REGRADING === 0) learnWords();
  }
  return stop ?? { reason: 'rounds', message: `Stopped after round ${rounds}, the last that was asked for.` };
}
