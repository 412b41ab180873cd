/** The rates of reading a KB once warm, with names drawn at random from all of it. */
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import autocannon from 'autocannon';
import { FORMATS, open } from '../src/index.js';
import { type Engine, startServer } from './serving/client.js';
import { drawNames, FRAMES } from './serving/questions.js';
import { cpuSecondsSince } from './speed.js';

const CONNECTIONS = 16;
const WARM_UP_REQUESTS = 20_000;
const LOOK_UPS = 100_000;

const { values } = parseArgs({
  options: {
    kb: { type: 'string' },
    requests: { type: 'string', default: '40000' },
    only: { type: 'string', default: 'names,facts,library,export' },
    'no-peer': { type: 'boolean' },
  },
});
const parts = values.only.split(',');

async function measureServer(engine: Engine, query: string, names: readonly string[]): Promise<number> {
  const server = await startServer(engine, values.kb);
  let sent = 0;
  const body = (): string => JSON.stringify({ query, variables: { name: names[sent++ % names.length] } });
  const load = (amount: number): Promise<autocannon.Result> =>
    autocannon({
      url: `${server.origin}/graphql`,
      amount,
      connections: CONNECTIONS,
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      requests: [{ setupRequest: (request) => ({ ...request, body: body() }) }],
      verifyBody: (reply) => String(reply).startsWith('{"data":{"activity":{'),
    });
  await load(WARM_UP_REQUESTS);
  const before = await server.usage();
  const { requests, latency, errors, non2xx, mismatches } = await load(Number(values.requests));
  const after = await server.usage();
  await server.stop();
  const rate = Math.round(requests.total / (after.cpu - before.cpu));
  const failed = errors + non2xx + mismatches;
  console.log(
    `${engine}: ${rate} frames per CPU-second, p99 ${latency.p99} ms, peak ${Math.round(after.megabytes)} MB, ${failed} failed`,
  );
  return rate;
}

async function measureRate(label: string, count: number, work: () => Promise<void>): Promise<void> {
  const before = process.cpuUsage();
  await work();
  console.log(`${label}: ${Math.round(count / cpuSecondsSince(before))} per CPU-second`);
}

const { activities, concepts } = await drawNames(values.kb);
for (const [label, query] of Object.entries(FRAMES).filter(([name]) => parts.includes(name))) {
  console.log(`frames with ${label}`);
  const ours = await measureServer('tacit', query, activities);
  if (!values['no-peer'])
    console.log(`ratio: ${(ours / (await measureServer('apollo', query, activities))).toFixed(1)}`);
}

const kb = await open(values.kb);
for (const [method, names] of parts.includes('library')
  ? ([
      ['activity', activities],
      ['concept', concepts],
    ] as const)
  : []) {
  await measureRate(`library ${method} look-ups`, LOOK_UPS, async () => {
    for (let count = 0; count < LOOK_UPS; count++) await kb[method](names[count % names.length]);
  });
}
const { facts } = await kb.statistics();
for (const format of FORMATS.filter((name) => parts.includes('export') || parts.includes(name))) {
  await measureRate(`facts as ${format}`, facts, async () => {
    await once(kb.export(format).resume(), 'end');
  });
}
await kb.close();
