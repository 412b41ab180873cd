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

export type Texts = TextInput | Iterable<TextInput> | AsyncIterable<TextInput>;

const isStream = (texts: Texts): texts is Exclude<Texts, TextInput> =>
  typeof texts === 'object' && texts !== null && (Symbol.iterator in texts || Symbol.asyncIterator in texts);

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
  // Defaults that come before a spread would be lost to a field that is given as undefined.
  const { id = '', source = 'text', kind = 'prose' } = known;
  return { ...known, id, source, kind, lang: known.lang ?? lang ?? detectLanguage(known.text) };
}

/** A lone text is a stream of one. */
export async function* toDocuments(texts: Texts, lang?: string): AsyncGenerator<Document> {
  for await (const text of isStream(texts) ? texts : [texts]) yield toDocument(text, lang);
}

export function checkInputForm(input: InputForm): void {
  if (!INPUT_FORMS.includes(input))
    throw new TacitError('USAGE', `There is no input form "${input}". Choose from: ${INPUT_FORMS.join(', ')}`);
}

/** It yields once, unless CoNLL-U input holds several documents. */
export function* parseInput(given: TextInput, options: ParseOptions = {}): Generator<Parsed> {
  const { input = 'text' } = options;
  const stated = toDocument(given, options.lang);
  checkInputForm(input);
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
