// How soon, and with how much memory, input past the limits is refused. Linux only, since it reads /proc.
// Usage: node dist/bench/reading-limits.js
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { MEGABYTE } from '../ingest/readers/limits.js';
import { readDocuments } from '../ingest/readers/read.js';
import { docx, epub, pdf, repeated, zip } from './reading-files.js';

const SAMPLE_MS = 10;
const TICKS_PER_SECOND = 100;

const megabyteOf = (piece: string): string => piece.repeat(MEGABYTE / piece.length);

/** Gzip members may follow one another, so 10 GB take a moment to write. */
const gzipBomb = (opening: string, piece: string): Buffer =>
  Buffer.concat([gzipSync(opening), ...Array(10_000).fill(gzipSync(megabyteOf(piece)))]);

const spaces = repeated(megabyteOf(' '), 4000);

const FILES: Record<string, () => string | Buffer> = {
  'long.txt': () => megabyteOf('Tea is hot. ').repeat(200),
  'long-line.jsonl': () => `{"text": "${megabyteOf('a').repeat(200)}"}`,
  'open-quote.csv': () => `id,text\n1,"${megabyteOf('Tea.\n').repeat(200)}`,
  'long.json': () => `[${megabyteOf('"Tea.",').repeat(200)}`,
  '10-GB.txt.gz': () => gzipBomb('', 'a'),
  '10-GB-of-blank-lines.jsonl.gz': () => gzipBomb('{"text": "Tea."}', '\n'),
  '10-GB-of-empty-rows.csv.gz': () => gzipBomb('id,text\n', ',\n'),
  '10-GB.pdf.gz': () => gzipBomb('%PDF-1.4', ' '),
  '4-GB.docx': () => docx(spaces),
  '4-GB-with-a-false-size.docx': () => docx({ ...spaces, size: 1000 }),
  '4-GB.epub': () => epub('Tea', [spaces]),
  '60000-entries.epub': () => zip(Object.fromEntries(Array.from({ length: 60_000 }, (_, n) => [n, '']))),
  '4-GB.pdf': () => pdf([spaces]),
  'deep.html': () => '<div>'.repeat(100_000),
  '4-million-elements.html': () => '<br>'.repeat(4_000_000),
  '3-million-marks.md': () => '*a* '.repeat(3_000_000),
};

/** The CPU seconds and peak megabytes of a process. */
function usageOf(pid: string): [number, number] {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15).map(Number);
  const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0;
  return [(user + system) / TICKS_PER_SECOND, (Number(peak) * 1024) / MEGABYTE];
}

/** Reads one file, and prints what this process and its converter took together. */
async function measure(path: string): Promise<void> {
  let converter = [0, 0];
  const sample = (): void => {
    const child = readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8').trim();
    if (child) converter = usageOf(child).map((value, index) => Math.max(value, converter[index]));
  };
  const sampler = setInterval(sample, SAMPLE_MS);
  let outcome = 'READ';
  try {
    for await (const _ of readDocuments([path], { warn: () => {} }));
  } catch (error) {
    outcome = (error as Error).message.replaceAll(path, '');
  }
  clearInterval(sampler);
  sample();
  const [seconds, megabytes] = usageOf('self').map((value, index) => value + converter[index]);
  console.log(
    `${seconds.toFixed(1).padStart(5)} s ${megabytes.toFixed(0).padStart(5)} MB  ${outcome.replace(/^[ ,]+/, '')}`,
  );
}

if (process.argv[2]) await measure(process.argv[2]);
else {
  const folder = mkdtempSync(join(tmpdir(), 'tacit-limits-'));
  for (const [name, make] of Object.entries(FILES)) {
    const path = join(folder, name);
    writeFileSync(path, make());
    process.stdout.write(name.padEnd(32) + execFileSync(process.execPath, [process.argv[1], path]));
    rmSync(path);
  }
  rmSync(folder, { recursive: true });
}
