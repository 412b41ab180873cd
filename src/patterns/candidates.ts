// The patterns that a collection suggests. Whole tuples are sparse, so most pair a predicate with one slot.

import { loadLexicon } from '../lexicon/lexicon.js';
import { LIGHT_VERBS } from '../lexicon/word-classes.js';
import { kindsOf } from './classes.js';
import type { Collection, Occurrence } from './collection.js';
import type { Filler } from './fillers.js';
import { type Frame, PLAIN_WORD } from './frames.js';
import { ANYTHING, PREPOSITIONS } from './pattern.js';

export interface Candidate {
  /** As a seed line would spell it. */
  text: string;
  predicate: string;
  nominal: boolean;
  /** How many of its slots are filled. */
  slots: number;
  /** The numbers of the documents that suggest it. */
  documents: number[];
}

const LEAST_DOCUMENTS = 2;

/** A name is tried by its class alone: patterns are to hold for other names. */
function termsOf({ noun, words, classes }: Filler): string[] {
  return PLAIN_WORD.test(noun) ? [words[0], ...classes, ...kindsOf(noun).near] : classes;
}

function suggest({ predicate, nominal, fillers }: Frame, add: (text: string, slots: number) => void): void {
  const bare = nominal ? predicate : `${ANYTHING} ${predicate} ${ANYTHING}`;
  const light = !nominal && LIGHT_VERBS.has(predicate);
  if (nominal ? kindsOf(predicate).event : !light) add(nominal ? `${predicate} of ${ANYTHING}` : bare, 0);
  const subjects = fillers.flatMap(({ role, classes }) => (role === 'subject' ? classes : []));
  for (const filler of fillers) {
    for (const term of termsOf(filler)) {
      if (PREPOSITIONS.has(filler.role)) add(`${bare} ${filler.role} ${term}`, 1);
      else if (filler.role === 'subject' && !light) add(`${term} ${predicate} ${ANYTHING}`, 1);
      else if (filler.role === 'object') {
        add(`${ANYTHING} ${predicate} ${term}`, 1);
        for (const subject of subjects) add(`${subject} ${predicate} ${term}`, 2);
      }
    }
  }
}

function candidatesOf(predicate: string, occurrences: readonly Occurrence[]): Candidate[] {
  const isVerb = loadLexicon().has(predicate.split('_')[0], 'v') && !PREPOSITIONS.has(predicate);
  const found = new Map<string, Candidate>();
  for (const { document, frame } of occurrences) {
    if (!frame.nominal && !isVerb) continue;
    suggest(frame, (text, slots) => {
      const documents = found.get(text)?.documents;
      if (!documents) found.set(text, { text, predicate, nominal: frame.nominal, slots, documents: [document] });
      else if (documents.at(-1) !== document) documents.push(document);
    });
  }
  return [...found.values()].filter(({ documents }) => documents.length >= LEAST_DOCUMENTS);
}

export function findCandidates({ byPredicate }: Collection): Candidate[] {
  return [...byPredicate].flatMap(([predicate, occurrences]) =>
    occurrences.length >= LEAST_DOCUMENTS && PLAIN_WORD.test(predicate) ? candidatesOf(predicate, occurrences) : [],
  );
}
