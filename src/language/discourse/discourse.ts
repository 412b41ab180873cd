// Discourse relations as users get them: for one text, or for a stream of documents on all cores.
import type { Document } from '../../core/document.js';
import { TacitError } from '../../core/errors.js';
import { lazy } from '../../core/lazy.js';
import { knownLanguage, statedLanguage } from '../languages.js';
import { parserFor, type TextInput, type Texts, toDocument, toDocuments } from '../parse.js';
import { cutDocuments, type Part } from '../stream/parts.js';
import { mapInOrder, type PoolOptions } from '../stream/pool.js';
import { loadDiscourseModel } from './model.js';
import { DiscourseParser } from './parser.js';
import type { Discourse, DiscourseRelation, Offsets } from './results.js';

export interface DiscourseOptions {
  /** The language of a text that does not state its own. Without either, it is told from the words. */
  lang?: string;
}

export interface DiscourseStreamOptions extends DiscourseOptions, PoolOptions {
  /** Is told of each document that is not in English, which is then passed over. Without it, the first ends the stream. */
  onRefusal?: (error: TacitError) => void;
}

/** A part of a document, with the end of the part before, where an Arg1 may lie. */
type Stretch = Pick<Part, 'text' | 'passages' | 'offset'> & { leadIn: string };

/** In characters. Enough for two sentences. */
const LEAD_IN = 1500;

const discourseParser = lazy(() => new DiscourseParser(loadDiscourseModel()));

function refusalOf(document: Document): TacitError | undefined {
  if (knownLanguage(document.lang) === 'en') return undefined;
  return new TacitError(
    'BAD_INPUT',
    `${statedLanguage(document)}, and ` +
      'discourse is parsed only in English. If that is wrong, give --lang en, or "en" as the document\'s "lang"',
  );
}

/** The relations whose connectives lie in a stretch, with offsets into its document. */
export function relationsOfStretch({ text, passages, offset, leadIn }: Stretch): DiscourseRelation[] {
  const joined = leadIn + text;
  const halves = [
    { start: 0, end: leadIn.length },
    { start: leadIn.length, end: joined.length },
  ];
  const shift = offset - leadIn.length;
  const move = (spans: Offsets[]): Offsets[] => spans.map(([start, end]) => [start + shift, end + shift]);
  return discourseParser()
    .parse(parserFor('en').parse(joined, leadIn ? halves : passages))
    .filter(({ conn }) => conn[0][0] >= leadIn.length)
    .map((found) => ({ ...found, conn: move(found.conn), arg1: move(found.arg1), arg2: move(found.arg2) }));
}

/** The explicit relations of an English text, in the order of their connectives. */
export function discourse(input: TextInput, { lang }: DiscourseOptions = {}): Discourse {
  const document = toDocument(input, lang);
  const refusal = refusalOf(document);
  if (refusal) throw refusal;
  const { id, text, passages } = document;
  return { id, relations: relationsOfStretch({ text, passages, offset: 0, leadIn: '' }) };
}

/** Each document's relations, in order, with its text. Threads share the parts of a long document. */
export async function* discourseOfEach(
  texts: Texts,
  options: DiscourseStreamOptions = {},
): AsyncGenerator<Discourse & { text: string }> {
  /** For each stretch whose result is still to come, the document that it ends, if any. */
  const ending: (Document | undefined)[] = [];
  async function* stretches(): AsyncGenerator<Stretch> {
    for await (const document of toDocuments(texts, options.lang)) {
      const refusal = refusalOf(document);
      if (refusal) {
        if (!options.onRefusal) throw refusal;
        options.onRefusal(refusal);
        continue;
      }
      let leadIn = '';
      for await (const { text, passages, offset } of cutDocuments([document])) {
        ending.push(offset + text.length === document.text.length ? document : undefined);
        yield { text, passages, offset, leadIn };
        leadIn = text.slice(-LEAD_IN);
      }
    }
  }
  const task = { module: import.meta.url, run: relationsOfStretch };
  const parts: DiscourseRelation[][] = [];
  for await (const relations of mapInOrder(stretches(), task, undefined, options)) {
    parts.push(relations);
    const document = ending.shift();
    if (document) yield { id: document.id, relations: parts.splice(0).flat(), text: document.text };
  }
}
