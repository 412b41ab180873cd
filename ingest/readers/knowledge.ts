// Other KBs: ConceptNet's assertions, tables of head, relation and tail, and Tacit's own export. A row is a document.
import type { Row } from '../../src/core/document.js';
import { TacitError } from '../../src/core/errors.js';
import { isExportedFact, readExportedFact } from './exported-facts.js';
import type { Draft, Reading } from './reader.js';
import { splitLines } from './text.js';
import { readTriple, type TripleLayout, tripleLayoutOf } from './triples.js';

const ASSERTION = /^\/a\/\[[^\t\n]*\t\/r\/\w+/;
const ENGLISH = '/c/en/';
const SAMPLE_LINES = 30;

export interface KnowledgeFormat {
  /** For messages. */
  name: string;
  /** How many lines that are not blank come before the first row. */
  above?: number;
  /** Undefined for a line that says nothing in English. */
  read(line: string, number: number): Draft | undefined;
}

/** Known by how the text opens. */
export function knowledgeFormatOf(opening: string): KnowledgeFormat | undefined {
  const lines = opening.split(/\r\n?|\n/, SAMPLE_LINES).filter((line) => line.trim() !== '');
  const first = lines[0]?.trim() ?? '';
  if (ASSERTION.test(first)) return { name: "ConceptNet's assertions", read: readAssertion };
  if (isExportedFact(first)) return { name: "an export of Tacit's", read: readFact };
  const layout = first.startsWith('{') ? undefined : tripleLayoutOf(lines);
  return (
    layout && { name: 'a table of triples', above: layout.above, read: (line, number) => readRow(line, number, layout) }
  );
}

const draftOf = (id: Draft['id'], text: string, row: Draft['row']): Draft => ({
  id,
  kind: 'generic',
  lang: 'en',
  text,
  passages: [],
  row,
});

const wordsOf = (uri: string): string => uri.split('/')[3].replaceAll('_', ' ');

function readAssertion(text: string): Draft | undefined {
  const line = text.trim();
  // Nine in ten lines of the full dump are of other languages.
  if (!line.includes(ENGLISH) && ASSERTION.test(line)) return undefined;
  const [uri, relationUri, start, end, details] = line.split('\t');
  if (details === undefined) throw new Error('an assertion has five columns');
  if (!start.startsWith(ENGLISH) || !end.startsWith(ENGLISH)) return undefined;
  const { weight, license, surfaceText } = JSON.parse(details);
  const row: Row = {
    format: 'conceptnet',
    head: wordsOf(start),
    relation: relationUri.slice('/r/'.length),
    tail: wordsOf(end),
    weight,
    licence: license,
  };
  const sentence =
    typeof surfaceText === 'string'
      ? surfaceText.replace(/\[\[|\]\]|^\*/g, '')
      : `${row.head} ${row.relation} ${row.tail}`;
  return { ...draftOf(uri, sentence, row), link: `https://conceptnet.io${start}` };
}

function readRow(line: string, number: number, layout: TripleLayout): Draft | undefined {
  const row = readTriple(line, layout);
  return (
    row &&
    draftOf(number, [row.head, row.relation, row.tail, row.part && `(${row.part})`].filter(Boolean).join(' '), row)
  );
}

function readFact(line: string): Draft {
  const fact = readExportedFact(line);
  return draftOf(fact.id, fact.id, { fact });
}

export async function* readKnowledge(
  { read, above = 0 }: KnowledgeFormat,
  chunks: AsyncIterable<string>,
  { file }: Reading,
): AsyncGenerator<Draft> {
  let seen = 0;
  for await (const [line, number] of splitLines(chunks, file, false)) {
    if (++seen <= above) continue;
    try {
      const draft = read(line, number);
      if (draft) yield draft;
    } catch (error) {
      throw new TacitError('BAD_INPUT', `${file.label}, line ${number}: ${(error as Error).message}`, { cause: error });
    }
  }
}
