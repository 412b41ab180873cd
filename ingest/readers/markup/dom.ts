import { DOMParser } from 'linkedom';
import { TacitError } from '../../../src/core/errors.js';
import { MAX_DEPTH, MAX_ELEMENTS, withCommas } from '../limits.js';

/** The part of the DOM that the readers use. */
export interface DomNode {
  nodeType: number;
  /** Absent on text. */
  localName?: string;
  textContent: string;
  childNodes: DomNode[];
  children: DomNode[];
  getAttribute(name: string): string | null;
  matches(selector: string): boolean;
  querySelector(selector: string): DomNode | null;
  querySelectorAll(selector: string): DomNode[];
  remove(): void;
  replaceChildren(child: DomNode): void;
}

export const ELEMENT_NODE = 1;
export const TEXT_NODE = 3;

/** XHTML may close any element at once, which HTML would leave open to the end of the page. */
const SELF_CLOSED = /<(a|div|i|iframe|p|script|span|style|title)(\s[^<>]*)?\/>/g;

export const squeeze = (text: string): string => text.replace(/\s+/g, ' ').trim();

export function parseXml(xml: string): DomNode {
  return new DOMParser().parseFromString(xml, 'text/xml') as unknown as DomNode;
}

/** Elements that need no end tag. */
const UNPAIRED = /^(?:area|br|col|d[dt]|hr|img|input|li|link|meta|option|p|source|t[dhr]|wbr)$/i;
/** Untidy pages leave many elements for their parent to close, but not this many. */
const MAX_UNCLOSED = 20_000;

const tooDeep = (label: string): TacitError =>
  new TacitError('LIMIT', `${label} nests elements more than ${MAX_DEPTH} deep`);

/** Refuses from its tags alone a page whose tree would take long to build. */
function checkTags(html: string, label: string): void {
  let [elements, unclosed] = [0, 0];
  for (const [, slash, name] of html.matchAll(/<(\/?)([a-z][a-z\d]*)\b(?:[^<>]*[^<>/])?>/gi)) {
    if (!UNPAIRED.test(name)) unclosed = Math.max(0, unclosed + (slash ? -1 : 1));
    if (unclosed > MAX_UNCLOSED) throw tooDeep(label);
    if (!slash && ++elements > MAX_ELEMENTS) {
      throw new TacitError('LIMIT', `${label} has more than ${withCommas(MAX_ELEMENTS)} elements: split it`);
    }
  }
}

/** A whole page, or a fragment of one. */
export function parseHtml(html: string, label: string): DomNode {
  checkTags(html, label);
  const closed = html.replace(/\r\n?/g, '\n').replace(SELF_CLOSED, '<$1$2></$1>');
  // linkedom does not supply the elements that HTML lets a page leave out, and Readability needs them.
  const whole = /<html\b/i.test(closed) && /<body\b/i.test(closed);
  const page = whole
    ? closed
    : `<html><body>${closed.replace(/<(?:!doctype|\/?html|\/?head|\/?body)\b[^<>]*>/gi, '')}</body></html>`;
  const document = new DOMParser().parseFromString(page, 'text/html') as unknown as DomNode;
  for (let level = [document], depth = 0; level.length > 0; level = level.flatMap(({ children }) => [...children])) {
    if (depth++ > MAX_DEPTH) throw tooDeep(label);
  }
  return document;
}
