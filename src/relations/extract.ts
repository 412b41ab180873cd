// Open relations as a stream. Importing this loads no model.
import type { DocumentId } from '../core/document.js';
import { TacitError } from '../core/errors.js';
import { languageOf } from '../language/languages.js';
import type { ParseOptions, Texts } from '../language/parse.js';
import { cutDocuments, type Part } from '../language/stream/parts.js';
import { mapInOrder, type PoolOptions } from '../language/stream/pool.js';
import type { ExtractedSentence, Phrase } from './extraction.js';

export interface ExtractOptions extends ParseOptions, PoolOptions {
  /** Gives each pronoun that is an argument its referent. */
  referents?: boolean;
  /** False leaves the triples empty, and saves their time. */
  triples?: boolean;
  /** Is told of each document in another language, which is then passed over. Without it, the first ends the stream. */
  onRefusal?: (error: TacitError) => void;
}

export type ExtractInput = Texts;

function move(sentence: ExtractedSentence, by: number): void {
  sentence.start += by;
  sentence.end += by;
  for (const { relation, arguments: parts, context } of sentence.relations) {
    const phrases: (Phrase | undefined)[] = [relation, context?.condition, context?.speaker];
    for (const part of parts) phrases.push(part, part.referent);
    for (const phrase of phrases) if (phrase) phrase.spans = phrase.spans.map(([start, end]) => [start + by, end + by]);
  }
}

async function* analysable(parts: AsyncIterable<Part>, { onRefusal }: ExtractOptions): AsyncGenerator<Part> {
  for await (const part of parts) {
    try {
      languageOf(part);
    } catch (error) {
      if (!onRefusal || !(error instanceof TacitError)) throw error;
      if (part.offset === 0) onRefusal(error);
      continue;
    }
    yield part;
  }
}

/** Every sentence of a text, a document or a stream of them, in order, with its relations. */
export async function* extract(texts: ExtractInput, options: ExtractOptions = {}): AsyncGenerator<ExtractedSentence> {
  const { input = 'text', lang, triples = true } = options;
  const { checkInputForm, toDocuments } = await import('../language/parse.js');
  const { task } = await (options.referents ? import('./referents.js') : import('./part.js'));
  checkInputForm(input);
  const parts = analysable(cutDocuments(toDocuments(texts, lang), input), options);
  let [document, count, offset]: [DocumentId, number, number] = ['', 0, 0];
  for await (const stretches of mapInOrder(parts, task, { input, triples }, options)) {
    for (const { opens, gap, length, sentences } of stretches) {
      if (opens !== undefined) [document, count, offset] = [opens, 0, 0];
      else if (offset > 0) offset += gap;
      for (const found of sentences) {
        const sentence = { document, sentence: ++count, ...found };
        if (offset > 0) move(sentence, offset);
        yield sentence;
      }
      offset += length;
    }
  }
}
