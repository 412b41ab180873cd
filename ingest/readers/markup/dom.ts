import { DOMParser } from 'linkedom';
import { TacitError } from '../../../src/core/errors.js';
import { MAX_DEPTH } from '../limits.js';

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

/** A whole page, or a fragment of one. */
export function parseHtml(html: string, label: string): DomNode {
  const closed = html.replace(/\r\n?/g, '\n').replace(SELF_CLOSED, '<$1$2></$1>');
  // linkedom does not supply the elements that HTML lets a page leave out, and Readability needs them.
  const whole = /<html\b/i.test(closed) && /<body\b/i.test(closed);
  const page = whole
    ? closed
    : `<html><body>${closed.replace(/<(?:!doctype|\/?html|\/?head|\/?body)\b[^<>]*>/gi, '')}</body></html>`;
  const document = new DOMParser().parseFromString(page, 'text/html') as unknown as DomNode;
  for (let level = [document], depth = 0; level.length > 0; level = level.flatMap(({ children }) => [...children])) {
    if (depth++ > MAX_DEPTH) throw new TacitError('LIMIT', `${label} nests elements more than ${MAX_DEPTH} deep`);
  }
  return document;
}
