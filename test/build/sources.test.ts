import { cpSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { listSources, removeSources } from '../../dist/ingest/index.js';
import { overBase } from '../../ingest/build/base.js';
import { ship } from '../../ingest/build/ship.js';
import { tacit } from '../support/cli.js';
import { folderWith, jsonLines, parseLines } from '../support/folders.js';
import { fact, KNOWLEDGE, writeKb } from '../support/kb.js';
import { claims, exported, mine, newKb } from './support.js';

const SECRET = 'marzipan';

function filesWithSecret(folder) {
  return readdirSync(folder, { recursive: true }).filter((name) => {
    const path = join(folder, name);
    return (
      statSync(path).isFile() &&
      (/\.gz$|(rows|findings)\/[^.]+$/.test(name) ? gunzipSync(readFileSync(path)) : readFileSync(path)).includes(
        SECRET,
      )
    );
  });
}

function corpus() {
  return folderWith({
    'a/notes.txt': 'The kitchen table fell.',
    'b/notes.txt': 'The garden gate fell.',
    'c.txt': 'The barn door fell.',
    'd.txt': 'The church bell fell.',
    'diary.jsonl': jsonLines(
      { text: `The ${SECRET} cake hit the kitchen table.` },
      { text: `Der ${SECRET} ist da.`, lang: 'de' },
    ),
  });
}

test.each(['own', 'shared'])(
  'a removed source leaves no fact, and no text in the KB or in its %s cache',
  async (kind) => {
    const [folder, home, without] = [corpus(), folderWith(), newKb()];
    const kb = join(home, 'kb');
    await mine([folder], kb, { cache: kind === 'own' ? undefined : join(home, 'cache') });
    expect(filesWithSecret(home).join()).toMatch(/cache\/syntax.*cache\/rows|cache\/rows.*cache\/syntax/);
    rmSync(join(folder, 'diary.jsonl'));
    expect(await removeSources([join(folder, 'diary.jsonl')], { kb })).toMatchObject({ parsedWords: 0 });
    expect(filesWithSecret(home)).toEqual([]);
    await mine([folder], without);
    expect(await exported(kb)).toBe(await exported(without));
  },
);

test('sources are listed, and named by path, by folder or by a short name that only one has', async () => {
  const [folder, kb] = [corpus(), newKb()];
  await mine([folder], kb);
  expect(JSON.parse(tacit(['sources', '--kb', kb, '--json']).stdout).at(-1)).toMatchObject({
    name: 'diary.jsonl',
    documents: 1,
    words: 7,
    searchOnly: 1,
  });
  await expect(removeSources(['notes.txt'], { kb })).rejects.toThrow('Several sources are called');
  await expect(removeSources(['c.txt', 'absent'], { kb })).rejects.toThrow('has no source "absent"');
  expect(tacit(['sources', '--kb', kb, '--remove', 'c.txt', join(folder, 'a')]).stderr).toContain('from 3 sources');
  expect(listSources(kb).map(({ name }) => name)).toEqual(['notes.txt', 'd.txt', 'diary.jsonl']);
  await removeSources([folder], { kb });
  expect(await claims(kb)).toEqual([]);
});

test('a base stays under later builds, though its pack is gone, until it is removed', async () => {
  const [folder, pack, kb] = [corpus(), folderWith(), newKb()];
  await ship(await writeKb(), pack);
  await mine([join(folder, 'c.txt')], kb, { fromStarter: pack });
  rmSync(pack, { recursive: true });
  await mine([join(folder, 'd.txt')], kb);
  const ids = parseLines(await exported(kb)).map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(KNOWLEDGE.facts.map(({ id }) => id)));
  expect(await claims(kb)).toEqual(expect.arrayContaining(['barn door 1', 'church bell 1']));
  expect(listSources(kb)[0]).toMatchObject({ name: 'starter', documents: 2 });
  await removeSources(['starter', 'd.txt'], { kb });
  expect(await claims(kb)).toEqual(['barn door 1', 'door fell 1']);
});

test("a user's facts add to the base, and lower nothing in it", () => {
  const evidence = [{ source: 'mine', document: '1', text: 'Mine.' }];
  const climbing = KNOWLEDGE.tables.activities.get('climb_mountain.act');
  const own = {
    facts: [
      fact('lemon.n.01', 'hasTaste', 'sour.a.03', 0.4, { evidence }),
      fact('lime.n.06', 'hasTaste', 'sour.a.02', 0.5, { evidence }),
      fact('bicycle.n.01', 'physicalPartOf', 'wheel.n.01', 0.99),
      fact('spoke.n.01', 'physicalPartOf', 'wheel.n.01', 0.5),
      fact('wheel.n.04', 'physicalPartOf', 'bicycle.n.01', 0.99),
      fact('lemon.n.03', 'hasTaste', 'sour.a.02', 0.3, { premises: ['lemon.n.01:hasTaste:sour.a.03'] }),
    ],
    tables: {
      activities: new Map([['climb_mountain.act', { ...climbing, support: 1, synonyms: ['x'] }]]),
      precedence: new Map([['vopen', { vshut: 1, vwash: 2 }]]),
    },
  };
  const base = { ...KNOWLEDGE, tables: { ...KNOWLEDGE.tables, precedence: new Map([['vopen', { vshut: 9 }]]) } };
  const { facts, tables } = overBase(own, base);
  expect(facts[0]).toMatchObject({ score: 0.93, support: 15, sources: ['mine', 'notes'], evidence: [evidence[0], {}] });
  expect(facts[4]).toMatchObject({ score: 0.6, support: 1, origin: 'mined' });
  expect(facts.slice(KNOWLEDGE.facts.length)).toEqual([own.facts[3], { ...own.facts[5], premises: [facts[0].id] }]);
  expect(facts[7]).toMatchObject({ id: 'wheel.n.01:physicalPartOf:bicycle.n.01', score: 0.99, cardinality: '2' });
  expect(tables.activities.get('climb_mountain.act')).toEqual({ ...climbing, support: 13 });
  expect(tables.precedence.get('vopen')).toEqual({ vshut: 9, vwash: 2 });
});

