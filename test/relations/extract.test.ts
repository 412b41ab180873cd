import { expect, test } from '@jest/globals';
import { extract } from '../../src/relations/extract.js';
import { createServer } from '../../src/server/app.js';
import { tacit } from '../support/cli.js';
import { writeKb } from '../support/kb.js';

async function all(input, options = {}) {
  const sentences = [];
  for await (const sentence of extract(input, { workers: 1, ...options })) sentences.push(sentence);
  return sentences;
}

const lemmas = (sentences) =>
  sentences.flatMap(({ relations }) => relations.map(({ lemmas }) => Object.values(lemmas).join(' ')));
const row = (id, form, head, label) => [id, form, '_', '_', '_', '_', head, label, '_', '_'].join('\t');
const conllu = (subject, verb, object) =>
  `${row(1, subject, 2, 'nsubj')}\n${row(2, verb, 0, 'root')}\n${row(3, object, 2, 'obj')}\n\n`;

test('a stream may mix languages, and capitals make no difference', async () => {
  const sentences = await all([
    { id: 'a', text: 'THE FARMER SOLD THE SHEEP.' },
    { id: 'b', text: 'Der Bäcker hat den Ofen geputzt.' },
  ]);
  expect(sentences.map(({ document, sentence }) => [document, sentence])).toEqual([
    ['a', 1],
    ['b', 1],
  ]);
  expect(lemmas(sentences)).toEqual(['farmer sell sheep', 'Bäcker putzen Ofen']);
});

test('a main verb that follows a relative clause is found', async () => {
  expect(lemmas(await all('The horse that the farmer sold kicked the vet.'))).toEqual([
    'farmer sell horse',
    'horse kick vet',
  ]);
});

test('a verb between two names is not taken for a part of them', async () => {
  expect(lemmas(await all('Acme acquired Bolt.'))).toEqual(['Acme acquire Bolt']);
});

test.each([
  ['Mary Jones bought a boat. She painted the deck.', 'Mary Jones'],
  ['Die Malerin kaufte einen Pinsel. Dann strich sie den Zaun.', 'Die Malerin'],
])('a pronoun carries its referent on request: %s', async (text, noun) => {
  const subjectOf = ([, second]) => second.relations[0].arguments[0];
  expect(subjectOf(await all(text, { referents: true })).referent).toMatchObject({
    text: noun,
    spans: [[0, noun.length]],
  });
  expect(subjectOf(await all(text)).referent).toBeUndefined();
});

test('numbers and offsets run on through the parts of a long document', async () => {
  const text = `Goats eat hay.${' '.repeat(30_000)}\r\n`.repeat(5);
  const sentences = await all(text, { input: 'lines' });
  expect(sentences.map(({ sentence }) => sentence)).toEqual([1, 2, 3, 4, 5]);
  expect(sentences[4].relations[0].relation.spans).toEqual([[text.lastIndexOf('eat'), text.lastIndexOf(' hay')]]);
});

test('a malformed sentence of CoNLL-U costs only itself', async () => {
  const text = `${conllu('Goats', 'eat', 'hay')}1\tbroken\n\n${conllu('Cats', 'eat', 'fish')}# newdoc id = two\n${conllu('Bees', 'make', 'wax')}`;
  const sentences = await all({ id: 'one', text }, { input: 'conllu', lang: 'en' });
  expect(sentences.map(({ document, sentence, start }) => `${document} ${sentence} ${start}`)).toEqual([
    'one 1 0',
    'one 2 13',
    'one 3 14',
    'two 1 0',
  ]);
  expect(sentences[1].skipped).toMatch(/line 5: CoNLL-U has 10 columns/);
  expect(lemmas(sentences)).toEqual(['goat eat hay', 'cat eat fish', 'bee make wax']);
});

test('wrong input is refused by name', async () => {
  await expect(all('Goats eat hay.', { lang: 'fr' })).rejects.toThrow(/language "fr"/);
  await expect(all('Goats eat hay.', { input: 'words' })).rejects.toThrow(/no input form "words"/);
  await expect(all(7)).rejects.toThrow(/Give a string/);
});

test('the command reports an overlong sentence and another language, and goes on', () => {
  const documents = [
    { id: 'a', text: `${'hay '.repeat(500)}\nGoats eat hay.` },
    { id: 'b', text: 'Les chèvres mangent du foin.', lang: 'fr' },
    { id: 'c', text: '@bo sells wax.' },
  ];
  const input = documents.map((document) => JSON.stringify(document)).join('\n');
  const { stdout, stderr, status } = tacit(
    ['extract', '-', '--read-as', 'jsonl', '--input', 'tokens', '--format', 'triples'],
    input.replaceAll('."', ' ."'),
  );
  expect(stdout).toBe("2\tGoats\teat\thay\n3\t'@bo\tsells\twax\n");
  expect(stderr).toMatch(/^Skipped sentence 1 of a: it has 500 tokens.*\ntacit: .*"b" is in the language "fr".*\n$/);
  expect(status).toBe(1);
});

test('the command prints a line of JSON for each clause', () => {
  expect(JSON.parse(tacit(['extract', '-'], 'The fair was put off by the mayor.').stdout)).toMatchObject({
    document: 'stdin',
    sentence: 1,
    relation: { text: 'was put off', spans: [[9, 20]] },
    arguments: [
      { role: 'object', text: 'The fair', spans: [[0, 8]] },
      { role: 'subject', text: 'the mayor', spans: [[24, 33]] },
    ],
    lemmas: { subject: 'mayor', relation: 'put off', object: 'fair' },
    negated: false,
    context: null,
  });
});

test('GraphQL gives the same, and bounds the text', async () => {
  const app = await createServer({ kb: await writeKb() });
  const query =
    'query ($text: String!) { extract(text: $text) { triples relations { context { kind } relation { spans } } } }';
  const ask = async (text) =>
    (await app.inject({ method: 'POST', url: '/graphql', payload: { query, variables: { text } } })).json();
  const relations = [{ context: null, relation: { spans: [[6, 9]] } }];
  expect((await ask('Goats eat hay.')).data.extract).toEqual([{ triples: [['Goats', 'eat', 'hay']], relations }]);
  expect((await ask('a'.repeat(20_001))).errors[0].message).toMatch(/more than 20000 characters/);
  await app.close();
});

test('a text whose id is undefined is a document of its own', async () => {
  const sentences = await all(['Ann sold the farm.', 'Bo bought it.'].map((text) => ({ id: undefined, text })));
  expect(sentences.map(({ sentence, start }) => [sentence, start])).toEqual([
    [1, 0],
    [1, 0],
  ]);
});
