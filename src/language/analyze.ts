// The analysis as users get it: plain data with sense ids, or CoNLL-U.
import type { DocumentId, Span } from '../core/document.js';
import { rounded } from '../core/numbers.js';
import { loadLexicon } from '../lexicon/lexicon.js';
import type { Antecedent, RoleFiller } from './analysis.js';
import { Analyzer } from './analyzer.js';
import type { Clause } from './clause.js';
import type { ConlluSentence } from './conllu.js';
import { compoundHead } from './german/lexicon.js';
import { tagGermanNames } from './german/names.js';
import { verbLemma } from './german/verbs.js';
import type { Language } from './languages.js';
import { type Parsed, type ParseOptions, parseInput, type TextInput, toDocument } from './parse.js';
import type { Token } from './sentence.js';
import { rewriteSentence, sentenceHeader, writeSentence } from './write-conllu.js';

export interface AnalyzeOptions extends ParseOptions {
  /** The most readings of each clause. 3 by default. */
  readings?: number;
}

/** A text, with what is known of it. */
export type AnalyzeInput = TextInput;

export interface Word extends Omit<Token, 'senses'> {
  senses: { id: string; key: string; probability: number }[];
  /** For a pronoun or a repeated mention, what it may refer to, best first. */
  antecedents: (Antecedent & { text: string })[];
}

export interface ClauseReading {
  probability: number;
  sense: string | null;
  verbClass: string | null;
  roles: (Omit<RoleFiller, 'synset'> & { text: string; sense: string | null })[];
}

export interface TextAnalysis {
  id: DocumentId;
  lang: Language;
  sentences: (Span & { text: string; tokens: Word[]; clauses: (Clause & { readings: ClauseReading[] })[] })[];
}

const analyzer = new Analyzer();

const round = (probability: number): number => rounded(probability, 3);
const senseId = (synset: number): string | null => (synset < 0 ? null : loadLexicon().id(synset));

function analyzeEnglish({ document, sentences: parsed, lemmatized }: Parsed, options: AnalyzeOptions): TextAnalysis {
  const lexicon = loadLexicon();
  const { sentences } = analyzer.interpret(document, parsed, lemmatized);
  return {
    id: document.id,
    lang: 'en',
    sentences: sentences.map((sentence) => {
      const { start, end, tokens, clauses } = sentence;
      const references = new Map(sentence.references.map(({ token, antecedents }) => [token, antecedents]));
      const words = tokens.map((token, index) => ({
        ...token,
        senses: token.senses.map(({ synset, probability }) => ({
          id: lexicon.id(synset),
          key: lexicon.senseKey(token.entry, synset),
          probability: round(probability),
        })),
        antecedents: (references.get(index) ?? []).map((antecedent) => ({
          ...antecedent,
          probability: round(antecedent.probability),
          text: sentences[antecedent.sentence].tokens[antecedent.token].form,
        })),
      }));
      const read = clauses.map((clause) => ({
        ...clause,
        readings: analyzer
          .read(sentence, clause, options.readings ?? 3)
          .map(({ probability, synset, verbClass, roles }) => ({
            probability: round(probability),
            sense: senseId(synset),
            verbClass: verbClass || null,
            roles: roles.map(({ head, role, label, synset: filler }) => ({
              head,
              text: tokens[head].form,
              role,
              label,
              sense: senseId(filler),
            })),
          })),
      }));
      return { start, end, text: document.text.slice(start, end), tokens: words, clauses: read };
    }),
  };
}

/** A German word's entry is the one that a dictionary lists it under: a verb with its prefix, or a compound's head. */
function entryOf(tokens: readonly Token[], word: number): string {
  const { upos, lemma } = tokens[word];
  return upos === 'VERB' ? verbLemma(tokens, word) : upos === 'NOUN' ? compoundHead(lemma) : '';
}

function analyzeGerman({ document, sentences }: Parsed): TextAnalysis {
  tagGermanNames(sentences);
  return {
    id: document.id,
    lang: 'de',
    sentences: sentences.map(({ start, end, tokens }) => ({
      start,
      end,
      text: document.text.slice(start, end),
      tokens: tokens.map((token, word) => ({ ...token, entry: entryOf(tokens, word), senses: [], antecedents: [] })),
      clauses: [],
    })),
  };
}

/**
 * Trees and names, and for English also senses, clauses, roles and referents.
 * It gives one analysis, unless CoNLL-U input has several documents.
 */
export function analyze(text: AnalyzeInput, options: AnalyzeOptions = {}): TextAnalysis[] {
  return Array.from(parseInput(text, options), (parsed) =>
    parsed.document.lang === 'de' ? analyzeGerman(parsed) : analyzeEnglish(parsed, options),
  );
}

/** Each sentence in CoNLL-U, without its `sentenceHeader`, which input in CoNLL-U does not need. */
export function* conlluSentences(text: AnalyzeInput, options: AnalyzeOptions): Generator<string> {
  for (const { document, sentences, lemmatized } of parseInput(text, options)) {
    if (document.lang === 'de') tagGermanNames(sentences);
    else analyzer.disambiguate(document, sentences, lemmatized);
    for (const sentence of sentences) {
      yield options.input === 'conllu'
        ? rewriteSentence(sentence as ConlluSentence)
        : writeSentence(sentence, document.text, document.lang, document.lang === 'de' && options.input !== 'tokens');
    }
  }
}

/** Trees, names and English senses in CoNLL-U, a sentence at a time. */
export function* analyzeAsConllu(text: AnalyzeInput, options: AnalyzeOptions = {}): Generator<string> {
  const document = toDocument(text, options.lang);
  let number = 0;
  for (const sentence of conlluSentences(document, options))
    yield (options.input === 'conllu' ? '' : sentenceHeader(String(document.id), number++)) + sentence;
}
