/** The engine's work on one shard, from bytes to bytes, which is the same in a thread of the build and on another machine. */
import { hash } from 'node:crypto';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { inferGroup } from '../engine/infer.js';
import { encodeFindings, linesOfFindings, toLine } from './findings.js';
import { foldRows } from './fold.js';
import { groupsOf, inflateRows } from './shards.js';
import { Sightings } from './sightings.js';

const DIGEST_LENGTH = 16;

export interface Weighing {
  rows: Uint8Array;
  /** The findings of an earlier shard. A group whose rows have not changed is not weighed again. */
  earlier?: Uint8Array;
  /** The names of the miners whose facts are wanted. */
  only: string[];
}

export async function weighShard({ rows, earlier, only }: Weighing): Promise<{ findings: Uint8Array }> {
  const known = new Map((earlier ? linesOfFindings(earlier) : []).map((line) => [line.digest, line]));
  const sightings = new Sightings();
  const lines = Array.from(groupsOf(inflateRows(rows)), (group) => {
    const digest = hash('sha1', group, 'base64').slice(0, DIGEST_LENGTH);
    const line = known.get(digest);
    if (line) return line;
    const tallies = foldRows(group, sightings);
    return toLine(digest, tallies.length, inferGroup(tallies, loadLexicon(), { only, cite: sightings.cite }));
  });
  return { findings: encodeFindings(lines) };
}
