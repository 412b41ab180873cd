/** The speed of every way of reading a KB, with names drawn at random from all of it. */
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import autocannon from 'autocannon';
import { isActivityId } from '../src/core/activity.js';
import { packagePath } from '../src/core/paths.js';
import { FORMATS, open } from '../src/index.js';
import { seededRandom, shuffle } from '../src/learn/random.js';
import { activityById } from '../src/query/activities/activity.js';
import { openKb } from '../src/query/kb.js';

const CONNECTIONS = 16;
const WARM_UP_REQUESTS = 20_000;
const LOOK_UPS = 100_000;
const SHOWS = 5;
const SLOTS = 'participants agents instruments locations times previous next steps parents children similar'.split(' ');
/** Every slot of a frame, with two choices of what to ask of each entry. */
const FRAMES = {
  names: frameQuery('name score'),
  facts: frameQuery('name score fact { id relation score support origin subject { id name } object { id name } }'),
};

function frameQuery(entry: string): string {
  const slots = SLOTS.map((slot) => `${slot} { ${entry} }`).join(' ');
  return `query ($name: String!) { activity(name: $name) { id name synonyms visuals { image } ${slots} } }`;
}

const { values } = parseArgs({
  options: {
    kb: { type: 'string' },
    requests: { type: 'string', default: '40000' },
    only: { type: 'string', default: 'names,facts,library,export,show' },
    'no-peer': { type: 'boolean' },
  },
});
const parts = values.only.split(',');
const kbArguments = values.kb ? [values.kb] : [];

async function drawNames(): Promise<{ activities: string[]; concepts: string[] }> {
  const kb = await openKb(values.kb);
  const { store, lexicon } = kb;
  const activities = store.tableKeys('activities').map((id) => activityById(kb, id)?.name ?? id);
  const senses = store.subjects().filter((id) => !isActivityId(id));
  const concepts = senses.map((id) => lexicon.lemmas(lexicon.byId(id))[0]);
  await store.close();
  return { activities: shuffle(activities, seededRandom(1)), concepts: shuffle(concepts, seededRandom(1)) };
}

async function measureServer(engine: string, query: string, names: readonly string[]): Promise<number> {
  const child = fork(new URL('./serving/server.js', import.meta.url), [engine, ...kbArguments]);
  const [url] = await once(child, 'message');
  const usage = async (): Promise<{ seconds: number; megabytes: number }> => {
    child.send('usage');
    const [{ userCPUTime, systemCPUTime, maxRSS }] = await once(child, 'message');
    return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: Math.round(maxRSS / 1024) };
  };
  let sent = 0;
  const body = (): string => JSON.stringify({ query, variables: { name: names[sent++ % names.length] } });
  const load = (amount: number): Promise<autocannon.Result> =>
    autocannon({
      url,
      amount,
      connections: CONNECTIONS,
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      requests: [{ setupRequest: (request) => ({ ...request, body: body() }) }],
      verifyBody: (reply) => String(reply).startsWith('{"data":{"activity":{'),
    });
  await load(WARM_UP_REQUESTS);
  const before = await usage();
  const { requests, latency, errors, non2xx, mismatches } = await load(Number(values.requests));
  const after = await usage();
  child.disconnect();
  const rate = Math.round(requests.total / (after.seconds - before.seconds));
  const failed = errors + non2xx + mismatches;
  console.log(
    `${engine}: ${rate} frames per CPU-second, p99 ${latency.p99} ms, peak ${after.megabytes} MB, ${failed} failed`,
  );
  return rate;
}

async function measureRate(label: string, count: number, work: () => Promise<void>): Promise<void> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  console.log(`${label}: ${Math.round((count * 1e6) / (user + system))} per CPU-second`);
}

function measureShow(names: readonly string[]): void {
  const times = names.slice(0, SHOWS).map((name) => {
    const began = performance.now();
    execFileSync(process.execPath, [
      packagePath('cli', 'tacit.js'),
      'show',
      name,
      ...kbArguments.map((kb) => `--kb=${kb}`),
    ]);
    return performance.now() - began;
  });
  console.log(`show: median ${Math.round(times.sort((a, b) => a - b)[SHOWS >> 1])} ms`);
}

const { activities, concepts } = await drawNames();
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
if (parts.includes('show')) measureShow(activities);
