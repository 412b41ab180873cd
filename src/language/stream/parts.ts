// A long text is cut into parts that no sentence crosses, so that threads share it and memory stays bounded.
import { type Document, readableText } from '../../core/document.js';
import { TacitError } from '../../core/errors.js';
import type { InputForm } from '../parse.js';

/** Where a part starts within its whole text. The first has offset 0 and line 1. */
export interface Place {
  offset: number;
  line: number;
}

export type Part = Document & Place;

/** A part ends at the first good break after this many characters. */
export const PART_LENGTH = 40_000;
/** How much further a good break is looked for in running text. */
const REACH = 200_000;
/** The longest line, or sentence of CoNLL-U, in characters. */
export const MAX_SENTENCE_LENGTH = 1_000_000;

const BLANK_LINE = /\n[^\S\n]*\n|\r[^\S\r\n]*\r(?!\n)/;
/** In double-spaced text, a sentence runs on over blank lines. */
const PARAGRAPH_END = new RegExp(`(?:${BLANK_LINE.source})(?!(?<=[\\p{Ll},-]\\s{2,4})\\p{Ll})`, 'u');
const LINE_END = /\n|\r(?!\n)/;
/** Best first. The last of `text` always matches, and never within a surrogate pair. */
const BREAKS: Record<InputForm, RegExp[]> = {
  text: [PARAGRAPH_END, /[.!?]["”’']?\r?\n/, /\p{Ll}{4}[.!?] (?=\p{Lu})/u, /\r\n|\s/, /[^\ud800-\udbff]|$/],
  lines: [LINE_END],
  tokens: [LINE_END],
  conllu: [BLANK_LINE],
};

const reachOf = (input: InputForm): number => (input === 'text' ? REACH : MAX_SENTENCE_LENGTH);

/** The length of the first part of a text, or undefined if it has no break within reach. */
function firstCut(text: string, input: InputForm): number | undefined {
  const window = text.slice(PART_LENGTH, PART_LENGTH + reachOf(input));
  const whole = window.length < reachOf(input);
  for (const pattern of whole ? BREAKS[input].slice(0, 1) : BREAKS[input]) {
    const match = pattern.exec(window);
    if (match) return PART_LENGTH + match.index + match[0].length;
  }
  return whole ? text.length : undefined;
}

/** The parts of a text that arrives in chunks. They do not depend on where the chunks end. `name` is for errors. */
export async function* cutText(
  chunks: AsyncIterable<string> | Iterable<string>,
  input: InputForm,
  name: string,
): AsyncGenerator<Place & { text: string }> {
  let rest = '';
  let offset = 0;
  let line = 1;
  function* cutWhileOver(length: number): Generator<Place & { text: string }> {
    while (rest.length > length) {
      const cut = firstCut(rest, input);
      if (cut === undefined) {
        const unit = input === 'conllu' ? 'sentence' : 'line';
        throw new TacitError('LIMIT', `${name} has a ${unit} of more than ${MAX_SENTENCE_LENGTH} characters`);
      }
      const text = rest.slice(0, cut);
      yield { text, offset, line };
      rest = rest.slice(cut);
      offset += cut;
      line += text.split(LINE_END).length - 1;
    }
  }
  for await (const chunk of chunks) {
    rest += chunk;
    yield* cutWhileOver(PART_LENGTH + reachOf(input));
  }
  yield* cutWhileOver(0);
}

/** Cuts each long document into parts, which lose its structure and are blank outside its passages.
 * One that a reader has cut already passes as it is. */
export async function* cutDocuments(
  documents: AsyncIterable<Document | Part> | Iterable<Document | Part>,
  input: InputForm = 'text',
): AsyncGenerator<Part> {
  for await (const document of documents) {
    if ('offset' in document) yield document;
    else if (document.text.length <= PART_LENGTH) yield { ...document, offset: 0, line: 1 };
    else {
      const { id, source, kind, lang, title } = document;
      for await (const part of cutText([readableText(document)], input, `${source}: the document "${id}"`))
        yield { id, source, kind, lang, title, ...part };
    }
  }
}
