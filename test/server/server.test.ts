import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { afterAll, expect, jest, test } from '@jest/globals';
import { buildClientSchema, getIntrospectionQuery, isObjectType } from 'graphql';
import { packagePath } from '../../src/core/paths.js';
import { createServer } from '../../src/server/app.js';
import { Budget } from '../../src/server/budget.js';
import { LIMITS } from '../../src/server/limits.js';
import { Adjacency } from '../../src/store/adjacency.js';
import { generationsPath } from '../../src/store/manifest.js';
import { parseLines } from '../support/folders.js';
import { fact, KNOWLEDGE, writeKb } from '../support/kb.js';

const folder = await writeKb();
const app = await createServer({ kb: folder });
afterAll(() => app.close());

const post = (query, variables?) => app.inject({ method: 'POST', url: '/graphql', payload: { query, variables } });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join(' ');

test('the types of the resolvers are those of the schema', () => {
  const generated = execFileSync(process.execPath, [packagePath('codegen.js')], { encoding: 'utf8' });
  expect(readFileSync(packagePath('src/server/schema-types.ts'), 'utf8')).toBe(generated);
});

test('introspection shows a read-only schema with every field described', async () => {
  const schema = buildClientSchema((await post(getIntrospectionQuery())).json().data);
  const types = Object.values(schema.getTypeMap()).filter((type) => isObjectType(type) && !type.name.startsWith('__'));
  const fields = types.flatMap((type) => Object.values(type.getFields()));
  expect(fields.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
  expect(schema.getMutationType()).toBeFalsy();
});

test('a query gives the same answer before and after it is compiled', async () => {
  const query = `query ($name: String!, $first: Int) {
    concept(name: $name) { senseKey properties(relation: "hasTaste", first: $first) {
      name inferred concept { id } activity { id } fact { origin evidence { text } premises { support evidence { text } } } } }
    activity(name: "climb mountain") { next(first: 1) { concept { id } activity { name } } }
    unknown: concept(name: "xyzzyq") { id } }`;
  const premises = [{ support: 14, evidence: [{ text: 'Of lemon and sour.' }] }];
  const sour = { name: 'sour', inferred: true, concept: { id: 'sour.a.02' }, activity: null };
  for (let round = 0; round < 6; round++) {
    expect((await post(query, { name: 'lime.n.06', first: 1 })).json()).toEqual({
      data: {
        concept: {
          senseKey: 'lime%1:13:00::',
          properties: [{ ...sour, fact: { origin: 'inferred', evidence: [], premises } }],
        },
        activity: { next: [{ concept: null, activity: { name: 'reach top' } }] },
        unknown: null,
      },
    });
  }
});

test('every field of Query answers', async () => {
  const reply = await post(`{
    concepts(names: ["mice", "xyzzyq"]) { name senses { id } ancestors(first: 1) { name } lemmas gloss }
    compare(a: "train", b: "bicycle", dimension: "speed") { verdict }
    order(a: "pack bag", b: "climb mountain") { verdict }
    facts(licence: unclear, origin: mined, source: "diary", first: 1) { totalCount pageInfo { hasNextPage } }
    search(text: "bicy", first: 1) { concept { id } }
    things(with: ["sour", "yellow"]) { name because { id } }
    related(names: ["lemon"], first: 1) { name }
    relatedness(a: "lemon", b: "lemon")
    neighbourhood(names: ["rope"]) { nodes { name } }
    path(from: "rope", to: "reach top") { relation }
    sentences(names: ["wheel"], first: 1)
    relation(name: "next") { count family range(first: 1) { activity { name } } }
    relations { name }
    statistics { facts sources { name licence } } }`);
  expect(reply.json().errors).toBeUndefined();
  expect(reply.json().data).toMatchObject({
    concepts: [{ name: 'mouse', ancestors: [{ name: 'rodent' }] }, null],
    compare: { verdict: 'MORE' },
    order: { verdict: 'BEFORE' },
    facts: { totalCount: 3, pageInfo: { hasNextPage: true } },
    relatedness: 1,
    path: [{ relation: 'hasInstrument' }, { relation: 'next' }],
    relation: { count: 3, family: 'activity', range: [{ activity: { name: 'reach top' } }] },
  });
});

test('a hundred aliased frames with their evidence are within the limits', async () => {
  const slots = ['agents', 'participants', 'instruments', 'locations', 'times', 'previous', 'next', 'steps', 'parents'];
  const frame = slots.map((slot) => `${slot} { name score fact { id origin evidence { source text } } }`).join(' ');
  const reply = await post(
    `{ ${times(100, (n) => `a${n}: activity(name: "climb mountain") { ...F }`)} } fragment F on Activity { ${frame} }`,
  );
  expect(Object.keys(reply.json().data)).toHaveLength(100);
});

const nested = (depth, first = '') =>
  `{ activity(name: "a") { ${`next${first} { activity { `.repeat(depth)} id ${'} }'.repeat(depth)} } }`;
const doubling = times(30, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`);

test.each([
  ['depth', nested(12, '(first: 1)'), 'is deeper than'],
  ['cost', nested(5), 'costs'],
  ['cost in variables', `query ($n: Int) ${nested(4, '(first: $n)')}`, 'costs'],
  ['repeats', `{ ${times(2000, () => '__typename')} }`, 'repeats a field'],
  ['fragments that double', `{ ...F0 } ${doubling}`, 'selects more fields'],
  ['tokens', `{ concepts(names: [${'"a" '.repeat(LIMITS.tokens)}]) { id } }`, 'tokens'],
  ['a cycle', '{ ...A } fragment A on Query { ...A }', 'within itself'],
  ['a tree in JSON', '{"kind": "Document", "definitions": []}', 'GraphQL text'],
  ['a mistake', '{ concept(name: "a") { colour } }', 'Cannot query field "colour"'],
  ['nothing', '', 'query'],
])('a query is refused for %s', async (_, query, message) => {
  const reply = await post(query, { n: 100 });
  expect([reply.statusCode, reply.json().errors[0].message]).toEqual([400, expect.stringContaining(message)]);
});

test('bad requests get a status and a message', async () => {
  const send = (payload, type = 'application/json') =>
    app.inject({ method: 'POST', url: '/graphql', payload, headers: { 'content-type': type } });
  const replies = [
    await send('{"query'),
    await send(' '.repeat(LIMITS.bodyBytes + 1)),
    await send('a', 'image/png'),
    await app.inject('/none'),
  ];
  expect(replies.map((reply) => [reply.statusCode, typeof reply.json().errors[0].message])).toEqual(
    [400, 413, 415, 404].map((status) => [status, 'string']),
  );
  expect((await post('{ facts(first: 10001) { totalCount } }')).json().errors).toMatchObject([
    { extensions: { code: 'LIMIT' } },
  ]);
});

test('a fault of ours shows no path and no stack', async () => {
  // A slow query would be run again in a thread, where nothing is broken.
  const clock = jest.spyOn(performance, 'now').mockReturnValue(0);
  const broken = jest.spyOn(Adjacency.prototype, 'get').mockImplementation(() => {
    throw new Error('IO error: /secret/000005.ldb');
  });
  const replies = [await post('{ concept(name: "banana") { properties { id } } }'), await app.inject('/c/en/banana')];
  broken.mockRestore();
  clock.mockRestore();
  for (const reply of replies) expect(reply.json().errors.map(({ message }) => message)).toEqual(['Internal error']);
});

test('other host names and other origins are shut out until they are allowed', async () => {
  const get = (server, host) => server.inject({ url: '/health', headers: { host, origin: 'https://game.example' } });
  for (const host of ['localhost:4000', '127.0.0.1:4000', '[::1]:4000'])
    expect((await get(app, host)).statusCode).toBe(200);
  for (const host of ['kb.example', 'localhost.kb.example']) expect((await get(app, host)).statusCode).toBe(403);
  expect((await get(app, 'localhost')).headers['access-control-allow-origin']).toBeUndefined();
  const opened = await createServer({ kb: folder, allowHost: ['KB.example'], cors: ['https://game.example'] });
  expect(await get(opened, 'kb.example:80')).toMatchObject({
    statusCode: 200,
    headers: { 'access-control-allow-origin': 'https://game.example' },
  });
  await opened.close();
});

test('exports stream over HTTP, and a misspelt filter is refused', async () => {
  const reply = await app.inject('/export?format=jsonl&relation=hasColor&relation=next&minScore=0.75');
  expect(parseLines(reply.body)).toHaveLength(5);
  for (const query of ['format=xls', 'min-score=0.5', 'minScore=2', 'around=xyzzyq']) {
    expect((await app.inject(`/export?${query}`)).statusCode).toBe(400);
  }
  expect((await app.inject('/')).body).toContain('<h1>Tacit</h1>');
});

test('a server moves through generations under load, without a failed request', async () => {
  const kb = await writeKb();
  const server = await createServer({ kb });
  const address = await server.listen({ host: '127.0.0.1', port: 0 });
  const url = `${address}/graphql?query=${encodeURIComponent('{ facts(first: 0) { totalCount } }')}`;
  let last = 'first';
  for (const size of [1, 2]) {
    const expected = KNOWLEDGE.facts.length + size;
    const client = async () => {
      for (let total = 0; total !== expected; ) {
        total = (await (await fetch(url)).json()).data.facts.totalCount;
        expect([expected - 1, expected]).toContain(total);
      }
    };
    const clients = Promise.all([client(), client(), client()]);
    const added = ['red.a.01', 'blue.a.01'].slice(0, size).map((colour) => fact('car.n.01', 'hasColor', colour, 0.5));
    await writeKb({ ...KNOWLEDGE, facts: [...KNOWLEDGE.facts, ...added] }, kb, `next-${size}`);
    rmSync(generationsPath(kb, last), { recursive: true });
    last = `next-${size}`;
    await clients;
  }
  await server.close();
});

test('a query whose lists prove too long is stopped', () => {
  const budget = new Budget();
  budget.spendOnReading(Infinity);
  budget.spendOnReading(Infinity);
  expect(() => budget.spendOn(new Array(LIMITS.items / 2))).toThrow('reads more list items');
});
