// The analysis as users get it: plain data with sense ids, or CoNLL-U.
import type { Document, Span } from '../core/document.js';
import { TacitError } from '../core/errors.js';
import { loadLexicon } from '../lexicon/lexicon.js';
import type { Antecedent, RoleFiller } from './analysis.js';
import { Analyzer } from './analyzer.js';
import type { Clause } from './clause.js';
import { COLUMN, type ConlluSentence, isWordRow, readConllu } from './conllu.js';
import { completeSentence, parseLines } from './given.js';
import type { Sentence, Token } from './sentence.js';
import { comment, rewriteSentence, writeSentence } from './write-conllu.js';

export const INPUT_FORMS = ['text', 'lines', 'tokens', 'conllu'] as const;

export interface AnalyzeOptions {
  /** What the text already gives: `lines` has a sentence a line, and `tokens` also a space at each token break. */
  input?: (typeof INPUT_FORMS)[number];
  /** The most readings of each clause. 3 by default. */
  readings?: number;
}

/** A text, with what is known of it. */
export type AnalyzeInput = string | (Pick<Document, 'text'> & Partial<Document>);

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
  id: string;
  sentences: (Span & { text: string; tokens: Word[]; clauses: (Clause & { readings: ClauseReading[] })[] })[];
}

interface Parsed {
  document: Document;
  sentences: Sentence[];
  lemmatized?: Set<Token>;
}

const analyzer = new Analyzer();

const round = (probability: number): number => Math.round(probability * 1000) / 1000;
const senseId = (synset: number): string | null => (synset < 0 ? null : loadLexicon().id(synset));

/** One text in CoNLL-U may hold many documents. */
function* parse(given: AnalyzeInput, { input = 'text' }: AnalyzeOptions): Generator<Parsed> {
  const document: Document = {
    id: '',
    source: 'text',
    kind: 'prose',
    lang: 'en',
    ...(typeof given === 'string' ? { text: given } : given),
  };
  if (typeof document.text !== 'string')
    throw new TacitError('USAGE', 'Give a string to analyse, or an object with one as its "text"');
  if (!INPUT_FORMS.includes(input))
    throw new TacitError('USAGE', `There is no input form "${input}". Choose from: ${INPUT_FORMS.join(', ')}`);
  if (document.lang !== 'en') {
    throw new TacitError(
      'BAD_INPUT',
      `${document.source}: the document "${document.id}" is in the language "${document.lang}", and Tacit analyses only English ("en")`,
    );
  }
  if (input === 'text') yield { document, sentences: analyzer.parser().parse(document.text) };
  else if (input !== 'conllu') yield { document, sentences: parseLines(analyzer.parser(), document.text, input) };
  else {
    for (const { id, text, sentences } of readConllu(document.text, document.source)) {
      const lemmatized = new Set(
        sentences.flatMap(({ rows, tokens }) =>
          rows.filter(isWordRow).flatMap((row, word) => (row[COLUMN.lemma] === '_' ? [] : tokens[word])),
        ),
      );
      for (const sentence of sentences) completeSentence(analyzer.parser(), sentence);
      yield {
        document: { id: id || document.id, source: document.source, kind: 'prose', lang: 'en', text },
        sentences,
        lemmatized,
      };
    }
  }
}

/** Trees, names, senses, clauses, roles and referents. It gives one analysis, unless CoNLL-U input has several documents. */
export function analyze(text: AnalyzeInput, options: AnalyzeOptions = {}): TextAnalysis[] {
  const lexicon = loadLexicon();
  return Array.from(parse(text, options), ({ document, sentences: parsed, lemmatized }) => {
    const { sentences } = analyzer.interpret(document, parsed, lemmatized);
    return {
      id: document.id,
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
  });
}

/** Trees, names and senses in CoNLL-U, a sentence at a time. */
export function* analyzeAsConllu(text: AnalyzeInput, options: AnalyzeOptions = {}): Generator<string> {
  const lexicon = loadLexicon();
  for (const { document, sentences, lemmatized } of parse(text, options)) {
    analyzer.disambiguate(document, sentences, lemmatized);
    for (const [number, sentence] of sentences.entries()) {
      const comments = number > 0 ? [] : [document.id ? comment('newdoc id', document.id) : '# newdoc'];
      comments.push(comment('sent_id', `${document.id.replace(/\s+/g, '_') || 's'}-${number + 1}`));
      yield options.input === 'conllu'
        ? rewriteSentence(sentence as ConlluSentence, lexicon)
        : writeSentence(sentence, document.text, comments, lexicon);
    }
  }
}
