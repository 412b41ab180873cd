// The cascade: connectives, their senses, Arg2, Arg1.

import { rounded } from '../../core/numbers.js';
import { Tree } from '../clauses/tree.js';
import type { Sentence, Token } from '../sentence.js';
import { type Ablation, ArgumentLabeller, WHOLE_METHOD } from './arguments.js';
import { ConnectiveFinder } from './connectives.js';
import { readConstructions } from './constructions.js';
import type { DiscourseModel } from './model.js';
import type { DiscourseRelation, Offsets } from './results.js';
import { isWord, type Segment, segmentSentence } from './segments.js';
import { Window } from './window.js';

/** A relation raises F1 if its chance of being right, in connective and class, is about half of F1. */
const LEAST_CHANCE = 0.35;
const BRACKETS = ['()', '[]', '“”', '""'];

/** Takes in the bracket or quotation mark whose partner lies within: `reads (slowly` becomes `reads (slowly)`. */
function balance(tokens: readonly Token[], first: number, last: number): Offsets {
  let [start, end] = [first, last];
  for (const [open, close] of BRACKETS) {
    if (tokens[start - 1]?.form !== open && tokens[end + 1]?.form !== close) continue;
    const count = (mark: string): number => tokens.slice(start, end + 1).filter(({ form }) => form === mark).length;
    const unclosed = open === close ? count(open) % 2 : count(open) - count(close);
    if (unclosed > 0 && tokens[end + 1]?.form === close) end++;
    else if (unclosed !== 0 && tokens[start - 1]?.form === open) start--;
  }
  return [tokens[start].start, tokens[end + Number(tokens[end + 1]?.form === '%')].end];
}

/** The stretches of text that some segments cover, less the connective and the punctuation at their edges. */
function spansOf({ sentences, sentence, connective }: Window, segments: readonly Segment[]): Offsets[] {
  const runs: { sentence: number; first: number; last: number }[] = [];
  let continues = false;
  segments.forEach((segment, at) => {
    const { tokens } = sentences[segment.sentence].tree;
    continues &&= segments[at - 1].sentence === segment.sentence && segments[at - 1].index === segment.index - 1;
    for (let word = segment.first; word <= segment.last; word++) {
      if (segment.sentence === sentence && connective.words.includes(word)) continues = false;
      else if (continues) runs[runs.length - 1].last = word;
      else if (isWord(tokens[word].form)) {
        runs.push({ sentence: segment.sentence, first: word, last: word });
        continues = true;
      }
    }
  });
  return runs.map((run) => balance(sentences[run.sentence].tree.tokens, run.first, run.last));
}

function connectiveSpans(tokens: readonly Token[], words: readonly number[]): Offsets[] {
  const spans: Offsets[] = [];
  for (const word of words) {
    if (words.includes(word - 1)) spans[spans.length - 1][1] = tokens[word].end;
    else spans.push([tokens[word].start, tokens[word].end]);
  }
  return spans;
}

export class DiscourseParser {
  private readonly finder: ConnectiveFinder;
  private readonly labeller: ArgumentLabeller;

  constructor(model: DiscourseModel, method: Ablation = WHOLE_METHOD) {
    this.finder = new ConnectiveFinder(model, (connective, ofClass) => connective * ofClass >= LEAST_CHANCE);
    this.labeller = new ArgumentLabeller(model, method);
  }

  /** The relations of a parsed document, in the order of their connectives. */
  parse(parsed: readonly Sentence[]): DiscourseRelation[] {
    const trees = parsed.map(({ tokens }) => new Tree(tokens));
    const connectives = trees.map((tree) => readConstructions(tree, this.finder.find(tree)));
    const sentences = trees.map((tree, number) => segmentSentence(tree, number, connectives[number]));
    return connectives.flatMap((found, number) =>
      found.flatMap((connective): DiscourseRelation | [] => {
        const window = new Window(sentences, number, connective);
        const { arg1, arg2 } = this.labeller.label(window);
        // A text that opens with "However" has nothing for it to link to.
        if (arg1.every(({ sentence }) => sentence > number)) return [];
        return {
          type: 'Explicit',
          conn: connectiveSpans(parsed[number].tokens, connective.words),
          connText: connective.entry.text,
          senses: [connective.senses[0]],
          arg1: spansOf(window, arg1),
          arg2: spansOf(window, arg2),
          score: rounded(connective.probability, 3),
        };
      }),
    );
  }
}
