// CoNLL-U, the format of Universal Dependencies: https://universaldependencies.org/format.html
import { TacitError } from '../core/errors.js';
import { makeToken, type Sentence, type Token } from './sentence.js';

export const COLUMN = {
  id: 0,
  form: 1,
  lemma: 2,
  upos: 3,
  xpos: 4,
  feats: 5,
  head: 6,
  deprel: 7,
  deps: 8,
  misc: 9,
} as const;
const COLUMNS = 10;

/** A sentence as the file had it, beside its tokens. A column that was `_` is empty in the token. */
export interface ConlluSentence extends Sentence {
  comments: string[];
  /** Every row, with those of multiword tokens and empty nodes. */
  rows: string[][];
}

export interface ConlluDocument {
  /** From `# newdoc id = …`, or empty. */
  id: string;
  /** Rebuilt from the forms, with a blank line at each `# newpar`. Spans point into it. */
  text: string;
  sentences: ConlluSentence[];
}

export const isWordRow = (row: readonly string[]): boolean => /^\d+$/.test(row[COLUMN.id]);

/** The value of a comment such as `# sent_id = 7`. */
export function commentValue({ comments }: Pick<ConlluSentence, 'comments'>, key: string): string | undefined {
  const comment = comments.find((line) => line.slice(1).split('=')[0].trim() === key);
  return comment?.slice(comment.indexOf('=') + 1).trim();
}

function toToken(row: readonly string[], start: number, spelt: string): Token {
  const given = (column: number): string => (row[column] === '_' ? '' : row[column]);
  const token = makeToken(row[COLUMN.form], start, start + spelt.length);
  token.lemma = given(COLUMN.lemma);
  token.upos = given(COLUMN.upos);
  token.xpos = given(COLUMN.xpos);
  token.head = Number(given(COLUMN.head)) - 1;
  token.deprel = given(COLUMN.deprel);
  return token;
}

/** Shares out the letters of a fused token among its words, unless they spell it: "im" is "i" for "in" and "m" for "dem". */
function spellFused(fused: string, words: readonly string[]): readonly string[] {
  const first = fused.length - words.length + 1;
  return words.join('') === fused || first < 1 ? words : [fused.slice(0, first), ...fused.slice(first)];
}

function appendSentence(document: ConlluDocument, comments: string[], rows: string[][]): void {
  if (document.text !== '') document.text += comments.some((line) => /^#\s*newpar\b/.test(line)) ? '\n\n' : ' ';
  const start = document.text.length;
  const tokens: Token[] = [];
  let text = '';
  let gap = '';
  let fused = { last: 0, misc: '', pieces: [] as string[] };
  const forms = rows.filter(isWordRow).map((row) => row[COLUMN.form]);
  for (const row of rows) {
    const id = row[COLUMN.id];
    if (id.includes('-')) {
      const [first, last] = id.split('-').map(Number);
      fused = { last, misc: row[COLUMN.misc], pieces: [...spellFused(row[COLUMN.form], forms.slice(first - 1, last))] };
    }
    if (!isWordRow(row)) continue;
    const spelt = fused.pieces.shift() ?? row[COLUMN.form];
    tokens.push(toToken(row, start + text.length + gap.length, spelt));
    text += gap + spelt;
    const misc = Number(id) === fused.last ? fused.misc : row[COLUMN.misc];
    gap = Number(id) < fused.last || misc.includes('SpaceAfter=No') ? '' : ' ';
  }
  document.text += text;
  document.sentences.push({ start, end: start + text.length, tokens, comments, rows });
}

/** What is wrong with a sentence's numbering or heads, if anything. */
function treeFault(words: readonly string[][]): string | undefined {
  if (words.length === 0) return 'it has no words';
  const heads = words.map((row) => (row[COLUMN.head] === '_' ? 0 : Number(row[COLUMN.head])));
  const visitedFrom = new Int32Array(words.length + 1);
  for (let word = 1; word <= words.length; word++) {
    if (Number(words[word - 1][COLUMN.id]) !== word) return `word ${word} has the id ${words[word - 1][COLUMN.id]}`;
    if (!(heads[word - 1] in visitedFrom)) return `word ${word} has the head ${words[word - 1][COLUMN.head]}`;
  }
  for (let word = 1; word <= words.length; word++) {
    let at = word;
    for (; at > 0 && visitedFrom[at] === 0; at = heads[at - 1]) visitedFrom[at] = word;
    if (at > 0 && visitedFrom[at] === word) return `the heads of word ${at} form a cycle`;
  }
  return undefined;
}

/** Error messages call the text `name`, and count its lines from `firstLine`. */
export function readConllu(text: string, name: string, firstLine = 1): ConlluDocument[] {
  const documents: ConlluDocument[] = [];
  let comments: string[] = [];
  let rows: string[][] = [];
  for (const [index, line] of [...text.split(/\r\n?|\n/), ''].entries()) {
    if (line.startsWith('#')) comments.push(line);
    else if (line.trim() !== '') {
      const row = line.trim().split('\t');
      if (row.length !== COLUMNS) {
        throw new TacitError(
          'BAD_INPUT',
          `${name}, line ${index + firstLine}: CoNLL-U has ${COLUMNS} columns separated by tabs, but this line has ${row.length}`,
        );
      }
      rows.push(row);
    } else if (rows.length > 0) {
      const fault = treeFault(rows.filter(isWordRow));
      if (fault)
        throw new TacitError(
          'BAD_INPUT',
          `${name}, in the sentence that ends at line ${index + firstLine - 1}: ${fault}`,
        );
      if (documents.length === 0 || comments.some((comment) => /^#\s*newdoc\b/.test(comment))) {
        documents.push({ id: commentValue({ comments }, 'newdoc id') ?? '', text: '', sentences: [] });
      }
      appendSentence(documents[documents.length - 1], comments, rows);
      comments = [];
      rows = [];
    }
  }
  return documents;
}
