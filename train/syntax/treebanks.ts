import { type ConlluDocument, readConllu } from '../../src/language/conllu.js';
import type { Token } from '../../src/language/sentence.js';
import { dataPath, readText } from '../data.js';

/** Reads a file of `annotated/ud` by its name, such as `en_ewt-dev`. */
export function readTreebank(name: string): ConlluDocument[] {
  return readConllu(readText(dataPath('annotated', 'ud', `${name}.conllu.gz`)), name);
}

export function treesOf(documents: readonly ConlluDocument[]): Token[][] {
  return documents.flatMap(({ sentences }) => sentences.map(({ tokens }) => tokens));
}

/** The open treebanks of general English. */
export const TRAINING_TREEBANKS = ['en_ewt-train', 'en_gum-train-open'];
