// Trains the German name tagger: node dist/train/german/names.js DATA
import { GERMAN_FILES } from '../../src/language/german/files.js';
import { germanCandidates } from '../../src/language/german/names.js';
import { exampleOf, trainNames } from '../mentions/semi-markov.js';
import { readGermEval } from './germeval.js';

const examples = readGermEval('train').map(({ sentence: { tokens }, names }) =>
  exampleOf(tokens.length, germanCandidates(tokens), names),
);
trainNames(GERMAN_FILES.names, examples, { bits: 18, epochs: 6, rate: 0.1 });
