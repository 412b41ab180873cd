// Screenplays as they are found: indented plain text, or Fountain (https://fountain.io/syntax), which has no indents.

import { addCount } from '../../src/core/collections.js';
import type { Scene, Span } from '../../src/core/document.js';
import { type Line, linesOf } from '../../src/language/tokens/blocks.js';

export interface Screenplay {
  scenes: Scene[];
  /** What is done. */
  action: Span[];
  /** What is said. */
  dialogue: Span[];
}

/** With an optional scene number in front. Fountain forces a heading with a leading full stop. */
const HEADING =
  /^(?:<b>\s*)?(?:[A-Z]?\d+[A-Z]?\.?\s+)?(?:(?:INT|EXT|I\/E)\b(?:\.?\s?\/\s?(?:INT|EXT))?[.:\s-]+|(?:int|ext|Int|Ext)\.\s+|\.(?=[A-Z]{2}))/;
const TIME_OF_DAY = /\b(day|night|morning|afternoon|evening|dawn|dusk|sunrise|sunset|noon|midnight|twilight)\b/g;
/** Parts of a heading that name no place. */
const DIRECTIONS =
  /^(?:(?:early|late|later|that|the|next|same|a|moments?|minutes|continuous|time|day|night|morning|afternoon|evening|dawn|dusk|sunrise|sunset|noon|midnight|twilight|moving|flashback|establishing)\s*)*$|\b(?:shot|angle|pov|close)\b/;
/** A speaker's name, with "(V.O.)" or the like. */
const CUE = /^(?:@.+|\p{Lu}[\p{Lu}\d .'’#&/-]{0,34}(?<!\.)(?:\s*\(.{0,30}\))*\s*\^?)$/u;
/** Fountain's notes, comments and title page. */
const HIDDEN = /\[\[[^\]]{0,2000}\]\]|\/\*[^*]{0,20000}\*\/|^(?:Title|Credit|Authors?):(?:.|\r?\n(?=.))*/g;

interface IndentedLine extends Line {
  indent: number;
}

function indentedLines(text: string): IndentedLine[] {
  const visible = text.replace(HIDDEN, (hidden) => hidden.replace(/./g, ' '));
  return linesOf(visible, { start: 0, end: text.length }).map((line) => {
    let indent = 0;
    for (let at = line.start - 1; line.text !== '' && (visible[at] === ' ' || visible[at] === '\t'); at--)
      indent += visible[at] === '\t' ? 8 : 1;
    return { ...line, indent };
  });
}

/** Text with scene headings is a screenplay. */
export function hasSceneHeadings(text: string): boolean {
  const headings = text.match(/^[ \t\d]*(?:INT|EXT)[./]+.*$/gm) ?? [];
  return headings.length > text.length / 20_000;
}

/** `EXT. HOUSE - BACK YARD - NIGHT` is set in a back yard: the last place named is the narrowest. */
function readHeading(line: Line): Scene {
  const heading = line.text
    .replace(HEADING, '')
    .toLowerCase()
    .replace(/[([][^)\]]*[)\]]|<\/?b>|#[\w.-]+#|\s\d+[a-z]?\.?$|\*/g, '');
  const parts = heading.split(/\s[-–—]+\s?|[-–—]+\s|--|[,./]|\s{3,}/).map((part) => part.trim());
  const place = parts.findLast((part) => !DIRECTIONS.test(part)) ?? '';
  const times = line.text.toLowerCase().replace(place, '').match(TIME_OF_DAY);
  return { start: line.start, end: line.end, place, time: times?.at(-1) ?? '' };
}

/** The commonest indent of the first line of text after each line of some kind. */
function indentAfter(lines: readonly IndentedLine[], kind: RegExp): number {
  const written = lines.filter(({ text }) => text !== '' && !text.startsWith('('));
  const counts = new Map<number, number>();
  written.forEach(({ text, indent }, index) => {
    if (index > 0 && kind.test(written[index - 1].text) && /\p{Ll}/u.test(text)) addCount(counts, indent);
  });
  return [...counts].sort(([a, x], [b, y]) => y - x || a - b)[0]?.[0] ?? 0;
}

export function readScreenplay(text: string): Screenplay {
  const lines = indentedLines(text);
  const actionIndent = indentAfter(lines, HEADING);
  const dialogueIndent = indentAfter(lines, CUE);
  const indented = dialogueIndent > actionIndent;
  const screenplay: Screenplay = { scenes: [], action: [], dialogue: [] };
  let speaking = false;
  let previous: Span[] | undefined;
  lines.forEach((line, index) => {
    let list: Span[] | undefined;
    if (line.text === '' || (indented && line.indent <= actionIndent)) speaking = false;
    if (HEADING.test(line.text)) {
      screenplay.scenes.push(readHeading(line));
      speaking = false;
    } else if (
      CUE.test(line.text) &&
      !speaking &&
      (indented ? line.indent > actionIndent : Boolean(lines[index + 1]?.text))
    )
      speaking = true;
    else if (speaking || (indented && line.indent >= dialogueIndent))
      list = /^\(|^$/.test(line.text) ? undefined : screenplay.dialogue;
    // Shots, transitions and page numbers have no lower case; Fountain marks its other asides.
    else if (
      screenplay.scenes.length > 0 &&
      (/\p{Ll}/u.test(line.text) || (previous === screenplay.action && /[.!]$/.test(line.text))) &&
      !/^[#=>~<]/.test(line.text)
    )
      list = screenplay.action;
    if (list && list === previous) list[list.length - 1].end = line.end;
    else list?.push({ start: line.start, end: line.end });
    previous = list;
    if (list && screenplay.scenes.length > 0) screenplay.scenes[screenplay.scenes.length - 1].end = line.end;
  });
  return screenplay;
}
