import { afterAll, expect, test } from '@jest/globals';
import { open } from '../../src/index.js';
import { createServer } from '../../src/server/app.js';
import { writeKb } from '../support/kb.js';

const folder = await writeKb();
const [app, kb] = await Promise.all([createServer({ kb: folder }), open(folder)]);
afterAll(() => Promise.all([app.close(), kb.close()]));

const QUERY = `query ($text: String!) {
  analyze(text: $text) { sentences { tokens { lemma senses { id gloss } } } }
  extract(text: $text) { triples }
  discourse(text: $text) { sense arg2 { text } } }`;

const post = async (text) =>
  (await app.inject({ method: 'POST', url: '/graphql', payload: { query: QUERY, variables: { text } } })).json();

test("the server's thread answers as the library does", async () => {
  const text = 'Ann closed the window because the room was cold.';
  const reply = await post(text);
  expect(reply.data.discourse).toHaveLength(1);
  expect(reply).toEqual(await kb.query(QUERY, { text }));
});

test('a refusal in the thread keeps its message and its code', async () => {
  const { errors } = await post('word '.repeat(5000));
  expect(errors[0]).toMatchObject({ message: expect.stringContaining('Split it'), extensions: { code: 'LIMIT' } });
});
