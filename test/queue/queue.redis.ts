import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { Redis } from 'ioredis';
import { exported, MINER, mine, newKb } from '../build/support.js';
import { TACIT } from '../support/cli.js';
import { folderWith } from '../support/folders.js';

const PASSWORD = 'correct-horse';

const started = [];

function start(program, args) {
  const child = spawn(program, args, { cwd: folderWith(), env: { ...process.env, TACIT_DEBUG: '1' } });
  const run = { child, output: '', ended: once(child, 'close').then(([status]) => status) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      run.output += text;
      child.emit('output');
    });
  }
  run.says = async (text) => {
    const early = run.ended.then(() => Promise.reject(new Error(`Ended without "${text}": ${run.output}`)));
    early.catch(() => {});
    while (!run.output.includes(text)) await Promise.race([once(child, 'output'), early]);
  };
  return run;
}

function tacit(...args) {
  started.push(start(process.execPath, [TACIT, ...args]));
  return started.at(-1);
}

let server: ReturnType<typeof start>;
let url: string;

beforeAll(async () => {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  server = start('redis-server', [
    '--bind',
    '127.0.0.1',
    '--port',
    String(port),
    '--requirepass',
    PASSWORD,
    '--save',
    '',
  ]);
  await server.says('Ready to accept connections');
  url = `redis://:${PASSWORD}@127.0.0.1:${port}`;
});

afterEach(async () => {
  for (const run of started.splice(0)) {
    run.child.kill('SIGKILL');
    await run.ended;
    expect(run.output).not.toContain(PASSWORD);
  }
});

afterAll(() => server.child.kill());

const things = ['kitchen table', 'garden gate', 'barn door', 'church bell', 'village pond'];
const input = folderWith(
  Object.fromEntries(things.map((thing) => [`${thing}.txt`, `The ${thing} is old, and we like it. `.repeat(300)])),
);
const workerArgs = (...args) => ['worker', '--queue', url, '--workers', '1', ...args];
const worker = (...args) => tacit(...workerArgs(...args));
/** A signal from here might come after the batch was done. */
const DIE_AT_WORK = `data:text/javascript,console.error = (line) => /Analysing batch 0/.test(line) && process.kill(process.pid, 9)`;
const build = (kb, queue = url) => tacit('build', input, '--kb', kb, '--miners', MINER, '--queue', queue);

test('two workers that join late, one of them killed in the middle of a batch, give the bytes of threads', async () => {
  const [byQueue, byThreads] = [newKb(), newKb()];
  const building = build(byQueue);
  await building.says('Waiting for workers');
  const doomed = start(process.execPath, ['--import', DIE_AT_WORK, TACIT, ...workerArgs('--miners', MINER)]);
  started.push(doomed);
  await doomed.ended;
  expect(doomed.child.signalCode).toBe('SIGKILL');
  const survivor = worker('--miners', MINER);
  expect(await building.ended).toBe(0);
  await survivor.says('Analysing batch 0');
  await mine([input], byThreads);
  expect(await exported(byQueue)).toBe(await exported(byThreads));

  const redis = new Redis(url);
  expect(await redis.keys('tacit:parcels:*').finally(() => redis.disconnect())).toEqual([]);
  survivor.child.kill('SIGTERM');
  expect(await survivor.ended).toBe(0);
});

test("workers weigh the engine's shards too, and give the bytes of threads", async () => {
  const prose = folderWith({ 'a.txt': 'Lemons are sour. A kettle has a lid. Mugs are kept in the kitchen.' });
  const [byQueue, byThreads] = [newKb(), newKb()];
  const working = worker();
  expect(await tacit('build', prose, '--kb', byQueue, '--queue', url).ended).toBe(0);
  expect(working.output).toContain('Weighing shard');
  await mine([prose], byThreads, { miners: undefined });
  expect(await exported(byQueue)).toContain(':atLocation:kitchen.n.01');
  expect(await exported(byQueue)).toBe(await exported(byThreads));
});

test('a worker that would give other results is refused, and a build that was killed resumes', async () => {
  const kb = newKb();
  const building = build(kb);
  await building.says('Waiting for workers');
  const stranger = worker('--miners', 'parts');
  expect(await stranger.ended).toBe(1);
  expect(stranger.output).toContain('has other models, code or miners');
  expect(stranger.output).not.toContain('Analysing');
  building.child.kill('SIGKILL');
  await building.ended;
  worker('--miners', MINER);
  expect(await build(kb).ended).toBe(0);
});

async function withRedis(use) {
  const redis = new Redis(url);
  await use(redis).finally(() => redis.disconnect());
}

test('a build whose waiting batches Redis has lost stops, and does not wait for ever', async () => {
  await withRedis(async (redis) => {
    await redis.flushall();
    const building = build(newKb());
    await building.says('Waiting for workers');
    while ((await redis.keys('tacit:*:wait')).length === 0) await setTimeout(20);
    await redis.flushall();
    expect(await building.ended).toBe(1);
    expect(building.output).toContain('has lost the batches');
  });
});

test('a build whose batches Redis loses as they are handed over names the same cause', async () => {
  await withRedis(async (redis) => {
    const building = build(newKb());
    while (building.child.exitCode === null) await redis.flushall();
    expect(await building.ended).toBe(1);
    expect(building.output).toContain('has lost the batches');
  });
});

test.each([
  ['a wrong password', () => url.replace(PASSWORD, `${PASSWORD}!`), 1, 'WRONGPASS'],
  ['a database that does not exist', () => `${url}/99`, 1, 'DB index is out of range'],
  ['a URL of another kind', () => url.replace('redis:', 'http:'), 2, 'must be a URL such as'],
  ['a slash in the password', () => url.replace(`:${PASSWORD}`, `me:1/${PASSWORD}`), 2, 'Percent-encode'],
])('%s is refused before anything is written', async (_, queue, status, message) => {
  const kb = newKb();
  const building = build(kb, queue());
  expect(await building.ended).toBe(status);
  expect(building.output).toContain(message);
  expect(existsSync(kb)).toBe(false);
});

test('a worker on another database is not counted', async () => {
  await tacit('worker', '--queue', `${url}/1`, '--workers', '1', '--miners', MINER).says('Taking batches');
  const building = build(newKb());
  await building.says('Waiting for workers');
  expect(building.child.exitCode).toBeNull();
});

/** Makes each second that the watch counts pass in a twentieth of one. */
const HURRY = `data:text/javascript,const every = setInterval; globalThis.setInterval = (run, time) => every(run, (time === 1000 && 50) || time)`;

test('a frozen Redis is given up by a build, by a worker and by a newcomer', async () => {
  const hurried = (...args) => {
    started.push(start(process.execPath, ['--import', HURRY, TACIT, ...args]));
    return started.at(-1);
  };
  const building = hurried('build', input, '--kb', newKb(), '--miners', MINER, '--queue', `${url}/2`);
  const working = hurried('worker', '--queue', `${url}/3`, '--workers', '1', '--miners', MINER);
  await Promise.all([building.says('Waiting for workers'), working.says('Taking batches')]);
  server.child.kill('SIGSTOP');
  try {
    for (const run of [building, working, hurried(...workerArgs('--miners', MINER))]) {
      expect(await run.ended).toBe(1);
      expect(run.output).toContain('has not answered');
    }
  } finally {
    server.child.kill('SIGCONT');
  }
});
