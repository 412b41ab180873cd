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
const IMPORT = /(?:from |import\(|import |require\(|import\.meta\.url\)\()'((?:@[\w-]+\/)?[\w-]+)(?:\/[^']*)?'/g;

function importedBy(...folders: string[]): string[] {
  const names = folders.flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
      .filter((path) => /\.(tsx?|js)$/.test(path))
      .flatMap((path) => [...readFileSync(packagePath(folder, path), 'utf8').matchAll(IMPORT)].map(([, name]) => name)),
  );
  return [...new Set(names)].filter((name) => name !== 'tacit-kb').sort();
}

test('the dependencies are what the shipped code imports', () => {
  expect(importedBy('src', 'ingest', 'cli')).toEqual(Object.keys(dependencies).filter((name) => !(name in INDIRECT)));
});

test('the development dependencies are tools, and what the rest imports', () => {
  const imported = importedBy('train', 'bench', 'test', 'web').filter((name) => !(name in dependencies));
  expect(imported).toEqual(Object.keys(devDependencies).filter((name) => !TOOLS.test(name)));
});
