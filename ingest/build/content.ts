import type { Document } from '../../src/core/document.js';
import { digestOfPair } from '../../src/store/digest.js';

/** The same content under another id, or in another file, is the same document. */
export function contentHash({ kind, text, title, sense, passages, steps, scenes, row }: Document): string {
  return digestOfPair(JSON.stringify([kind, title, sense, passages, steps, scenes, ...(row ? [row] : [])]), text);
}
