/**
 * A miner's rows, sorted and cut into files that are named by their content. No group spans two of them. Rows are
 * handled as strings of one character a byte, which sort as DuckDB sorts them.
 */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { digest } from '../../src/store/digest.js';
import { writeAtomically } from '../../src/store/files.js';
import { groupAt } from './rows.js';

/** An addition writes again each shard that it touches, and a build makes a task of each. */
const SHARD_BYTES = 400_000;

export interface Shard {
  name: string;
  /** Its first group. */
  first: string;
  /** The shard of an earlier count that most of its groups come from. */
  from?: string;
}

export const inflateRows = (bytes: Uint8Array): string => gunzipSync(bytes, { chunkSize: 1 << 19 }).toString('latin1');

export const readRows = (path: string): string => inflateRows(readFileSync(path));

export const linesOf = (rows: string): string[] => rows.split('\n').slice(0, -1);

/** Where the group of the row at `start` ends. */
export function endOfGroup(rows: string, start: number): number {
  const group = groupAt(rows, start);
  let end = start;
  while (end < rows.length && rows.startsWith(group, end)) end = rows.indexOf('\n', end) + 1 || rows.length;
  return end;
}

/** The rows of each group. */
export function* groupsOf(rows: string): Generator<string> {
  for (let start = 0, end = 0; start < rows.length; start = end) {
    end = endOfGroup(rows, start);
    yield rows.slice(start, end);
  }
}

/** Takes sorted rows, in pieces that may end anywhere. */
export class ShardWriter {
  private readonly shards: Shard[] = [];
  private pending = '';
  /** A group that is longer than a shard is searched for its end less and less often. */
  private enough = 2 * SHARD_BYTES;

  constructor(
    private readonly folder: string,
    private readonly from?: string,
  ) {}

  add(rows: string): void {
    this.pending += rows;
    while (this.pending.length >= this.enough) {
      const whole = this.pending.slice(0, this.pending.lastIndexOf('\n') + 1);
      const cut = endOfGroup(whole, whole.lastIndexOf('\n', Math.min(SHARD_BYTES, whole.length - 2)) + 1);
      if (cut === whole.length) this.enough = 2 * this.pending.length;
      else this.write(cut);
    }
  }

  finish(): Shard[] {
    if (this.pending !== '') this.write(this.pending.length);
    return this.shards;
  }

  private write(length: number): void {
    const bytes = Buffer.from(this.pending.slice(0, length), 'latin1');
    const name = digest([bytes]);
    if (!existsSync(join(this.folder, name))) writeAtomically(join(this.folder, name), gzipSync(bytes, { level: 1 }));
    // A mere slice would keep all the rows in memory.
    this.shards.push({ name, first: bytes.toString('latin1', 0, groupAt(this.pending, 0).length), from: this.from });
    this.pending = this.pending.slice(length);
    this.enough = 2 * SHARD_BYTES;
  }
}
