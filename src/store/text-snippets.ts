/** Cuts documents into snippets. It uses no model, so that indexing costs next to nothing beside parsing. */
import type { Document, Span } from '../core/document.js';
import { blocksOf } from '../language/tokens/blocks.js';

/** In characters. A short sentence says too little to have a topic, so it takes the next one along. */
const SHORTEST = 80;
const LONGEST = 600;
/** No sentence ends at an initial, a short title such as "Mr.", or a German ordinal such as "3.". */
const SENTENCE_END = /(?<!\b(?:\p{L}|\p{Lu}\p{Ll}|Mrs|\d\d?))[.!?]["'”’“»)\]]{0,2}\s+(?=["'“‘„«([]?\p{Lu})/gu;

/** The length of the first snippet of a stretch of text, with the space after it. */
function firstLength(text: string): number {
  SENTENCE_END.lastIndex = SHORTEST;
  if (SENTENCE_END.test(text.slice(0, LONGEST))) return SENTENCE_END.lastIndex;
  if (text.length <= LONGEST) return text.length;
  const window = text.slice(SHORTEST, LONGEST);
  const pause = ['. ', '; ', ', ', ' '].find((mark) => window.includes(mark));
  if (pause) return SHORTEST + window.lastIndexOf(pause) + pause.length;
  // Never between the halves of a surrogate pair.
  return (text.codePointAt(LONGEST - 1) as number) > 0xffff ? LONGEST - 1 : LONGEST;
}

/** Whole sentences where possible, and never across a paragraph's end. */
export function snippetsOf({ text, passages = [{ start: 0, end: text.length }] }: Document): Span[] {
  const snippets: Span[] = [];
  for (const block of passages.flatMap((passage) => blocksOf(text, passage))) {
    for (let { start } = block; start < block.end; ) {
      const next = start + firstLength(text.slice(start, block.end));
      const end = start + text.slice(start, next).trimEnd().length;
      if (end > start) snippets.push({ start, end });
      start = next;
    }
  }
  return snippets;
}
