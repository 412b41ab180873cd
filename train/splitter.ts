// Trains the sentence splitter: node dist/train/splitter.js DATA
import { SYNTAX_FILES } from '../src/language/syntax/files.js';
import { blocksOf } from '../src/language/tokens/blocks.js';
import { gapFeatures, mayStart } from '../src/language/tokens/splitter.js';
import { tokenize } from '../src/language/tokens/tokenizer.js';
import { writeModel } from '../src/learn/packed.js';
import { type Choice, trainRanker } from '../src/learn/ranker.js';
import { readTreebank, TRAINING_TREEBANKS } from './syntax/treebanks.js';

function* choicesOf(text: string, starts: ReadonlySet<number>): Generator<Choice> {
  for (const block of blocksOf(text, { start: 0, end: text.length })) {
    const tokens = tokenize(text.slice(block.start, block.end), block.start);
    for (let at = 1, start = 0; at < tokens.length; at++) {
      const splits = starts.has(tokens[at].start);
      if (mayStart(tokens, at))
        yield {
          candidates: [{ features: [] }, { features: gapFeatures(tokens, start, at) }],
          correct: [splits ? 1 : 0],
        };
      if (splits) start = at;
    }
  }
}

const choices = TRAINING_TREEBANKS.flatMap(readTreebank).flatMap(({ text, sentences }, index) => {
  const starts = new Set(sentences.map(({ start }) => start));
  // Some of the text comes again in lower case and in capitals, where punctuation is the only sign.
  const recased = index % 4 === 0 ? [text.toLowerCase(), text.toUpperCase()] : [];
  return [text, ...recased]
    .filter(({ length }) => length === text.length)
    .flatMap((version) => [...choicesOf(version, starts)]);
});
const ranker = trainRanker(choices, { bits: 18, epochs: 6, rate: 0.15 });
writeModel(SYNTAX_FILES.splitter, { header: {}, matrices: { weights: ranker.pack() } });
