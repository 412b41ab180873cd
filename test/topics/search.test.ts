import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { storeSource } from '../../ingest/build/batches.js';
import { emptyManifest, writeManifest } from '../../src/store/manifest.js';
import { indexBatch, kbDocuments, pruneTextIndex, searchedBatches } from '../../src/store/text-batches.js';
import { givenText, kbText } from '../../src/store/text-index.js';
import { snippetsOf } from '../../src/store/text-snippets.js';
import { termsOf } from '../../src/store/text-terms.js';
import { folderWith } from '../support/folders.js';

const documentOf = (text, rest = {}) => ({ id: text, source: 'notes', kind: 'prose', lang: 'en', text, ...rest });
const find = (index, query, lang = 'en', options = {}) => index.read(index.search(termsOf(query, lang), lang, options));
const texts = (hits) => hits.map(({ text }) => text);

test.each([
  ['en', 'mice', 'Mouse'],
  ['en', 'buses', 'bus'],
  ['en', 'viruses', 'virus'],
  ['en', 'baking', 'baked'],
  ['en', 'Cafés', 'cafe'],
  ['de', 'Häuser', 'Haus'],
])('%s: %s and %s are one term', (lang, a, b) => {
  expect(termsOf(a, lang)).toEqual(termsOf(b, lang));
});

test('words that only begin alike stay apart, and function words are no terms', () => {
  expect(new Set(termsOf('animal animation news new of the', 'en')).size).toBe(4);
});

test('snippets are whole sentences, which a title does not end', () => {
  const first = 'The ferry that crosses the strait twice a day in summer was steered for many years by Mr. Holm.';
  const text = `${first} He retired.\n\nA heading`;
  const snippets = snippetsOf(documentOf(text)).map(({ start, end }) => text.slice(start, end));
  expect(snippets).toEqual([first, 'He retired.', 'A heading']);
});

test('snippets are short, in order, and lose nothing but space', () => {
  const piece = fc.constantFrom('word ', 'End. ', ', ', '\n', '\n\n', 'x'.repeat(250), '😀', `x${'😀'.repeat(300)}`);
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 80, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      const snippets = snippetsOf(documentOf(text)).map(({ start, end }) => text.slice(start, end));
      expect(snippets.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      expect(snippets.filter((snippet) => snippet.length > 600 || !snippet.isWellFormed())).toEqual([]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('BM25 gives the score of its formula, and prefers short snippets and repeats', () => {
  const index = givenText(
    ['plum pear fig kiwi', 'plum plum', 'plum pear', 'kiwi fig pear lime'].map((text) => documentOf(text)),
  );
  const hits = find(index, 'plums');
  expect(texts(hits)).toEqual(['plum plum', 'plum pear', 'plum pear fig kiwi']);
  expect(hits[1].score).toBeCloseTo((Math.log(1 + 1.5 / 3.5) * 2.2) / (1 + 1.2 * (0.25 + (0.75 * 2) / 3)));
  expect(texts(find(index, 'plum fig'))).toEqual(['plum pear fig kiwi']);
  expect(texts(find(index, 'plum', 'en', { hints: ['kiwi'] }))).toEqual([
    'plum pear fig kiwi',
    'plum plum',
    'plum pear',
  ]);
});

test('only the passages of a document are searched', () => {
  const index = givenText([documentOf('licence plum', { passages: [{ start: 8, end: 12 }] })]);
  expect([texts(find(index, 'licence')), texts(find(index, 'plum'))]).toEqual([[], ['plum']]);
});

async function kbWith(documents) {
  const kb = folderWith();
  const source = { path: 'notes', name: 'notes', licence: 'unstated', version: null, documents: () => documents };
  const manifest = { ...emptyManifest(), inputs: [await storeSource(kb, source)] };
  writeManifest(kb, manifest);
  return { kb, manifest };
}

const STORED = [
  documentOf('Naïve 山 😀 first.\n\nThe kettle boils.', { id: 'a', title: 'Tea' }),
  documentOf('Der Kessel pfeift.', { id: 'a', lang: 'de' }),
];

test.each([true, false])('a KB is searched in both languages, with its segments on disk: %s', async (indexed) => {
  const { kb, manifest } = await kbWith(STORED);
  if (indexed) for (const batch of searchedBatches(manifest)) indexBatch(kb, batch);
  const index = kbText(kb);
  const [hit] = find(index, 'kettles');
  expect(hit).toMatchObject({ text: 'The kettle boils.', heading: { id: 'a', title: 'Tea' } });
  expect(index.document(hit.key).text.slice(hit.start, hit.end)).toBe(hit.text);
  expect(texts(find(index, 'Kessels', 'de'))).toEqual(['Der Kessel pfeift.']);
  expect([...kbDocuments(kb)].map(({ lang }) => lang).sort()).toEqual(['de', 'en']);
  expect(index.document('../nothing-0')).toBeUndefined();
});

test('segments go with their source, and a loss is named', async () => {
  const { kb, manifest } = await kbWith(STORED);
  for (const batch of searchedBatches(manifest)) indexBatch(kb, batch);
  const index = kbText(kb);
  pruneTextIndex(kb, { ...manifest, inputs: [{ ...manifest.inputs[0], searchOnly: [] }] });
  expect(readdirSync(join(kb, 'text'))).toHaveLength(2);
  rmSync(join(kb, 'text'), { recursive: true });
  expect(() => find(index, 'kettle')).toThrow(/The text of .* cannot be read/);
});

test('a KB that begins with the starter also searches the glosses', async () => {
  const { kb, manifest } = await kbWith(STORED);
  writeManifest(kb, { ...manifest, base: 'starter' });
  expect(new Set(find(kbText(kb), 'kettle').map(({ heading }) => heading.source))).toEqual(
    new Set(['notes', 'wordnet']),
  );
});
