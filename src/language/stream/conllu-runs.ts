import { TacitError } from '../../core/errors.js';
import { readConllu } from '../conllu.js';
import type { Part } from './parts.js';

/** Well-formed sentences of one document, or one malformed sentence. */
export interface ConlluRun {
  text: string;
  line: number;
  /** Whether it opens a document. */
  opens: boolean;
  /** The characters before it in the text that is rebuilt from the document's words. */
  gap: number;
  fault?: string;
}

/** Each sentence with its comments, and the number of its first line. */
function* blocksOf({ text, line }: Part): Generator<{ text: string; line: number }> {
  let block = { text: '', line };
  let hasRows = false;
  for (const [index, row] of [...text.split(/\r\n?|\n/), ''].entries()) {
    block.text += `${row}\n`;
    if (row.trim() !== '') hasRows ||= !row.startsWith('#');
    else if (hasRows) {
      yield block;
      block = { text: '', line: line + index + 1 };
      hasRows = false;
    }
  }
}

function faultOf(text: string, source: string, line: number): string | undefined {
  try {
    readConllu(text, source, line);
    return undefined;
  } catch (error) {
    if (error instanceof TacitError) return error.message;
    throw error;
  }
}

/** Divides a part of a CoNLL-U file, so that a malformed sentence costs only itself. */
export function conlluRuns(part: Part): ConlluRun[] {
  const runs: ConlluRun[] = [];
  for (const { text, line } of blocksOf(part)) {
    const last = runs.at(-1);
    const opens = (part.offset === 0 && !last) || /^#\s*newdoc\b/m.test(text);
    const fault = faultOf(text, part.source, line);
    if (last && !opens && !fault && !last.fault) last.text += text;
    else runs.push({ text, line, opens, gap: /^#\s*newpar\b/m.test(text) ? 2 : 1, fault });
  }
  return runs;
}
