// Parses documents, with only the stages that patterns need: trees, names and clauses.
import type { Document } from '../core/document.js';
import { TacitError } from '../core/errors.js';
import { lazy } from '../core/lazy.js';
import { knownLanguage } from '../language/languages.js';
import { NameTagger } from '../language/names/tagger.js';
import { parserFor, type Texts, toDocuments } from '../language/parse.js';
import { mapInOrder } from '../language/stream/pool.js';
import { type CollectedDocument, Collection } from './collection.js';
import { frameDocument } from './frames.js';

/** Every round reads the whole collection, so it is held in memory, at about 50 bytes a character. */
const MAX_CHARACTERS = 25_000_000;

const nameTagger = lazy(() => NameTagger.load());

/** A document in another language is kept, with nothing to match. */
export function collectDocument(document: Document): CollectedDocument {
  const { id, text, title, passages, lang } = document;
  const foreign = knownLanguage(lang) !== 'en';
  const sentences = foreign ? [] : parserFor('en').parse(text, passages);
  nameTagger().tag(sentences);
  return { id, text, foreign, ...frameDocument({ text, title }, sentences) };
}

/** All are read before any is parsed, so that too much text is refused at once. */
async function readAll(texts: Texts, limit: number): Promise<Document[]> {
  const documents: Document[] = [];
  let length = 0;
  for await (const { id, source, kind, text, title, passages, lang } of toDocuments(texts)) {
    length += text.length;
    if (length > limit)
      throw new TacitError(
        'LIMIT',
        `The documents have more than ${limit / 1e6} million characters. Learn patterns from a part, save them, and apply them to the rest a part at a time`,
      );
    documents.push({ id: id === '' ? String(documents.length + 1) : id, source, kind, text, title, passages, lang });
  }
  return documents;
}

export async function collect(texts: Texts, workers?: number, limit = MAX_CHARACTERS): Promise<Collection> {
  const task = { module: import.meta.url, run: collectDocument };
  const documents: CollectedDocument[] = [];
  for await (const document of mapInOrder(await readAll(texts, limit), task, undefined, { workers }))
    documents.push(document);
  return new Collection(documents);
}
