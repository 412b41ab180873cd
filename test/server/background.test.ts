import { afterAll, expect, test } from '@jest/globals';
import { open } from '../../src/index.js';
import { createServer } from '../../src/server/app.js';
import { writeKb } from '../support/kb.js';

const folder = await writeKb();
const [app, kb] = await Promise.all([createServer({ kb: folder }), open(folder)]);
afterAll(() => Promise.all([app.close(), kb.close()]));

const post = async (query, text) =>
  (await app.inject({ method: 'POST', url: '/graphql', payload: { query, variables: { text } } })).json();

test.each([
  ['analyze(text: $text) { sentences { tokens { lemma senses { id gloss } } } }', 'window.n.01'],
  ['extract(text: $text) { triples }', 'the window'],
  ['discourse(text: $text) { sense arg2 { text } }', 'the room was cold'],
  ['sense(word: "window", sentence: $text) { concept { id } }', 'window.n.01'],
  ['story(text: $text, questions: ["Who closed the window?"]) { answers { answer } }', '["Ann"]'],
  ['topics(query: "window", texts: [$text]) { matches compareWith(query: "room") { similarity } }', '"matches":1'],
  ['patterns(seeds: "* close *", texts: [$text]) { events { who } }', '["Ann"]'],
])('a thread of the server answers as the library does: %s', async (field, expected) => {
  const [query, text] = [`query ($text: String!) { ${field} }`, 'Ann closed the window because the room was cold.'];
  const reply = await post(query, text);
  expect(JSON.stringify(reply.data)).toContain(expected);
  expect(reply).toEqual(await kb.query(query, { text }));
});

test('a refusal in the thread keeps its message and its code', async () => {
  const { errors } = await post('query ($text: String!) { discourse(text: $text) { sense } }', 'word '.repeat(5000));
  expect(errors[0]).toMatchObject({ message: expect.stringContaining('Split it'), extensions: { code: 'LIMIT' } });
});
