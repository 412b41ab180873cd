import type { VNode } from 'preact';
import type { Span } from '../../src/core/document.js';

/** A text with some spans highlighted. Of two that overlap, the earlier is kept. */
export function Marked({ text, spans }: { text: string; spans: readonly Span[] }): VNode {
  const pieces: (VNode | string)[] = [];
  let position = 0;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (!(position <= start && start < end)) continue;
    pieces.push(text.slice(position, start), <mark>{text.slice(start, end)}</mark>);
    position = end;
  }
  return <>{[...pieces, text.slice(position)]}</>;
}
