import type { Span } from '../../core/document.js';

const LINE = /[^\n\r\u2028\u2029]*(?:\r\n|[\n\r\u2028\u2029]|$)/g;
const BULLET = /^(?:[-*•–#]+|\d{1,3}[.)])\s/;
const OPENING = /^["“‘'(]?[\p{Lu}\p{N}]/u;
/** Text is wrapped at a width between these, or not at all. */
const NARROWEST = 40;
const WIDEST = 140;

export interface Line extends Span {
  text: string;
}

/** The signs that a line runs on, although the next has a capital. */
export interface Wrapping {
  /** Matches the end of such a line. */
  unfinished: RegExp;
  /** Matches a line that is no item of a list, though all lines have capitals. */
  prose?: RegExp;
}

const ENGLISH_WRAPPING: Wrapping = {
  unfinished: /(?:[,-]|\b(?:the|an?|of|to|and|or|in|with|by|for|from|at|Mrs?\.|Dr\.|St\.))$/i,
};

/** Cuts a paragraph where its writer ended a line, as in a list, and not where the line was merely full. */
function cutParagraph(lines: readonly Line[], blocks: Span[], { unfinished, prose }: Wrapping): void {
  const width = lines.reduce((widest, { text }) => Math.max(widest, text.length), 0);
  const itemized =
    lines.length > 2 && lines.every(({ text }) => OPENING.test(text) && /\p{Ll}/u.test(text) && !prose?.test(text));
  const wrapped = width >= NARROWEST && width <= WIDEST && !itemized;
  let { start } = lines[0];
  lines.forEach((line, index) => {
    const next = lines[index + 1];
    if (next) {
      const full = wrapped && line.text.length + next.text.search(/\s|$/) > 0.75 * width;
      const ended =
        BULLET.test(next.text) || (!full && OPENING.test(next.text) && !unfinished.test(line.text.slice(-8)));
      if (!ended) return;
    }
    blocks.push({ start, end: line.end });
    start = next?.start;
  });
}

/** The lines of a passage, trimmed. Blank ones have no text. */
export function linesOf(text: string, passage: Span): Line[] {
  return Array.from(text.slice(passage.start, passage.end).matchAll(LINE), ({ 0: raw, index }) => {
    const start = passage.start + index + raw.length - raw.trimStart().length;
    const trimmed = raw.trim();
    return { start, end: start + trimmed.length, text: trimmed };
  });
}

/** The stretches of a passage that no sentence crosses: paragraphs, headings and the items of lists. */
export function blocksOf(text: string, passage: Span, wrapping = ENGLISH_WRAPPING): Span[] {
  const blocks: Span[] = [];
  let paragraph: Line[] = [];
  // The pattern matches once more at the very end, so the last line is always blank.
  for (const line of linesOf(text, passage)) {
    if (line.text !== '') paragraph.push(line);
    else if (paragraph.length > 0) {
      cutParagraph(paragraph, blocks, wrapping);
      paragraph = [];
    }
  }
  return blocks;
}
