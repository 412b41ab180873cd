import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { buildSources } from '../../dist/ingest/index.js';
import { storeSource } from '../../ingest/build/batches.js';
import { kbDocuments } from '../../src/store/text-batches.js';
import { tacit } from '../support/cli.js';
import { folderWith, jsonLines, parseLines } from '../support/folders.js';
import { claims, exported, MINER, mine, newKb } from './support.js';

const corpus = folderWith({
  'one/notes.txt': 'The kitchen table fell.',
  'two/notes.txt': 'The garden gate fell.',
  'more.jsonl': jsonLines(
    { id: 'x', text: 'My kitchen table shook.' },
    { id: 'x', text: 'The garden gate fell.' },
    { id: 'de', text: 'Der Hund Rex.', lang: 'de' },
    { id: 'fr', text: 'Le chien Rex.', lang: 'fr' },
    { id: 'bad', text: 'The barn door fell. POISON the village pond. It hit the church bell.' },
  ),
});
const files = ['one/notes.txt', 'two/notes.txt', 'more.jsonl'].map((name) => join(corpus, name));

test('building in steps, in any order, gives the bytes of building at once', async () => {
  const [atOnce, inSteps] = [newKb(), newKb()];
  const report = await mine([corpus], atOnce, { workers: 2, cache: undefined });
  for (const file of files.toReversed()) await mine([file], inSteps);
  expect(await exported(inSteps)).toBe(await exported(atOnce));
  expect(await claims(atOnce)).toEqual(expect.arrayContaining(['kitchen table 2', 'garden gate 1']));
  expect(await exported(atOnce)).not.toContain(corpus);
  expect(report.given.map(({ foreign }) => foreign)).toEqual([1, 0, 0]);
  expect(report.given.map(({ searchOnlyDocuments }) => searchOnlyDocuments)).toEqual([1, undefined, undefined]);
  expect([...kbDocuments(atOnce)].filter(({ lang }) => lang !== 'en')).toMatchObject([{ id: 'de' }]);
});

test('a miner that throws on a sentence loses only that sentence, and the summary says so', async () => {
  const kb = newKb();
  const { stderr } = tacit(['build', files[2], '--kb', kb, '--miners', MINER]);
  expect(stderr).toContain('Passed over 1 sentence of 1 document in word-miner, first more.jsonl bad: poisoned');
  expect(stderr).toContain('Used 1 German document for search only');
  expect(stderr).toContain('Left out 1 document');
  expect(await claims(kb)).toEqual(expect.arrayContaining(['barn door 1', 'church bell 1']));
  expect(await claims(kb)).not.toContain('village pond 1');
});

test('the same file again replaces its documents, and an unchanged one costs nothing', async () => {
  const [file, kb] = [join(folderWith({ 'a.txt': 'The barn door fell.' }), 'a.txt'), newKb()];
  const options = { cache: undefined };
  expect(await mine([file], kb, options)).toMatchObject({ parsedWords: 4, published: true });
  expect(await mine([file], kb, options)).toMatchObject({ parsedWords: 0, published: false });
  expect(await mine([file], kb, { ...options, force: true })).toMatchObject({ parsedWords: 0, published: true });
  writeFileSync(file, 'The church bell.');
  await mine([file], kb, options);
  expect(await claims(kb)).toEqual(['church bell 1']);
  for (const part of ['documents', 'generations', 'cache/syntax']) expect(readdirSync(join(kb, part))).toHaveLength(1);
});

test('bad input leaves a KB as it was, and makes no new one', async () => {
  const broken = join(folderWith({ 'broken.jsonl': '{"text": "Fine."}\n{oops' }), 'broken.jsonl');
  const [kb, unmade] = [newKb(), newKb()];
  await mine([files[0]], kb);
  const state = () => [readFileSync(join(kb, 'tacit-kb.json'), 'utf8'), readdirSync(join(kb, 'documents'))];
  const before = state();
  await expect(mine([files[1], broken], kb)).rejects.toThrow('broken.jsonl, line 2');
  expect(state()).toEqual(before);
  await expect(mine([files[1], broken], unmade)).rejects.toThrow('broken.jsonl, line 2');
  expect(existsSync(unmade)).toBe(false);
});

