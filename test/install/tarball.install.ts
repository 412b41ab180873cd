/** Packs the built checkout, installs it in an empty project with no lock file, and uses it from there. */
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { packagePath } from '../../src/core/paths.js';
import { serve } from '../support/cli.js';
import { folderWith } from '../support/folders.js';

const MAX_PACKED_BYTES = 80e6;

const PROGRAM = `
import { type ActivityFrame, open } from 'tacit-kb';
import { readDocuments } from 'tacit-kb/ingest';
import { createServer } from 'tacit-kb/server';

const kb = await open();
const frame: ActivityFrame | null = await kb.activity('climbing a mountain');
// @ts-expect-error A name is a string, so the types have been found.
export const mistaken = () => kb.concept(1);
await kb.close();
for await (const { id } of readDocuments(['notes.md'])) console.log(frame?.name, id, typeof createServer);
`;

const project = folderWith({
  'package.json': '{"type": "module"}',
  'notes.md': '# Kettles\n\nA kettle has a spout. Nora filled the kettle. Then she carried it to the garden.\n',
  'program.ts': PROGRAM,
});
const TACIT = join(project, 'node_modules', '.bin', 'tacit');

const run = (command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd: project, encoding: 'utf8', stdio: 'pipe' });

const [tarball] = JSON.parse(
  run('npm', 'pack', packagePath(), '--ignore-scripts', '--foreground-scripts=false', '--json'),
);
run('npm', 'install', '--engine-strict', '--prefer-offline', '--no-audit', '--no-fund', `./${tarball.filename}`);

test('the tarball is small, and holds no source, test, trainer or benchmark', () => {
  expect(tarball.size).toBeLessThan(MAX_PACKED_BYTES);
  const needless = /^(dist\/)?(test|train|bench)\/|(?<!\.d)\.tsx?$|^dist\/cli\/.*\.d\.ts$/;
  expect(tarball.files.filter(({ path }) => needless.test(path))).toEqual([]);
});

test('the command builds a KB, and answers from it', () => {
  run(TACIT, 'build', 'notes.md', '--kb', 'kb');
  expect(run(TACIT, 'query', '{ concept(name: "kettles") { parts { name } } }', '--kb', 'kb')).toContain('"spout"');
  expect(run(TACIT, 'story', 'notes.md', '--ask', 'Where is Nora?', '--json')).toContain('"answer":["garden"]');
});

test('a program compiles against the types, and runs', () => {
  const types = ['--typeRoots', packagePath('node_modules', '@types'), '--types', 'node'];
  const args = ['program.ts', '--strict', '--module', 'nodenext', ...types];
  const compiled = spawnSync(packagePath('node_modules', '.bin', 'tsc'), args, { cwd: project, encoding: 'utf8' });
  expect(compiled).toMatchObject({ stdout: '', status: 0 });
  expect(run(process.execPath, 'program.js')).toBe('climb mountain notes.md function\n');
});

test('the server has the explorer and all that its page loads', async () => {
  const { origin, stop } = await serve([], TACIT);
  try {
    const page = await (await fetch(origin)).text();
    const assets = [...page.matchAll(/(?:src|href)="(.+?)"/g)].map(([, path]) => new URL(path, origin));
    const types = await Promise.all(assets.map(async (url) => (await fetch(url)).headers.get('content-type')));
    expect(types.join()).toMatch(/^image\/svg.*,text\/css.*,(application|text)\/javascript[^,]*$/);
  } finally {
    await stop();
  }
});
