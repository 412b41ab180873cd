import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { packagePath } from '../../src/core/paths.js';
import { open } from '../../src/index.js';
import { writeKb } from '../support/kb.js';

const folder = await writeKb();

function examples(page: string, language: string): string[] {
  const blocks = readFileSync(packagePath('docs', page), 'utf8').matchAll(
    new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'),
  );
  return [...blocks].map(([, code]) => code);
}

test('the example of the library runs, through the name of the package', () => {
  const code = examples('library.md', 'js')[0].replace('open();', `open(${JSON.stringify(folder)});`);
  const run = spawnSync(process.execPath, ['--input-type=module', '-e', code], {
    cwd: packagePath(),
    encoding: 'utf8',
  });
  expect(run).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('reach top 0.75') });
});

test.each(examples('graphql.md', 'graphql'))('example %# of GraphQL runs', async (query) => {
  const kb = await open(folder);
  expect(await kb.query(query).finally(() => kb.close())).toEqual({ data: expect.anything() });
});
