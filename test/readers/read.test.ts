import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { readDocuments } from '../../ingest/readers/read.js';
import { MAX_DOCUMENT_LENGTH } from '../../ingest/readers/text.js';
import { readWordNet } from '../../ingest/readers/wordnet.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { folderWith, jsonLines } from '../support/folders.js';

async function read(path: string, warnings: string[] = []) {
  const documents = [];
  for await (const document of readDocuments([path], { warn: (message) => warnings.push(message) }))
    documents.push(document);
  return documents;
}

const readOne = (name: string, content: string | Uint8Array) => read(join(folderWith({ [name]: content }), name));

test('a text file is one document, unmodified but for its byte-order mark', async () => {
  expect(await readOne('tea.txt', '\ufeffTea is hot.\r\n')).toEqual([
    { id: 'tea.txt', source: 'tea.txt', kind: 'prose', lang: 'en', text: 'Tea is hot.\r\n' },
  ]);
});

test('JSON Lines reads the same gzipped, with CRLF, and with blank lines', async () => {
  const lines = jsonLines(
    { id: 7, text: 'Öl ist glatt.', lang: 'DE-at', extra: 1 },
    { text: 'Ice is cold.', kind: 'generic' },
  );
  for (const [name, content] of [
    ['a.jsonl', lines],
    ['a.JSONL.gz', gzipSync(lines)],
    ['a.jsonl', `\ufeff${lines.replaceAll('\n', '\r\n')}\r\n`],
  ] as const) {
    expect(await readOne(name, content)).toEqual([
      { id: '7', source: name, kind: 'prose', lang: 'de', text: 'Öl ist glatt.' },
      { id: '2', source: name, kind: 'generic', lang: 'en', text: 'Ice is cold.' },
    ]);
  }
});

test('steps become spans, in order, and those that the text lacks are added to it', async () => {
  const [{ text, steps }] = await readOne(
    'a.jsonl',
    jsonLines({ text: 'Stir. Wait. Stir.', steps: ['Stir.', 'Stir.', 'Serve.'] }),
  );
  expect(text).toBe('Stir. Wait. Stir.\n\nServe.');
  expect(steps).toEqual([
    { start: 0, end: 5 },
    { start: 12, end: 17 },
    { start: 19, end: 25 },
  ]);
});

test('a folder is read in order, and what is skipped is named', async () => {
  const folder = folderWith({
    'b.txt': 'B.',
    'a/c.txt': 'C.',
    '.hidden.txt': 'H.',
    'empty.txt': ' ',
    'photo.png': 'x',
    'kb/tacit-kb.json': '{}',
    'kb/inner.txt': 'K.',
  });
  const warnings = [];
  expect((await read(folder, warnings)).map(({ text }) => text)).toEqual(['C.', 'B.']);
  expect(warnings.map((message) => message.replace(folder, '')).sort()).toEqual([
    'Skipped /empty.txt: empty',
    'Skipped /kb: a KB',
    'Skipped /photo.png: not a format that Tacit reads',
  ]);
  await expect(read(join(folder, 'kb/inner.txt'))).rejects.toThrow('is a KB or part of one');
  await expect(read(join(folder, 'gone.txt'))).rejects.toThrow('gone.txt does not exist');
});

test.each([
  ['a.txt', '\n', 'a.txt is empty'],
  ['a.txt', Buffer.from([0x89, 0x50, 0, 1]), 'a.txt is not UTF-8 text'],
  ['a.txt', Buffer.from('Tea', 'utf16le'), 'a.txt holds a NUL byte'],
  ['a.txt.gz', 'Plain text.', 'a.txt.gz is not a valid gzip file'],
  ['a.txt.gz', gzipSync('Some text.').subarray(0, 15), 'cut short'],
  ['a.jsonl', '{"text": "A."}\n{"text": "B.', 'a.jsonl, line 2: not JSON'],
  ['a.jsonl', '{"body": "A."}', 'line 1: no "text" field (it has body)'],
  ['a.jsonl', '{"text": null}', 'line 1: "text" is null'],
  ['a.jsonl', '{"text": ["A."]}', '"text" must be a string'],
  ['a.jsonl', '{"text": "A.", "steps": "A."}', '"steps" must be a list of strings'],
  ['a.jsonl', '["A."]', 'expected an object'],
])('bad input names its cause and place: %s, case %#', async (name, content, message) => {
  await expect(readOne(name, content)).rejects.toThrow(message);
});

test('a line past the limit is refused', async () => {
  const bomb = gzipSync(Buffer.alloc(2 * MAX_DOCUMENT_LENGTH, 'a'), { level: 1 });
  await expect(readOne('a.jsonl.gz', bomb)).rejects.toMatchObject({ code: 'LIMIT' });
});

test('WordNet gives a definition and its examples under the id of their sense', () => {
  const [definition, examples] = [...readWordNet(loadLexicon())].filter(({ id }) => id === 'dog.n.01');
  expect(definition).toMatchObject({ source: 'wordnet', kind: 'definition', sense: 'dog.n.01', title: 'dog' });
  expect(definition.text).toContain('Canis');
  expect(examples).toMatchObject({ kind: 'generic', text: expect.stringContaining('barked') });
});
