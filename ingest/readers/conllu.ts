import { readConllu } from '../../src/language/conllu.js';
import { checkLines } from './limits.js';
import type { Draft, Reading } from './reader.js';
import { joinChunks } from './text.js';

/** A document for each `# newdoc`, rebuilt from its words. Each sentence is a passage, so that its bounds hold. */
export async function* readTreebank(chunks: AsyncIterable<string>, { file }: Reading): AsyncGenerator<Draft> {
  const source = await joinChunks(chunks, file);
  checkLines(source, file.label);
  for (const { id, text, sentences } of readConllu(source, file.label)) {
    yield { id: id || undefined, kind: 'prose', text, passages: sentences.map(({ start, end }) => ({ start, end })) };
  }
}
