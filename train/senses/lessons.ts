/** Turns marked sentences into what the two models learn from. */

import { ensure } from '../../src/core/collections.js';
import type { Inventory } from '../../src/language/senses/inventory.js';
import { findPhrases, phraseFeatures } from '../../src/language/senses/phrases.js';
import { ask, type Question } from '../../src/language/senses/scorer.js';
import { readSettings, type Setting } from '../../src/language/senses/setting.js';
import type { Choice } from '../../src/learn/ranker.js';
import type { WordVectors } from '../../src/learn/vectors.js';
import type { Mark, MarkedDocument, MarkedSentence } from './corpora.js';

export interface Lesson {
  question: Question;
  correct: number[];
}

/**
 * WordNet's tag counts were taken from SemCor. With a document's own tags left in, the model would learn to trust
 * the counts more than they deserve on any other text.
 */
function withoutOwnCounts(question: Question, lemmasBySynset: Map<number, string[]>, inventory: Inventory): Question {
  const candidates = question.candidates.map((candidate) => {
    const own = lemmasBySynset.get(candidate.synset);
    if (!own) return candidate;
    const same = own.filter((lemma) => lemma === candidate.lemma).length;
    const count = Math.max(0, candidate.count - same);
    const synonymCount = Math.max(0, inventory.synonymCount(candidate) - (own.length - same));
    return { ...candidate, traits: inventory.traits(candidate.synset, candidate.rank, count, synonymCount) };
  });
  return { ...question, candidates };
}

function settingsOf(sentences: MarkedSentence[], inventory: Inventory, vectors: WordVectors): Setting[] {
  return readSettings(
    sentences.map(({ tokens }) => tokens),
    '',
    inventory,
    vectors,
  );
}

/** A lesson for each ambiguous word of a document. `counted` says whether its tags are in WordNet's counts. */
export function senseLessons(
  sentences: MarkedSentence[],
  counted: boolean,
  inventory: Inventory,
  vectors: WordVectors,
): Lesson[] {
  const lemmasBySynset = new Map<number, string[]>();
  for (const { lemma, synsets } of counted ? sentences.flatMap(({ marks }) => marks) : []) {
    for (const synset of synsets) ensure(lemmasBySynset, synset, () => []).push(lemma);
  }
  return settingsOf(sentences, inventory, vectors).flatMap((setting, at) =>
    sentences[at].marks.flatMap(({ head, lemma, synsets }) => {
      const own = synsets.length > 0 && inventory.get(lemma, inventory.lexicon.pos(synsets[0]));
      const entry = own && inventory.inEitherNumber(own, sentences[at].tokens[head]);
      if (!entry || entry.candidates.length < 2) return [];
      const correct = entry.candidates.flatMap(({ synset }, place) => (synsets.includes(synset) ? [place] : []));
      return [{ question: withoutOwnCounts(ask(entry, head, setting), lemmasBySynset, inventory), correct }];
    }),
  );
}

/** For each run of words that spells an entry, whether SemCor joined them. */
export function phraseChoices(
  { complete, sentences }: MarkedDocument,
  inventory: Inventory,
  vectors: WordVectors,
): Choice[] {
  return settingsOf(sentences, inventory, vectors).flatMap(({ context }, at) =>
    findPhrases(context, inventory).flatMap((phrase) => {
      const { entry, members } = phrase;
      const overlaps = ({ start, end }: Mark): boolean => members.some((member) => member >= start && member < end);
      const marks = sentences[at].marks.filter(overlaps);
      const joined = marks.some(({ lemma }) => lemma === entry.lemma);
      // Names, and pieces of a longer phrase, say nothing either way.
      const hidden = marks.some(({ start, end, synsets }) => synsets.length === 0 || end - start > members.length);
      const unseen = !complete && entry.pos !== 'v';
      // SemCor has no way to join a particle to a verb that stands apart from it.
      const split = members[members.length - 1] - members[0] >= members.length;
      if (unseen || (!joined && (hidden || split))) return [];
      return [
        {
          candidates: [{ features: [] }, { features: phraseFeatures(phrase, context, inventory) }],
          correct: [joined ? 1 : 0],
        },
      ];
    }),
  );
}
