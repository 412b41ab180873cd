// From what a user gives to trees, in either language, with no names or senses.
import type { Document } from '../core/document.js';
import { TacitError } from '../core/errors.js';
import { COLUMN, isWordRow, readConllu } from './conllu.js';
import { loadGermanParser } from './german/parser.js';
import { completeSentence, parseLines } from './given.js';
import { detectLanguage, type Language, languageOf } from './languages.js';
import type { Sentence, Token } from './sentence.js';
import { Parser } from './syntax/parser.js';

export const INPUT_FORMS = ['text', 'lines', 'tokens', 'conllu'] as const;
export type InputForm = (typeof INPUT_FORMS)[number];

export interface ParseOptions {
  /** What the text already gives: `lines` has a sentence a line, and `tokens` also a space at each token break. */
  input?: InputForm;
  /** The language of a text that does not state its own. Without either, it is told from the words. */
  lang?: string;
}

/** A text, with what is known of it. `line` is that of its file on which it starts. */
export type TextInput = string | (Pick<Document, 'text'> & Partial<Document> & { line?: number });

export interface Parsed {
  document: Document & { lang: Language };
  sentences: Sentence[];
  /** The tokens whose lemma was given. */
  lemmatized?: Set<Token>;
}

const parsers: Partial<Record<Language, Parser>> = {};

export function parserFor(lang: Language): Parser {
  parsers[lang] ??= lang === 'de' ? loadGermanParser() : Parser.load();
  return parsers[lang];
}

/** Fills in what a text does not say of itself. */
export function toDocument(given: TextInput, lang?: string): Document & { line?: number } {
  const known = typeof given === 'string' ? { text: given } : given;
  if (typeof known?.text !== 'string')
    throw new TacitError('USAGE', 'Give a string to analyse, or an object with one as its "text"');
  return { id: '', source: 'text', kind: 'prose', ...known, lang: known.lang ?? lang ?? detectLanguage(known.text) };
}

/** It yields once, unless CoNLL-U input holds several documents. */
export function* parseInput(given: TextInput, options: ParseOptions = {}): Generator<Parsed> {
  const { input = 'text' } = options;
  const stated = toDocument(given, options.lang);
  if (!INPUT_FORMS.includes(input))
    throw new TacitError('USAGE', `There is no input form "${input}". Choose from: ${INPUT_FORMS.join(', ')}`);
  const document = { ...stated, lang: languageOf(stated) };
  const { source, lang } = document;
  const parser = parserFor(lang);
  if (input === 'text') yield { document, sentences: parser.parse(document.text, document.passages) };
  else if (input !== 'conllu') yield { document, sentences: parseLines(parser, document.text, input) };
  else {
    for (const { id, text, sentences } of readConllu(document.text, source, document.line)) {
      const lemmatized = new Set(
        sentences.flatMap(({ rows, tokens }) =>
          rows.filter(isWordRow).flatMap((row, word) => (row[COLUMN.lemma] === '_' ? [] : tokens[word])),
        ),
      );
      for (const sentence of sentences) completeSentence(parser, sentence);
      yield { document: { id: id || document.id, source, kind: 'prose', lang, text }, sentences, lemmatized };
    }
  }
}
