/** Trains the sense tagger, after the parser and the word vectors. Usage: node dist/train/senses.js DATA */
import { SENSE_MODEL } from '../src/language/senses/tagger.js';
import { writeModel } from '../src/learn/packed.js';
import { loadVectors } from '../src/learn/vectors.js';
import { loadLexicon } from '../src/lexicon/lexicon.js';
import { readGlosses, readSemcor } from './senses/corpora.js';
import { fitSenses } from './senses/fit.js';

const lexicon = loadLexicon();
const data = { train: readSemcor(lexicon, 'train'), tune: readSemcor(lexicon, 'tune'), ...readGlosses(lexicon) };
writeModel(SENSE_MODEL, fitSenses(data, lexicon, loadVectors()));
console.error(`Wrote ${SENSE_MODEL}`);
