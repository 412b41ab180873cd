import type { Fact } from '../core/fact.js';
import type { Term } from '../core/term.js';
import { perObject } from '../store/recent.js';
import { nodeKind, qualifiersOf, termAttributes } from './attributes.js';
import { jsonText, type Printer, type Writer } from './writer.js';

const ROWS_PER_STATEMENT = 500;

const HEADER = 'CREATE CONSTRAINT term_id IF NOT EXISTS FOR (term:Term) REQUIRE term.id IS UNIQUE;\n';

// Cypher reads JSON's strings and lists.
const entries = (pairs: [string, unknown][]): string =>
  pairs.map(([key, value]) => `,${key}:${JSON.stringify(value)}`).join('');
const node = perObject(
  (term: Term) =>
    `{id:${jsonText(term.id)},name:${jsonText(term.name)},kind:"${nodeKind(term)}"${entries(termAttributes(term))}}`,
);
const list = perObject((sources: string[]) => JSON.stringify(sources));

function toRow(fact: Fact): string {
  const { id, subject, object, dimension, score, support, origin, sources } = fact;
  const texts = fact.evidence.map(({ text }) => text).filter((text) => text !== null);
  const standing = `score:${score.toFixed(2)},support:${support},origin:"${origin}"`;
  const properties = `id:${jsonText(id)},dimension:${jsonText(dimension)},${standing},sources:${list(sources)}${entries(qualifiersOf(fact))}`;
  // A row waits long. Joined, it is one string to the garbage collector, and not a tree of thirty.
  return [`{s:${node(subject)}`, `o:${node(object)}`, `fact:{${properties},evidence:[${texts.map(jsonText)}]}}`].join();
}

/** Merging, and not creating, lets a script run twice. */
function statement(type: string, rows: readonly string[]): string {
  return `UNWIND [
${rows.join(',\n')}
] AS row
MERGE (s:Term {id: row.s.id}) ON CREATE SET s = row.s
MERGE (o:Term {id: row.o.id}) ON CREATE SET o = row.o
MERGE (s)-[fact:${type} {id: row.fact.id}]->(o) SET fact = row.fact;
`;
}

/** A relationship's type cannot be a value, so rows wait until there are enough of one type. */
function start(): Printer {
  const waiting = new Map<string, string[]>();
  return {
    header: HEADER,
    print(fact) {
      const type = fact.negated ? `not_${fact.relation}` : fact.relation;
      const rows = waiting.get(type) ?? [];
      waiting.set(type, rows);
      if (rows.push(toRow(fact)) < ROWS_PER_STATEMENT) return '';
      waiting.delete(type);
      return statement(type, rows);
    },
    footer: () => Array.from(waiting, ([type, rows]) => statement(type, rows)).join(''),
  };
}

export const neo4j: Writer = { extension: 'cypher', mediaType: 'text/plain; charset=utf-8', start };
