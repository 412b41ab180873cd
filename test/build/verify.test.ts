import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { verify } from '../../dist/ingest/index.js';
import { tacit } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { exported, mine, newKb } from './support.js';

const input = folderWith({ 'notes.txt': 'The kitchen table fell.' });
const whole = newKb();
beforeAll(() => mine([input], whole, { cache: undefined }));

function copy() {
  const kb = newKb();
  cpSync(whole, kb, { recursive: true });
  return kb;
}

const filesOf = (kb) =>
  readdirSync(kb, { recursive: true }).filter(
    (name) =>
      /^(cache|documents|generations|text)/.test(name) &&
      !/\/(LOG|LOCK|checksums)/.test(name) &&
      statSync(join(kb, name)).isFile(),
  );

function spoil(path) {
  const bytes = readFileSync(path);
  bytes[bytes.length >> 1] ^= 1;
  writeFileSync(path, bytes.length > 0 ? bytes : 'x');
}

test('one wrong bit in any file is found, and the file is named', async () => {
  expect(await verify(whole)).toMatchObject({ damage: [], files: filesOf(whole).length });
  for (const path of filesOf(whole)) {
    const kb = copy();
    spoil(join(kb, path));
    expect((await verify(kb)).damage).toMatchObject([{ path }]);
  }
});

test('a missing cache is no damage, and a missing table is', async () => {
  const kb = copy();
  rmSync(join(kb, 'cache'), { recursive: true });
  expect(tacit(['verify', '--kb', kb])).toMatchObject({ status: 0, stdout: expect.stringContaining('is whole') });
  const table = filesOf(kb).find((name) => name.endsWith('.ldb'));
  rmSync(join(kb, table));
  expect(tacit(['verify', '--kb', kb])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`${table} is missing`),
  });
});

test('a damaged manifest is named', async () => {
  const kb = copy();
  const manifest = JSON.parse(readFileSync(join(kb, 'tacit-kb.json'), 'utf8'));
  writeFileSync(join(kb, 'tacit-kb.json'), JSON.stringify({ ...manifest, counts: { next: 1 } }));
  expect((await verify(kb)).damage).toMatchObject([{ path: 'tacit-kb.json' }]);
  writeFileSync(join(kb, 'tacit-kb.json'), JSON.stringify({ ...manifest, inputs: undefined }));
  await expect(verify(kb)).rejects.toThrow('tacit-kb.json is damaged');
});

test('the remedies mend a KB in which every file is damaged', async () => {
  const kb = copy();
  for (const path of filesOf(kb)) spoil(join(kb, path));
  for (const { path, remedy } of (await verify(kb)).damage) {
    const target = /^Delete ([^ ,]+)/.exec(remedy)?.[1];
    if (target) rmSync(join(kb, target === 'it' ? path : target), { recursive: true, force: true });
  }
  await expect(mine([], kb, { cache: undefined })).rejects.toThrow('has lost documents of');
  await mine([input], kb, { cache: undefined, force: true });
  expect((await verify(kb)).damage).toEqual([]);
  expect(await exported(kb)).toBe(await exported(whole));
});
