import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from '@jest/globals';
import { packagePath } from '../src/core/paths.js';

/** A module imports only from its own folder and from the layers above it. The first prefix that fits decides. */
const LAYERS = [
  'src/core/',
  'src/learn/',
  'src/lexicon/',
  'src/language/',
  'src/relations/',
  'src/store/',
  'src/query/',
  'src/story/',
  'src/topics/',
  'src/patterns/',
  'src/export/',
  'src/server/',
  'src/mcp/',
  'src/library.',
  'src/index.',
  'ingest/readers/',
  'ingest/mining/',
  'ingest/extractors/',
  'ingest/engine/',
  'ingest/build/',
  'ingest/index.',
  'cli/',
];

const layerOf = (path: string) => LAYERS.findIndex((prefix) => path.startsWith(prefix));

const modules = ['src', 'ingest', 'cli'].flatMap((root) =>
  readdirSync(packagePath(root), { recursive: true })
    .map((name) => `${root}/${String(name).replaceAll('\\', '/')}`)
    .filter((path) => path.endsWith('.ts')),
);

test('every module belongs to a layer', () => {
  expect(modules.filter((path) => layerOf(path) < 0)).toEqual([]);
});

test('no module imports from a layer below its own', () => {
  const faults = modules.flatMap((path) =>
    [...readFileSync(packagePath(path), 'utf8').matchAll(/(?:from |import\(|import )'(\.[^']+)'/g)]
      .map(([, specifier]) => posix.join(posix.dirname(path), specifier))
      .filter((target) => layerOf(target) < 0 || layerOf(target) > layerOf(path))
      .map((target) => `${path} imports ${target}`),
  );
  expect(faults).toEqual([]);
});
