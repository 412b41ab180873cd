import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { packagePath } from '../src/core/paths.js';

const { dependencies, devDependencies } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8'));

/** Dependencies that no module imports, and why each is needed. */
const INDIRECT = {
  'graphology-types': 'a peer of graphology',
  'light-my-request': "Fastify's, held at the last version that runs on Node 20",
};
/** These are run as programs, or named by a configuration. */
const TOOLS = /^(@types\/.*|@biomejs\/biome|@swc\/.*|assemblyscript|jest|typescript)$/;
const MODULE = /\.(tsx?|js)$/;
const IMPORT = /(?:from |import\(|import |require\(|import\.meta\.url\)\()'((?:@[\w-]+\/)?[\w-]+)(?:\/[^']*)?'/g;

/** A place is a folder or a single module. */
function importedBy(...places: string[]): string[] {
  const modulesIn = (place: string): string[] =>
    MODULE.test(place)
      ? [packagePath(place)]
      : readdirSync(packagePath(place), { recursive: true, encoding: 'utf8' })
          .filter((path) => MODULE.test(path))
          .map((path) => packagePath(place, path));
  const names = places
    .flatMap(modulesIn)
    .flatMap((path) => [...readFileSync(path, 'utf8').matchAll(IMPORT)].map(([, name]) => name));
  return [...new Set(names)].filter((name) => name !== 'tacit-kb').sort();
}

test('the dependencies are what the shipped code imports', () => {
  expect(importedBy('src', 'ingest', 'cli')).toEqual(Object.keys(dependencies).filter((name) => !(name in INDIRECT)));
});

test('the development dependencies are tools, and what the rest imports', () => {
  const imported = importedBy('train', 'bench', 'test', 'web', 'codegen.js').filter((name) => !(name in dependencies));
  expect(imported).toEqual(Object.keys(devDependencies).filter((name) => !TOOLS.test(name)));
});
