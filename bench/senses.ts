/** Scores word senses, their probabilities and their speed. Usage: node dist/bench/senses.js DATA */

import { rounded } from '../src/core/numbers.js';
import { packagePath } from '../src/core/paths.js';
import type { Clause } from '../src/language/clause.js';
import { extractClauses } from '../src/language/clauses/extract.js';
import { RoleLabeller } from '../src/language/roles/labeller.js';
import { SenseTagger } from '../src/language/senses/tagger.js';
import type { Token } from '../src/language/sentence.js';
import { loadLexicon } from '../src/lexicon/lexicon.js';
import { readTable } from '../train/data.js';
import { parseWords, splitWords } from '../train/parse.js';
import { type MarkedDocument, type MarkedSentence, readSemcor, readSemeval } from '../train/senses/corpora.js';
import { percent } from './measures.js';
import { timed } from './timing.js';

const TAG_OF_POS = { n: 'NOUN', v: 'VERB', a: 'ADJ', r: 'ADV' };
const CALIBRATION_BINS = 5;
const TIMED_ROUNDS = 10;

const lexicon = loadLexicon();
const tagger = SenseTagger.load();
const labeller = RoleLabeller.load();

/** Each sentence has its target in brackets, and is a document by itself. */
function readEveryday(): MarkedDocument[] {
  return readTable<'sentence' | 'senses'>(packagePath('bench', 'everyday-senses.tsv')).map(({ sentence, senses }) => {
    const [before, target, after] = sentence.split(/[[\]]/);
    const synsets = senses.split(' ').map((id) => lexicon.byId(id));
    const head = splitWords(before).length;
    const [lemma] = lexicon
      .baseForms(target, lexicon.pos(synsets[0]))
      .filter((form) => lexicon.lemmas(synsets[0]).includes(form));
    const tokens = parseWords(splitWords(before + target + after));
    return { complete: false, sentences: [{ tokens, marks: [{ head, start: head, end: head + 1, lemma, synsets }] }] };
  });
}

const withClauses = (sentences: MarkedSentence[]): (MarkedSentence & { clauses: Clause[] })[] =>
  sentences.map((sentence) => ({ ...sentence, clauses: extractClauses(sentence.tokens) }));

/** Whether each way of choosing a sense was right, with the probability of the tagger's choice. */
type Outcome = Record<'first' | 'alone' | 'joint' | 'listed', boolean> & { probability: number };

/** Tags a copy of a document. If they are `given`, each marked word has its lemma and tag, as in Raganato et al. (2017). */
function outcomes({ sentences }: MarkedDocument, given: boolean): Outcome[] {
  const copies = sentences.map(({ tokens, marks }) => ({
    tokens: tokens.map((token) => ({ ...token })),
    marks: marks.filter(({ synsets }) => synsets.length > 0),
  }));
  const lemmatized = new Set<Token>();
  for (const { tokens, marks } of given ? copies : []) {
    for (const { head, lemma, synsets } of marks)
      lemmatized.add(Object.assign(tokens[head], { lemma, upos: TAG_OF_POS[lexicon.pos(synsets[0])] }));
  }
  tagger.tag(copies, {}, lemmatized);
  return withClauses(copies).flatMap(({ tokens, marks, clauses }) => {
    const alone = tokens.map(({ senses }) => senses[0]);
    labeller.refine({ tokens }, clauses);
    return marks.map(({ head, lemma, synsets }) => {
      const { entry, senses } = tokens[head];
      const pos = lexicon.pos(senses[0]?.synset ?? synsets[0]);
      return {
        probability: senses[0]?.probability,
        first: synsets.includes(
          given ? lexicon.senses(lemma, lexicon.pos(synsets[0]))[0] : lexicon.senses(entry, pos)[0],
        ),
        alone: synsets.includes(alone[head]?.synset),
        joint: synsets.includes(senses[0]?.synset),
        listed: senses.some(({ synset }) => synsets.includes(synset)),
      };
    });
  });
}

function score(documents: MarkedDocument[], given = true): Record<string, number> {
  const all = documents.flatMap((document) => outcomes(document, given));
  const answered = all.filter(({ probability }) => probability !== undefined).length;
  const right = (by: 'first' | 'alone' | 'joint' | 'listed'): number => all.filter((outcome) => outcome[by]).length;
  return {
    words: all.length,
    'first sense': percent((2 * right('first')) / (all.length + (given ? all.length : answered))),
    tagger: percent((2 * right('alone')) / (all.length + answered)),
    'with roles': percent((2 * right('joint')) / (all.length + answered)),
    'in best 3': percent(right('listed') / all.length),
  };
}

function calibration(documents: MarkedDocument[]): Record<string, number>[] {
  const all = documents.flatMap((document) => outcomes(document, true));
  return Array.from({ length: CALIBRATION_BINS }, (_, bin) => {
    const own = all.filter(({ probability }) => probability < 1 && Math.floor(probability * CALIBRATION_BINS) === bin);
    const claimed = own.reduce((sum, { probability }) => sum + probability, 0);
    return {
      words: own.length,
      claimed: percent(claimed / own.length),
      right: percent(own.filter(({ joint }) => joint).length / own.length),
    };
  });
}

function speed(documents: MarkedDocument[]): Record<string, number> {
  const parsed = documents.map(({ sentences }) => withClauses(sentences));
  const words = TIMED_ROUNDS * parsed.flat().reduce((sum, { tokens }) => sum + tokens.length, 0);
  const microseconds = (work: (sentences: (typeof parsed)[number]) => void): number => {
    const [, seconds] = timed(() => {
      for (let round = 0; round < TIMED_ROUNDS; round++) parsed.forEach(work);
    });
    return rounded((1e6 * seconds) / words, 1);
  };
  return {
    senses: microseconds((sentences) => tagger.tag(sentences)),
    'joint step': microseconds((sentences) => {
      for (const sentence of sentences) labeller.refine(sentence, sentence.clauses);
    }),
  };
}

const semcor = readSemcor(lexicon, 'test');
console.table({
  'SemEval-2007': score(readSemeval(lexicon)),
  'SemCor, unseen documents': score(semcor),
  'the same, our own lemmas and tags': score(semcor, false),
  'everyday sentences': score(readEveryday()),
});
console.log('Probabilities of the best sense of ambiguous words, on SemCor');
console.table(calibration(semcor));
console.log('CPU-microseconds a word', speed(semcor));
