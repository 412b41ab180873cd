import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { tacit } from '../support/cli.js';
import { folderWith, parseLines } from '../support/folders.js';

const folder = folderWith({
  'texts.jsonl': `{"id": 0, "text": "Lemons are sour."}
{"id": "07", "text": "Lemons are yellow."}
{"id": 9007199254740991, "text": "Lemons are small."}
{"id": 9007199254740993, "text": "Lemons are round."}`,
  'relevant.txt': '0',
});
const [texts, kb] = [join(folder, 'texts.jsonl'), join(folder, 'kb')];
const IDS = new Set([0, '07', 9007199254740991, '9007199254740993']);

const run = (...args) => parseLines(tacit([...args, '--workers', '1']).stdout);
const idsOf = (lines) => new Set(lines.map(({ id, document }) => document ?? id));

test.each([['analyze', '--json'], ['discourse', '--json'], ['extract']])('%s gives ids verbatim', (...args) => {
  expect(idsOf(run(...args, texts))).toEqual(IDS);
});

test('patterns gives ids verbatim, and finds a numeric one in a list', () => {
  const [{ documents }] = run('patterns', texts, '--relevant', join(folder, 'relevant.txt'), '--json');
  expect(idsOf(documents)).toEqual(IDS);
});

test('a KB keeps ids verbatim, and GraphQL gives them as text', () => {
  run('build', texts, '--kb', kb, '--miners', 'properties');
  const facts = run('export', '--kb', kb, '--format', 'jsonl');
  expect(idsOf(facts.flatMap(({ evidence }) => evidence))).toEqual(IDS);
  expect(idsOf(run('story', texts, '--kb', kb, '--json'))).toEqual(IDS);
  const graph = join(folder, 'graph.json');
  run('topics', 'lemon', '--kb', kb, '--save', graph, '--json');
  expect(new Set(run('topics', '--load', graph, '--json')[0].readings.flatMap(({ documents }) => documents))).toEqual(
    IDS,
  );
  const [{ data }] = run('query', '--kb', kb, '{ facts(object: "sour") { nodes { evidence { document } } } }');
  expect(data.facts.nodes[0].evidence).toEqual([{ document: '0' }]);
});
