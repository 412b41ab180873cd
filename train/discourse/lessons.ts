// Lays the corpus's relations over the parser's own trees.

import { addCount, ensure } from '../../src/core/collections.js';
import { packagePath } from '../../src/core/paths.js';
import { Tree } from '../../src/language/clauses/tree.js';
import { GAP } from '../../src/language/discourse/candidates.js';
import type { Entry } from '../../src/language/discourse/model.js';
import type { Offsets } from '../../src/language/discourse/results.js';
import { isWord } from '../../src/language/discourse/segments.js';
import type { Sentence, Token } from '../../src/language/sentence.js';
import { seededRandom } from '../../src/learn/random.js';
import { readTable } from '../data.js';
import { parseTexts, parseWords } from '../mentions/parsing.js';
import type { AnnotatedText, Annotation } from './corpus.js';

/** A connective, with the senses of all its relations. */
export interface Marked extends Annotation {
  words: number[];
  text: string;
}

export interface Lesson {
  /** The number of its text. */
  document: number;
  sentences: { tree: Tree; marked: Marked[] }[];
}

/** A phrase or sense that the corpus has only once is as often a slip as not. */
const MIN_COUNT = 2;
/** This share of swapped words brings the attachment score from 95 down to the 90 of new text. */
const SWAPPED = 0.5;

export const covers = (spans: readonly Offsets[], { start }: Token): boolean =>
  spans.some(([from, to]) => from <= start && start < to);

function mark({ tokens, start, end }: Sentence, relations: readonly Annotation[]): Marked[] {
  const marked = new Map<string, Marked>();
  for (const relation of relations) {
    if (!(relation.conn[0]?.[0] >= start && relation.conn[0][0] < end)) continue;
    const words = tokens.flatMap((token, at) => (covers(relation.conn, token) && isWord(token.form) ? at : []));
    const text = words
      .map((word, at) => (at === 0 ? '' : words[at - 1] === word - 1 ? ' ' : GAP) + tokens[word].form.toLowerCase())
      .join('');
    const senses = [...(marked.get(`${words}`)?.senses ?? []), ...relation.senses];
    if (words.length > 0) marked.set(`${words}`, { ...relation, senses, words, text });
  }
  return [...marked.values()];
}

/**
 * The parser learnt these very sentences, so its trees for them are better than any it will give in use. With some of
 * the open-class words swapped for others of the same tag, it errs as it does on new text.
 */
function parseAsUnseen(documents: readonly Sentence[][]): Sentence[][] {
  const random = seededRandom(1);
  const isOpen = ({ upos }: Token): boolean => /^(NOUN|PROPN|ADJ|VERB)$/.test(upos);
  const forms = new Map<string, string[]>();
  for (const token of documents.flat().flatMap(({ tokens }) => tokens.filter(isOpen)))
    ensure(forms, token.xpos, () => []).push(token.form);
  const swap = (token: Token): string => {
    const others = isOpen(token) && random() < SWAPPED ? forms.get(token.xpos) : undefined;
    return others?.[Math.floor(random() * others.length)] ?? token.form;
  };
  const reparsed = parseWords(documents.map((sentences) => sentences.map(({ tokens }) => tokens.map(swap))));
  return documents.map((sentences, document) =>
    sentences.map((sentence, number) => ({
      ...sentence,
      tokens: sentence.tokens.map((token, at) => {
        const { upos, xpos, head, deprel } = reparsed[document][number].tokens[at];
        return { ...token, upos, xpos, head, deprel };
      }),
    })),
  );
}

/** Each text twice: with the parser's trees, and with worse ones. */
export function lessonsOf(corpus: readonly AnnotatedText[]): Lesson[] {
  const parsed = parseTexts(corpus.map(({ text }) => text));
  return [parsed, parseAsUnseen(parsed)].flatMap((documents) =>
    documents.map((sentences, document) => ({
      document,
      sentences: sentences.map((sentence) => ({
        tree: new Tree(sentence.tokens),
        marked: mark(sentence, corpus[document].relations),
      })),
    })),
  );
}

/** The corpus's connectives and those of `kb/seeds/connectives.tsv`, which fills the gaps of so small a corpus. */
export function entriesOf(lessons: readonly Lesson[]): Entry[] {
  const seeds = readTable<'connective' | 'sense' | 'sure'>(packagePath('kb', 'seeds', 'connectives.tsv'));
  const counts = new Map<string, Map<string, number>>();
  const add = (text: string, sense: string, count: number): void => {
    const senses = ensure(counts, text, () => new Map());
    addCount(senses, sense, count);
  };
  for (const { connective, sense } of seeds) add(connective, sense, MIN_COUNT);
  for (const { sentences } of new Map(lessons.map((lesson) => [lesson.document, lesson])).values())
    for (const { text, senses } of sentences.flatMap(({ marked }) => marked))
      for (const sense of senses) add(text, sense, 1);
  return [...counts].flatMap(([text, tally]) => {
    const ranked = [...tally].sort((a, b) => b[1] - a[1]);
    if (ranked.reduce((sum, [, count]) => sum + count, 0) < MIN_COUNT) return [];
    const senses = ranked.filter(([, count], rank) => rank === 0 || count >= MIN_COUNT).map(([sense]) => sense);
    const sure = seeds.find(({ connective }) => connective === text)?.sure ?? 'never';
    return { text, senses, sure: sure as Entry['sure'] };
  });
}
