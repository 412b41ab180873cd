// Scores tags, lemmas and trees as the CoNLL 2018 shared task does: node dist/bench/syntax.js DATA [MODEL]

import { SYNTAX_FILES } from '../src/language/syntax/files.js';
import { Parser } from '../src/language/syntax/parser.js';
import { asWritten } from '../src/language/tokens/as-written.js';
import { readTreebank } from '../train/syntax/treebanks.js';
import { givenTokens, score } from './syntax-measures.js';

const parser = Parser.load({ ...SYNTAX_FILES, parser: process.argv[3] ?? SYNTAX_FILES.parser });

const rawText = ({ text }: { text: string }) => parser.parse(text).map((sentence) => asWritten(sentence, text, 'en'));

const ewt = readTreebank('en_ewt-dev');
const gum = readTreebank('en_gum-dev-open');
const everyday = readTreebank('en_gum-dev-nc');
console.table({
  'EWT, given tokens': score(ewt, givenTokens(parser)),
  'EWT, raw text': score(ewt, rawText),
  'EWT, lower case': score(
    ewt,
    givenTokens(parser, (form) => form.toLowerCase()),
  ),
  'EWT, capitals': score(
    ewt,
    givenTokens(parser, (form) => form.toUpperCase()),
  ),
  'GUM, given tokens': score(gum, givenTokens(parser)),
  'GUM, raw text': score(gum, rawText),
  'GUM unseen genres, given tokens': score(everyday, givenTokens(parser)),
});
