import type { Span } from '../../core/document.js';

const LINE = /[^\n\r\u2028\u2029]*(?:\r\n|[\n\r\u2028\u2029]|$)/g;
const BULLET = /^(?:[-*•–#]+|\d{1,3}[.)])\s/;
const OPENING = /^["“‘'(]?[\p{Lu}\p{N}]/u;
/** Text is wrapped at a width between these, or not at all. */
const NARROWEST = 40;
const WIDEST = 140;
const SHORTEST_FULL = 25;
const FINISHED = /[.!?:;…]["”’“')\]]{0,2}$/;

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

/** Whether a line stops in the middle of a sentence that the next goes on with. */
const runsOn = (line: Line, next: Line): boolean =>
  line.text.length >= SHORTEST_FULL &&
  line.text.length <= WIDEST &&
  !FINISHED.test(line.text) &&
  /^\p{Ll}/u.test(next.text);

/** The same beyond doubt, as at the foot of a page: it ends in "the" or "of". */
const breaksOff = (line: Line, next: Line, { unfinished }: Wrapping): boolean =>
  runsOn(line, next) && !line.text.endsWith(',') && unfinished.test(line.text.slice(-8));

/** Whether a blank line follows every line, and not every paragraph. The items of a list do not open as sentences do. */
function isDoubleSpaced(lines: readonly Line[], wrapping: Wrapping): boolean {
  if (lines.some(({ text }, at) => text.length > WIDEST || (text !== '' && lines[at + 1]?.text))) return false;
  const filled = lines.filter(({ text }) => text !== '');
  const open = filled.filter((line, at) => at + 1 < filled.length && runsOn(line, filled[at + 1]));
  return (
    4 * open.length >= filled.length &&
    filled.some(({ text }) => FINISHED.test(text)) &&
    open.some(({ text }) => OPENING.test(text) || wrapping.unfinished.test(text.slice(-8)))
  );
}

/** The stretches of a passage that no sentence crosses: paragraphs, headings and the items of lists. */
export function blocksOf(text: string, passage: Span, wrapping = ENGLISH_WRAPPING): Span[] {
  const blocks: Span[] = [];
  const lines = linesOf(text, passage);
  const doubled = isDoubleSpaced(lines, wrapping);
  let paragraph: Line[] = [];
  // The pattern matches once more at the very end, so the last line is always blank.
  lines.forEach((line, at) => {
    const [before, after] = [lines[at - 1], lines[at + 1]];
    if (line.text !== '') paragraph.push(line);
    else if (
      paragraph.length > 0 &&
      !(after?.text && (doubled ? !FINISHED.test(before.text) : breaksOff(before, after, wrapping)))
    ) {
      cutParagraph(paragraph, blocks, wrapping);
      paragraph = [];
    }
  });
  return blocks;
}
