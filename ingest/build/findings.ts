/** A miner's findings as bytes, for the cache. Facts keep their order, and share their strings once they are read back. */
import { type Evidence, type Fact, factId, type Origin } from '../../src/core/fact.js';
import { type Term } from '../../src/core/term.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import type { Relation } from '../../src/core/relations.js';
import { frame, PacketReader, PacketWriter, unframe } from '../../src/store/packet.js';
import { HUNDREDTHS, toHundredths } from '../../src/store/records.js';

/** A packet's strings are joined in one, whose length V8 limits. */
const ITEMS_PER_PACKET = 100_000;
/** Opens a packet of facts. Any other name is that of a table. */
const FACTS = '';

function writeOptional(packet: PacketWriter, text: string | null | undefined): void {
  packet.uint(Number(typeof text === 'string'));
  if (typeof text === 'string') packet.string(text);
}

const readOptional = (packet: PacketReader): string | null => (packet.uint() === 1 ? packet.string() : null);

function writeFact(packet: PacketWriter, fact: Fact): void {
  const writeText = (text: string): void => packet.string(text);
  [fact.subject.id, fact.subject.name, fact.relation, fact.object.id, fact.object.name].forEach(writeText);
  writeOptional(packet, fact.dimension);
  packet.uint(Number(fact.negated));
  packet.uint(toHundredths(fact.score));
  packet.uint(toHundredths(fact.typicality));
  packet.uint(fact.support);
  packet.string(fact.origin);
  packet.list(fact.sources, writeText);
  packet.list(fact.evidence, ({ source, document, text, link }) => {
    packet.string(source);
    packet.string(String(document));
    packet.uint(Number(typeof document === 'number'));
    writeOptional(packet, text);
    writeOptional(packet, link);
  });
  packet.list(fact.premises, writeText);
  writeOptional(packet, fact.cardinality);
  writeOptional(packet, fact.visible?.toString());
}

function readEvidence(packet: PacketReader): Evidence {
  const [source, id] = [packet.string(), packet.string()];
  const document = packet.uint() === 1 ? Number(id) : id;
  const [text, link] = [readOptional(packet), readOptional(packet)];
  return link === null ? { source, document, text } : { source, document, text, link };
}

function readFact(packet: PacketReader): Fact {
  const readTerm = (): Term => ({ id: packet.string(), name: packet.string() });
  const fact: Fact = {
    id: '',
    subject: readTerm(),
    relation: packet.string() as Relation,
    object: readTerm(),
    dimension: readOptional(packet),
    negated: packet.uint() === 1,
    score: packet.uint() / HUNDREDTHS,
    typicality: packet.uint() / HUNDREDTHS,
    support: packet.uint(),
    origin: packet.string() as Origin,
    sources: packet.list(() => packet.string()),
    evidence: packet.list(() => readEvidence(packet)),
    premises: packet.list(() => packet.string()),
  };
  fact.id = factId(fact);
  const [cardinality, visible] = [readOptional(packet), readOptional(packet)];
  if (cardinality !== null) fact.cardinality = cardinality;
  if (visible !== null) fact.visible = visible === 'true';
  return fact;
}

export function encodeFindings({ facts, tables }: Knowledge): Buffer {
  const packets: Buffer[] = [];
  const write = <Item>(name: string, items: Item[], writeItem: (packet: PacketWriter, item: Item) => void): void => {
    for (let start = 0; start < items.length; start += ITEMS_PER_PACKET) {
      const packet = new PacketWriter();
      packet.string(name);
      for (const item of items.slice(start, start + ITEMS_PER_PACKET)) writeItem(packet, item);
      packets.push(frame(packet.finish()));
    }
  };
  write(FACTS, facts, writeFact);
  for (const [name, table] of Object.entries<Map<string, unknown>>(tables)) {
    write(name, [...table], (packet, row) => packet.string(JSON.stringify(row)));
  }
  return Buffer.concat(packets);
}

export function decodeFindings(bytes: Buffer): Knowledge {
  const facts: Fact[] = [];
  const tables: Record<string, Map<string, unknown>> = {};
  for (const part of unframe(bytes)) {
    const packet = new PacketReader(part);
    const name = packet.string();
    if (name !== FACTS) tables[name] ??= new Map();
    while (!packet.done) {
      if (name === FACTS) facts.push(readFact(packet));
      else tables[name].set(...(JSON.parse(packet.string()) as [string, unknown]));
    }
  }
  return { facts, tables };
}
