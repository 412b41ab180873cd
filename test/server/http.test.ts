import { once } from 'node:events';
import { afterAll, expect, jest, test } from '@jest/globals';
import { auditServer } from 'graphql-http';
import { WRITERS } from '../../src/export/export.js';
import { openKb } from '../../src/query/kb.js';
import { createServer } from '../../src/server/app.js';
import { executeQuery } from '../../src/server/schema.js';
import { Store } from '../../src/store/store.js';
import { fact, KNOWLEDGE, writeKb } from '../support/kb.js';

const doings = Array.from({ length: 3000 }, (_, number) => fact(`wash dish${number}`, 'hasAgent', 'person.n.01', 0.9));
const folder = await writeKb({ ...KNOWLEDGE, facts: [...KNOWLEDGE.facts, ...doings] });
const app = await createServer({ kb: folder, cors: ['https://game.example'] });
const origin = await app.listen({ host: '127.0.0.1', port: 0 });
afterAll(() => app.close());

const send = (body, signal?) =>
  fetch(`${origin}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal,
  });
const post = async (query, rest = {}) => (await send({ query, ...rest })).json();
const aliases = (count, field) => Array.from({ length: count }, (_, number) => `a${number}: ${field}`).join(' ');

test('the server passes the audit of GraphQL over HTTP', async () => {
  const results = await auditServer({ url: `${origin}/graphql` });
  expect(results.length).toBeGreaterThan(50);
  expect(results.filter(({ status }) => status !== 'ok').map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
});

test.each(['__typename', 'statistics { facts }', 'search(text: "x") { id }'])(
  'an operation is chosen by its name, or by none: %s',
  async (field) => {
    const { data } = await post(`{ b: ${field} }`, { operationName: '', extensions: null, variables: null });
    expect(Object.keys(data)).toEqual(['b']);
    expect(await post(`query A { a: ${field} } query B { b: ${field} }`, { operationName: 'B' })).toEqual({ data });
  },
);

test.each([
  ['many aliases', `{ activities(agent: "person") { ${aliases(3000, 'name')} } }`],
  ['a long alias', `{ activities(agent: "person") { ${'a'.repeat(100_000)}: name } }`],
])('a long list with %s is stopped, and gives no part of its answer', async (_, query) => {
  expect(await post(query)).toMatchObject({ data: null, errors: [{ extensions: { code: 'LIMIT' } }] });
});

test('a look-up that proves long is answered whole, and not by the thread that takes requests', async () => {
  const query = `{ concept(name: "dog") { senses { senses { senses { ancestors { ${aliases(20, 'name')} } } } } } }`;
  const { data } = await post(query);
  const ends = data.concept.senses.flatMap(({ senses }) => senses).flatMap(({ senses }) => senses);
  expect(ends).toHaveLength(8 ** 3);
  expect(ends.filter(({ ancestors }) => ancestors.length === 0)).toEqual([]);
  const reads = jest.spyOn(Store.prototype, 'subjects');
  expect((await post('{ facts(first: 3000) { nodes { id } } }')).data.facts.nodes).toHaveLength(3000);
  expect((await app.inject('/query?rel=/r/CapableOf&offset=2999')).json().edges.length).toBeGreaterThan(0);
  expect(reads).not.toHaveBeenCalled();
  reads.mockRestore();
});

test("another origin's page gets no data unless it is allowed, but may link to the explorer", async () => {
  const status = async (url, site, headers = {}) =>
    (await app.inject({ url, headers: { 'sec-fetch-site': site, ...headers } })).statusCode;
  for (const url of ['/graphql?query={__typename}', '/export?source=notes', '/c/en/lemon', '/health']) {
    expect([await status(url, 'cross-site'), await status(url, 'same-site')]).toEqual([403, 403]);
    expect(await status(url, 'cross-site', { origin: 'https://other.example' })).toBe(403);
    expect(await status(url, 'cross-site', { origin: 'https://game.example' })).toBe(200);
    expect([await status(url, 'same-origin'), await status(url, 'none')]).toEqual([200, 200]);
  }
  expect([await status('/', 'cross-site'), await status('/explorer/index.html', 'cross-site')]).toEqual([200, 200]);
});

test('an export that fails gives the usual error, and no file', async () => {
  const broken = jest.spyOn(Store.prototype, 'wholeFacts').mockImplementation(() => {
    throw new Error('IO error: /secret/000005.ldb');
  });
  for (const format of ['tsv', 'parquet']) {
    const reply = await fetch(`${origin}/export?format=${format}`);
    expect([reply.status, reply.headers.get('content-disposition'), await reply.json()]).toEqual([
      500,
      null,
      { errors: [{ message: 'Internal error' }] },
    ]);
  }
  broken.mockRestore();
});

test('a Parquet export stops when its client leaves', async () => {
  const { convert } = WRITERS.parquet;
  const leave = new AbortController();
  const ending = new Promise((resolve) => {
    jest.spyOn(WRITERS.parquet, 'convert').mockImplementationOnce(async function* (text, signal) {
      leave.abort();
      await once(signal, 'abort');
      resolve(
        await convert(text, signal)
          .next()
          .catch((error) => error),
      );
      yield* [];
    });
  });
  await expect(fetch(`${origin}/export?format=parquet`, { signal: leave.signal })).rejects.toThrow();
  expect(await ending).toMatchObject({ name: 'AbortError' });
});

test('a story stops when its client leaves', async () => {
  const kb = await openKb(folder);
  const query = '{ story(text: "Ann went home.", questions: ["Where is Ann?"]) { consistent } }';
  const { errors } = await executeQuery(kb, { query }, AbortSignal.abort(new Error('Gone')));
  expect(errors[0].message).toBe('Gone');
  await kb.store.close();
});

test('a reply may take longer than a connection may idle', async () => {
  const server = await createServer({ kb: folder });
  server.server.setTimeout(150);
  const url = await server.listen({ host: '127.0.0.1', port: 0 });
  const query = '{ patterns(seeds: "* close *", texts: ["Ann closed the window."]) { events { who } } }';
  const reply = await fetch(`${url}/graphql?query=${encodeURIComponent(query)}`);
  expect(await reply.text()).toContain('Ann');
  await server.close();
});
