/** Reads the base of a KB of format 1: a column of varints for each field of the facts, compressed with Brotli. */
import { brotliDecompressSync } from 'node:zlib';
import { ensure } from '../../src/core/collections.js';
import { type Evidence, type Fact, factId, ORIGINS } from '../../src/core/fact.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import type { Relation } from '../../src/core/relations.js';
import { WORDNET_SOURCE } from '../../src/store/manifest.js';
import { PacketReader, unframe } from '../../src/store/packet.js';
import { HUNDREDTHS } from '../../src/store/records.js';

/** Pointer 0 is the subject's own gloss. The listed documents count from 1. */
const OWN_GLOSS = 0;

const nameIn = (id: string): string => id.slice(0, id.indexOf('.')).replaceAll('_', ' ');

export function unpackFormat1(bytes: Buffer): Knowledge {
  const [termList, documentList, tableList, subjects, relations, objects, scores, typicalities, supports, ...rest] =
    Array.from(unframe(bytes), (column) => new PacketReader(brotliDecompressSync(column)));
  const [origins, sources, rarities, evidenceCounts, pointers, premises] = rest;
  const terms = (JSON.parse(termList.string()) as string[][]).map(([id, name = nameIn(id)]) => ({ id, name }));
  const documents = (JSON.parse(documentList.string()) as string[][]).map(
    ([source, document, link]): Evidence => ({ source, document, text: null, ...(link && { link }) }),
  );
  const tables: [string, [string, unknown][]][] = JSON.parse(tableList.string());
  const parsed = new Map<string, unknown>();
  const parse = <Value>(json: string): Value => ensure(parsed, json, () => JSON.parse(json)) as Value;

  const facts: Fact[] = [];
  for (let subjectNumber = 0; !subjects.done; ) {
    subjectNumber += subjects.int();
    const subject = terms[subjectNumber];
    const fact = {
      subject,
      relation: relations.string() as Relation,
      object: terms[objects.uint()],
      score: scores.uint() / HUNDREDTHS,
      typicality: typicalities.uint() / HUNDREDTHS,
      support: supports.uint(),
      origin: ORIGINS[origins.uint()],
      sources: parse(sources.string()),
      evidence: Array.from({ length: evidenceCounts.uint() }, (): Evidence => {
        const pointer = pointers.uint();
        return pointer === OWN_GLOSS
          ? { source: WORDNET_SOURCE, document: subject.id, text: null }
          : documents[pointer - 1];
      }),
    } as Fact;
    Object.assign(fact, parse(rarities.string()));
    fact.id = factId(fact);
    facts.push(fact);
  }
  facts.forEach((fact, number) => {
    fact.premises = premises.list(() => {
      // A distance of 0 announces a premise that is not stored.
      const distance = premises.int();
      return distance === 0 ? premises.string() : facts[number + distance].id;
    });
  });
  return { facts, tables: Object.fromEntries(tables.map(([name, entries]) => [name, new Map(entries)])) };
}
