// Trains the tagger and parser: node dist/train/parser.js DATA [OUTPUT]
// The first stage learns from treebanks, and is kept in OUTPUT.first so that a second run resumes from it.
// The second stage adds the first one's trees for everyday text.
import { existsSync } from 'node:fs';
import type { Token } from '../src/language/sentence.js';
import { SYNTAX_FILES } from '../src/language/syntax/files.js';
import { Parser } from '../src/language/syntax/parser.js';
import { englishVocabulary } from '../src/language/syntax/word-features.js';
import { readModel, writeModel } from '../src/learn/packed.js';
import { type Random, seededRandom, shuffle } from '../src/learn/random.js';
import { MAX_WORDS } from '../src/learn/tree-network.js';
import { WordVectors } from '../src/learn/vectors.js';
import { loadLexicon } from '../src/lexicon/lexicon.js';
import { augment } from './syntax/augment.js';
import { selfTrainingTrees } from './syntax/self-training.js';
import { describeModel, type Schedule, TreeTrainer } from './syntax/tree-trainer.js';
import { readTreebank, TRAINING_TREEBANKS, treesOf } from './syntax/treebanks.js';

const output = process.argv[3] ?? SYNTAX_FILES.parser;
const firstStage = `${output}.first`;
const lexicon = loadLexicon();
const vocabulary = englishVocabulary(WordVectors.read(SYNTAX_FILES.vectors), lexicon);
const trees = treesOf(TRAINING_TREEBANKS.flatMap(readTreebank)).filter(({ length }) => length <= MAX_WORDS);
const header = describeModel(trees.flat(), vocabulary);

/** Each epoch has all the treebanks' trees and a fresh sample of the extra ones. */
function train(trainer: TreeTrainer, extra: Token[][], random: Random, plan: Schedule & { sample: number }): void {
  trainer.train(
    plan,
    () => [...trees, ...shuffle(extra, random).slice(0, plan.sample)],
    (tokens) => augment(tokens, random),
  );
}

if (!existsSync(firstStage)) {
  const random = seededRandom(1);
  const trainer = new TreeTrainer(header, vocabulary, random);
  // Flight queries are narrow, so each epoch sees few of them.
  train(trainer, treesOf(readTreebank('en_atis-train')), random, { epochs: 20, rate: 0.006, sample: 200 });
  writeModel(firstStage, trainer.pack());
}
const random = seededRandom(2);
const trainer = new TreeTrainer(header, vocabulary, random);
trainer.restore(readModel(firstStage));
train(trainer, selfTrainingTrees(Parser.load({ ...SYNTAX_FILES, parser: firstStage }), lexicon, random), random, {
  epochs: 14,
  rate: 0.003,
  sample: 9000,
});
writeModel(output, trainer.pack());
