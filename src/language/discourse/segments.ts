// Cuts a sentence at every place where an argument may begin or end, so that the labellers need not visit each token.
import { wordSet } from '../../core/collections.js';
import { mix } from '../../learn/ranker.js';
import type { Tree } from '../clauses/tree.js';
import type { Candidate } from './candidates.js';
import { shapeOf } from './connectives.js';
import { code, magnitude, mix3, wordCode } from './features.js';

export interface Segment {
  /** The sentence's number in its document, and the segment's in its sentence. */
  sentence: number;
  index: number;
  /** Token indices. Both are words, not punctuation. */
  first: number;
  last: number;
  /** Its highest word. */
  head: number;
  /** The segment that holds the head of its head. */
  parent: Segment | undefined;
  /** The hashes of the head's label, of the first word, and of the punctuation on each side. */
  label: number;
  opener: number;
  punctuation: [before: number, after: number];
  /** Feature values that are the same for every connective: of the segment itself, and of the cuts on each side. */
  traits: number[];
  cuts: [before: number[], after: number[]];
}

export interface SegmentedSentence {
  tree: Tree;
  segments: Segment[];
  /** The index of the main clause's verb. */
  root: number;
}

const CLAUSAL = wordSet('root advcl advcl:relcl acl acl:relcl ccomp xcomp csubj parataxis reparandum list appos');
const OPENERS = wordSet('CC WDT WP WRB');
const WORDLIKE = /[\p{L}\p{N}]/u;
const CAPITALISED = /^\p{Lu}\p{Ll}/u;
const UNBROKEN = /^[-/'’%$&]$/;

export const isWord = (form: string): boolean => WORDLIKE.test(form);

/** Dependency subtrees stand in for constituents. */
class Constituents {
  /** For each token: the head of its clause, its depth, and its subtree's first and last words. */
  readonly clauses: number[];
  readonly depths: number[];
  readonly firsts: number[];
  readonly lasts: number[];

  constructor(
    private readonly tree: Tree,
    words: readonly boolean[],
  ) {
    const { tokens } = tree;
    const order = tree.topDown();
    this.clauses = tokens.map((_, at) => at);
    this.depths = tokens.map(() => 0);
    this.firsts = words.map((word, at) => (word ? at : tokens.length));
    this.lasts = words.map((word, at) => (word ? at : -1));
    for (const word of order) {
      const { head, deprel, upos } = tokens[word];
      if (head < 0) continue;
      this.depths[word] = this.depths[head] + 1;
      const isClause = CLAUSAL.has(deprel) || (deprel === 'conj' && (upos === 'VERB' || shapeOf(tree, word) > 0));
      if (!isClause) this.clauses[word] = this.clauses[head];
    }
    for (const word of order.reverse()) {
      const { head } = tokens[word];
      if (head < 0) continue;
      this.firsts[head] = Math.min(this.firsts[head], this.firsts[word]);
      this.lasts[head] = Math.max(this.lasts[head], this.lasts[word]);
    }
  }

  /** The highest token whose subtree has this word as its first, or as its last. */
  largest(word: number, edges: readonly number[]): number {
    const { tokens } = this.tree;
    let top = word;
    while (tokens[top].head >= 0 && edges[tokens[top].head] === word) top = tokens[top].head;
    return top;
  }

  /**
   * The IOB chain, from the root down to a segment's head, and its light form: whether the segment begins and whether
   * it ends the second and third constituents.
   */
  chains(head: number, first: number, last: number): [full: number, light: number] {
    const { tokens } = this.tree;
    let [full, light] = [0, 0];
    for (let node = head; node >= 0; node = tokens[node].head) {
      const place = Number(this.firsts[node] >= first) + 2 * Number(this.lasts[node] <= last);
      full = mix3(full, code(tokens[node].deprel), place);
      if (this.depths[node] === 1 || this.depths[node] === 2) light |= (4 + place) << (3 * this.depths[node]);
    }
    return [full, light];
  }
}

/** The first and last words of each segment. */
function cut(tree: Tree, words: boolean[], { clauses }: Constituents, connectives: readonly Candidate[]): number[][] {
  const { tokens } = tree;
  const runs: number[][] = [];
  tokens.forEach(({ form, upos, xpos }, at) => {
    if (!words[at]) return;
    const run = runs[runs.length - 1];
    const joins =
      run !== undefined &&
      clauses[at] === clauses[run[1]] &&
      (run[1] === at - 1 || (run[1] === at - 2 && UNBROKEN.test(tokens[at - 1].form))) &&
      !OPENERS.has(xpos) &&
      upos !== 'SCONJ' &&
      // A capital may open a sentence that the splitter missed, as after a heading.
      !(upos !== 'PROPN' && upos !== 'ADJ' && CAPITALISED.test(form)) &&
      !connectives.some(({ start, top }) => start === at && tokens[top].deprel !== 'advmod');
    if (joins) run[1] = at;
    else runs.push([at, at]);
  });
  return runs;
}

export function segmentSentence(tree: Tree, sentence: number, connectives: readonly Candidate[]): SegmentedSentence {
  const { tokens } = tree;
  const words = tokens.map(({ form }) => isWord(form));
  const constituents = new Constituents(tree, words);
  const { depths, clauses, firsts, lasts } = constituents;
  const runs = cut(tree, words, constituents, connectives);
  const tag = (word: number): number => code(tokens[word]?.xpos);
  const label = (word: number): number => code(tokens[word]?.deprel);
  const marks: number[] = [];
  const cuts = [...runs, []].map(([next = -1], at) => {
    const [previous = -1, last = -1] = runs[at - 1] ?? [];
    let mark = Number(last < 0) + 2 * Number(next < 0);
    for (let word = last + 1; word < (next < 0 ? tokens.length : next); word++)
      mark = mix(mark, wordCode(tokens[word]));
    marks.push(mark);
    const ended = last < 0 ? 0 : label(constituents.largest(last, lasts));
    const begun = next < 0 ? -1 : constituents.largest(next, firsts);
    const opener = next < 0 ? 0 : code(tokens[next].form);
    return [
      mix(mark, label(begun)),
      mix3(mark, ended, label(begun)),
      mix3(mark, tag(last), tag(next)),
      mix(opener, label(begun)),
      mix(mark, opener),
      mix(wordCode(tokens[last]), Number(previous === last)),
      mix3(label(begun), tag(begun), tag(tokens[begun]?.head)),
      mix(label(begun), code(tokens[tokens[begun]?.head]?.lemma)),
      mix3(ended, label(clauses[last]), Number(clauses[last] === clauses[next])),
    ];
  });
  const holders = new Array<Segment | undefined>(tokens.length);
  const segments = runs.map(([first, last], index): Segment => {
    let head = first;
    for (let word = first + 1; word <= last; word++) if (depths[word] < depths[head]) head = word;
    const opener = wordCode(tokens[first]);
    const traits = [
      label(head),
      mix(label(head), opener),
      mix(label(head), tag(head)),
      code(tokens[head].lemma),
      mix(label(head), shapeOf(tree, head)),
      mix(label(clauses[head]), magnitude(last - first)),
      mix3(marks[index], marks[index + 1], label(head)),
      mix(label(head), code(tokens[tokens[head].head]?.lemma)),
      mix(label(head), code(tokens[tree.child(head, 'ccomp')]?.deprel)),
      ...constituents.chains(head, first, last),
    ];
    const segment: Segment = {
      sentence,
      index,
      first,
      last,
      head,
      parent: undefined,
      label: label(head),
      opener,
      punctuation: [marks[index], marks[index + 1]],
      traits,
      cuts: [cuts[index], cuts[index + 1]],
    };
    holders.fill(segment, first, last + 1);
    return segment;
  });
  for (const segment of segments) segment.parent = holders[tokens[segment.head].head];
  return { tree, segments, root: depths.indexOf(0) };
}
