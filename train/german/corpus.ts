import type { ConlluSentence } from '../../src/language/conllu.js';
import { commentValue } from '../../src/language/conllu.js';
import { dataPath, readJsonLines } from '../data.js';
import { readTreebank } from '../syntax/treebanks.js';

export const trainingSentences = (): ConlluSentence[] =>
  readTreebank('de_gsd-train-converted').flatMap(({ sentences }) => sentences);

/** A children's encyclopaedia and everyday sentences. */
export function* corpusParagraphs(): Generator<string> {
  for (const file of ['de-klexikon.jsonl.gz', 'de-tatoeba.jsonl.gz'])
    for (const { text } of readJsonLines<{ text: string }>(dataPath('corpus', 'open', file))) yield* text.split('\n\n');
}

/** All the open German text: the corpus and the training treebank. */
export function* germanParagraphs(): Generator<string> {
  yield* corpusParagraphs();
  for (const sentence of trainingSentences()) yield commentValue(sentence, 'text') ?? '';
}
