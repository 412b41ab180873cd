import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { packagePath } from '../../src/core/paths.js';
import { starterFolder } from '../../src/store/starter.js';
import { TACIT } from '../support/cli.js';
import { type Example, examplesOf, isShown } from './examples.js';
import { makeWorkspace } from './workspace.js';

const PAGE_TIMEOUT = 300_000;

/** `npx` only finds the command. What needs a network or a data folder fails at once, and asks for its mark. */
const SHELL_PRELUDE = `set -eo pipefail
PATH="$PWD/node_modules/.bin:$PATH"
npx() { "$@"; }
npm() { echo 'Mark this block with norun' >&2; return 1; }
curl() { npm; }
tacit() { case $1 in serve | worker) npm ;; *) command tacit "$@" ;; esac; }
`;

const COMMANDS = {
  shell: (code) => ['bash', '-c', SHELL_PRELUDE + code],
  node: (code) => [process.execPath, '--input-type=module', '--eval', code],
  graphql: (code) => [process.execPath, TACIT, 'query', code],
};

/** What is wrong with an example, if anything. */
async function faultOf({ runner, code, shown }: Example, cwd: string): Promise<string | undefined> {
  const [command, ...args] = COMMANDS[runner](code);
  const child = spawn(command, args, { cwd, stdio: ['ignore', shown ? 'pipe' : 'ignore', 'pipe'] });
  const [output, messages, [status]] = await Promise.all([
    shown ? text(child.stdout) : '',
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (status !== 0) return `exits with ${status}:\n${messages}`;
  return shown && !isShown(output, shown) ? `prints:\n${output}` : undefined;
}

const pages = ['README.md', ...readdirSync(packagePath('docs')).map((name) => `docs/${name}`)]
  .filter((page) => page.endsWith('.md'))
  .map((page) => ({ page, examples: examplesOf(readFileSync(packagePath(page), 'utf8')) }))
  .filter(({ examples }) => examples.length > 0);

await starterFolder();

test.concurrent.each(pages)(
  'the examples of $page run in order, and print what it shows',
  async ({ page, examples }) => {
    const folder = makeWorkspace();
    const faults: string[] = [];
    for (const example of examples) {
      const fault = await faultOf(example, folder);
      if (fault) faults.push(`${page}:${example.line} ${fault}`);
    }
    expect(faults).toEqual([]);
  },
  PAGE_TIMEOUT,
);

test('a page has its output in a session, in the next block or in a comment', () => {
  const blocks = [
    'console\n$ echo a |\n  cat\na\n$ true',
    'sh norun\nnpm ci',
    'sh\necho b',
    'text\nb',
    'js\nconsole.log(1); // 1',
  ];
  const examples = examplesOf(blocks.map((block) => `\`\`\`${block}\n\`\`\`\n`).join('\n'));
  expect(examples.map(({ code, shown }) => [code, shown])).toEqual([
    ['echo a |\n  cat\n', 'a\n'],
    ['true\n', undefined],
    ['echo b\n', 'b\n'],
    ['console.log(1); // 1\n', '…1…'],
  ]);
});

test('only … and spacing may differ from what is printed', () => {
  const shown = ['{ "a": [1, 2] }', '{"a":[…]}', '{"a":[1]}', '{"a":[1,2]', '{"a":[1.2]}'];
  expect(shown.map((each) => isShown('{"a":[1,2]}\n', each))).toEqual([true, true, false, false, false]);
});
