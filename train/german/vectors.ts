// Trains the German word vectors: node dist/train/german/vectors.js DATA
import { GERMAN_FILES } from '../../src/language/german/files.js';
import { tokenizeGerman } from '../../src/language/german/tokenizer.js';
import { WordVectors } from '../../src/learn/vectors.js';
import { formsBy, numberWords } from '../number-words.js';
import { skipGram } from '../skip-gram.js';
import { germanParagraphs } from './corpus.js';

const VOCABULARY = 28_000;

const { words, counts, passages } = numberWords(germanParagraphs(), formsBy(tokenizeGerman), { size: VOCABULARY });
const options = { dimensions: 48, window: 2, positional: true, threshold: 2e-4, epochs: 14 };
new WordVectors(words, skipGram(passages, counts, options)).write(GERMAN_FILES.vectors);
