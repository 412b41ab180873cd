import { readModel } from '../../learn/packed.js';
import { Parser } from '../syntax/parser.js';
import { TreeModel } from '../syntax/tree-model.js';
import { GERMAN_FILES } from './files.js';
import { GERMAN_GRAMMAR } from './grammar.js';
import { GermanLemmatizer } from './lemmatizer.js';
import { loadGermanLexicon } from './lexicon.js';
import { describeGerman } from './morphology.js';
import { repairGerman } from './repair.js';
import { GERMAN_WRAPPING, startsGermanSentence } from './sentences.js';
import { tokenizeGerman } from './tokenizer.js';
import { loadGermanVocabulary } from './vocabulary.js';

export function loadGermanParser(model = GERMAN_FILES.parser): Parser {
  const lemmatizer = new GermanLemmatizer(loadGermanLexicon());
  return new Parser(new TreeModel(readModel(model), loadGermanVocabulary()), {
    tokenize: tokenizeGerman,
    startsSentence: startsGermanSentence,
    wrapping: GERMAN_WRAPPING,
    grammar: GERMAN_GRAMMAR,
    plainTags: new Map(),
    repair: (tokens) => repairGerman(tokens, lemmatizer),
    describe: (tokens) => describeGerman(tokens, lemmatizer),
  });
}
