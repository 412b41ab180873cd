// Times topic graphs over five million words, indexed but not mined: node dist/bench/topic-speed.js DATA [KB]
import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { storeSource } from '../ingest/build/batches.js';
import type { Document } from '../src/core/document.js';
import { packagePath } from '../src/core/paths.js';
import { remove } from '../src/store/files.js';
import { emptyManifest, isKbFolder, readManifest, writeManifest } from '../src/store/manifest.js';
import { indexBatch, searchedBatches } from '../src/store/text-batches.js';
import { topics } from '../src/topics/library.js';
import { dataPath, readJsonLines } from '../train/data.js';
import { cpuSecondsSince } from './speed.js';

const WORDS = 5_000_000;
const CORPORA = ['simple-wikipedia.jsonl.gz', 'wikipedia-things.jsonl.gz'];
const QUERIES = [
  ...'water bank spring volcano guitar music king mouse bread virus football planet train lemon people'.split(' '),
  ...['world war', 'solar system', 'ice cream', 'roman empire', 'united states'],
];

function* documents(): Generator<Document> {
  let words = 0;
  for (const source of CORPORA) {
    for (const { id, text, title } of readJsonLines<Document>(dataPath('corpus', 'open', source))) {
      if (words >= WORDS) return;
      words += text.split(/\s+/).length;
      yield { id, text, title, source, kind: 'prose', lang: 'en' };
    }
  }
}

async function timed(work: () => unknown): Promise<{ wall: number; cpu: number }> {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  await work();
  return { wall: Math.round(performance.now() - start), cpu: Math.round(1000 * cpuSecondsSince(usage)) };
}

const kb = process.argv[3] ?? mkdtempSync(join(tmpdir(), 'tacit-topics-'));
const report: Record<string, { wall: number; cpu?: number }> = {};
if (!isKbFolder(kb)) {
  const input = await storeSource(kb, { path: 'corpus', name: 'corpus', licence: 'open', version: null, documents });
  writeManifest(kb, { ...emptyManifest(), inputs: [input] });
  report[`indexing ${input.words} words`] = await timed(() => {
    for (const batch of searchedBatches(readManifest(kb))) indexBatch(kb, batch);
  });
}
report['first query, with loading'] = await timed(() => topics('river', { kb }));
const times = [];
for (const query of QUERIES) times.push(await timed(() => topics(query, { kb })));
times.sort((a, b) => a.cpu - b.cpu);
report[`median of ${QUERIES.length} new queries`] = times[times.length >> 1];
report.slowest = times[times.length - 1];
const command = [packagePath('cli', 'tacit.js'), 'topics', 'river', '--kb', kb, '--json'];
report['the command, from start to exit'] = { wall: (await timed(() => spawnSync(process.execPath, command))).wall };
console.table(report);
if (process.argv[3] === undefined) remove(kb);
