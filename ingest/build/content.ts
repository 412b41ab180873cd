import type { Document } from '../../src/core/document.js';
import { digest } from '../../src/store/digest.js';

/** The same content under another id, or in another file, is the same document. */
export function contentHash({ kind, text, title, sense, passages, steps, scenes, row }: Document): string {
  return digest([JSON.stringify([kind, title, sense, passages, steps, scenes, ...(row ? [row] : [])]), text]);
}
