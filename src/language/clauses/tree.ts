import { dependentsOf, isPunctuation, type Token } from '../sentence.js';

const PAUSE = /^(,|;|:|\(|-LRB-|--+|—|–)$/;

/** A sentence's dependency tree, to be walked downwards. */
export class Tree {
  readonly dependents: number[][];

  constructor(readonly tokens: readonly Token[]) {
    this.dependents = dependentsOf(tokens);
  }

  /** The first dependent with exactly this label, or -1. */
  child(head: number, deprel: string): number {
    for (const index of this.dependents[head]) if (this.tokens[index].deprel === deprel) return index;
    return -1;
  }

  /** The dependents with this label or a subtype of it. */
  children(head: number, deprel: string): number[] {
    return this.dependents[head].filter((index) => this.tokens[index].deprel.startsWith(deprel));
  }

  /** Whether a dependent has one of these lemmas. */
  hasWord(head: number, lemmas: ReadonlySet<string>): boolean {
    return this.dependents[head].some((index) => lemmas.has(this.tokens[index].lemma));
  }

  /** The words that mark a phrase or clause, in lower case: "out of" (`case`), "as if" (`mark`). */
  marking(head: number, deprel: 'case' | 'mark'): string {
    let words = '';
    for (const index of this.dependents[head]) {
      const token = this.tokens[index];
      if (token.deprel !== deprel || token.xpos === 'POS') continue;
      for (const word of [index, ...this.children(index, 'fixed')])
        words += `${words && ' '}${this.tokens[word].form.toLowerCase()}`;
    }
    return words;
  }

  /** Whether a token has been given another head since the tree was made. */
  isStale(): boolean {
    return this.dependents.some((words, head) => words.some((word) => this.tokens[word].head !== head));
  }

  /** Every token, each after its head. */
  topDown(): number[] {
    const order: number[] = [];
    for (let index = 0; index < this.tokens.length; index++) if (this.tokens[index].head < 0) order.push(index);
    for (let at = 0; at < order.length; at++) for (const index of this.dependents[order[at]]) order.push(index);
    return order;
  }
}

/** The punctuation that sets a phrase off from what goes before, if any does. */
export function pauseBefore(tree: Tree, head: number): string | undefined {
  let first = head;
  for (let inner: number | undefined = head; inner !== undefined && inner <= first; ) {
    first = inner;
    inner = tree.dependents[first].find((word) => !isPunctuation(tree.tokens[word]));
  }
  for (let word = first - 1; word >= 0 && tree.tokens[word].upos === 'PUNCT'; word--)
    if (PAUSE.test(tree.tokens[word].form)) return tree.tokens[word].form;
  return undefined;
}
