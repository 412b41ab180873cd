/** What a chosen reading, "more like this", "less like this" and exclusions do to snippets and phrases. */
import { termsOf } from '../store/text-terms.js';
import { holdsAll, type Passage } from './passage.js';
import type { Phrase } from './phrases.js';
import type { Request } from './request.js';
import { dot, type Space, type Vector } from './space.js';

/** A weight is e to this power times the cosine with what is wanted, less that with what is not. */
const PULL = { passage: 4, phrase: 1.5 };
const HOLDING_WEIGHT = 3;

interface Example {
  text: string;
  terms: string[];
  vector: Vector;
}

export class Steering {
  /** The terms to search for beside the query. */
  readonly hints: string[];
  /** The phrases of "more like this". */
  readonly wanted: string[];
  private readonly more: Example[];
  private readonly less: Example[];
  private readonly banned: Example[];

  constructor(
    { more, less, exclude }: Request,
    query: readonly string[],
    private readonly space: Space,
    /** The vector of the chosen reading. */
    private readonly reading?: Vector,
  ) {
    const examples = (phrases: readonly string[]): Example[] =>
      phrases
        .map((phrase) => ({ text: phrase, terms: termsOf(phrase, space.lang), vector: space.embedText(phrase, query) }))
        .filter(({ terms }) => terms.length > 0);
    // Every snippet holds the query, so to want less of it would leave nothing.
    const isOther = ({ terms }: Example): boolean => !holdsAll({ terms: [...query] }, terms);
    this.more = examples(more).filter(isOther);
    this.less = examples(less).filter(isOther);
    this.banned = [...this.less, ...examples(exclude)];
    this.wanted = this.more.map(({ text }) => text);
    this.hints = this.more.flatMap(({ terms }) => terms);
  }

  /** 0 for a snippet that is not wanted, and 1 without steering. */
  weighPassage(passage: Passage): number {
    if (this.less.some(({ terms }) => holdsAll(passage, terms))) return 0;
    const holds = this.more.some(({ terms }) => holdsAll(passage, terms));
    return Math.exp(PULL.passage * this.leaning(passage.vector)) * (holds ? HOLDING_WEIGHT : 1);
  }

  weighPhrase(phrase: Phrase): number {
    if (this.banned.some(({ terms }) => holdsAll(phrase, terms))) return 0;
    if (this.more.length + this.less.length === 0 && !this.reading) return 1;
    return Math.exp(PULL.phrase * this.leaning(this.space.embedText(phrase.label)));
  }

  private leaning(vector: Vector): number {
    const nearest = (examples: readonly Example[]): number =>
      Math.max(0, ...examples.map((example) => dot(vector, example.vector)));
    return nearest(this.more) - nearest(this.less) + (this.reading ? dot(vector, this.reading) : 0);
  }
}
