import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { findFiles, readDocuments, readFile } from '../../ingest/readers/read.js';
import { folderWith } from '../support/folders.js';
import { fact } from '../support/kb.js';

const pathOf = (content: string, name = 'rows.txt') => join(folderWith({ [name]: content }), name);

async function rowsOf(content: string, name?: string) {
  const rows = [];
  for await (const { row } of readFile(findFiles([pathOf(content, name)])[0])) rows.push(row);
  return rows;
}

const ROWS = [
  { format: 'table', head: 'mug', relation: 'AtLocation', tail: 'cupboard' },
  { format: 'table', head: 'oven', relation: 'UsedFor', tail: 'baking, roasting' },
];

test.each([
  'mug\tAtLocation\tcupboard\noven\tUsedFor\tbaking, roasting\n',
  'mug,AtLocation,cupboard\r\n,,\r\noven,UsedFor,"baking, roasting"',
  'Kitchen things;;\n\nHead;Relation;Tail\nmug;AtLocation;cupboard\noven;UsedFor;baking, roasting\n',
  'id\tobject\tpredicate\tsubject\n1\tcupboard\t/r/AtLocation\tmug\n2\tbaking, roasting\tUsedFor\toven\n',
  '\tmug\tAtLocation\tcupboard\t0.9\n\toven\tUsedFor\tbaking, roasting\t0.8\n',
])('a table of triples is read from %j', async (content) => {
  expect(await rowsOf(content)).toEqual(ROWS);
});

test('a denied row stays denied, and a short one is named', async () => {
  expect(await rowsOf('subject\trelation\tobject\tnegated\npenguin\tcapableOf\tfly\ttrue\n')).toMatchObject([
    { relation: 'NotCapableOf' },
  ]);
  await expect(rowsOf('mug\tAtLocation\tcupboard\noven\tUsedFor\n')).rejects.toThrow('line 2: a row needs');
});

test("only ConceptNet's English assertions are kept, each with its licence", async () => {
  const assertion = (start: string) =>
    `/a/[/r/AtLocation/,${start}/,/c/en/shelf/]\t/r/AtLocation\t${start}\t/c/en/shelf\t{"license": "cc:by/4.0", "weight": 2}\n`;
  expect(await rowsOf(assertion('/c/de/tasse') + assertion('/c/en/tea_cup/n'), 'assertions.csv')).toEqual([
    { format: 'conceptnet', head: 'tea cup', relation: 'AtLocation', tail: 'shelf', weight: 2, licence: 'cc:by/4.0' },
  ]);
});

const sour = fact('lemon.n.01', 'hasTaste', 'sour.a.02', 0.9);

test('an exported fact may be edited, and its fields reordered', async () => {
  const { subject, score, origin, evidence } = sour;
  const object = { id: 'bitter.a.06', name: 'bitter' };
  const line = JSON.stringify({ relation: 'hasTaste', object, subject, score, origin, evidence, id: sour.id });
  expect(await rowsOf(line)).toMatchObject([
    { fact: { id: 'lemon.n.01:hasTaste:bitter.a.06', sources: ['notes'], premises: [] } },
  ]);
});

test.each([
  [{ score: 90 }, '"score" must be a number from 0 to 1'],
  [{ relation: 'likes' }, '"relation" must be'],
  [{ object: { name: 'sour' } }, '"object" must be a term'],
  [{ object: { id: '5s.quantity', name: '5 seconds' } }, '"object" must be a term'],
  [{ object: { id: 'lime.n.06', name: 'lime' } }, 'its object must be: adjective'],
])('an exported fact with %j is refused', async (change, message) => {
  await expect(rowsOf([sour, { ...sour, ...change }].map((line) => JSON.stringify(line)).join('\n'))).rejects.toThrow(
    `line 2: ${message}`,
  );
});

test('what reads text refuses another KB, and says what takes it', async () => {
  await expect(readDocuments([pathOf('mug\tAtLocation\tcupboard\n')]).next()).rejects.toThrow(
    /a table of triples.*tacit build/,
  );
});
