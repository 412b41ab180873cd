import type { Analyzer } from '../language/analyzer.js';
import { within } from './entries.js';
import type { Kb } from './kb.js';
import { normalizeName } from './names.js';
import { type Concept, resolveConcept, toConcept } from './things/concept.js';

const MAX_SENTENCE_LENGTH = 1000;

export interface SenseChoice {
  concept: Concept;
  /** Null for a guess. */
  probability: number | null;
  /** The sentence did not decide: the word is not in it, or was given no sense. This is then its usual sense. */
  guessed: boolean;
}

let analyzer: Analyzer | undefined;

/** The sense that a word has where it first stands in a sentence. Null for an unknown word. */
export async function senseInSentence(kb: Kb, word: string, sentence: string): Promise<SenseChoice | null> {
  within('The length of the sentence', sentence.length, 0, MAX_SENTENCE_LENGTH);
  // The models take a moment to load, and most processes never need them.
  analyzer ??= new (await import('../language/analyzer.js')).Analyzer();
  const document = { id: '', source: '', kind: 'prose', lang: 'en', text: sentence } as const;
  const wanted = normalizeName(word);
  const token = analyzer
    .interpret(document, analyzer.parse(document))
    .sentences.flatMap(({ tokens }) => tokens)
    .find(
      ({ form, lemma, entry, senses }) => senses.length > 0 && [form, lemma, entry].map(normalizeName).includes(wanted),
    );
  if (token) {
    const [{ synset, probability }] = token.senses;
    return {
      concept: toConcept(kb, synset, token.entry),
      probability: Math.round(probability * 100) / 100,
      guessed: false,
    };
  }
  const concept = resolveConcept(kb, word);
  return concept && { concept, probability: null, guessed: true };
}
