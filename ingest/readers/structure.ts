import { type Document, readableText, type Span } from '../../src/core/document.js';
import { linesOf } from '../../src/language/tokens/blocks.js';
import { hasSceneHeadings, readScreenplay } from './screenplay.js';
import { type Cue, timeScenes } from './subtitles.js';

const STEP_NUMBER = /^(?:step\s*\d{1,3}\s*[.:)]?|\d{1,3}[.)])\s+/i;
const TITLE = /^(?:#\s+|title:\s*)"?([^"(]+)|^(how to .{1,100})/i;
/** A short first line that is no sentence and no step. It is a title only over numbered steps. */
const BARE_HEADING = /^\s*(?!step\b)(\p{L}[^\r\n.!?:]{2,80}):?[ \t]*[\r\n]/iu;
/** How far down a title may stand, in lines. */
const TITLE_LINES = 4;

export const HOW_TO = /^how to /i;

/** A book may hold a numbered list; in a how-to the list is much of the text. */
export function isMostlySteps(text: string, steps: readonly Span[]): boolean {
  return steps.length > 1 && steps.reduce((sum, { start, end }) => sum + end - start, 0) > text.length / 3;
}

/** Numbered items, each up to the next item or blank line. */
function numberedSteps(text: string): Span[] {
  const steps: Span[] = [];
  let open: Span | undefined;
  for (const line of linesOf(text, { start: 0, end: text.length })) {
    const number = STEP_NUMBER.exec(line.text);
    if (number) {
      open = { start: line.start + number[0].length, end: line.end };
      steps.push(open);
    } else if (line.text === '') open = undefined;
    else if (open) open.end = line.end;
  }
  return steps;
}

function titleOf(text: string): string | undefined {
  const match = text
    .trimStart()
    .split(/\r\n?|\n/, TITLE_LINES)
    .map((line) => TITLE.exec(line.trim()))
    .find(Boolean);
  return (match?.[1] ?? match?.[2])?.trim();
}

/** Finds a screenplay's scenes and action lines, and with `cues` its times; or the goal and steps of a how-to. */
export function withStructure(document: Document, cues: readonly Cue[] = []): Document {
  const { kind } = document;
  const text = readableText(document);
  if (kind === 'screenplay' || (kind === 'prose' && hasSceneHeadings(text))) {
    const screenplay = readScreenplay(text);
    if (screenplay.scenes.length === 0) return document;
    return { ...document, kind: 'screenplay', passages: screenplay.action, scenes: timeScenes(text, screenplay, cues) };
  }
  // A book's numbered paragraphs are no steps.
  if (document.steps || document.passages || (kind !== 'prose' && kind !== 'howto')) return document;
  const title = document.title ?? titleOf(text);
  const heading = title ?? BARE_HEADING.exec(text)?.[1].trim();
  if (heading === undefined) return document;
  const steps = numberedSteps(text);
  if (isMostlySteps(text, steps)) return { ...document, kind: 'howto', title: heading, steps };
  return title !== undefined && HOW_TO.test(title) ? { ...document, kind: 'howto', title } : document;
}
