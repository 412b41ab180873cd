// Texts with known antecedents, analysed as far as the resolver needs.
import { extractClauses } from '../../src/language/clauses/extract.js';
import { NameTagger } from '../../src/language/names/tagger.js';
import type { SentenceWithClauses } from '../../src/language/references/resolver.js';
import type { Sentence } from '../../src/language/sentence.js';
import { dataPath, readJsonLines, readTable } from '../data.js';
import type { MarkedDocument } from './entities.js';
import { parseTexts, parseWords } from './parsing.js';

export interface Place {
  sentence: number;
  token: number;
}

const tagger = NameTagger.load();

function prepare(sentences: Sentence[]): SentenceWithClauses[] {
  tagger.tag(sentences);
  return sentences.map((sentence) => ({ ...sentence, clauses: extractClauses(sentence.tokens) }));
}

/** The token that holds a character. */
function placeOf(sentences: readonly Sentence[], offset: number): Place {
  const sentence = sentences.findIndex(({ end }) => end > offset);
  return { sentence, token: sentences[sentence].tokens.findIndex(({ end }) => end > offset) };
}

export interface ChainedDocument {
  sentences: SentenceWithClauses[];
  /** For each token, the chains of the mentions that it heads, shortest first: "Ann", then "Ann and Tom". */
  chains: string[][][];
}

export function chainedDocuments(documents: readonly MarkedDocument[]): ChainedDocument[] {
  return parseWords(documents.map(({ words }) => words)).map((sentences, index) => {
    const chains = sentences.map(({ tokens }) => tokens.map((): string[] => []));
    for (const { sentence, start, end, chain } of documents[index].mentions.toSorted(
      (a, b) => a.end - a.start - (b.end - b.start),
    )) {
      const token = sentences[sentence].tokens.findIndex(
        ({ head, upos }, at) =>
          at >= start && at < end && (head < start || head >= end) && upos !== 'PUNCT' && upos !== 'DET',
      );
      if (token >= 0) chains[sentence][token].push(chain);
    }
    return { sentences: prepare(sentences), chains };
  });
}

export interface GapSnippet {
  sentences: SentenceWithClauses[];
  pronoun: Place;
  masculine: boolean;
  /** The two names that the annotators were asked about, with their places in the text. */
  names: { text: string; start: number; end: number; corefers: boolean }[];
}

/** GAP (Webster et al. 2018), from its raw text. */
export function readGap(split: 'development' | 'validation'): GapSnippet[] {
  const rows = readTable<string>(dataPath('annotated', 'coref', `gap-${split}.tsv.gz`));
  return parseTexts(rows.map(({ Text }) => Text)).map((sentences, index) => {
    const row = rows[index];
    const names = ['A', 'B'].map((name) => {
      const start = Number(row[`${name}-offset`]);
      return { text: row[name], start, end: start + row[name].length, corefers: row[`${name}-coref`] === 'TRUE' };
    });
    const pronoun = placeOf(sentences, Number(row['Pronoun-offset']));
    return { sentences: prepare(sentences), pronoun, masculine: /^h(e|im|is)$/i.test(row.Pronoun), names };
  });
}

export interface EverydayPronoun {
  corpus: string;
  sentences: SentenceWithClauses[];
  pronoun: Place;
  /** The nouns that the text uses for the referent, in lower case. None if the pronoun stands for no noun phrase. */
  referent: string[];
}

/** The characters that are read on either side of a pronoun. */
const CONTEXT = { before: 700, after: 150 };

/** Model-labelled uses of "it", "they" and "them". The table only points into the corpus, by document and offset. */
export function readEverydayPronouns(path: string): EverydayPronoun[] {
  const rows = readTable<'corpus' | 'document' | 'offset' | 'referent'>(path);
  const texts = new Map<string, string>();
  for (const corpus of new Set(rows.map((row) => row.corpus))) {
    for (const { id, text } of readJsonLines<{ id: string; text: string }>(dataPath('corpus', `${corpus}.jsonl.gz`)))
      texts.set(`${corpus} ${id}`, text);
  }
  const excerpts = rows.map(({ corpus, document, offset }) => {
    const start = Math.max(0, Number(offset) - CONTEXT.before);
    const text = texts.get(`${corpus} ${document}`) ?? '';
    return { text: text.slice(start, Number(offset) + CONTEXT.after), offset: Number(offset) - start };
  });
  return parseTexts(excerpts.map(({ text }) => text)).map((sentences, index) => ({
    corpus: rows[index].corpus,
    sentences: prepare(sentences),
    pronoun: placeOf(sentences, excerpts[index].offset),
    referent: rows[index].referent === '-' ? [] : rows[index].referent.split('/'),
  }));
}

/** Whether a token is one of the nouns of a labelled referent. */
export function namesReferent({ sentences, referent }: EverydayPronoun, { sentence, token }: Place): boolean {
  const { form, lemma } = sentences[sentence].tokens[token];
  return referent.includes(form.toLowerCase()) || referent.includes(lemma.toLowerCase());
}
