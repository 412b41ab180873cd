import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { jsonLines } from '../support/folders.js';
import { readOne, textsOf } from './support.js';

const TEXTS = ['Tea is hot, and sweet.', 'She said "no"; he left.', 'Ice is cold.\n\nIt melts.'];
const quote = (cell: string) => `"${cell.replaceAll('"', '""')}"`;
const rows = (delimiter: string) => TEXTS.map((text, index) => `${index + 1}${delimiter}${quote(text)}\n`).join('');

test.each([
  ['commas', `id,text\n${rows(',')}`],
  ['semicolons and CRLF', `\ufeffID;Text\n${rows(';')}`.replaceAll('\n', '\r\n')],
  ['tabs in UTF-16', iconv.encode(`id\ttext\n${rows('\t')}`, 'utf-16le', { addBOM: true })],
  ['a stated separator', `sep=~\nid~text\n${rows('~')}`],
  ['spaces after commas', `id, text\n${rows(', ')}`],
  ['titles and empty rows', `Story;\nExported by us, on a day;2024\n;\n\nid;text\n;\n${rows(';')};\n\n`],
  ['a title over names of its own', `What we all said that day\n\nNr.;Bemerkung\n${rows(';')}`],
  ["pandas' index", `,remark\n${rows(',')}`],
  ['no header', rows(',')],
  ['one column', `text\n${TEXTS.map(quote).join('\n')}`],
  ['a repeated header', `id,text\nid,text\n${rows(',')}`],
])('a table with %s gives the same documents', async (_, content) => {
  expect((await readOne('a.csv', content)).map(({ id, text }) => [id, text])).toEqual(
    TEXTS.map((text, index) => [String(index + 1), text]),
  );
});

test.each([
  ['sentences with commas', ['Tea is hot, and sweet.', 'Ice is cold, and hard.'], '', ''],
  ['the same under a header', ['Tea is hot, and sweet.', 'Ice is cold, and hard.'], 'Sentence\n', ''],
  ['the same under any header', ['Tea is hot, and sweet.', 'Ice is cold, and hard.'], 'Remark\n', ''],
  ['clauses that look like names', ['Well, tea is hot and sweet.', 'Yes, ice is cold and hard.'], '', ''],
  ['a comma in the last column', ['Tea is hot, and sweet.', 'Ice is cold.'], 'n,text\n', '7,'],
  ['quotes between tabs', ['" Tea " is what he said .', '" Ice is cold , she said .', 'It is a " cup .'], '', '7\t'],
  ['a short first text', ['Great film', 'It was far too long.', 'I liked it a lot.'], '', 'good\t'],
  ['a label that is a name for text', ['Tea is hot and sweet.', 'Ice is cold and hard.'], '', 'text\t'],
])('unquoted text is kept whole: %s', async (_, texts, header, prefix) => {
  expect(await textsOf('a.csv', header + texts.map((text) => prefix + text).join('\n'))).toEqual(texts);
});

test('whatever a spreadsheet quotes is read back', async () => {
  const cell = fc
    .string({ unit: fc.constantFrom('a', 'é', ' ', ',', ';', '\t', '"', '\n', '|') })
    .map((text) => `x${text}.`);
  await fc.assert(
    fc.asyncProperty(fc.array(cell, { minLength: 1 }), fc.constantFrom(',', ';', '\t'), async (texts, delimiter) => {
      const table = [['text', 'note'], ...texts.map((text) => [quote(text), quote(text)])];
      expect(await textsOf('a.csv', table.map((row) => row.join(delimiter)).join('\r\n'))).toEqual(texts);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('rows that cross the pieces of a large file stay whole', async () => {
  const texts = await textsOf('a.csv', `id,text\n${rows(',').repeat(15_000)}`.replaceAll('\n', '\r\n'));
  expect([texts.length, [...new Set(texts)]]).toEqual([45_000, TEXTS]);
});

test('columns give the id, title and language, and rows without text are counted', async () => {
  const warnings = [];
  expect(await readOne('a.tsv', 'Title\tid\tlang\ttext\nTee\t007\tde\tHeiß.\nIce\t8\ten\t\n', {}, warnings)).toEqual([
    { id: '007', source: 'a.tsv', kind: 'prose', lang: 'de', title: 'Tee', text: 'Heiß.' },
  ]);
  expect(warnings).toEqual([expect.stringContaining('passed over 1 row with no text')]);
});

const PAIR = { key: 'k1', question: 'Is the tea hot?', answer: 'It is very hot.' };

test.each([
  ['a.csv', `${Object.keys(PAIR)}\n${Object.values(PAIR)}\n`],
  ['a.jsonl', jsonLines(PAIR)],
])('where two columns of %s hold sentences, the message names them and the flag', async (name, content) => {
  await expect(readOne(name, content)).rejects.toThrow('"question", "answer". Choose one with --text-column');
  await expect(readOne(name, content, { textColumn: 'reply' })).rejects.toThrow('"key", "question", "answer"');
  for (const textColumn of ['Answer', '3']) {
    expect(await readOne(name, content, { textColumn, idColumn: 'key' })).toMatchObject([
      { id: 'k1', text: PAIR.answer },
    ]);
  }
});

test.each([
  ['id,text\n1,Tea.\n2,"Ice.\n3,Salt.\n', 'row 3: a quote is stray or never closed'],
  ['text,stars\nTea is hot, and sweet.,5\n', 'row 2: it has 3 cells, but the table has 2 columns'],
  ['/a/1\t/c/tea\t{"note": "tea is a hot drink"}\n/a/2\t/c/ice\t{}\n', 'no column is called "text" or holds sentences'],
  ['id,text\n1,\n', 'its text column is empty'],
  ['id,text\n', 'it has no rows'],
])('a table that cannot be read says why: %j', async (content, message) => {
  await expect(readOne('a.csv', content)).rejects.toThrow(message);
});

const RECORDS = TEXTS.map((text) => ({ text }));

test.each([
  ['a list of objects', JSON.stringify(RECORDS, null, 2)],
  ['a list of strings', JSON.stringify(TEXTS)],
  ['lines', jsonLines(...RECORDS)],
  ['lines with another name for the text', jsonLines(...TEXTS.map((body) => ({ body, author: 'Ann' })))],
  ['indented objects', RECORDS.map((record) => JSON.stringify(record, null, 2)).join('\n')],
  ['a wrapper', JSON.stringify({ version: 1, tags: ['a'], data: RECORDS }, null, 2)],
  ['a wrapper on one line', JSON.stringify({ version: 1, data: RECORDS })],
])('JSON as %s gives the same texts under any name', async (_, content) => {
  for (const name of ['a.json', 'a.jsonl', 'a']) expect(await textsOf(name, content)).toEqual(TEXTS);
});

test("a long number keeps its digits as an id, and Python's NaN is no error", async () => {
  const text = 'It says "n": NaN, and "id": 1234567890123456789}';
  const line = `{"id": 1234567890123456789, "score": NaN, "text": ${JSON.stringify(text)}}`;
  expect(await readOne('a.jsonl', line)).toMatchObject([{ id: '1234567890123456789', text }]);
});
