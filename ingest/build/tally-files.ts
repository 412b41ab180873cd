/** A miner's tallies on disk: a folder of numbered packets, each with statements of one kind, in order. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { linkOrCopy } from '../../src/store/files.js';
import { PacketReader, PacketWriter } from '../../src/store/packet.js';
import type { Tally } from '../mining/miner.js';
import { readSenses, writeSenses } from './layers.js';
import { PLACES, toKey } from './rows.js';

const TALLIES_PER_FILE = 20_000;
const WEIGHT_STEPS = 1_000_000;
export const TALLY_INDEX = 'index.json';

export interface TallyFile {
  name: string;
  kind: string;
  /** The key of its first statement. */
  first: string;
  statements: number;
}

export interface TallyIndex {
  /** The digest of the code and models that observed and counted. */
  version: string;
  batches: string[];
  files: TallyFile[];
}

type Batches = readonly { id: string }[];

export function readTallyIndex(folder: string): TallyIndex {
  return JSON.parse(readFileSync(join(folder, TALLY_INDEX), 'utf8'));
}

/** A sighting is stored with its batch's id and not its number, so that a file stays true when other batches come or go. */
export class TallyWriter {
  private readonly files: TallyFile[] = [];
  private open?: { file: TallyFile; packet: PacketWriter };

  constructor(
    private readonly folder: string,
    private readonly batches: Batches,
  ) {}

  add(tally: Tally): void {
    if (this.open?.file.kind !== tally.kind || this.open.file.statements === TALLIES_PER_FILE) {
      const file = this.beginFile({ kind: tally.kind, first: toKey(tally), statements: 0 });
      this.open = { file, packet: new PacketWriter() };
    }
    const { file, packet } = this.open;
    packet.string(tally.subject);
    packet.string(tally.object);
    packet.string(tally.detail);
    packet.uint(Number(tally.negated));
    packet.uint(tally.documents);
    packet.int(Math.round(tally.weight * WEIGHT_STEPS));
    writeSenses(packet, tally.subjectSenses);
    writeSenses(packet, tally.objectSenses);
    packet.list(tally.sources, (source) => packet.string(source));
    packet.list(tally.sightings, (sighting) => {
      packet.string(this.batches[Math.floor(sighting / PLACES)].id);
      packet.uint(sighting % PLACES);
    });
    file.statements++;
  }

  /** Takes over a whole file of another count. */
  adopt(folder: string, file: TallyFile): void {
    linkOrCopy(join(folder, file.name), join(this.folder, this.beginFile(file).name));
  }

  finish(version: string): void {
    this.endFile();
    const index: TallyIndex = { version, batches: this.batches.map(({ id }) => id), files: this.files };
    writeFileSync(join(this.folder, TALLY_INDEX), JSON.stringify(index), { flush: true });
  }

  private beginFile(description: Omit<TallyFile, 'name'>): TallyFile {
    this.endFile();
    const file = { ...description, name: String(this.files.length) };
    this.files.push(file);
    return file;
  }

  private endFile(): void {
    if (this.open) writeFileSync(join(this.folder, this.open.file.name), this.open.packet.finish(), { flush: true });
    this.open = undefined;
  }
}

/** Sightings number the batches as they are given here. */
export class TallyReader {
  readonly index: TallyIndex;
  private readonly starts: Map<string, number>;

  constructor(
    readonly folder: string,
    batches: Batches,
  ) {
    this.index = readTallyIndex(folder);
    this.starts = new Map(batches.map(({ id }, number) => [id, number * PLACES]));
  }

  read({ name, kind }: TallyFile, visit: (tally: Tally) => void, minDocuments = 1): void {
    const packet = new PacketReader(readFileSync(join(this.folder, name)));
    const readSource = (): string => packet.string();
    const readSighting = (): number => (this.starts.get(packet.string()) as number) + packet.uint();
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
