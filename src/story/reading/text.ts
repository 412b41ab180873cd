import type { AnalyzedSentence, Reading } from '../../language/analysis.js';
import { Analyzer } from '../../language/analyzer.js';
import type { Clause } from '../../language/clause.js';
import { Tree } from '../../language/clauses/tree.js';
import { bareWord, isTitle } from '../../language/names/titles.js';
import { Quotations } from '../../language/references/quotations.js';
import type { Sentence } from '../../language/sentence.js';
import { type TimePhrase, takeTimes } from './times.js';

/** An analysed sentence, without its phrases of time. */
export interface Line extends AnalyzedSentence {
  /** From 1. */
  number: number;
  /** As written. */
  text: string;
  /** Where that begins in the story. */
  offset: number;
  tree: Tree;
  /** For each token, whether it is within quotation marks. */
  quoted: boolean[];
  times: (TimePhrase & { offset: number })[];
}

const READINGS = 12;

const analyzer = new Analyzer();

export const parse = (text: string): Sentence[] => analyzer.parser().parse(text);

export function analyse(text: string, parsed: Sentence[] = parse(text)): Line[] {
  const taken = parsed.map(({ tokens }) => takeTimes(tokens));
  const sentences = taken.map(({ rest, times }, at) =>
    times.length === 0 ? parsed[at] : analyzer.parser().annotate(rest),
  );
  const analysis = analyzer.interpret({ id: '', source: 'story', kind: 'story', lang: 'en', text }, sentences);
  const quotations = new Quotations();
  return analysis.sentences.map((sentence, at) => ({
    ...sentence,
    number: at + 1,
    text: text.slice(parsed[at].start, parsed[at].end).replace(/\s+/g, ' '),
    offset: parsed[at].start,
    tree: new Tree(sentence.tokens),
    quoted: quotations.read(sentence.tokens).map((quotation) => quotation > 0),
    times: taken[at].times,
  }));
}

export const readingsOf = (line: Line, clause: Clause): Reading[] => analyzer.read(line, clause, READINGS);

/** The log-odds of "he" over "she" for the bearer of a noun, or of a name that begins with this word. */
export function genderOf(word: string, isName: boolean): number {
  const { nouns } = analyzer;
  return nouns.describe(bareWord(word)).gender || (isName && !isTitle(word) ? nouns.genderOfName(word) : 0);
}

/** Thrown for a clause or a question that cannot be put into logic. Its message says why, to the user. */
export class NotUnderstood extends Error {}

/** Thrown for a clause whose words and roles are clear, though the theory of change has no place for it. */
export class BeyondTheory extends NotUnderstood {}
