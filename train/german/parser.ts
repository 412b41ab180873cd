// Trains the German tagger and parser: node dist/train/german/parser.js DATA [OUTPUT] [EPOCHS]
import { GERMAN_FILES } from '../../src/language/german/files.js';
import { loadGermanVocabulary } from '../../src/language/german/vocabulary.js';
import { writeModel } from '../../src/learn/packed.js';
import { seededRandom } from '../../src/learn/random.js';
import { MAX_WORDS } from '../../src/learn/tree-network.js';
import { describeModel, TreeTrainer } from '../syntax/tree-trainer.js';
import { augment, fuseContractions, joinFullStops } from './augment.js';
import { trainingSentences } from './corpus.js';

/** The treebank opens with this many sentences of reviews and news. The rest is Wikipedia, with few pronouns or clauses. */
const VARIED_SENTENCES = 2200;

const vocabulary = loadGermanVocabulary();
const trees = trainingSentences()
  .map(({ tokens }) => joinFullStops(tokens))
  .filter(({ length }) => length <= MAX_WORDS);
const contractions = trees.flatMap(fuseContractions).filter(({ upos }) => upos === 'ADP');
const random = seededRandom(1);
const trainer = new TreeTrainer(describeModel([...trees.flat(), ...contractions], vocabulary), vocabulary, random);
trainer.train(
  { epochs: Number(process.argv[4] ?? 10), rate: 0.006 },
  () => [...trees, ...trees.slice(0, VARIED_SENTENCES)],
  (tokens) => augment(tokens, random),
);
writeModel(process.argv[3] ?? GERMAN_FILES.parser, trainer.pack());