test('a language is known by any of its tags, as in the other commands', async () => {
  const folder = folderWith({
    'a.jsonl': jsonLines(
      { text: 'The barn door fell.', lang: 'English' },
      { text: 'The church bell fell.' },
      { text: 'Das Tor fiel um.', lang: 'deu' },
    ),
  });
  const { given } = await mine([folder], newKb(), { lang: 'en-GB' });
  expect(given).toMatchObject([{ documents: 2, searchOnlyDocuments: 1, foreign: 0 }]);
});

function forgetFolder(kb) {
  const manifest = JSON.parse(readFileSync(join(kb, 'tacit-kb.json'), 'utf8'));
  delete manifest.settings.folder;
  writeFileSync(join(kb, 'tacit-kb.json'), JSON.stringify(manifest));
}

test.each([
  ['moved', renameSync],
  ['copied', (from, to) => cpSync(from, to, { recursive: true })],
  [
    'moved with a manifest that does not say where it was',
    (from, to) => [forgetFolder(join(from, 'kb')), renameSync(from, to)],
  ],
])('a project that is %s keeps each file as one source', async (_, move) => {
  const from = folderWith({ 'notes/a.txt': `The ${SECRET} cake fell.`, 'notes/b.txt': 'The barn door fell.' });
  const outside = join(folderWith({ 'c.txt': 'The church bell fell.' }), 'c.txt');
  await mine([join(from, 'notes'), outside], join(from, 'kb'), { cache: undefined });
  const to = join(folderWith(), 'deeper');
  move(from, to);
  const kb = join(to, 'kb');
  writeFileSync(join(to, 'notes/a.txt'), 'The garden gate fell.');
  await mine([join(to, 'notes')], kb, { cache: undefined });
  const paths = listSources(kb).map(({ path }) => path);
  expect(paths.sort()).toEqual([join(to, 'notes/a.txt'), join(to, 'notes/b.txt'), outside].sort());
  expect(filesWithSecret(to)).toEqual([]);
});

test('a file that has moved without its KB is one source', async () => {
  const [folder, kb] = [corpus(), newKb()];
  await mine([join(folder, 'a')], kb);
  renameSync(join(folder, 'a'), join(folder, 'z'));
  await mine([join(folder, 'z')], kb);
  expect(listSources(kb)).toMatchObject([{ path: join(folder, 'z/notes.txt') }]);
});

test('a file that is now skipped keeps its facts, and an emptied one loses them, each with a word', async () => {
  const [folder, kb, warnings] = [folderWith({ 'a.txt': 'The barn door fell.' }), newKb(), []];
  const rebuild = async (content) => {
    writeFileSync(join(folder, 'a.txt'), content);
    await mine([folder], kb, { warn: (message) => warnings.push(message) });
    return claims(kb);
  };
  const before = await rebuild('The barn door fell.');
  expect(await rebuild(Buffer.from([0, 1, 2, 0, 0, 0, 0, 3, 255, 0, 0, 7]))).toEqual(before);
  expect(warnings.join()).toMatch(/Kept what .*a.txt gave before/);
  expect(await rebuild('')).toEqual([]);
  expect(warnings.join()).toMatch(/Dropped what .*a.txt gave before/);
});

test('later builds keep the miners and the cache, and a removal clears every cache that was used', async () => {
  const [folder, home] = [corpus(), folderWith()];
  const kb = join(home, 'kb');
  await mine([join(folder, 'diary.jsonl')], kb, { cache: join(home, 'first') });
  const { manifest } = await mine([join(folder, 'c.txt')], kb, { cache: undefined, miners: undefined });
  expect(manifest.settings.cache).toBe(join(home, 'first'));
  expect(await claims(kb)).toContain('barn door 1');
  await mine([], kb, { cache: join(home, 'second'), miners: ['parts'] });
  await removeSources(['diary.jsonl'], { kb });
  expect(filesWithSecret(home)).toEqual([]);
});

test('many small files share a batch, and each can still be changed or removed by itself', async () => {
  const notes = Array.from({ length: 40 }, (_, at) => [`${at}.txt`, `The barn door fell ${at} times.`]);
  const folder = folderWith({
    ...Object.fromEntries(notes),
    'a.txt': `The ${SECRET} cake.`,
    'b.txt': 'The church bell.',
  });
  const [kb, apart] = [newKb(), newKb()];
  await mine([folder], kb, { cache: undefined });
  expect(readdirSync(join(kb, 'documents'))).toHaveLength(1);
  expect(await mine([folder], kb, { cache: undefined })).toMatchObject({ parsedWords: 0, published: false });
  writeFileSync(join(folder, 'b.txt'), 'The garden gate.');
  await mine([folder], kb, { cache: undefined });
  rmSync(join(folder, 'a.txt'));
  await removeSources(['a.txt'], { kb });
  expect(filesWithSecret(kb)).toEqual([]);
  expect(await claims(kb)).toEqual(expect.arrayContaining(['barn door 40', 'garden gate 1']));
  const files = readdirSync(folder).map((name) => join(folder, name));
  for (const some of [files.slice(20), files.slice(0, 20)]) await mine(some, apart);
  expect(await exported(kb)).toBe(await exported(apart));
});
