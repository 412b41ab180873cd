// Learns what verbs tend to take, by noise-contrastive estimation on everyday text: node dist/train/preferences.js DATA
import { logistic } from '../src/core/numbers.js';
import { extractClauses } from '../src/language/clauses/extract.js';
import { REFERENCE_FILES } from '../src/language/references/files.js';
import { slotOf } from '../src/language/references/preferences.js';
import { SYNTAX_FILES } from '../src/language/syntax/files.js';
import { Parser } from '../src/language/syntax/parser.js';
import { PackedMatrix, writeModel } from '../src/learn/packed.js';
import { seededRandom } from '../src/learn/random.js';
import { WordVectors } from '../src/learn/vectors.js';
import { dataPath, readJsonLines } from './data.js';

/** Open corpora, each with the step between the documents that are read. */
const SOURCES = {
  'public-domain-recipes': 1,
  'wikibooks-practical': 1,
  'picture-books': 1,
  'books-household': 1,
  'comve-statements': 1,
  'coco-captions': 2,
  'tatoeba-en': 1,
  'simple-wikipedia': 10,
  propara: 1,
};
const MIN_FILLERS = 8;
const STEPS = 150;
const MAX_STEPS = 3000;
const RATE = 12;
/** The precision of the Gaussian prior on weights, which keeps a rare slot close to having no preference. */
const PRIOR = 0.12;

const vectors = WordVectors.read(SYNTAX_FILES.vectors);
const width = vectors.dimensions + 1;

function collectFillers(): Map<string, number[]> {
  const parser = Parser.load();
  const fillers = new Map<string, number[]>();
  for (const [source, step] of Object.entries(SOURCES)) {
    const documents = readJsonLines<{ text: string }>(dataPath('corpus', 'open', `${source}.jsonl.gz`));
    for (let at = 0; at < documents.length; at += step) {
      for (const { tokens } of parser.parse(documents[at].text)) {
        for (const clause of extractClauses(tokens)) {
          for (const argument of clause.arguments) {
            const { upos, lemma } = tokens[argument.head];
            if (upos !== 'NOUN' || argument.head === clause.predicate || vectors.row(lemma) < 0) continue;
            const slot = slotOf(tokens, clause, argument);
            if (!fillers.has(slot)) fillers.set(slot, []);
            fillers.get(slot)?.push(vectors.row(lemma));
          }
        }
      }
    }
  }
  return fillers;
}

const random = seededRandom(1);
const pick = (nouns: readonly number[]): number => nouns[Math.floor(random() * nouns.length)];

/** Logistic regression of a slot's fillers against as much noise, by averaged stochastic gradient descent. */
function fitSlot(nouns: readonly number[], noise: readonly number[]): Float32Array {
  const weights = new Float32Array(width);
  const average = new Float32Array(width);
  const input = new Float32Array(width);
  const steps = Math.min(MAX_STEPS, STEPS * Math.sqrt(nouns.length)) * 2;
  for (let step = 0; step < steps; step++) {
    const real = step % 2;
    input.fill(0);
    vectors.matrix.addRow(pick(real ? nouns : noise), input);
    input[width - 1] = 1;
    let score = 0;
    for (let at = 0; at < width; at++) score += weights[at] * input[at];
    const error = real - logistic(score);
    const rate = RATE / Math.sqrt(100 + step);
    for (let at = 0; at < width; at++) {
      weights[at] += rate * (error * input[at] - (PRIOR / nouns.length) * weights[at]);
      if (step >= steps / 2) average[at] += (2 * weights[at]) / steps;
    }
  }
  return average;
}

const fillers = collectFillers();
const noise = [...fillers.values()].flat();
const slots = [...fillers].filter(([, nouns]) => nouns.length >= MIN_FILLERS);
const weights = new Float32Array(slots.length * width);
for (const [row, [, nouns]] of slots.entries()) weights.set(fitSlot(nouns, noise), row * width);
writeModel(REFERENCE_FILES.preferences, {
  header: slots.map(([slot]) => slot),
  matrices: { weights: PackedMatrix.pack(weights, width) },
});
console.log(`${slots.length} slots from ${noise.length} arguments`);
