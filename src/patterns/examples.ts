// What the seeds show of a scenario, for its words to be learnt from.
import { countsOf } from '../core/collections.js';
import type { Collection, Occurrence } from './collection.js';
import type { Frame } from './frames.js';
import { eventNouns } from './kin.js';
import type { Pattern } from './pattern.js';
import type { Telling } from './words.js';

export interface Examples {
  /** How good an example each document is. */
  documents: Float64Array;
  sentences: Telling[];
  frames: Set<Frame>;
  /** The words that the seeds name as fillers: "wheat" says more of a subject than the verbs that go with it. */
  words: Set<string>;
}

/** A document whose first sentence matches is about the event. One that matches far down only mentions it. */
const DECAY_BY_SENTENCE = 1.25;
/** Keeps a predicate with very few matches from outweighing the others. */
const FEW_MATCHES = 10;

function isIntransitive({ byPredicate }: Collection, verb: string): boolean {
  const uses = byPredicate.get(verb)?.filter(({ frame }) => !frame.nominal) ?? [];
  return 2 * uses.filter(({ frame }) => frame.fillers.some(({ role }) => role === 'object')).length < uses.length;
}

/** What a seed matches, also when it is said with a noun: "the murder of the judge", for `* murder <person>`. */
function findRestated(collection: Collection, seed: Pattern): Occurrence[] {
  // With no object to mark, "of" marks the subject: "the resignation of the judge".
  const intransitive = {
    ...seed,
    verbs: [],
    nouns: seed.verbs.filter((verb) => isIntransitive(collection, verb)).flatMap(eventNouns),
    slots: seed.slots.map((slot) => (slot.role === 'subject' ? { ...slot, role: 'of' } : slot)),
  };
  const nominal = { ...seed, verbs: [], nouns: seed.verbs.flatMap(eventNouns) };
  const patterns = [seed, ...[nominal, intransitive].filter(({ nouns }) => nouns.length > 0)];
  return [...new Set(patterns.flatMap((pattern) => collection.find(pattern)))];
}

export function findExamples(collection: Collection, seeds: readonly Pattern[], marked: readonly number[]): Examples {
  const found = seeds.flatMap((seed) => findRestated(collection, seed));
  const counts = countsOf(found.map(({ frame }) => frame.predicate));
  // A common verb among the seeds does not drown the rare ones.
  const sentences = found.map(({ document, frame }) => ({
    document,
    sentence: frame.sentence,
    weight: 1 / Math.sqrt(FEW_MATCHES + (counts.get(frame.predicate) as number)),
  }));
  const documents = new Float64Array(collection.size);
  for (const { document, sentence, weight } of sentences)
    documents[document] += weight / (1 + sentence) ** DECAY_BY_SENTENCE;
  for (const document of marked) documents[document] = 1;
  const terms = seeds.flatMap(({ slots }) => slots.flatMap((slot) => slot.terms));
  const words = terms.flatMap((term) => (term.startsWith('<') ? [] : term.split('_')));
  return { documents, sentences, frames: new Set(found.map(({ frame }) => frame)), words: new Set(words) };
}
