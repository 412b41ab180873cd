// What pronouns stand for. It is a task of its own, since only it loads the models of names and references.

import { lazy } from '../core/lazy.js';
import { extractClauses } from '../language/clauses/extract.js';
import { NameTagger } from '../language/names/tagger.js';
import type { Parsed } from '../language/parse.js';
import { ReferenceResolver } from '../language/references/resolver.js';
import type { Sentence } from '../language/sentence.js';
import type { Part } from '../language/stream/parts.js';
import { type Antecedents, agreeingAntecedents, type Position } from './agreement.js';
import { extractPart, type PartOptions, type Resolver, type Stretch } from './part.js';
import { nominal } from './phrases.js';
import { treeOf } from './sentence.js';
import { phraseOf } from './words.js';

/** How many pronouns in a row may stand between one and its noun. */
const LONGEST_CHAIN = 50;

const models = lazy(() => ({ names: NameTagger.load(), resolver: ReferenceResolver.load() }));

function rankedAntecedents(sentences: Sentence[]): Antecedents {
  const { names, resolver } = models();
  names.tag(sentences);
  return resolver
    .resolve(sentences.map((sentence) => ({ ...sentence, clauses: extractClauses(sentence.tokens) })))
    .map((references) => new Map(references.map(({ token, antecedents }) => [token, antecedents[0]])));
}

const resolve: Resolver = ({ document: { text, lang }, sentences }: Parsed) => {
  const antecedents = lang === 'en' ? rankedAntecedents(sentences) : agreeingAntecedents(sentences);
  const isPronoun = ({ sentence, token }: Position): boolean => sentences[sentence].tokens[token].upos === 'PRON';
  return sentences.map((_, number) => (pronoun) => {
    let at: Position | undefined = { sentence: number, token: pronoun };
    if (!isPronoun(at)) return undefined;
    for (let step = 0; at && isPronoun(at) && step < LONGEST_CHAIN; step++) at = antecedents[at.sentence].get(at.token);
    if (!at || isPronoun(at)) return undefined;
    const { tokens } = sentences[at.sentence];
    const { token } = at;
    // "She" stands for "Ann" of "Ann and Bo", and "they" for both.
    const plural = /^(they|them|we|us)$/i.test(sentences[number].tokens[pronoun].form);
    const words = nominal(treeOf(sentences[at.sentence], lang), token, (word) => {
      const { deprel, head } = tokens[word];
      return deprel.startsWith('acl') || (deprel === 'conj' && head === token && !plural);
    });
    return { ...phraseOf(tokens, words, text), lemma: tokens[token].lemma };
  });
};

export function extractWithReferents(part: Part, options: PartOptions): Stretch[] {
  return extractPart(part, options, resolve);
}

export const task = { module: import.meta.url, run: extractWithReferents };
