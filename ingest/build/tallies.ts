import { createReadStream, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { WeightedSense } from '../../src/language/sentence.js';
import { remove } from '../../src/store/files.js';
import { PacketReader, PacketWriter } from '../../src/store/packet.js';
import type { Tally } from '../mining/miner.js';
import { readSenses, writeSenses } from './layers.js';
import { fromKey, PLACES, parseSenses } from './rows.js';
import { sortRows } from './sort.js';

const MAX_SIGHTINGS = 5;
const MAX_SENSES = 12;
const TALLIES_PER_FILE = 50_000;
const WEIGHT_STEPS = 1_000_000;
/** Lists the kind of statement in each of the numbered files. */
const INDEX = 'kinds.json';

/** The mean of the senses of a statement's documents, by their weights. */
class SenseMean {
  private readonly mass = new Map<number, number>();
  private total = 0;
  /** Most statements are made by one document, or with one list of senses, and need no arithmetic. */
  private text = '';
  private weight = 0;

  add(text: string, weight: number): void {
    if (text !== this.text) this.settle();
    this.text = text;
    this.weight += weight;
  }

  /** Gives the mean, and starts afresh. */
  take(): WeightedSense[] {
    let senses: WeightedSense[];
    if (this.total === 0) senses = parseSenses(this.text);
    else {
      this.settle();
      senses = Array.from(this.mass, ([synset, mass]) => ({ synset, probability: mass / this.total }));
      this.mass.clear();
    }
    this.total = this.weight = 0;
    if (senses.length < 2) return senses;
    return senses.sort((a, b) => b.probability - a.probability || a.synset - b.synset).slice(0, MAX_SENSES);
  }

  private settle(): void {
    if (this.weight === 0) return;
    for (const { synset, probability } of parseSenses(this.text)) {
      this.mass.set(synset, (this.mass.get(synset) ?? 0) + probability * this.weight);
    }
    this.total += this.weight;
    this.weight = 0;
  }
}

/** Folds sorted lines into tallies, and packs them into files of one kind each. */
class TallyWriter {
  private readonly kinds: string[] = [];
  private packet = new PacketWriter();
  private packed = 0;
  private key = '';
  private document = '';
  private documents = 0;
  private weight = 0;
  private sources: string[] = [];
  private sightings: { handle: number; weight: number }[] = [];
  private readonly subjectSenses = new SenseMean();
  private readonly objectSenses = new SenseMean();

  constructor(
    private readonly folder: string,
    private readonly sourceOfBatch: readonly string[],
  ) {}

  add(line: string): void {
    const [key, document, weightText, place, subjectSenses, objectSenses, batchText] = line.split('\t');
    if (key !== this.key) this.endTally();
    this.key = key;
    const batch = Number(batchText);
    if (!this.sources.includes(this.sourceOfBatch[batch])) this.sources.push(this.sourceOfBatch[batch]);
    if (document === this.document) return;
    this.document = document;
    const weight = Number(weightText);
    this.documents++;
    this.weight += weight;
    this.subjectSenses.add(subjectSenses, Math.abs(weight));
    this.objectSenses.add(objectSenses, Math.abs(weight));
    const rank = this.sightings.findLastIndex((other) => other.weight >= weight) + 1;
    if (rank === MAX_SIGHTINGS) return;
    this.sightings.splice(rank, 0, { handle: batch * PLACES + Number(place), weight });
    if (this.sightings.length > MAX_SIGHTINGS) this.sightings.pop();
  }

  finish(): void {
    this.endTally();
    this.endFile();
    writeFileSync(join(this.folder, INDEX), JSON.stringify(this.kinds));
  }

  private endTally(): void {
    if (this.documents === 0) return;
    const { kind, subject, object, detail, negated } = fromKey(this.key);
    if (kind !== this.kinds.at(-1) || this.packed === TALLIES_PER_FILE) {
      this.endFile();
      this.kinds.push(kind);
    }
    const { packet } = this;
    packet.string(subject);
    packet.string(object);
    packet.string(detail);
    packet.uint(Number(negated));
    packet.uint(this.documents);
    packet.int(Math.round(this.weight * WEIGHT_STEPS));
    writeSenses(packet, this.subjectSenses.take());
    writeSenses(packet, this.objectSenses.take());
    packet.list(this.sources.sort(), (source) => packet.string(source));
    packet.list(this.sightings, ({ handle }) => packet.uint(handle));
    this.packed++;
    this.document = '';
    this.documents = this.weight = 0;
    this.sources = [];
    this.sightings = [];
  }

  private endFile(): void {
    if (this.packed > 0) writeFileSync(join(this.folder, String(this.kinds.length - 1)), this.packet.finish());
    this.packet = new PacketWriter();
    this.packed = 0;
  }
}

/** Counts one miner's observations into `folder`. Sightings number the batches as they are given here. */
export async function writeTallies(
  folder: string,
  batches: readonly { observations: string; source: string }[],
  threads: number,
): Promise<void> {
  const writer = new TallyWriter(
    folder,
    batches.map(({ source }) => source),
  );
  if (batches.length > 0) {
    const sorted = join(folder, 'sorted.tsv');
    await sortRows(
      batches.map(({ observations }) => observations),
      sorted,
      threads,
    );
    let rest = '';
    for await (const chunk of createReadStream(sorted, { encoding: 'utf8', highWaterMark: 1 << 18 })) {
      const lines = (rest + chunk).split('\n');
      rest = lines.pop() as string;
      for (const line of lines) writer.add(line);
    }
    remove(sorted);
  }
  writer.finish();
}

export function scanTallies(folder: string, kind: string, visit: (tally: Tally) => void, minDocuments: number): void {
  const kinds: string[] = JSON.parse(readFileSync(join(folder, INDEX), 'utf8'));
  for (const [number, kindOfFile] of kinds.entries()) {
    if (kindOfFile !== kind) continue;
    const packet = new PacketReader(readFileSync(join(folder, String(number))));
    const readSource = (): string => packet.string();
    const readSighting = (): number => packet.uint();
    while (!packet.done) {
      const tally: Tally = {
        kind,
        subject: packet.string(),
        object: packet.string(),
        detail: packet.string(),
        negated: packet.uint() === 1,
        documents: packet.uint(),
        weight: packet.int() / WEIGHT_STEPS,
        subjectSenses: readSenses(packet),
        objectSenses: readSenses(packet),
        sources: packet.list(readSource),
        sightings: packet.list(readSighting),
      };
      if (tally.documents >= minDocuments) visit(tally);
    }
  }
}
