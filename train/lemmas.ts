// Learns the lemmas that WordNet's morphology gets wrong: node dist/train/lemmas.js DATA

import { writeFileSync } from 'node:fs';
import { compareText } from '../src/core/fact.js';
import type { Token } from '../src/language/sentence.js';
import { SYNTAX_FILES } from '../src/language/syntax/files.js';
import { Lemmatizer, lemmaKey } from '../src/language/syntax/lemmatizer.js';
import { loadVectors } from '../src/learn/vectors.js';
import { loadLexicon } from '../src/lexicon/lexicon.js';
import { readTreebank, TRAINING_TREEBANKS, treesOf } from './syntax/treebanks.js';

const lexicon = loadLexicon();
const byRule = new Lemmatizer(lexicon, loadVectors(), {});
const groups = new Map<string, Token[]>();
for (const token of treesOf(TRAINING_TREEBANKS.flatMap(readTreebank)).flat()) {
  if (/^(PROPN|NUM|PUNCT|X|SYM)$/.test(token.upos) || /\d/.test(token.form) || token.lemma === '') continue;
  const group = groups.get(lemmaKey(token)) ?? [];
  if (group.push(token) === 1) groups.set(lemmaKey(token), group);
}
const exceptions: [string, string][] = [];
for (const [key, tokens] of groups) {
  const lemmas = tokens.map(({ lemma }) => (lemma === 'I' ? lemma : lemma.toLowerCase()));
  const votes = (lemma: string): number => lemmas.filter((other) => other === lemma).length;
  const [best] = [...new Set(lemmas)].sort((a, b) => votes(b) - votes(a));
  // Treebank lemmas are partly automatic, and a few are no words at all.
  const real = tokens[0].upos !== 'VERB' || lexicon.has(best, 'v');
  if (real && votes(best) >= 3 && best !== byRule.lemma(tokens[0])) exceptions.push([key, best]);
}
writeFileSync(
  SYNTAX_FILES.lemmas,
  `${JSON.stringify(Object.fromEntries(exceptions.sort(([a], [b]) => compareText(a, b))))}\n`,
);
