/** Counts a miner's observations: all of them, or, after a small change, only the statements that it touches. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { DRAFT, listFolder, makeFolderOnce, remove } from '../../src/store/files.js';
import type { Tally } from '../mining/miner.js';
import { foldRows } from './fold.js';
import { toKey } from './rows.js';
import { sortRows } from './sort.js';
import { readTallyIndex, TALLY_INDEX, type TallyIndex, TallyReader, TallyWriter } from './tally-files.js';

/** The statements of changed batches are held in memory, and past a point it is quicker to count everything. */
const MAX_CHANGED = { batches: 16, share: 0.25 };

export interface Counting {
  /** Where the tallies go. The miner's earlier counts are beside it. */
  folder: string;
  /** The digest of the code and models that observe and count. */
  version: string;
  batches: readonly { id: string; source: string }[];
  /** The file of a batch's observations. */
  observations(batch: { id: string }): string;
  threads: number;
}

/** The whole counts in a miner's folder of tallies. */
export function listCounts(parent: string): { folder: string; index: TallyIndex }[] {
  return listFolder(parent)
    .filter((name) => !DRAFT.test(name) && existsSync(join(parent, name, TALLY_INDEX)))
    .map((name) => ({ folder: join(parent, name), index: readTallyIndex(join(parent, name)) }));
}

/** The earlier count that differs by the fewest batches, with the observations of those that came or went. */
function findEarlier({
  folder,
  version,
  batches,
  observations,
}: Counting): { folder: string; changed: string[] } | undefined {
  const now = new Set(batches.map(({ id }) => id));
  const most = Math.min(MAX_CHANGED.batches, MAX_CHANGED.share * batches.length);
  return listCounts(dirname(folder))
    .filter(({ index }) => index.version === version && index.files.length > 0)
    .map((earlier) => {
      const before = new Set(earlier.index.batches);
      const changed = [...now, ...before].filter((id) => now.has(id) !== before.has(id));
      return { folder: earlier.folder, changed: changed.map((id) => observations({ id })) };
    })
    .filter(({ changed }) => changed.length > 0 && changed.length <= most && changed.every(existsSync))
    .sort((a, b) => a.changed.length - b.changed.length)[0];
}

async function count(job: Counting, draft: string, visit: (tally: Tally) => void, touchedBy?: string[]): Promise<void> {
  if (job.batches.length === 0) return;
  const sorted = join(draft, 'sorted.tsv');
  await sortRows(job.batches.map(job.observations), sorted, job.threads, touchedBy);
  await foldRows(
    sorted,
    job.batches.map(({ source }) => source),
    visit,
  );
  remove(sorted);
}

/** As bytes of UTF-8, which is how DuckDB orders them. */
function sortedKeys(files: readonly string[]): Buffer[] {
  const keys = files.flatMap(
    (file) =>
      gunzipSync(readFileSync(file))
        .toString()
        .match(/(?<=^|\n)[^\t\n]+/g) ?? [],
  );
  return Array.from(new Set(keys), (key) => Buffer.from(key)).sort(Buffer.compare);
}

/** Copies earlier tallies, with those of the `touched` keys replaced by the `recounted` ones, or left out if there is none. */
function patch(
  earlier: TallyReader,
  touched: readonly Buffer[],
  recounted: Map<string, Tally>,
  writer: TallyWriter,
): void {
  let next = 0;
  const touchesBefore = (key?: Buffer): boolean => next < touched.length && (!key || touched[next].compare(key) < 0);
  const addBefore = (key?: Buffer): void => {
    while (touchesBefore(key)) {
      const tally = recounted.get(touched[next++].toString());
      if (tally) writer.add(tally);
    }
  };
  const { files } = earlier.index;
  for (const [number, file] of files.entries()) {
    const end = files[number + 1] && Buffer.from(files[number + 1].first);
    if (!touchesBefore(end)) {
      writer.adopt(earlier.folder, file);
      continue;
    }
    earlier.read(file, (tally) => {
      const key = Buffer.from(toKey(tally));
      addBefore(key);
      if (!touched[next]?.equals(key)) writer.add(tally);
    });
    addBefore(end);
  }
}

/** Either way of counting gives the same tallies. */
export function writeTallies(job: Counting): Promise<void> {
  return makeFolderOnce(job.folder, async (draft) => {
    const writer = new TallyWriter(draft, job.batches);
    const earlier = findEarlier(job);
    if (earlier) {
      const touched = sortedKeys(earlier.changed);
      const recounted = new Map<string, Tally>();
      if (touched.length > 0) await count(job, draft, (tally) => recounted.set(toKey(tally), tally), earlier.changed);
      patch(new TallyReader(earlier.folder, job.batches), touched, recounted, writer);
    } else await count(job, draft, (tally) => writer.add(tally));
    writer.finish(job.version);
  });
}
