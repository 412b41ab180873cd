import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { docx, epub, pdf, repeated } from '../../bench/reading-files.js';
import { MAX_DOCUMENT_LENGTH, MAX_DOCUMENT_LINES, MEGABYTE } from '../../ingest/readers/limits.js';
import { readOne, textsOf } from './support.js';

const LONG = 'a'.repeat(MAX_DOCUMENT_LENGTH + 1);
const SPACES = repeated(' '.repeat(MEGABYTE), 4000);

test.each([
  ['a.txt', 'a.txt is longer than 16,000,000 characters', () => LONG],
  ['a.jsonl', 'line 2, is longer than', () => `{"text": "A."}\n${LONG}`],
  ['a.csv', 'row 2, is longer than', () => `id,text\n1,"${LONG}`],
  ['a.txt', 'more than 1,000,000 lines', () => 'a\n'.repeat(MAX_DOCUMENT_LINES + 1)],
  ['a.pdf.gz', 'more than 200 times its size', () => Buffer.concat(Array(1000).fill(gzipSync(' '.repeat(MEGABYTE))))],
  ['a.docx', 'unpacks to more than 64 MB', () => docx(SPACES)],
  ['a.epub', 'unpacks to more than 64 MB', () => epub('Tea', [SPACES])],
  ['a.html', 'more than 500,000 elements', () => '<br>'.repeat(500_001)],
  ['a.html', 'nests elements', () => '<div>'.repeat(1000)],
])('%s is refused: %s', async (name, message, make) => {
  await expect(readOne(name, make())).rejects.toMatchObject({
    code: 'LIMIT',
    message: expect.stringContaining(message),
  });
});

test('an archive that understates its size is refused', async () => {
  await expect(readOne('a.docx', docx({ ...SPACES, size: 1000 }))).rejects.toThrow('too many bytes');
});

test('a PDF that fills the memory is refused, and the next file is read', async () => {
  await expect(readOne('a.pdf', pdf([SPACES]))).rejects.toThrow('takes more than 1000 MB of memory');
  expect(await textsOf('a.md', '*Tea.*')).toEqual(['Tea.']);
});

test('for a caller that takes parts, a text may pass the limits', async () => {
  const text = 'Tea.\n\n'.repeat(MAX_DOCUMENT_LINES);
  const parts = await textsOf('a.txt', text, { parts: 'text' });
  expect(parts.length).toBeGreaterThan(100);
  expect(parts.join('') === text).toBe(true);
});
