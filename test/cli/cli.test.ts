import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { makeProgram } from '../../cli/program.js';
import { serve, TACIT, tacit } from '../support/cli.js';
import { folderWith, parseLines } from '../support/folders.js';
import { fact, KNOWLEDGE, writeKb } from '../support/kb.js';

const kb = await writeKb();

test('show lays out a thing and an activity', () => {
  expect(tacit(['show', 'Lemons', '--kb', kb]).stdout).toMatch(
    /^lemon \(lemon.n.01\): yellow.*\n {2}taste +sour\n {2}colou?r +yellow, green\n/,
  );
  expect(tacit(['show', 'climbing', 'a', 'mountain', '--evidence', '--kb', kb]).stdout).toContain(
    'We took a rope. [diary +1]',
  );
  expect(tacit(['show', 'bicycle', '--kb', kb]).stdout).toMatch(/exceeded by +train in speed\n/);
  expect(tacit(['show', 'banana', '--evidence', '--kb', kb]).stdout).not.toContain('\u0001');
});

test('show marks doubt, lists a name once, and only points to a rare verb', async () => {
  const facts = [
    fact('book.n.01', 'hasColor', 'white.a.01', 0.3),
    fact('book.n.01', 'memberOf', 'library.n.02', 0.9),
    fact('book.n.01', 'physicalPartOf', 'library.n.05', 0.8),
    fact('book', 'hasAgent', 'traveler.n.01', 0.9),
  ];
  const record = { ...KNOWLEDGE.tables.activities.get('pack_bag.act'), name: 'book', object: null };
  const folder = await writeKb({ facts, tables: { activities: new Map([['book.act', record]]) } });
  expect(tacit(['show', 'book', '--kb', folder]).stdout).toMatch(
    /color +white\?\n {2}wholes +library\n.*show "to book"\.\n\n\? marks a score under 0.5\.\n$/s,
  );
  expect(tacit(['show', 'to', 'book', '--kb', folder]).stdout).toMatch(/^book .*\n {2}agents +traveler\n/);
});

test('query reads standard input, and prints the usual reply even when it fails', () => {
  const found = tacit(
    ['query', '-', '--variables', '{"n": "mice"}', '--kb', kb],
    'query ($n: String!) { concept(name: $n) { name } }',
  );
  expect(found).toMatchObject({ status: 0, stdout: '{"data":{"concept":{"name":"mouse"}}}\n', stderr: '' });
  const failed = tacit(['query', '{ concept', '--kb', kb]);
  expect([failed.status, JSON.parse(failed.stdout).errors[0].message]).toEqual([
    1,
    expect.stringContaining('Syntax Error'),
  ]);
});

test('export replaces its output only with a whole export, and keeps its mode', () => {
  const folder = folderWith({ out: 'kept' });
  chmodSync(join(folder, 'out'), 0o640);
  const args = ['export', '--format', 'jsonl', '--output', join(folder, 'out'), '--kb', kb, '--relation'];
  expect(tacit([...args, 'hasColour']).status).toBe(2);
  expect(readFileSync(join(folder, 'out'), 'utf8')).toBe('kept');
  expect(tacit([...args, 'hasColor', 'next', '--min-score', '0.9']).status).toBe(0);
  expect(parseLines(readFileSync(join(folder, 'out'), 'utf8'))).toHaveLength(3);
  expect(readdirSync(folder)).toEqual(['out']);
  expect(statSync(join(folder, 'out')).mode & 0o777).toBe(0o640);
});

test.each(['tsv', 'parquet'])('a manifest counts an export as %s, and gives its checksum and licences', (format) => {
  const output = join(folderWith(), 'out');
  const args = ['export', '--format', format, '--relation', 'hasColor', '--output', output, '--kb', kb];
  const manifest = JSON.parse(tacit([...args, '--manifest', '-']).stdout);
  const bytes = readFileSync(output);
  expect(manifest).toMatchObject({
    generation: 'first',
    filter: { relations: ['hasColor'] },
    bytes: bytes.length,
    sha256: createHash('sha256').update(bytes).digest('hex'),
    facts: 4,
    relations: { hasColor: 4 },
    sources: expect.arrayContaining([{ name: 'diary', licence: 'unclear', facts: 1 }]),
    licences: { open: expect.stringContaining('CC BY-SA 4.0'), unclear: expect.any(String) },
  });
  expect(tacit([...args, '--manifest', output]).status).toBe(2);
});

test('every command takes --workers', () => {
  const lacking = makeProgram().commands.filter(({ options }) => !options.some(({ long }) => long === '--workers'));
  expect(lacking.map((command) => command.name())).toEqual([]);
  expect(tacit(['export', '--format', 'tsv', '--workers', '1', '--kb', kb]).stdout).toContain('lemon');
});

test('a closed pipe ends quietly', async () => {
  const child = spawn(process.execPath, [TACIT, 'export', '--format', 'tsv', '--kb', kb]);
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test.each([
  [['show', 'bicyclle', '--kb', kb], 1, 'is not a known word or activity'],
  [['show', 'lemon', '--kb', join(kb, 'generations')], 1, 'is not a KB'],
  [['export', '--format', 'xls'], 2, 'Allowed choices'],
  [['export', '--format', 'tsv', '--min-score', 'high'], 2, 'number from 0 to 1'],
  [['build', 'a.txt'], 2, '--kb'],
])('a failure gives one message and its exit code: case %#', (args, status, message) => {
  const run = tacit(args);
  expect(run).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(run.stderr.trim().split('\n')).toHaveLength(1);
});

test('serve logs JSON, names a port in use, and shuts down cleanly', async () => {
  const { origin, log, stop } = await serve(['--kb', kb]);
  try {
    const { port } = new URL(origin);
    expect(JSON.parse(log[0]).msg).toContain(`${origin}/graphql`);
    expect(await (await fetch(`${origin}/health`)).json()).toEqual({
      status: 'ok',
      generation: 'first',
    });
    expect(tacit(['serve', '--port', port, '--kb', kb])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('in use'),
    });
  } finally {
    expect(await stop()).toEqual([0, null]);
  }
});
