/** Trains the role labeller, after the sense tagger. Usage: node dist/train/roles.js DATA */
import { extractClauses } from '../src/language/clauses/extract.js';
import { type Factors, ROLE_MODEL, RoleLabeller } from '../src/language/roles/labeller.js';
import { Verbs } from '../src/language/roles/verbs.js';
import { SenseTagger } from '../src/language/senses/tagger.js';
import { writeModel } from '../src/learn/packed.js';
import { trainRanker } from '../src/learn/ranker.js';
import { loadLexicon } from '../src/lexicon/lexicon.js';
import { parseWords } from './parse.js';
import { labelChoices } from './roles/labels.js';
import { readFrameExamples, readPropBank } from './roles/propbank.js';
import { readSemcor } from './senses/corpora.js';

const LABEL_OPTIONS = { bits: 20, epochs: 5, rate: 0.06 };
const FACTOR_STEPS = [1.5, 1.2];

const lexicon = loadLexicon();
const tagger = SenseTagger.load();
const verbs = new Verbs(lexicon);

const choices = [...readPropBank('ewt-train'), ...readFrameExamples()].flatMap(({ tokens: words, props }) => {
  const tokens = parseWords(words);
  tagger.tag([{ tokens }]);
  return labelChoices(tokens, props, verbs, lexicon);
});
const matrices = { labels: trainRanker(choices, LABEL_OPTIONS).pack() };

const tune = readSemcor(lexicon, 'tune').flatMap(({ sentences }) => {
  tagger.tag(sentences);
  return sentences.map((sentence) => ({ ...sentence, clauses: extractClauses(sentence.tokens) }));
});

/** The log-likelihood of the right senses, on documents that the tagger was not trained on, after the joint step. */
function likelihood(header: Factors): number {
  const labeller = new RoleLabeller({ header, matrices }, lexicon, verbs);
  let sum = 0;
  for (const sentence of tune) {
    const tokens = sentence.tokens.map((token) => ({ ...token }));
    labeller.refine({ tokens }, sentence.clauses);
    for (const { head, synsets } of sentence.marks)
      sum += Math.log(tokens[head].senses.find(({ synset }) => synsets.includes(synset))?.probability ?? 1);
  }
  return sum;
}

/** Coordinate ascent from factors that change nothing. */
function fitFactors(): Factors {
  let factors: Factors = { fit: 1, misfit: 1, met: 1, broken: 1 };
  let best = likelihood(factors);
  for (const step of FACTOR_STEPS) {
    for (const name of Object.keys(factors) as (keyof Factors)[]) {
      for (const change of [step, 1 / step]) {
        const tried = { ...factors, [name]: factors[name] * change };
        const score = likelihood(tried);
        if (score > best) [factors, best] = [tried, score];
      }
    }
  }
  return factors;
}

const header = fitFactors();
writeModel(ROLE_MODEL, { header, matrices });
console.error(`Wrote ${ROLE_MODEL}, from ${choices.length} arguments, with the factors`, header);
