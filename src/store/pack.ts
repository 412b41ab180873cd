/** A KB's facts and tables in one small file, with pointers in place of sentences: the form in which the starter ships. */
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { compareText, type Evidence, type Fact, factId, ORIGINS } from '../core/fact.js';
import type { Knowledge } from '../core/knowledge.js';
import type { Relation } from '../core/relations.js';
import { type Form, type Term, termOf } from '../core/term.js';
import { PRIMER_SOURCE, WORDNET_SOURCE } from './manifest.js';
import { frame, PacketReader, PacketWriter, unframe } from './packet.js';
import { HUNDREDTHS, toHundredths } from './records.js';

/** Like values compress best side by side, so each field is a column of its own. */
const COLUMNS = [
  'terms',
  'documents',
  'tables',
  'subject',
  'relation',
  'object',
  'score',
  'typicality',
  'support',
  'origin',
  'sources',
  'rarities',
  'evidenceCount',
  'evidence',
  'premises',
] as const;
type Columns<Packet> = Record<(typeof COLUMNS)[number], Packet>;

export const MAX_POINTERS = 3;
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 } };

/** Pointer 0 is the subject's own gloss, the commonest evidence of all. The listed documents count from 1. */
const OWN_GLOSS = 0;

const termKey = ({ id, name, form }: Term): string =>
  JSON.stringify(form ? [id, name, form] : name === nameIn(id) ? [id] : [id, name]);
const documentKey = ({ source, document, link, text, licence }: Evidence): string =>
  JSON.stringify([source, document, link ?? '', source === PRIMER_SOURCE ? text : null, licence]);

function nameIn(id: string): string {
  return id.slice(0, id.indexOf('.')).replaceAll('_', ' ');
}

/** Sorts distinct keys into a column, and gives their numbers. */
function writeDictionary(column: PacketWriter, keys: readonly string[]): Map<string, number> {
  const sorted = [...new Set(keys)].sort();
  column.string(`[${sorted}]`);
  return new Map(sorted.map((key, number) => [key, number]));
}

function pointersOf({ subject, evidence }: Fact): (string | null)[] {
  const keys = evidence.map((item) =>
    item.source === WORDNET_SOURCE && item.document === subject.id ? null : documentKey(item),
  );
  return [...new Set(keys)].slice(0, MAX_POINTERS);
}

export function packKnowledge(knowledge: Knowledge): Buffer {
  const columns = Object.fromEntries(COLUMNS.map((name) => [name, new PacketWriter()])) as Columns<PacketWriter>;
  const facts = knowledge.facts.toSorted((a, b) => compareText(a.id, b.id));
  const factNumbers = new Map(facts.map((fact, number) => [fact.id, number]));
  const terms = writeDictionary(
    columns.terms,
    facts.flatMap(({ subject, object }) => [termKey(subject), termKey(object)]),
  );
  const documents = writeDictionary(
    columns.documents,
    facts.flatMap(pointersOf).filter((key) => key !== null),
  );
  columns.tables.string(JSON.stringify(Object.entries(knowledge.tables).map(([name, table]) => [name, [...table]])));

  let lastSubject = 0;
  facts.forEach((fact, number) => {
    const { dimension, negated, cardinality, visible, position, rule } = fact;
    const subject = terms.get(termKey(fact.subject)) as number;
    columns.subject.int(subject - lastSubject);
    lastSubject = subject;
    columns.relation.string(fact.relation);
    columns.object.uint(terms.get(termKey(fact.object)) as number);
    columns.score.uint(toHundredths(fact.score));
    columns.typicality.uint(toHundredths(fact.typicality));
    columns.support.uint(fact.support);
    columns.origin.uint(ORIGINS.indexOf(fact.origin));
    columns.sources.string(JSON.stringify(fact.sources));
    columns.rarities.string(JSON.stringify({ dimension, negated, cardinality, visible, position, rule }));
    const pointers = pointersOf(fact);
    columns.evidenceCount.uint(pointers.length);
    for (const key of pointers) columns.evidence.uint(key === null ? OWN_GLOSS : (documents.get(key) as number) + 1);
    columns.premises.list(fact.premises, (premise) => {
      // No fact is its own premise, so a distance of 0 can announce one that is not stored.
      const distance = (factNumbers.get(premise) ?? number) - number;
      columns.premises.int(distance);
      if (distance === 0) columns.premises.string(premise);
    });
  });
  return Buffer.concat(COLUMNS.map((name) => frame(brotliCompressSync(columns[name].finish(), BROTLI))));
}

function memoizedJson<Value>(): (text: string) => Value {
  const parsed = new Map<string, Value>();
  return (text) => parsed.get(text) ?? (parsed.set(text, JSON.parse(text)).get(text) as Value);
}

export function unpackKnowledge(bytes: Buffer): Knowledge {
  const readers = [...unframe(bytes)].map((column, index) => [
    COLUMNS[index],
    new PacketReader(brotliDecompressSync(column)),
  ]);
  const columns = Object.fromEntries(readers) as Columns<PacketReader>;
  const terms = (JSON.parse(columns.terms.string()) as [string, string?, Form?][]).map(
    ([id, name = nameIn(id), form]) => termOf({ id, name, form }),
  );
  const documents = (JSON.parse(columns.documents.string()) as string[][]).map(
    ([source, document, link, text = null, licence]): Evidence => ({
      source,
      document,
      text,
      ...(link && { link }),
      ...(licence && { licence }),
    }),
  );
  const tables: [string, [string, unknown][]][] = JSON.parse(columns.tables.string());
  const parseSources = memoizedJson<string[]>();
  const parseRarities =
    memoizedJson<Pick<Fact, 'dimension' | 'negated' | 'cardinality' | 'visible' | 'position' | 'rule'>>();

  const facts: Fact[] = [];
  for (let subjectNumber = 0; !columns.subject.done; ) {
    subjectNumber += columns.subject.int();
    const subject = terms[subjectNumber];
    const { dimension, negated, cardinality, visible, position, rule } = parseRarities(columns.rarities.string());
    const fact: Fact = {
      id: '',
      subject,
      relation: columns.relation.string() as Relation,
      object: terms[columns.object.uint()],
      dimension,
      negated,
      score: columns.score.uint() / HUNDREDTHS,
      typicality: columns.typicality.uint() / HUNDREDTHS,
      support: columns.support.uint(),
      origin: ORIGINS[columns.origin.uint()],
      sources: parseSources(columns.sources.string()),
      evidence: [],
      premises: [],
    };
    fact.id = factId(fact);
    if (cardinality !== undefined) fact.cardinality = cardinality;
    if (visible !== undefined) fact.visible = visible;
    if (position !== undefined) fact.position = position;
    if (rule !== undefined) fact.rule = rule;
    for (let count = columns.evidenceCount.uint(); count > 0; count--) {
      const pointer = columns.evidence.uint();
      fact.evidence.push(
        pointer === OWN_GLOSS ? { source: WORDNET_SOURCE, document: subject.id, text: null } : documents[pointer - 1],
      );
    }
    facts.push(fact);
  }
  facts.forEach((fact, number) => {
    fact.premises = columns.premises.list(() => {
      const distance = columns.premises.int();
      return distance === 0 ? columns.premises.string() : facts[number + distance].id;
    });
  });
  return { facts, tables: Object.fromEntries(tables.map(([name, entries]) => [name, new Map(entries)])) };
}
