// Scores German tags, features, lemmas, trees and names: node dist/bench/german.js DATA [MODEL]
import { COLUMN, isWordRow } from '../src/language/conllu.js';
import { splitContractions } from '../src/language/german/contractions.js';
import { tagGermanNames } from '../src/language/german/names.js';
import { loadGermanParser } from '../src/language/german/parser.js';
import { readGermEval } from '../train/german/germeval.js';
import { spansOf } from '../train/mentions/name-corpora.js';
import { readTreebank } from '../train/syntax/treebanks.js';
import { percent, precisionAndRecall } from './measures.js';
import { givenTokens, score } from './syntax-measures.js';

const parser = loadGermanParser(process.argv[3]);
const gsd = readTreebank('de_gsd-dev');
console.table({
  'GSD, given tokens': score(gsd, givenTokens(parser)),
  'GSD, raw text': score(gsd, ({ text }) =>
    parser.parse(text).map((sentence) => ({ ...sentence, tokens: splitContractions(sentence.tokens).words })),
  ),
  'GSD, lower case': score(
    gsd,
    givenTokens(parser, (form) => form.toLowerCase()),
  ),
});

const rows = gsd.flatMap(({ sentences }) => sentences.flatMap((sentence) => sentence.rows.filter(isWordRow)));
const words = gsd.flatMap(givenTokens(parser)).flatMap(({ tokens }) => tokens);

/** The share of the treebank's values of a feature that are found. */
function featureRecall(name: string): number {
  const pairIn = (feats = ''): string | undefined => feats.split('|').find((pair) => pair.startsWith(`${name}=`));
  const marked = [...rows.keys()].filter((at) => pairIn(rows[at][COLUMN.feats]));
  return percent(
    marked.filter((at) => pairIn(rows[at][COLUMN.feats]) === pairIn(words[at].feats)).length / marked.length,
  );
}
const FEATURES = ['Case', 'Gender', 'Number', 'VerbForm', 'Tense', 'Mood'];
console.table({ 'GSD, given tokens': Object.fromEntries(FEATURES.map((name) => [name, featureRecall(name)])) });

const counts = { right: 0, found: 0, gold: 0 };
for (const { sentence, names } of readGermEval('test')) {
  tagGermanNames([sentence]);
  const found = spansOf(sentence.tokens.map(({ ner }) => ner)).map((name) => JSON.stringify(name));
  counts.right += names.filter((name) => found.includes(JSON.stringify(name))).length;
  counts.found += found.length;
  counts.gold += names.length;
}
console.table({ 'GermEval, held-out fifth': precisionAndRecall(counts.right, counts.found, counts.gold) });
