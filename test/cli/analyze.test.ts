import { expect, test } from '@jest/globals';
import { readConllu } from '../../src/language/conllu.js';
import { UNTHREADED_LENGTH } from '../../src/language/stream/pool.js';
import { tacit } from '../support/cli.js';
import { jsonLines, parseLines } from '../support/folders.js';

const analyze = (input, ...flags) => tacit(['analyze', '-', ...flags], input);
const rowsOf = (output) => readConllu(output, 'output').flatMap(({ sentences }) => sentences.map(({ rows }) => rows));

test('CoNLL-U has trees, senses and names, and a hostile id stays on its line', () => {
  const { stdout } = analyze(jsonLines({ id: 'a\n1\tb', text: 'Maria peeled a\npotato in Lisbon.' }));
  const [rows] = rowsOf(stdout);
  expect(stdout).toMatch(/^# newdoc id = a 1 b\n.*\n# text = Maria peeled a potato in Lisbon\.\n/);
  expect(rows[3].slice(1, 4)).toEqual(['potato', 'potato', 'NOUN']);
  expect(rows[3].slice(6)).toEqual(['2', 'obj', '_', 'NER=O|Sense=potato%1:13:00::']);
  expect(rows[5][9]).toMatch(/^NER=B-LOC\|.*SpaceAfter=No$/);
});

test('given lines and tokens are kept', () => {
  const forms = (input) =>
    rowsOf(analyze("It isn't. Go\r\n\r\nnow\n", '--input', input).stdout).map((rows) => rows.map((row) => row[1]));
  expect(forms('lines')).toEqual([['It', 'is', "n't", '.', 'Go'], ['now']]);
  expect(forms('tokens')).toEqual([['It', "isn't.", 'Go'], ['now']]);
});

test('given columns are kept, and the others filled in', () => {
  const given = [
    '# newdoc id = d',
    '1\tDogs\t_\t_\t_\t_\t_\t_\t_\tKeep=Me',
    '2\tbark\tyap\tVERB\t_\t_\t1\tacl\t_\t_',
    '',
  ];
  const [[dogs, bark]] = rowsOf(analyze(given.join('\n'), '--input', 'conllu').stdout);
  expect([dogs[2], dogs[6], dogs[7]]).toEqual(['dog', '0', 'root']);
  expect(dogs[9]).toMatch(/^Keep=Me\|NER=O\|Sense=dog%/);
  expect([bark[2], bark[6], bark[7]]).toEqual(['yap', '1', 'acl']);
});

test('JSON has the joint reading and the referents', () => {
  const [{ sentences }] = parseLines(
    analyze('He began to shoot a video on the summit. Later he edited it.', '--json').stdout,
  );
  const [reading] = sentences[0].clauses[1].readings;
  expect(reading.sense).toBe('film.v.01');
  expect(reading.roles.map(({ role, text }) => `${role} ${text}`).sort()).toEqual([
    'Agent He',
    'Location summit',
    'Patient video',
  ]);
  expect(sentences[1].tokens[3].antecedents[0].text).toBe('video');
});

test.each([
  ['1\tword\n', ['--input', 'conllu'], /line 1: CoNLL-U has 10 columns/],
  ['1\ta\t_\t_\t_\t_\t2\t_\t_\t_\n2\tb\t_\t_\t_\t_\t1\t_\t_\t_\n', ['--input', 'conllu'], /form a cycle/],
  [jsonLines({ id: 'a', lang: 'fr', text: 'Bonjour.' }), [], /"fr".*only English .* and German/],
])('bad input %# is named', (input, flags, message) => {
  expect(analyze(input, ...flags)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});

test("a document's own language beats --lang, and a third language is refused though unstated", () => {
  const documents = jsonLines({ id: 'a', lang: 'en', text: 'Dogs bark.' }, { id: 'b', text: 'Hunde bellen.' });
  const tags = rowsOf(analyze(documents, '--lang', 'de').stdout).map((rows) => rows[0][4]);
  expect(tags).toEqual(['NNS', 'NN']);
  expect(analyze('Le chat est dans la cuisine.')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/"fr".*--lang/),
  });
});

test('threads give the same bytes, and a text in parts numbers its sentences through', () => {
  const text = `Der Hund bellt.\n${' '.repeat(UNTHREADED_LENGTH / 25)}\n`.repeat(50);
  const { stdout } = analyze(text, '--lang', 'de', '--workers', '2');
  expect(stdout).toBe(analyze(text, '--lang', 'de', '--workers', '1').stdout);
  expect(stdout.match(/^# newdoc/gm)).toHaveLength(1);
  expect(stdout.match(/(?<=^# sent_id = .*-)\d+$/gm).map(Number)).toEqual(
    Array.from({ length: 50 }, (_, at) => at + 1),
  );
});
