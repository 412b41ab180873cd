import { afterAll, expect, test } from '@jest/globals';
import { createServer } from '../../src/server/app.js';
import { writeKb } from '../support/kb.js';

const app = await createServer({ kb: await writeKb() });
afterAll(() => app.close());

const query = `query ($text: String!, $lang: String) {
  analyze(text: $text, lang: $lang) { lang sentences { tokens { start lemma feats senses { id gloss } } } } }`;
const ask = async (variables) =>
  (await app.inject({ method: 'POST', url: '/graphql', payload: { query, variables } })).json();

test('English words have senses, and German ones features', async () => {
  const english = (await ask({ text: 'She peeled a potato.' })).data.analyze;
  expect(english.sentences[0].tokens[3].senses[0]).toEqual({
    id: 'potato.n.01',
    gloss: expect.stringContaining('tuber'),
  });
  const german = (await ask({ text: 'Er sieht den Hund.' })).data.analyze;
  expect(german.lang).toBe('de');
  expect(german.sentences[0].tokens[3]).toEqual({
    start: 13,
    lemma: 'Hund',
    feats: 'Case=Acc|Gender=Masc|Number=Sing',
    senses: [],
  });
});

test('a long text and a third language are refused', async () => {
  expect((await ask({ text: 'a '.repeat(10_001) })).errors[0].extensions.code).toBe('LIMIT');
  expect((await ask({ text: 'Oui.', lang: 'fr' })).errors[0].message).toMatch(/only English/);
});
