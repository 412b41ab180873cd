import type { AnalyzedSentence, Reading } from '../../language/analysis.js';
import { Analyzer } from '../../language/analyzer.js';
import type { Clause } from '../../language/clause.js';
import { Tree } from '../../language/clauses/tree.js';
import type { Sentence } from '../../language/sentence.js';
import { type TimePhrase, takeTimes } from './times.js';

/** An analysed sentence, without its phrases of time. */
export interface Line extends AnalyzedSentence {
  /** From 1. */
  number: number;
  /** As written. */
  text: string;
  tree: Tree;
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
  return analysis.sentences.map((sentence, at) => ({
    ...sentence,
    number: at + 1,
    text: text.slice(parsed[at].start, parsed[at].end).replace(/\s+/g, ' '),
    tree: new Tree(sentence.tokens),
    times: taken[at].times,
  }));
}

export const readingsOf = (line: Line, clause: Clause): Reading[] => analyzer.read(line, clause, READINGS);

/** Thrown for a clause or a question that cannot be put into logic. Its message says why, to the user. */
export class NotUnderstood extends Error {}
