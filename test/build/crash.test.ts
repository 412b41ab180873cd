/** `npm run test:crash` sets KILLS to 50. */
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { verify } from '../../dist/ingest/index.js';
import { packagePath } from '../../src/core/paths.js';
import { seededRandom } from '../../src/learn/random.js';
import { TACIT } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { exported, MINER, mine, newKb } from './support.js';

const KILLS = Number(process.env.KILLS ?? 4);
const KILL_AT = packagePath('test', 'build', 'kill-at.js');

const old = folderWith(
  Object.fromEntries(
    ['kitchen table', 'garden gate', 'barn door', 'church bell'].map((thing) => [`${thing}.txt`, `The ${thing} fell.`]),
  ),
);
const input = folderWith({ 'new.txt': 'The kitchen table hit the village pond.' });
const command = (kb) => [TACIT, 'build', input, '--kb', kb, '--miners', MINER, '--workers', '1'];

function buildUntil(kb, step, signal = 'SIGKILL') {
  // In a shared temporary folder, clearing up after other tests' killed processes would add to the steps.
  const env = { ...process.env, TMPDIR: folderWith(), KILL_AT: String(step), KILL_SIGNAL: signal };
  return spawnSync(process.execPath, ['--import', KILL_AT, ...command(kb)], { env, encoding: 'utf8' });
}

const leftovers = (kb) =>
  readdirSync(kb, { recursive: true })
    .filter((name) => !name.startsWith('lock'))
    .sort();

/** A first build, and one that adds to a KB. */
const [first, later] = [{}, { from: newKb() }];

function start({ from }) {
  const kb = newKb();
  if (from) cpSync(from, kb, { recursive: true });
  return kb;
}

beforeAll(async () => {
  await mine([old], later.from, { cache: undefined });
  later.before = await exported(later.from);
  for (const trial of [first, later]) {
    const kb = start(trial);
    trial.steps = Number(buildUntil(kb, 0).stdout);
    trial.after = await exported(kb);
    trial.files = leftovers(kb);
  }
});

async function expectNothingLost(kb, trial) {
  const published = existsSync(join(kb, 'generations')) && (await exported(kb).catch(() => undefined));
  expect([trial.before, trial.after]).toContain(published || undefined);
  if (published) expect((await verify(kb)).damage).toEqual([]);
  await mine([input], kb, { cache: undefined });
  expect(await exported(kb)).toBe(trial.after);
  expect(leftovers(kb)).toEqual(trial.files);
  expect((await verify(kb)).damage).toEqual([]);
}

// One point in each equal stretch of a build, so that no stage is missed.
const random = seededRandom(1);
const points = Array.from({ length: KILLS }, (_, number) => [
  number % 2 === 0 ? 'first' : 'later',
  ((number + random()) / KILLS).toFixed(3),
]);

test.each(points)('a %s build that is killed %s of the way through loses nothing, and resumes', async (kind, share) => {
  const trial = kind === 'first' ? first : later;
  const kb = start(trial);
  expect(buildUntil(kb, Math.max(1, Math.ceil(share * trial.steps))).signal).toBe('SIGKILL');
  await expectNothingLost(kb, trial);
});

test('an interrupted build loses nothing, and resumes', async () => {
  const kb = start(later);
  expect(buildUntil(kb, later.steps >> 1, 'SIGINT').signal).toBe('SIGINT');
  await expectNothingLost(kb, later);
});

test('a build with no room to write says so, loses nothing, and resumes', async () => {
  const kb = start(later);
  const run = spawnSync('sh', ['-c', 'ulimit -f 1 && exec "$@"', 'sh', process.execPath, ...command(kb)], {
    encoding: 'utf8',
  });
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('There is no room on the disk') });
  await expectNothingLost(kb, later);
});
