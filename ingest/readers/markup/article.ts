// The text of HTML, and of all that is turned into HTML: a paragraph for each block, and ordered lists as steps.

import type { Span } from '../../../src/core/document.js';
import type { Draft } from '../reader.js';
import { HOW_TO, isMostlySteps } from '../structure.js';
import { type DomNode, ELEMENT_NODE, squeeze, TEXT_NODE } from './dom.js';
import { subscript, superscript } from './raised.js';

const BLOCK =
  /^(?:address|article|aside|blockquote|body|caption|center|d[dlt]|details|div|fieldset|figcaption|figure|footer|form|h[1-6r]|header|hgroup|li|main|ol|p|pre|section|summary|table|t[dhr]|ul)$/;
const HEADING = /^h[1-6]$/;
const UNREAD =
  /^(?:audio|button|canvas|del|head|iframe|math|nav|noscript|object|r[pt]|s|script|select|strike|style|svg|template|textarea|title|video)$/;
const HIDDEN_STYLE = /display:\s*none|visibility:\s*hidden|text-decoration[\w-]*:[^;]*line-through/;
const SHIFTED_STYLE = /vertical-align:\s*(su[pb])/;
/** A longer superscript is a passage in small print. */
const LONGEST_SHIFTED = 40;
/** By EPUB's and ARIA's names, and by the class of Project Gutenberg. */
const APPARATUS = /\b(?:noteref|backlink|pagebreak|pagenum)\b/;
const NOTES = /(?:foot|end|rear)note|references|bibliography/;
const STEPS_HEADING = /^(?:directions|instructions|method|preparation|procedure|steps|anleitung|zubereitung)\b/i;
/** A link with only this in it is a control, or the mark of a note. */
const CONTROL = /^(?:edit(?: source)?|\[\w{1,3}\]|[#¶§↑↩]\ufe0e?)$/;

interface Block {
  text: string;
  /** From 1 to 6 for a heading, and otherwise 0. */
  level: number;
  /** The item of an ordered list that it is part of. */
  item?: DomNode;
}

/** What the elements around a node make of it. */
interface Setting extends Omit<Block, 'text'> {
  preformatted?: boolean;
  linked?: boolean;
  inNotes?: boolean;
}

const rolesOf = (element: DomNode): string =>
  ['epub:type', 'role', 'class', 'id'].map((name) => element.getAttribute(name) ?? '').join(' ');

function isUnread(element: DomNode, name: string): boolean {
  if (UNREAD.test(name) || APPARATUS.test(rolesOf(element))) return true;
  if (element.getAttribute('hidden') !== null || HIDDEN_STYLE.test(element.getAttribute('style') ?? '')) return true;
  if (name === 'pre') return element.querySelector('code') !== null;
  if (name === 'sup') return element.querySelector('a') !== null;
  return name === 'a' && CONTROL.test(element.textContent.trim());
}

function blocksOf(root: DomNode): Block[] {
  const blocks: Block[] = [];
  let pending = '';
  /** A block with nothing but links in it is part of a menu or a table of contents. */
  let unlinked = false;
  const flush = ({ level, item, preformatted }: Setting): void => {
    const text = preformatted
      ? pending.trimEnd()
      : pending
          .replace(/ +/g, ' ')
          .replace(/ ?\n ?/g, '\n')
          .trim();
    if (unlinked) blocks.push({ text, level, item });
    [pending, unlinked] = ['', false];
  };
  const visit = (node: DomNode, outer: Setting, parent = ''): void => {
    if (node.nodeType === TEXT_NODE) {
      // Soft hyphens and word joiners only guide the breaking of lines.
      const text = node.textContent.replace(/[\u00ad\u200b\u2060\ufeff]/g, '');
      pending += outer.preformatted ? text : text.replace(/\s+/g, ' ');
      unlinked ||= (!outer.linked || outer.level > 0) && /\p{L}/u.test(text);
    }
    const name = node.localName?.toLowerCase() ?? '';
    if (node.nodeType !== ELEMENT_NODE || isUnread(node, name)) return;
    if (name === 'br') pending += '\n';
    const shift = name === 'span' ? SHIFTED_STYLE.exec(node.getAttribute('style') ?? '')?.[1] : name;
    if ((shift === 'sup' || shift === 'sub') && node.textContent.length <= LONGEST_SHIFTED) {
      pending += (shift === 'sup' ? superscript : subscript)(node.textContent.replace(/\s+/g, ' '), pending);
      return;
    }
    const inNotes = outer.inNotes || NOTES.test(rolesOf(node));
    const inner: Setting = {
      level: HEADING.test(name) ? Number(name[1]) : outer.level,
      item: outer.item ?? (name === 'li' && parent === 'ol' && !inNotes ? node : undefined),
      preformatted: outer.preformatted || name === 'pre',
      linked: outer.linked || (name === 'a' && node.getAttribute('href') !== null),
      inNotes,
    };
    if (BLOCK.test(name)) flush(outer);
    for (const child of node.childNodes) visit(child, inner, name);
    if (BLOCK.test(name)) flush(inner);
  };
  for (const child of root.childNodes) visit(child, { level: 0 });
  flush({ level: 0 });
  return blocks;
}

/** The title is the first block, if that is a heading, unless one is `stated`. */
export function articleOf(roots: readonly DomNode[], stated?: string): Draft {
  const blocks = roots.flatMap(blocksOf);
  const title = squeeze(stated || (blocks[0]?.level > 0 ? blocks[0].text : ''));
  const steps: Span[] = [];
  let text = '';
  /** The steps stand under a heading such as "Directions". */
  let announced = false;
  blocks.forEach(({ text: block, item }, index) => {
    if (index > 0) text += '\n\n';
    const start = text.length;
    text += block;
    const previous = blocks[index - 1];
    if (!item) return;
    if (item === previous?.item) steps[steps.length - 1].end = text.length;
    else steps.push({ start, end: text.length });
    announced ||= previous !== undefined && previous.level > 0 && STEPS_HEADING.test(previous.text);
  });
  const howto = announced || HOW_TO.test(title) || isMostlySteps(text, steps);
  return { kind: howto ? 'howto' : 'prose', text, ...(title && { title }), ...(steps.length > 0 && { steps }) };
}
