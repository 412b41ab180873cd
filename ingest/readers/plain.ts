import type { Span } from '../../src/core/document.js';
import { detectLanguage } from '../../src/language/languages.js';
import { cutText, PART_LENGTH } from '../../src/language/stream/parts.js';
import { peek } from './bytes.js';
import { hasTooManyLines, MAX_DOCUMENT_LENGTH } from './limits.js';
import type { Draft, Reading } from './reader.js';
import { joinChunks } from './text.js';

/** Project Gutenberg's markers, old and new. The title in them may run on to a second line. */
const BOOK_START =
  /^[ \t]{0,9}(?:\*{3} ?START OF TH(?:E|IS) PROJECT GUTENBERG(?:[^*]{0,300}\*{3}|.*)|\*END\* ?THE SMALL PRINT.*)/im;
const BOOK_END = /^[ \t]{0,9}(?:\*{3} ?)?END OF (?:TH(?:E|IS) )?PROJECT GUTENBERG/im;
/** The paragraph that names the transcribers. */
const CREDIT =
  /^\s*(?:Produced by|E-?text prepared by|This e-?(?:text|book) was|Transcribed (?:by|from))(?:[^\r\n]|(?:\r\n?|\n)(?=[^\r\n])){0,1000}/i;

/** What the Internet Movie Script Database puts under a screenplay: its title, writers and genres, and a link. */
const SCRIPT_FOOTER = /^.{1,100}\s{1,40}Writers\s:[\s\S]{0,600}Back to IMSDb\s*$/m;
const FOOTER_LENGTH = 1000;

function scriptWithoutFooter(text: string): Span | undefined {
  const tail = text.slice(-FOOTER_LENGTH);
  const footer = tail.search(SCRIPT_FOOTER);
  return footer < 0 ? undefined : { start: 0, end: text.length - tail.length + footer };
}

/** What stands between Project Gutenberg's header and its licence. */
function gutenbergBook(text: string): Span | undefined {
  const opening = BOOK_START.exec(text);
  let start = opening ? opening.index + opening[0].length : 0;
  if (opening) start += CREDIT.exec(text.slice(start))?.[0].length ?? 0;
  const length = text.slice(start).search(BOOK_END);
  if (length >= 0) return { start, end: start + length };
  return opening ? { start, end: text.length } : undefined;
}

/** Leaves an archive's header and footer in the text, but out of its passages. */
export function withoutBoilerplate(draft: Draft): Draft {
  const book = gutenbergBook(draft.text) ?? scriptWithoutFooter(draft.text);
  if (!book) return draft;
  const title = draft.title ?? /^Title: *(.+)/m.exec(draft.text.slice(0, book.start))?.[1].trim();
  return { ...draft, ...(title && { title }), passages: [book] };
}

async function* readWhole(chunks: AsyncIterable<string>, { file, verbatim }: Reading): AsyncGenerator<Draft> {
  const text = await joinChunks(chunks, file);
  const draft: Draft = { kind: 'prose', text };
  if (text.trim() !== '') yield verbatim ? draft : withoutBoilerplate(draft);
}

/** All the parts have the language of the first. */
async function* readInParts(chunks: AsyncIterable<string>, { file, parts, lang }: Reading): AsyncGenerator<Draft> {
  let language = lang;
  for await (const part of cutText(chunks, parts ?? 'text', file.label)) {
    if (part.offset === 0 && part.text.trim() === '' && part.text.length < PART_LENGTH) return;
    language ??= detectLanguage(part.text);
    yield { kind: 'prose', lang: language, ...part };
  }
}

export async function* readPlainText(input: AsyncIterable<string>, reading: Reading): AsyncGenerator<Draft> {
  if (reading.parts !== 'text') return yield* (reading.parts ? readInParts : readWhole)(input, reading);
  // Only a whole text shows its structure, so it is cut only where it would be refused.
  const [head, chunks] = await peek(input, MAX_DOCUMENT_LENGTH + 1);
  const text = head.join('');
  yield* (text.length > MAX_DOCUMENT_LENGTH || hasTooManyLines(text) ? readInParts : readWhole)(chunks, reading);
}
