/** Chooses the sense of a heading by all that its entry says. */
import type { AnalyzedSentence } from '../../src/language/analysis.js';
import type { WeightedSense } from '../../src/language/sentence.js';
import { describingWords, dot, informativeness, vectorOfSense, vectorOfWords } from '../../src/lexicon/affinity.js';
import { categoriesOf } from '../../src/lexicon/categories.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { appeal } from '../../src/lexicon/usual-senses.js';
import type { Mention } from './mentions.js';

/** What each sign counts for, in log-odds. */
const WEIGHTS = { appeal: 0.6, vector: 9, overlap: 2.2, kind: 2.2, category: 1.4, concrete: 2, tagger: 0.8 };
/** An entry's first sentences define it. */
const LEAD = 6;

const stem = (word: string): string => word.replace(/(?:ing|ed|es|s|e)$/, '');

/** The senses of a noun, best first. `genus` is what the entry calls it: "a sponge is a soft pad". */
export function sensesOfTopic(
  lexicon: Lexicon,
  word: string,
  sentences: readonly AnalyzedSentence[],
  genus: Mention | undefined,
): WeightedSense[] {
  const synsets = lexicon.senses(word, 'n');
  if (synsets.length === 1) return [{ synset: synsets[0], probability: 1 }];
  const own = new Set(word.split(' ').map(stem));
  const contentOf = (part: readonly AnalyzedSentence[]): string[] =>
    part
      .flatMap(({ tokens }) => tokens.filter(({ upos }) => /^(NOUN|VERB|ADJ)$/.test(upos)))
      .map(({ lemma }) => lemma)
      .filter((lemma) => !own.has(stem(lemma)));
  const [opening, lead] = [contentOf(sentences.slice(0, 1)), contentOf(sentences.slice(0, LEAD))];
  const [openingStems, leadStems] = [new Set(opening.map(stem)), new Set(lead.map(stem))];
  const vector = vectorOfWords([...opening, ...lead]);
  const tagged = sentences.slice(0, LEAD).flatMap(({ tokens }) => tokens.filter(({ entry }) => entry === word));
  const kinds = genus ? [...lexicon.senses(genus.word, 'n'), ...genus.senses.map(({ synset }) => synset)] : [];
  const logits = synsets.map((synset) => {
    const described = [...new Set(describingWords(lexicon, synset))];
    const shared = described.reduce(
      (sum, item) =>
        sum + informativeness(item) * (Number(openingStems.has(stem(item))) + Number(leadStems.has(stem(item)))),
      0,
    );
    const votes = tagged.map(({ senses }) => senses.find((sense) => sense.synset === synset)?.probability ?? 0);
    const sameFile = genus?.senses.reduce(
      (sum, kind) => sum + (lexicon.lexname(kind.synset) === lexicon.lexname(synset) ? kind.probability : 0),
      0,
    );
    return (
      WEIGHTS.appeal * Math.log(appeal(lexicon, word, synset)) +
      WEIGHTS.vector * dot(vector, vectorOfSense(lexicon, synset)) +
      (WEIGHTS.overlap * shared) / Math.sqrt(described.length + 4) +
      WEIGHTS.kind * Number(kinds.some((kind) => kind !== synset && lexicon.isA(synset, kind))) +
      WEIGHTS.category * (sameFile ?? 0) +
      WEIGHTS.concrete * Number(categoriesOf(lexicon).is(synset, 'concrete')) +
      (WEIGHTS.tagger * votes.reduce((sum, vote) => sum + vote, 0)) / (votes.length || 1)
    );
  });
  return [{ synset: synsets[logits.indexOf(Math.max(...logits))], probability: 1 }];
}
