import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { packagePath } from '../../src/core/paths.js';
import { readInputs, stateOf } from '../../train/inputs.js';
import { folderWith } from '../support/folders.js';

const inputs = readInputs();
const textOf = (...path: string[]) => readFileSync(packagePath(...path), 'utf8');

test('the table and NOTICE name every source of the starter', () => {
  const sources = JSON.parse(textOf('kb', 'seeds', 'starter-sources.json'));
  const declared = inputs.filter(({ usedBy }) => usedBy.split(' ').includes('starter'));
  expect(declared.map(({ file }) => file).sort()).toEqual(sources.map(({ file }) => file).sort());
  const shipped = JSON.parse(textOf('kb', 'starter', 'manifest.json')).inputs;
  expect([...sources, ...shipped].filter(({ name }) => !textOf('NOTICE').includes(name))).toEqual([]);
});

test('every input is fully declared, for commands that exist', () => {
  expect(inputs.filter((input) => Object.values(input).includes(''))).toEqual([]);
  const commands = inputs.flatMap(({ usedBy }) => usedBy.split(' '));
  expect(commands.filter((command) => !existsSync(packagePath('train', `${command}.ts`)))).toEqual([]);
});

test('a file is judged by its unzipped bytes', () => {
  const folder = folderWith({ stored: gzipSync('hay', { level: 0 }), other: gzipSync('straw'), plain: 'hay' });
  const sha256 = createHash('sha256').update('hay').digest('hex');
  const states = ['stored', 'other', 'plain', 'absent'].map((file) => stateOf(folder, { ...inputs[0], file, sha256 }));
  expect(states).toEqual(['same', 'different', 'unreadable', 'missing']);
});
