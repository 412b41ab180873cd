import { startsOf } from './tables.js';

const { imul } = Math;
const WORD_BYTES = Uint32Array.BYTES_PER_ELEMENT;

/** FNV-1a over code units. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

const firstSlot = (text: string, mask: number): number => {
  const hash = hashText(text);
  return (hash ^ (hash >>> 15)) & mask;
};

/** Packs Latin-1 strings as 32-bit words: their count, their starts, and then their bytes. */
export function packStrings(strings: readonly string[]): Uint32Array {
  const bytes = Buffer.from(strings.join(''), 'latin1');
  const headWords = strings.length + 2;
  const packed = new Uint32Array(headWords + Math.ceil(bytes.length / WORD_BYTES));
  packed[0] = strings.length;
  packed.set(startsOf(strings), 1);
  new Uint8Array(packed.buffer).set(bytes, headWords * WORD_BYTES);
  return packed;
}

/** An open-addressing hash table from distinct strings to their positions, at most half full. */
export function hashStrings(strings: readonly string[]): Int32Array {
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * strings.length + 1))).fill(-1);
  const mask = slots.length - 1;
  strings.forEach((text, index) => {
    let slot = firstSlot(text, mask);
    while (slots[slot] >= 0) slot = (slot + 1) & mask;
    slots[slot] = index;
  });
  return slots;
}

/** Reads what `packStrings` wrote, in place. */
export class StringList {
  readonly length: number;
  protected readonly starts: Uint32Array;
  protected readonly bytes: Buffer;

  constructor(packed: Uint32Array) {
    this.length = packed[0];
    this.starts = packed.subarray(1, this.length + 2);
    const text = packed.subarray(this.length + 2);
    this.bytes = Buffer.from(text.buffer, text.byteOffset, text.byteLength);
  }

  at(index: number): string {
    return this.bytes.toString('latin1', this.starts[index], this.starts[index + 1]);
  }
}

/** A list of strings that can also be searched, through the table that `hashStrings` made. */
export class StringIndex extends StringList {
  constructor(
    packed: Uint32Array,
    private readonly slots: Int32Array,
  ) {
    super(packed);
  }

  /** The position of a string, or -1. */
  indexOf(text: string): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = firstSlot(text, mask);
    while (slots[slot] >= 0 && !this.holds(slots[slot], text)) slot = (slot + 1) & mask;
    return slots[slot];
  }

  private holds(index: number, text: string): boolean {
    const start = this.starts[index];
    if (this.starts[index + 1] - start !== text.length) return false;
    for (let at = 0; at < text.length; at++) if (this.bytes[start + at] !== text.charCodeAt(at)) return false;
    return true;
  }
}
