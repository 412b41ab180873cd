import type { Token } from '../sentence.js';

const OPENING = '“‘„«';
const CLOSING = '”’»';
const STRAIGHT = `"'`;
/** A quotation that runs longer has lost its closing mark. */
const MAX_SENTENCES = 12;

/** Follows quotation marks through the sentences of a document. */
export class Quotations {
  private count = 0;
  private current = 0;
  private single = false;
  private age = 0;

  /** For each token of the next sentence, the number of its quotation, from 1, or 0 in narration. */
  read(tokens: readonly Token[]): number[] {
    if (++this.age > MAX_SENTENCES) this.current = 0;
    return tokens.map((token, at) => {
      if (token.upos === 'PUNCT' && token.form.length === 1) this.step(tokens, at);
      return this.current;
    });
  }

  private step(tokens: readonly Token[], at: number): void {
    const { form, start, end } = tokens[at];
    const straight = STRAIGHT.includes(form);
    if (!straight && !OPENING.includes(form) && !CLOSING.includes(form)) return;
    const single = "'‘’".includes(form);
    // A quotation within a quotation stays with the outer speaker.
    if (this.current > 0 && single !== this.single) return;
    const clingsLeft = at > 0 && tokens[at - 1].end === start;
    const clingsRight = tokens[at + 1]?.start === end;
    const opens = straight ? (clingsLeft === clingsRight ? this.current === 0 : clingsRight) : OPENING.includes(form);
    this.current = opens ? ++this.count : 0;
    this.single = single;
    this.age = 0;
  }
}
