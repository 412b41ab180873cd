const LENGTH_BYTES = 4;
const MAX_VARINT_BYTES = 8;

/** Packs whole numbers as varints, and strings as their numbers in a table that the packet carries. */
export class PacketWriter {
  private bytes = new Uint8Array(1 << 12);
  private length = 0;
  private readonly strings = new Map<string, number>();

  /** Any safe integer from 0. */
  uint(value: number): void {
    if (this.length + MAX_VARINT_BYTES > this.bytes.length) {
      const grown = new Uint8Array(this.bytes.length * 2);
      grown.set(this.bytes);
      this.bytes = grown;
    }
    let rest = value;
    while (rest >= 0x80) {
      this.bytes[this.length++] = (rest & 0x7f) | 0x80;
      rest = Math.floor(rest / 0x80);
    }
    this.bytes[this.length++] = rest;
  }

  /** Zigzag coding keeps small negative numbers short. */
  int(value: number): void {
    this.uint(value < 0 ? -2 * value - 1 : 2 * value);
  }

  string(value: string): void {
    let number = this.strings.get(value);
    if (number === undefined) {
      number = this.strings.size;
      this.strings.set(value, number);
    }
    this.uint(number);
  }

  list<Item>(items: readonly Item[], write: (item: Item, index: number) => void): void {
    this.uint(items.length);
    items.forEach(write);
  }

  finish(): Buffer {
    return Buffer.concat([
      frame(Buffer.from(JSON.stringify([...this.strings.keys()]))),
      this.bytes.subarray(0, this.length),
    ]);
  }
}

export class PacketReader {
  private position: number;
  private readonly strings: string[];

  constructor(private readonly bytes: Buffer) {
    this.position = LENGTH_BYTES + bytes.readUInt32LE(0);
    this.strings = JSON.parse(bytes.toString('utf8', LENGTH_BYTES, this.position));
  }

  get done(): boolean {
    return this.position >= this.bytes.length;
  }

  uint(): number {
    let byte = this.bytes[this.position++];
    let value = byte & 0x7f;
    for (let scale = 0x80; byte >= 0x80; scale *= 0x80) {
      byte = this.bytes[this.position++];
      value += (byte & 0x7f) * scale;
    }
    return value;
  }

  int(): number {
    const value = this.uint();
    return value & 1 ? -(value + 1) / 2 : value / 2;
  }

  string(): string {
    return this.strings[this.uint()];
  }

  list<Item>(read: (index: number) => Item): Item[] {
    const items: Item[] = [];
    for (let index = 0, length = this.uint(); index < length; index++) items.push(read(index));
    return items;
  }
}

/** Prefixes bytes with their length, so that several runs of them can share a file. */
export function frame(bytes: Uint8Array): Buffer {
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(bytes.length);
  return Buffer.concat([length, bytes]);
}

export function* unframe(bytes: Buffer): Generator<Buffer> {
  for (let position = 0; position < bytes.length; ) {
    const start = position + LENGTH_BYTES;
    position = start + bytes.readUInt32LE(position);
    yield bytes.subarray(start, position);
  }
}