test('a build refuses a folder that holds something else, and a KB that is being built', async () => {
  const occupied = folderWith({ 'thesis.doc': 'mine' });
  await expect(mine(files, occupied)).rejects.toThrow('holds something else');
  expect(readdirSync(occupied)).toEqual(['thesis.doc']);
  const kb = newKb();
  let rival: ReturnType<typeof tacit>;
  await mine([files[0]], kb, { onProgress: () => (rival ??= tacit(['build', files[1], '--kb', kb])) });
  expect(rival).toMatchObject({ status: 1, stderr: expect.stringContaining('Another build is writing') });
});

test('the command reads standard input, and sums up on standard error', async () => {
  const kb = newKb();
  const run = tacit(['build', '-', '--kb', kb, '--miners', MINER], jsonLines({ id: 'a', text: 'The church bell.' }));
  expect(run).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('now holds 1 fact from 1 source'),
  });
  expect(parseLines(await exported(kb))[0].evidence).toEqual([
    { source: 'stdin', document: 'a', text: 'The church bell.' },
  ]);
});

test('a document added at the head of a large source changes few of its batches', async () => {
  const documents = Array.from({ length: 400 }, (_, id) => ({
    id: String(id),
    lang: 'en',
    text: `${id} `.repeat(3000),
  }));
  const batchesOf = async (list) =>
    (await storeSource(folderWith(), { path: 'p', documents: () => list })).batches.map(({ id }) => id);
  const [before, after] = [await batchesOf(documents.slice(1)), await batchesOf(documents)];
  expect(before.length).toBeGreaterThan(6);
  expect(after.filter((id) => !before.includes(id)).length).toBeLessThanOrEqual(2);
});

test('a KB of a newer format is refused by name, and left untouched', async () => {
  const kb = folderWith({ 'tacit-kb.json': '{"format": 99}' });
  await expect(mine(files, kb)).rejects.toThrow('a KB of format 99');
  expect(readdirSync(kb)).toEqual(['tacit-kb.json']);
});

test('a damaged lock needs no hand to clear it', async () => {
  const kb = newKb();
  await mine([files[0]], kb);
  writeFileSync(join(kb, 'lock', 'CURRENT'), 'rubbish');
  expect(await mine([files[1]], kb)).toMatchObject({ published: true });
});

test('mining in threads gives the bytes of mining in one', async () => {
  // Text outside a document's passages counts as words and costs no parsing.
  const padded = (padding) => ({
    path: 'notes',
    name: 'notes',
    licence: 'unstated',
    version: null,
    documents: () => [
      {
        id: '1',
        source: 'notes',
        kind: 'prose',
        lang: 'en',
        text: `The barn door fell.${padding}`,
        passages: [{ start: 0, end: 19 }],
      },
    ],
  });
  const [small, large] = [newKb(), newKb()];
  await buildSources([padded('')], { kb: small, miners: [MINER], workers: 1 });
  await buildSources([padded(' x'.repeat(200_000))], { kb: large, miners: [MINER], workers: 2 });
  expect(await claims(large)).toContain('barn door 1');
  expect(await exported(large)).toBe(await exported(small));
});

test('a skipped file is counted, and is no source', async () => {
  const [folder, kb, warnings] = [
    folderWith({ 'a.txt': 'The barn door.', 'b.txt': 'The church bell.', 'c.txt': '' }),
    newKb(),
    [],
  ];
  await mine([folder], kb, { warn: () => {} });
  writeFileSync(join(folder, 'b.txt'), '');
  const { manifest } = await mine([folder], kb, { warn: (message) => warnings.push(message) });
  expect(warnings.at(-1)).toBe('2 files were skipped');
  expect(manifest.inputs.map(({ name }) => name)).toEqual(['a.txt']);
  await expect(mine([folderWith({ 'c.txt': '' })], kb, { warn: () => {} })).rejects.toThrow('no text to read');
});
