// Trains the English name tagger: node dist/train/names.js DATA
import { CandidateFinder } from '../src/language/names/candidates.js';
import { NAMES_MODEL } from '../src/language/names/files.js';
import { loadVocabulary } from '../src/language/names/words.js';
import { type NamedSentence, readNameCorpora } from './mentions/name-corpora.js';
import { parseWords } from './mentions/parsing.js';
import { exampleOf, trainNames } from './mentions/semi-markov.js';

/** One document in this many comes again in lower case, and another in capitals. */
const RECASED_EVERY = 4;

function withRecased(documents: readonly NamedSentence[][]): NamedSentence[][] {
  const spellings = [(word: string) => word.toLowerCase(), (word: string) => word.toUpperCase()];
  return documents.flatMap((document, index) => {
    const spell = spellings[index % RECASED_EVERY];
    return spell ? [document, document.map(({ words, names }) => ({ words: words.map(spell), names }))] : [document];
  });
}

const vocabulary = loadVocabulary();
const examples = Object.values(readNameCorpora())
  .map(withRecased)
  .flatMap((documents) =>
    parseWords(documents.map((document) => document.map(({ words }) => words))).flatMap((sentences, index) => {
      const finder = new CandidateFinder(vocabulary, sentences);
      return documents[index].map(({ words, names }, at) => exampleOf(words.length, finder.find(at), names));
    }),
  );
trainNames(NAMES_MODEL, examples, { bits: 20, epochs: 4, rate: 0.1 });
