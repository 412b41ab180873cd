/**
 * Fits the score of a tuple on the development sets of treebanks, which the parsers were not trained on. A tuple from
 * our parse is right if the treebank's own tree gives one with the same predicate, polarity, and heads of its subject
 * and objects, and which has each of its other arguments. Every fourth run of 50 sentences is kept to check on.
 * Usage: node dist/train/relation-scores.js DATA
 */
import { writeFileSync } from 'node:fs';
import { readConllu } from '../src/language/conllu.js';
import { LANGUAGES, type Language } from '../src/language/languages.js';
import { parserFor } from '../src/language/parse.js';
import type { Sentence } from '../src/language/sentence.js';
import { framesOf } from '../src/relations/frames.js';
import { describe, SCORE_MODEL } from '../src/relations/score.js';
import { treeOf } from '../src/relations/sentence.js';
import { type Tuple, tuplesOf } from '../src/relations/tuples.js';
import { dataPath, readText } from './data.js';
import { type Example, type Features, probability, regress, tidy } from './regression.js';

const TREEBANKS: Record<Language, string[]> = { en: ['en_ewt-dev', 'en_gum-dev-open'], de: ['de_gsd-dev'] };
const RUN = 50;
const PENALTY = 5;
const BANDS = [0, 0.4, 0.6, 0.8, 0.9, 1.01];

const CORE = /^(subject|object|indirect|complement)$/;
const coreOf = ({ arguments: parts }: Tuple): string =>
  parts.flatMap(({ role, head }) => (CORE.test(role) ? `${role} ${head}` : [])).join();

const agrees = (found: Tuple, gold: Tuple): boolean =>
  found.predicate === gold.predicate &&
  found.negated === gold.negated &&
  coreOf(found) === coreOf(gold) &&
  found.arguments.every(({ head }) => gold.arguments.some((part) => part.head === head));

function examplesOf(gold: Sentence, language: Language): Example[] {
  const parsed = parserFor(language).annotate(gold.tokens);
  const [goldTree, tree] = [treeOf(gold, language), treeOf(parsed, language)];
  const wanted = tuplesOf(goldTree, framesOf(goldTree));
  return tuplesOf(tree, framesOf(tree)).map((tuple) => {
    const features: Features = {};
    describe(tree, tuple, (feature, value) => {
      const name = `${feature}=${value}`;
      features[name] = (features[name] ?? 0) + 1;
    });
    return { features, target: Number(wanted.some((other) => agrees(tuple, other))) };
  });
}

function check(weights: Features, examples: readonly Example[]): Record<string, unknown>[] {
  const scored = examples.map(({ features, target }) => ({ score: probability(weights, features), target }));
  return BANDS.slice(0, -1).map((from, at) => {
    const band = scored.filter(({ score }) => score >= from && score < BANDS[at + 1]);
    const mean = (key: 'score' | 'target'): string =>
      (band.reduce((sum, row) => sum + row[key], 0) / band.length).toFixed(2);
    return { from, tuples: band.length, score: mean('score'), right: mean('target') };
  });
}

const models = LANGUAGES.map((language) => {
  const sentences = TREEBANKS[language]
    .flatMap((name) => readConllu(readText(dataPath('annotated', 'ud', `${name}.conllu.gz`)), name))
    .flatMap((document) => document.sentences);
  const share = (kept: boolean): Example[] =>
    sentences
      .filter((_, at) => (Math.floor(at / RUN) % 4 === 3) === kept)
      .flatMap((gold) => examplesOf(gold, language));
  const weights = tidy(regress(share(false), () => PENALTY, true));
  console.log(language);
  console.table(check(weights, share(true)));
  return [language, weights];
});
writeFileSync(SCORE_MODEL, `${JSON.stringify(Object.fromEntries(models), null, 2)}\n`);
