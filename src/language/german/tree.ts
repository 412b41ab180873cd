import type { Token } from '../sentence.js';
import { dependentsOf } from '../sentence.js';
import { normalize } from '../tokens/spelling.js';

/** A tree, with what the rules of German morphology keep asking of it. */
export class GermanTree {
  /** The normalised forms. */
  readonly words: string[];
  readonly dependents: number[][];

  constructor(readonly tokens: Token[]) {
    this.words = tokens.map(({ form }) => normalize(form));
    this.dependents = dependentsOf(tokens);
  }

  /** The dependents whose label matches. */
  all(head: number, label: RegExp): number[] {
    return this.dependents[head].filter((word) => label.test(this.tokens[word].deprel));
  }

  /** Whether `word` is `top` or below it. */
  isWithin(word: number, top: number): boolean {
    return word >= 0 && (word === top || this.isWithin(this.tokens[word].head, top));
  }

  /** The first of them, or -1. */
  first(head: number, label: RegExp): number {
    return this.dependents[head].find((word) => label.test(this.tokens[word].deprel)) ?? -1;
  }
}
