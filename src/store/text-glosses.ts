/** WordNet's glosses as searchable text, which is all the text that the starter KB has. */
import { existsSync } from 'node:fs';
import type { Document } from '../core/document.js';
import { packagePath } from '../core/paths.js';
import { isOffensive } from '../lexicon/decency.js';
import { loadLexicon } from '../lexicon/lexicon.js';
import { readShared, unpackTables } from '../lexicon/tables.js';
import { WORDNET_SOURCE } from './manifest.js';
import { invert, type Postings, residentSegment, type Segment } from './text-segment.js';

export const GLOSS_INDEX = packagePath('dist', 'data', 'glosses.bin');
/** What stands between a synset's words and their definition. */
export const HEADWORD_END = ': ';

/** The lexicon keeps lemmas in lower case, and knows which are names. */
export function spellingOf(lemma: string, synset: number): string {
  if (!loadLexicon().isCapitalized(lemma, synset)) return lemma;
  return lemma.replace(/(?<!\w')\b(?!of |the )\w/g, (first) => first.toUpperCase());
}

function glossDocument(synset: number): Document {
  const lexicon = loadLexicon();
  const sense = lexicon.id(synset);
  const words = lexicon.lemmas(synset).map((lemma) => spellingOf(lemma, synset));
  const text = [words.join(', ') + HEADWORD_END + lexicon.gloss(synset), ...lexicon.examples(synset)].join('\n\n');
  return { id: sense, source: WORDNET_SOURCE, kind: 'definition', lang: 'en', title: words[0], sense, text };
}

/** Slurs and obscenities are left out, as they are of a KB. */
export function invertGlosses(): Postings {
  const lexicon = loadLexicon();
  return invert(
    Array.from({ length: lexicon.size }, (_, synset) => ({
      ...glossDocument(synset),
      passages: isOffensive(lexicon, synset) ? [] : undefined,
    })),
  );
}

let segment: Segment | undefined;

export function glossSegment(): Segment {
  segment ??= residentSegment(
    WORDNET_SOURCE,
    existsSync(GLOSS_INDEX) ? unpackTables<Postings>(readShared(GLOSS_INDEX)) : invertGlosses(),
    (synset) => (synset < loadLexicon().size ? glossDocument(synset) : undefined),
  );
  return segment;
}
