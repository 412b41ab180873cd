import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { tacit } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { NEWS, NEWS_PATH } from './news.js';

test('the command shows rounds to a person, and saves what a program then applies', () => {
  const saved = join(folderWith(), 'saved.txt');
  const { stdout, stderr } = tacit(['patterns', NEWS_PATH, '--seeds', 'succession', '--save', saved]);
  expect(stdout).toMatch(/ \d +\d\.\d\d +0\.\d\d +3 {2}appointment of \*\n +n9: Finch Paper/);
  expect(stdout).toContain('appoint | who: Harlow Foods | whom: Anne Dubois | what: chief executive | when: Friday');
  expect(stderr).toBe('The seed "<person> succeed|replace <person>" matches nothing.\n');
  const applied = JSON.parse(tacit(['patterns', NEWS_PATH, '--seeds', saved, '--rounds', '0', '--json']).stdout);
  expect(applied.patterns[0]).toMatchObject({ pattern: '* appoint|elect|promote|name <person>', round: 0, score: 1 });
  expect(applied.documents.map(({ id }) => id).sort()).toEqual(NEWS.map(({ id }) => id).sort());
});

test('wrong usage and bad seeds are refused, and no other file is overwritten', () => {
  const seeds = join(folderWith({ 'seeds.txt': '\uFEFF* buy *\r\n<person> resign\r\n' }), 'seeds.txt');
  const run = (...flags) => tacit(['patterns', NEWS_PATH, ...flags]);
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining('Give --seeds') });
  expect(run('--seeds', 'attacks', '--rounds', 'many').status).toBe(2);
  expect(run('--seeds', seeds)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('line 2, "<person> resign"'),
  });
  expect(run('--seeds', 'attacks', '--save', seeds).status).toBe(2);
  expect(readFileSync(seeds, 'utf8')).toContain('* buy *');
});

test('GraphQL reads the documents of a KB, or given texts', () => {
  const kb = join(folderWith(), 'kb');
  expect(tacit(['build', NEWS_PATH, '--kb', kb, '--miners', 'parts']).status).toBe(0);
  const ask = (field) => JSON.parse(tacit(['query', `{ ${field} }`, '--kb', kb]).stdout).data.patterns;
  expect(
    ask('patterns(seeds: "<person> resign *", rounds: 0) { documents(minRelevance: 0.5) { id } events { who } }'),
  ).toEqual({ documents: [{ id: 'n1' }], events: [{ who: ['Maria Okafor'] }] });
  expect(
    ask(
      'patterns(seeds: "* sell *", texts: ["It rained.", "Ann sold a boat."], words: null) { events { document what } }',
    ),
  ).toEqual({ events: [{ document: '2', what: ['boat'] }] });
}, 120_000);
