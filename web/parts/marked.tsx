import type { VNode } from 'preact';

export interface Span {
  start: number;
  end: number;
}

export interface Mark extends Span {
  /** Draws the text of the span. */
  wrap: (text: string) => VNode;
}

/** A text, or the part of it `within` a span, with some spans marked. Of two that overlap, the earlier is kept. */
export function Marked({ text, marks, within }: { text: string; marks: readonly Mark[]; within?: Span }): VNode {
  const pieces: (VNode | string)[] = [];
  let position = within?.start ?? 0;
  for (const { start, end, wrap } of marks.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (start < position) continue;
    pieces.push(text.slice(position, start), wrap(text.slice(start, end)));
    position = end;
  }
  return <>{[...pieces, text.slice(position, within?.end)]}</>;
}

export const highlight = (text: string): VNode => <mark>{text}</mark>;
