/** The longest that a look-up waits beside each of some very large queries, and the server's peak of memory. Linux only. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { getIntrospectionQuery } from 'graphql';
import { packagePath } from '../src/core/paths.js';

const times = (count: number, make: (number: number) => string): string =>
  Array.from({ length: count }, (_, number) => `a${number}: ${make(number)}`).join(' ');
const lists = (names: string, entry: string): string => names.replace(/\w+/g, `$& { ${entry} }`);

const EVIDENCE = 'name score fact { id origin evidence { source text } }';
const FRAME = lists('agents participants instruments locations times previous next steps parents', EVIDENCE);
const THING = lists('properties parts wholes members materials locations uses abilities', EVIDENCE);
const WORDS = 'person thing water food hand time man house people car'.split(' ');
const DOINGS = ['climb mountain', 'cook dinner', 'wash hand', 'make bed', 'open door'];

/** GraphQL, or a path. */
const REQUESTS: Record<string, string> = {
  '3,000 aliases': `{ activities(agent: "person") { ${times(3000, () => 'name')} } }`,
  '40 aliases': `{ activities(agent: "person") { ${times(40, () => 'name')} } }`,
  'a long alias': `{ activities(agent: "person") { ${'a'.repeat(100_000)}: name } }`,
  'a long list of frames': `{ activities(agent: "person") { activity { ${FRAME} } } }`,
  'a long list of errors': '{ things(with: ["small"]) { concept { properties(relation: "x") { name } } } }',
  '100 frames': `{ ${times(100, (n) => `activity(name: "${DOINGS[n % 5]}") { ...F }`)} } fragment F on Activity { ${FRAME} }`,
  'the commonest things': `{ ${times(10, (n) => `concept(name: "${WORDS[n]}") { ${THING} }`)} }`,
  'one such thing': `{ concept(name: "person") { ${THING} } }`,
  comparisons: `{ ${times(9, (n) => `compare(a: "${WORDS[n]}", b: "${WORDS[n + 1]}", dimension: "size") { verdict } b${n}: relatedness(a: "${WORDS[n]}", b: "mug")`)} }`,
  'unknown activities': `{ ${times(20, (n) => `order(a: "juggle ${WORDS[n % 10]}", b: "paint walrus") { verdict }`)} }`,
  '10,000 facts': `{ facts(first: 10000) { nodes { id sentence subject { id name } object { id name } evidence { source text } } } }`,
  'a scan': '{ facts(source: "wordnet", minScore: 0.5) { totalCount } statistics { facts } }',
  search: '{ search(text: "a") { id } suggest(name: "lemmon") { id } related(names: ["person"]) { id } }',
  introspection: getIntrospectionQuery(),
  'a long text': `{ analyze(text: "${'The old dog chased a ball into the garden. '.repeat(450)}") { sentences { tokens { ${times(150, () => 'lemma')} } } } }`,
  "ConceptNet's last page": '/query?offset=100000',
  "ConceptNet's person": '/c/en/person?grouped=true',
  "ConceptNet's list": '/related/list/en/king@1,man@-1',
};

const args = [packagePath('cli', 'tacit.js'), 'serve', '--port', '0', ...process.argv.slice(2)];
const server = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] });
let origin: string | undefined;
const log = createInterface(server.stderr);
while (!origin) origin = /http:\/\/[\d.:]+/.exec((await once(log, 'line'))[0])?.[0];

const headers = { 'content-type': 'application/json' };
async function ask(query: string): Promise<Buffer> {
  const post = { method: 'POST', headers, body: JSON.stringify({ query }) };
  const reply = await (query.startsWith('/') ? fetch(origin + query) : fetch(`${origin}/graphql`, post));
  return Buffer.from(await reply.arrayBuffer());
}

/** Of the thread that takes requests, in milliseconds. Unlike the clock, it does not count other programs' turns. */
const cpuTime = (): number => Number.parseInt(readFileSync(`/proc/${server.pid}/schedstat`, 'utf8'), 10) / 1e6;

async function waitForLookup(): Promise<number> {
  const began = cpuTime();
  await ask('{ concept(name: "lemon") { gloss } }');
  return cpuTime() - began;
}

for (let round = 0; round < 5; round++) await waitForLookup();
console.log('| Request | Reply | Longest wait | Peak memory |\n|---|---|--:|--:|');
for (const [name, query] of Object.entries(REQUESTS)) {
  let [longest, reply] = [0, undefined as Buffer | undefined];
  const asking = ask(query).then((bytes) => {
    reply = bytes;
  });
  while (!reply) longest = Math.max(longest, await waitForLookup());
  await asking;
  const refusal = /"errors":\[\{"message":"([^.]{0,60})/.exec(reply.toString())?.[1];
  const peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))?.[1]);
  const outcome = refusal ?? `${Math.ceil(reply.length / 1000)} kB`;
  console.log(`| ${name} | ${outcome} | ${Math.round(longest)} ms | ${Math.round(peak / 1000)} MB |`);
}
server.kill();
