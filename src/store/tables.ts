/** LevelDB does not check the blocks that it reads, so one wrong bit could become a wrong fact. */
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import type { Level } from 'level';
import { TacitError } from '../core/errors.js';
import { CHECKSUMS, checksumOf, readChecksums } from './checksums.js';
import { digestOfFile } from './digest.js';

interface Table {
  name: string;
  checksum: string;
  file: number;
  /** Bounds on its keys. */
  low: string;
  high: string;
}

const ABOVE_ALL = '\uffff';
/** A line of LevelDB's list of tables: number, size, first key and last key, with other bytes than ASCII escaped. */
const LISTED = /^ (\d+):\d+\['(.*?)' @ \d+ : \d \.\. '(.*)' @ \d+ : \d\]$/gm;

const changed = (name: string): string => `${name} has changed since it was written`;

function unescapeKey(key: string): string {
  const bytes = key.replace(/\\x([\da-f]{2})/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  return Buffer.from(bytes, 'latin1').toString();
}

/** Checks each table of a clone before its first use, so a look-up does not pay for the whole KB. */
export class TableGuard {
  private unchecked: Table[] = [];

  /** Call it before the clone is opened, which rewrites its other files. */
  constructor(clone: string) {
    const checksums = readChecksums(clone);
    if (!checksums) throw new Error(`${CHECKSUMS} is missing or damaged`);
    try {
      for (const [name, checksum] of Object.entries(checksums)) {
        const path = join(clone, name);
        if (name.endsWith('.ldb'))
          this.unchecked.push({ name, checksum, file: openSync(path, 'r'), low: '', high: ABOVE_ALL });
        else if (checksumOf(path) !== checksum) throw new Error(changed(name));
      }
    } catch (error) {
      this.close();
      throw error;
    }
  }

  get isDone(): boolean {
    return this.unchecked.length === 0;
  }

  /** Learns which keys each table has, and reads one. LevelDB then keeps it open, even if the clone is cleaned away. */
  survey(db: Level): void {
    const list = (db as Level & { getProperty(name: string): string }).getProperty('leveldb.sstables');
    for (const [, number, first, last] of list.matchAll(LISTED)) {
      db.getSync(unescapeKey(first));
      const table = this.unchecked.find(({ name }) => Number.parseInt(name, 10) === Number(number));
      if (table) Object.assign(table, { low: first.split('\\')[0], high: last.split('\\')[0] + ABOVE_ALL });
    }
  }

  /** Throws if a table that may hold the key is damaged. With no key, it checks one more table. */
  check(key?: string): void {
    const due =
      key === undefined
        ? this.unchecked.slice(0, 1)
        : this.unchecked.filter(({ low, high }) => low <= key && key <= high);
    for (const table of due) {
      if (digestOfFile(table.file) !== table.checksum)
        throw new TacitError('BAD_KB', `The KB is damaged: ${changed(table.name)}. For the remedy, run: tacit verify`);
      closeSync(table.file);
      this.unchecked = this.unchecked.filter((other) => other !== table);
    }
  }

  close(): void {
    for (const { file } of this.unchecked.splice(0)) closeSync(file);
  }
}
