// From lines on pages back to paragraphs.

import { countsOf } from '../../../src/core/collections.js';
import { PARTS_OF_SPEECH } from '../../../src/lexicon/format.js';
import { loadLexicon } from '../../../src/lexicon/lexicon.js';

/** In points, from the bottom left of the page. */
export interface PrintedLine {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
}

const PAGE_NUMBER = /^[-–\s]*(?:(?:page|seite)\s+)?(?:\d{1,4}|[ivx]{1,6})\.?(?:\s*(?:of|von|\/)\s*\d+)?[-–\s]*$/i;
/** A line at the top or bottom of this many pages, or of every page, is a running head. */
const MIN_REPEATS = 3;
/** A gap this many times the usual one between lines ends a paragraph. */
const PARAGRAPH_GAP = 1.25;
/** The usual gap is at most this many times the size of the type, as in double spacing. */
const MAX_LEADING = 2.4;
const SENTENCE_END = /[.!?:]["'”’)]?$/;
const LINE_BREAK = /(?<!\p{L})(\p{L}{2,})([-‐]?)\n(\p{Ll}+)/gu;

/** The top and bottom lines of a page, where a wide gap sets them off from the rest. */
function marginLines(page: readonly PrintedLine[]): PrintedLine[] {
  const sorted = page.toSorted((a, b) => b.baseline - a.baseline);
  const apart = ([line, next]: PrintedLine[]): PrintedLine[] =>
    next && Math.abs(line.baseline - next.baseline) > 1.5 * line.size ? [line] : [];
  return [...apart(sorted), ...apart(sorted.toReversed())];
}

function withoutRunningHeads(pages: readonly PrintedLine[][]): PrintedLine[][] {
  const keyOf = ({ text, baseline }: PrintedLine): string => `${Math.round(baseline)} ${text.replace(/\d+/g, '')}`;
  const margins = pages.flatMap(marginLines);
  const counts = countsOf(margins.map(keyOf));
  const enough = Math.max(2, Math.min(MIN_REPEATS, pages.length));
  const heads = new Set(
    margins.filter((line) => PAGE_NUMBER.test(line.text) || (counts.get(keyOf(line)) ?? 0) >= enough),
  );
  return pages.map((page) => page.filter((line) => !heads.has(line)));
}

/** The gap between the lines of a paragraph, in sizes of the type. Most gaps may be wider, where paragraphs are short. */
function usualLeading(pages: readonly PrintedLine[][]): number {
  const gaps = pages
    .flatMap((page) => page.slice(1).map((line, index) => (page[index].baseline - line.baseline) / line.size))
    .filter((gap) => gap > 0.9 && gap <= MAX_LEADING)
    .sort((a, b) => a - b);
  return gaps[Math.floor(gaps.length / 5)] ?? 1;
}

function endsParagraph(line: PrintedLine, next: PrintedLine, samePage: boolean, leading: number): boolean {
  if (Math.abs(line.size - next.size) > 0.1 * line.size) return true;
  const drop = line.baseline - next.baseline;
  const finished = SENTENCE_END.test(line.text);
  // A sentence may run on into the next column or page.
  if (!samePage || drop < 0) return finished;
  const short = line.right < next.right - line.size;
  return drop > PARAGRAPH_GAP * leading * next.size || (finished && short && next.left > line.left + 0.8 * line.size);
}

/** Joins the words that were broken at the end of a line, but not "well-known". PDF.js drops soft hyphens. */
function mendWords(text: string): string {
  const lexicon = loadLexicon();
  const seen = new Set(
    text
      .replace(LINE_BREAK, ' ')
      .toLowerCase()
      .match(/\p{L}+(?:-\p{L}+)*/gu),
  );
  const isWord = (form: string): boolean =>
    seen.has(form.toLowerCase()) ||
    PARTS_OF_SPEECH.some((pos) => lexicon.baseForms(form.toLowerCase(), pos).length > 0);
  return text.replace(LINE_BREAK, (broken, first: string, hyphen: string, second: string) => {
    const twoWords = isWord(first) && isWord(second);
    const oneWord = isWord(first + second);
    if (!hyphen) return oneWord && !twoWords ? first + second : broken;
    return seen.has(`${first}-${second}`.toLowerCase()) || (twoWords && !oneWord)
      ? `${first}-${second}`
      : first + second;
  });
}

/** Lines stay as they were printed, with a blank line between paragraphs. A first line in larger type is the title. */
export function textOfPages(printed: readonly PrintedLine[][]): { text: string; title?: string } {
  const pages = withoutRunningHeads(printed);
  const leading = usualLeading(pages);
  let text = '';
  let previous: PrintedLine | undefined;
  for (const page of pages) {
    for (const line of page) {
      if (previous) text += endsParagraph(previous, line, line !== page[0], leading) ? '\n\n' : '\n';
      text += line.text;
      previous = line;
    }
  }
  const [first, second] = pages[0];
  return { text: mendWords(text), ...(second && first.size > 1.1 * second.size && { title: first.text }) };
}
