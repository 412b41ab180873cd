import type { Document } from '../core/document.js';
import { TacitError } from '../core/errors.js';
import { toDocument } from '../language/parse.js';
import { givenText, kbText, type TextIndex } from '../store/text-index.js';
import type { TopicText } from './results.js';

/** Indexes the documents if there are any, and otherwise opens the KB's text. */
export async function textOf({ kb, documents, lang }: TopicText): Promise<TextIndex> {
  if (documents === undefined) return kbText(kb);
  if (typeof documents === 'string') throw new TacitError('USAGE', '"documents" must be a list of texts');
  const whole: Document[] = [];
  for await (const given of documents) {
    const document = typeof given === 'string' ? { text: given } : given;
    if (typeof document?.text !== 'string') {
      throw new TacitError(
        'USAGE',
        `Document ${whole.length + 1} must be a string, or an object with one as its "text"`,
      );
    }
    const stated = document.lang || lang || undefined;
    whole.push(toDocument({ ...document, id: document.id ?? String(whole.length + 1), lang: stated }));
  }
  return givenText(whole);
}
