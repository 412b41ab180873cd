/** A miner's findings as bytes, for the cache. Facts keep their order, and share their strings once they are read back. */

import { ensure } from '../../src/core/collections.js';
import { type Evidence, type Fact, factId } from '../../src/core/fact.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import type { Term } from '../../src/core/term.js';
import { frame, PacketReader, PacketWriter, unframe } from '../../src/store/packet.js';
import { HUNDREDTHS, toHundredths } from '../../src/store/records.js';

/** A packet's strings are joined in one, whose length V8 limits. */
const ITEMS_PER_PACKET = 100_000;
/** Opens a packet of facts. Any other name is that of a table. */
const FACTS = '';

/** What few facts have, or what takes few values, is written as JSON, which the packet then holds once. */
function writeFact(packet: PacketWriter, fact: Fact): void {
  const { id, subject, object, score, typicality, support, evidence, ...rest } = fact;
  for (const value of [subject, object, rest]) packet.string(JSON.stringify(value));
  for (const number of [toHundredths(score), toHundredths(typicality), support]) packet.uint(number);
  packet.list(evidence, (item) => packet.string(JSON.stringify(item)));
}

function readFact(packet: PacketReader, parse: <Value>(json: string) => Value): Fact {
  const [subject, object] = [parse<Term>(packet.string()), parse<Term>(packet.string())];
  const rest = parse<Omit<Fact, 'id' | 'subject' | 'object'>>(packet.string());
  const [score, typicality, support] = [packet.uint() / HUNDREDTHS, packet.uint() / HUNDREDTHS, packet.uint()];
  const evidence = packet.list(() => parse<Evidence>(packet.string()));
  return { ...rest, id: factId({ ...rest, subject, object }), subject, object, score, typicality, support, evidence };
}

export function encodeFindings({ facts, tables, dropped = new Map() }: Knowledge): Buffer {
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
  for (const [name, table] of Object.entries<Map<string, unknown>>({ ...tables, dropped })) {
    write(name, [...table], (packet, row) => packet.string(JSON.stringify(row)));
  }
  return Buffer.concat(packets);
}

export function decodeFindings(bytes: Buffer): Knowledge {
  const facts: Fact[] = [];
  const parsed = new Map<string, unknown>();
  const parse = <Value>(json: string): Value => ensure(parsed, json, () => JSON.parse(json)) as Value;
  const tables: Record<string, Map<string, unknown>> = {};
  for (const part of unframe(bytes)) {
    const packet = new PacketReader(part);
    const name = packet.string();
    if (name !== FACTS) tables[name] ??= new Map();
    while (!packet.done) {
      if (name === FACTS) facts.push(readFact(packet, parse));
      else tables[name].set(...(JSON.parse(packet.string()) as [string, unknown]));
    }
  }
  const { dropped, ...rest } = tables;
  return { facts, tables: rest, dropped: dropped as Knowledge['dropped'] };
}
