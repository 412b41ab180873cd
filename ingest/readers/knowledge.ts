// Other KBs: ConceptNet's assertions, tables of head, relation and tail, and Tacit's own export. A row is a document.
import type { Row } from '../../src/core/document.js';
import { TacitError } from '../../src/core/errors.js';
import { type Fact, faultOf } from '../../src/core/fact.js';
import { RELATION_TABLE, RELATIONS } from '../../src/core/relations.js';
import type { Draft, Reading } from './reader.js';
import { splitLines } from './text.js';

const ASSERTION = /^\/a\/\[[^\t\n]*\t\/r\/\w+/;
const ENGLISH = '/c/en/';
const RELATION_NAMES = new Set(
  [...RELATIONS, ...RELATIONS.flatMap((relation) => RELATION_TABLE[relation].imports ?? [])].map((name) =>
    name.replace('^', '').toLowerCase(),
  ),
);
/** ATOMIC's relations about people. Most have no match in Tacit, but they show a table for what it is. */
const SOCIAL = /^[xo](Attr|Effect|Intent|Need|React|Reason|Want)$/;
const SAMPLE_LINES = 30;

export type KnowledgeFormat = 'conceptnet' | 'triples' | 'facts';

const cellsOf = (line: string): string[] => line.split('\t').map((cell) => cell.trim());

/** Known by how the text opens. */
export function knowledgeFormatOf(opening: string): KnowledgeFormat | undefined {
  if (ASSERTION.test(opening)) return 'conceptnet';
  const lines = opening.split(/\r\n?|\n/, SAMPLE_LINES).filter((line) => line.trim() !== '');
  if (/^\{.*"subject": ?\{.*"relation": ?"/.test(lines[0] ?? '')) return 'facts';
  const isTriple = (line: string): boolean => {
    const [, relation = '', tail] = cellsOf(line);
    return (
      tail !== undefined &&
      (RELATION_NAMES.has(relation.replace(/^not(?=[A-Z])/i, '').toLowerCase()) || SOCIAL.test(relation))
    );
  };
  return lines.length > 0 && lines.filter(isTriple).length >= lines.length / 2 ? 'triples' : undefined;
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

function readAssertion(line: string): Draft | undefined {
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
  const text =
    typeof surfaceText === 'string'
      ? surfaceText.replace(/\[\[|\]\]|^\*/g, '')
      : `${row.head} ${row.relation} ${row.tail}`;
  return { ...draftOf(uri, text, row), link: `https://conceptnet.io${start}` };
}

function readTriple(line: string, number: number): Draft | undefined {
  const [head, relation, tail, part, general, optional] = cellsOf(line);
  if (tail === undefined) throw new Error('a row has a head, a relation and a tail, with tabs between them');
  if (number === 1 && /^(relation|predicate)$/i.test(relation)) return undefined;
  const row: Row = {
    format: 'table',
    head,
    relation,
    tail,
    ...(part && { part }),
    ...(general && { general }),
    ...(optional === 'optional' && { optional: true }),
  };
  return draftOf(number, [head, relation, tail, part && `(${part})`].filter(Boolean).join(' '), row);
}

function readFact(line: string): Draft {
  const fact: Fact = JSON.parse(line);
  const fault = RELATIONS.includes(fact.relation) ? faultOf(fact) : `there is no relation "${fact.relation}"`;
  if (fault) throw new Error(fault);
  return draftOf(fact.id, fact.id, { fact });
}

const READERS = { conceptnet: readAssertion, triples: readTriple, facts: readFact };

export async function* readKnowledge(
  format: KnowledgeFormat,
  chunks: AsyncIterable<string>,
  { file }: Reading,
): AsyncGenerator<Draft> {
  for await (const [line, number] of splitLines(chunks, file)) {
    try {
      const draft = line.trim() === '' ? undefined : READERS[format](line, number);
      if (draft) yield draft;
    } catch (error) {
      throw new TacitError('BAD_INPUT', `${file.label}, line ${number}: ${(error as Error).message}`, { cause: error });
    }
  }
}
