import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

const ARRAY_TYPES = { Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array };
type ArrayType = keyof typeof ARRAY_TYPES;
type Table = Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array;
export type TableSet<Tables> = { [Name in keyof Tables]: Table };
type Header = [name: string, type: ArrayType, length: number][];

const ALIGNMENT = 4;
const padded = (bytes: number): number => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

/** Lays named typed arrays end to end behind a short header, so that reading them back parses nothing. */
export function packTables<Tables extends TableSet<Tables>>(tables: Tables): Buffer {
  const named = Object.entries<Table>(tables);
  const header = Buffer.from(
    JSON.stringify(named.map(([name, table]) => [name, table[Symbol.toStringTag], table.length])),
  );
  const parts = [Uint32Array.of(header.length), header, ...named.map(([, table]) => table)];
  return Buffer.concat(
    parts.flatMap((part) => [
      new Uint8Array(part.buffer, part.byteOffset, part.byteLength),
      new Uint8Array(padded(part.byteLength) - part.byteLength),
    ]),
  );
}

/** Views onto what `packTables` wrote. Nothing is copied. */
export function unpackTables<Tables extends TableSet<Tables>>(buffer: ArrayBufferLike): Tables {
  const [headerLength] = new Uint32Array(buffer, 0, 1);
  const header: Header = JSON.parse(Buffer.from(buffer, ALIGNMENT, headerLength).toString());
  const tables: Record<string, Table> = {};
  let offset = ALIGNMENT + padded(headerLength);
  for (const [name, type, length] of header) {
    tables[name] = new ARRAY_TYPES[type](buffer as ArrayBuffer, offset, length);
    offset += padded(tables[name].byteLength);
  }
  return tables as Tables;
}

/** A file's bytes, in memory that worker threads can share. */
export function readShared(path: string): SharedArrayBuffer {
  const file = openSync(path, 'r');
  try {
    const buffer = new SharedArrayBuffer(fstatSync(file).size);
    readSync(file, new Uint8Array(buffer));
    return buffer;
  } finally {
    closeSync(file);
  }
}

/** Where each list begins once the lists are laid end to end, and where the last one ends. */
export function startsOf(lists: readonly { length: number }[]): Uint32Array {
  const starts = new Uint32Array(lists.length + 1);
  for (let index = 0; index < lists.length; index++) starts[index + 1] = starts[index] + lists[index].length;
  return starts;
}

/** List number `index` of lists laid end to end. */
export function listAt(values: Table, starts: Uint32Array, index: number): number[] {
  const list: number[] = [];
  for (let at = starts[index]; at < starts[index + 1]; at++) list.push(values[at]);
  return list;
}
