import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { readCorrections } from '../../ingest/build/corrections.js';
import { finish } from '../../ingest/build/finish.js';
import { open } from '../../src/index.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { tacit } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { fact } from '../support/kb.js';

const lexicon = loadLexicon();
const read = (text) => readCorrections(folderWith({ 'corrections.txt': text }), lexicon);
const finished = (facts, text = '', unfiltered = false) =>
  finish([{ facts, tables: {} }], lexicon, { corrections: read(text), unfiltered }).facts.map(({ id }) => id);

const sour = fact('lemon.n.01', 'hasTaste', 'sour.a.02', 0.9);
const inferred = fact('lime.n.06', 'hasTaste', 'sour.a.02', 0.7, {
  origin: 'inferred',
  evidence: [],
  premises: [sour.id],
});

test('a retraction takes with it what was inferred from the fact alone', () => {
  expect(finished([sour, inferred])).toHaveLength(2);
  expect(finished([sour, inferred], '- Lemons hasTaste sour')).toEqual([]);
});

test('an addition takes the senses that suit its relation, and overrules its opposite', () => {
  expect(finished([], '+ chili pepper hasTaste hot')).toEqual([expect.stringMatching(/:hasTaste:hot\.a\.09$/)]);
  expect(finished([sour], '+ lemon not hasTaste sour')).toEqual(['lemon.n.01:not.hasTaste:sour.a.02']);
  const faster = fact('horse.n.01', 'exceeds', 'train.n.01', 0.8, { dimension: 'speed' });
  expect(finished([faster], '+ train exceeds.speed horse')).toEqual(['train.n.01:exceeds.speed:horse.n.01']);
  expect(finished([], '+ climb mountain next reach top')).toEqual(['climb_mountain.act:next:reach_top.act']);
});

test('a file as Windows saves it reads like a clean one', () => {
  expect(read('\ufeff# mine\r\n\r\n+ lemon hasTaste sour # of course\r\n')).toEqual(read('\n\n+ lemon hasTaste sour'));
});

test.each([
  ['lemon hasTaste sour', 'line 1: expected + or -'],
  ['\n+ lemon tastes sour', 'line 2: expected + or -'],
  ['+ lemonn hasTaste sour', '"lemonn" is no word'],
  ['+ whale exceeds shark', 'it needs one'],
  [Buffer.from('+ lemon hasTaste sour', 'utf16le'), 'not UTF-8'],
])('a bad correction is refused: %s', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('facts about peoples stay out unless they are asked for', () => {
  const facts = [
    fact('german.n.01', 'hasSize', 'tall.a.01', 0.9),
    fact('steal horse', 'hasAgent', 'gypsy.n.02', 0.9),
    sour,
  ];
  expect(finished(facts)).toEqual([sour.id]);
  expect(finished(facts, '', true)).toHaveLength(3);
});

test('corrections survive a rebuild, and hold of what is inherited', async () => {
  const folder = folderWith({ 'a.txt': 'Birds have wings. Birds can fly.', 'b.txt': 'Plums are sweet.' });
  const path = join(folder, 'kb');
  expect(tacit(['build', '--kb', path]).status).toBe(2);
  tacit(['build', join(folder, 'a.txt'), '--kb', path, '--workers', '1']);
  writeFileSync(join(path, 'corrections.txt'), '- penguin capableOf fly\n+ feather physicalPartOf bird\n');
  expect(tacit(['build', join(folder, 'b.txt'), '--kb', path, '--workers', '1']).status).toBe(0);
  const kb = await open(path);
  const [robin, penguin] = [await kb.concept('robin'), await kb.concept('penguin')];
  expect(robin?.abilities.map(({ name }) => name)).toEqual(['fly']);
  expect(penguin?.abilities).toEqual([]);
  expect(penguin?.parts.map(({ name }) => name)).toEqual(['feather', 'wing']);
  await kb.close();
  expect(tacit(['export', '--format', 'jsonl', '--kb', path]).stdout).toContain('"origin":"user"');
}, 60_000);
