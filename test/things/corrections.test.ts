import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { afterEach, beforeAll, expect, test } from '@jest/globals';
import { finish } from '../../ingest/build/finish.js';
import { open } from '../../src/index.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { serve, tacit } from '../support/cli.js';
import { folderWith, parseLines } from '../support/folders.js';
import { fact, writeKb } from '../support/kb.js';

const sour = fact('lemon.n.01', 'hasTaste', 'sour.a.02', 0.9);
const activity = (name, verb, object) => [
  `${name.replace(' ', '_')}.act`,
  {
    name,
    verb: { id: verb, name: name.split(' ')[0] },
    object: { id: object, name: name.split(' ')[1] },
    support: 3,
    synonyms: [],
    visuals: [],
  },
];
const KNOWLEDGE = {
  facts: [
    sour,
    fact('lime.n.06', 'hasTaste', 'sour.a.02', 0.7, { origin: 'inferred', evidence: [], premises: [sour.id] }),
    fact('horse.n.01', 'exceeds', 'train.n.01', 0.8, { dimension: 'speed' }),
    fact('bird.n.01', 'capableOf', 'fly', 0.95),
    fact('wing.n.01', 'physicalPartOf', 'bird.n.01', 0.95),
    fact('sponge.n.01', 'atLocation', 'kitchen.n.01', 0.99),
    fact('bat.n.01', 'atLocation', 'cave.n.01', 0.9, { support: 30 }),
    fact('wash dish', 'hasLocation', 'kitchen.n.01', 0.9),
    fact('wash dish', 'next', 'dry dish', 0.9),
    fact('climb mountain', 'hasInstrument', 'boot.n.01', 0.99),
  ],
  tables: {
    activities: new Map([
      activity('wash dish', 'wash.v.02', 'dish.n.01'),
      activity('climb mountain', 'climb.v.01', 'mountain.n.01'),
    ]),
  },
};

let folder: string;
beforeAll(async () => {
  folder = await writeKb(KNOWLEDGE);
});

const opened = [];
afterEach(() => Promise.all(opened.splice(0).map((kb) => kb.close())));

const fileOf = (lines) => join(folderWith({ 'mine.txt': lines }), 'mine.txt');
const names = (entries) => entries.map(({ name }) => name);

async function corrected(lines) {
  const notes = [];
  const kb = await open(folder, {
    corrections: fileOf(lines),
    warn: (note) => notes.push(note.replace(/^.*?, line /, '')),
  });
  opened.push(kb);
  const ids = parseLines(await text(kb.export('jsonl'))).map(({ id }) => id);
  const before = KNOWLEDGE.facts.map(({ id }) => id);
  expect((await kb.statistics()).facts).toBe(ids.length);
  return {
    kb,
    notes,
    gained: ids.filter((id) => !before.includes(id)),
    lost: before.filter((id) => !ids.includes(id)),
  };
}

test.each([
  ['+ climb a mountain hasInstrument ropes', 'climb_mountain.act:hasInstrument:rope.n.01'],
  ['+ Sponges atLocation the sink', 'sponge.n.01:atLocation:sink.n.01'],
  ['+ lemon hasTaste hot', 'lemon.n.01:hasTaste:hot.a.09'],
  ['+ washing the dishes hasEffect the dishes are clean', 'wash_dish.act:hasEffect:dish_is_clean.state'],
  ['+ wash dishes hasEffect dish is not dirty', 'wash_dish.act:hasEffect:dish_is_not_dirty.state'],
  ['+ wash dishes hasEffect dish is in the rack', 'wash_dish.act:hasEffect:dish_is_in_rack.state'],
  ['+ wash dishes hasEffect grease is gone', 'wash_dish.act:hasEffect:grease_is_gone.state'],
  ['+ climb mountain hasPrecondition have a ticket', 'climb_mountain.act:hasPrecondition:have_ticket.state'],
  ['+ wash dishes hasDuration 10 to 20 minutes', 'wash_dish.act:hasDuration:600-1200s.quantity'],
  ['+ lemon hasMeasure.weight 0.1 kg', 'lemon.n.01:hasMeasure.weight:0.1kg.quantity'],
  ['+ sponge usedFor washing dishes', 'sponge.n.01:usedFor:wash_dish.act'],
  ['+ bat.n.05 atLocation locker.n.02', 'bat.n.05:atLocation:locker.n.02'],
])('names are read as in queries: %s', async (line, id) => {
  expect(await corrected(line)).toMatchObject({ gained: [id], lost: [], notes: [] });
});

test('an addition ranks first, cites its line, and displaces nothing', async () => {
  const { kb } = await corrected('\n+ climb a mountain hasInstrument rope\n+ robin capableOf sing');
  const { instruments } = await kb.activity('climb mountain');
  expect(names(instruments)).toEqual(['rope', 'boot']);
  expect(await kb.evidence(instruments[0].fact)).toEqual([
    { source: 'mine.txt', document: 'line 2', text: '+ climb a mountain hasInstrument rope' },
  ]);
  expect(names((await kb.concept('robin')).abilities)).toEqual(['sing', 'fly']);
});

test('an addition overrules its opposite, and decides comparisons and order', async () => {
  const { kb, lost } = await corrected(
    '+ lemon not hasTaste sour\n+ train exceeds.speed horse\n+ dry dishes next wash dishes',
  );
  expect(lost).toEqual(KNOWLEDGE.facts.slice(0, 3).map(({ id }) => id));
  expect((await kb.compare('train', 'horse', 'speed')).verdict).toBe('MORE');
  expect((await kb.order('dry the dishes', 'wash the dishes')).verdict).toBe('BEFORE');
});

test('a retraction holds of what is stored, of what was inferred from it alone, and of what is inherited', async () => {
  const { kb, lost, notes } = await corrected(
    '- Lemons hasTaste sour\n- wash dishes hasLocation kitchen\n- penguins capableOf flying',
  );
  expect(lost).toEqual([sour.id, 'lime.n.06:hasTaste:sour.a.02', 'wash_dish.act:hasLocation:kitchen.n.01']);
  expect([(await kb.concept('penguin')).abilities.length, (await kb.concept('robin')).abilities.length]).toEqual([
    0, 1,
  ]);
  expect(notes).toEqual([]);
});

test('a later line overrules an earlier one', async () => {
  expect(await corrected('+ lemon hasColor red\n- lemon hasColor red')).toMatchObject({ gained: [], notes: [] });
  expect(await corrected('- lemon hasTaste sour\n+ lemon hasTaste sour')).toMatchObject({ lost: [], notes: [] });
});

test('a line that changes nothing is named', async () => {
  const { notes } = await corrected(
    '- lemon hasTaste salty\n+ lemon hasColor red\n+ lemons hasColor red\n- lemon hasTaste zzz',
  );
  expect(notes.map((note) => /^(\d): ".*" changes nothing/.exec(note)?.[1])).toEqual(['1', '3', '4']);
});

test('a new term is coined under its class, and reported with the nearest known name', async () => {
  const { kb, notes } = await corrected(
    '+ zorbles atLocation nest\n+ zorble isA bird\n+ lemonn hasColor red\n+ lemmon hasColor red',
  );
  expect(await kb.concept('zorble')).toMatchObject({
    id: 'zorble.term',
    locations: [{ name: 'nest' }],
    parts: [{ name: 'wing' }],
  });
  expect(notes).toEqual([
    expect.stringContaining('coins the term "zorble"'),
    expect.stringMatching(/coins the term "lemonn". The nearest known name is "lemon"/),
    expect.stringMatching(/for the proper name lemmon.n.01. The nearest known name is "lemon"/),
  ]);
});

test("a line sets a word's usual sense, for queries and for the other lines", async () => {
  const { kb, gained } = await corrected('+ bat atLocation dugout.n.01\n= bat bat.n.05');
  expect([(await kb.concept('bats')).id, ...gained]).toEqual(['bat.n.05', 'bat.n.05:atLocation:dugout.n.01']);
});

test.each([
  ['as Windows saves it', '\ufeff# mine\r\n\r\n-\tlemon  hasTaste sour # of course\r\n'],
  ['in UTF-16', Buffer.from('\ufeff– lemon hasTaste sour', 'utf16le')],
])('a file %s reads like a clean one', async (_, lines) => {
  expect((await corrected(lines)).lost).toContain(sour.id);
});

test.each([
  ['lemon hasTaste sour', 'line 1: expected + or -'],
  ['\n+ lemon tastes sour', 'line 2: expected + or -'],
  ['+ lemon hasTaste sourr', '"sourr" is no adjective'],
  ['+ wash dishes hasDuration 3 kg', '"3 kg" is no quantity'],
  ['+ whale exceeds shark', 'each needs one'],
  ['= bat lemon.n.01', 'Its senses are: bat.n.01'],
  [Buffer.from('+ caf\xe9 hasSize small', 'latin1'), 'not UTF-8'],
])('a bad correction is refused: %s', async (lines, message) => {
  await expect(corrected(lines)).rejects.toThrow(message);
});

test('facts about peoples stay out unless they are asked for', () => {
  const facts = [
    fact('german.n.01', 'hasSize', 'tall.a.01', 0.9),
    fact('steal horse', 'hasAgent', 'gypsy.n.02', 0.9),
    sour,
  ];
  const finished = (unfiltered) => finish([{ facts, tables: {} }], loadLexicon(), unfiltered).facts;
  expect([finished(false), finished(true)]).toEqual([[sour], facts]);
});

test('stories know of corrections', () => {
  const program = (...more) =>
    tacit(['story', '-', '--kb', folder, '--program', ...more], 'Ann put the lemon in the box.').stdout;
  expect(program()).not.toContain('too_big(lemon');
  expect(program('--corrections', fileOf('+ lemon exceeds.size box'))).toContain('too_big(lemon');
});

test('the commands take a file, for the starter too, and name a missing one', () => {
  const shown = tacit(['show', 'lemon', '--corrections', fileOf('+ lemon hasColor purple\n- lemon hasTaste salty')]);
  expect(shown).toMatchObject({
    stdout: expect.stringMatching(/color +purple/),
    stderr: expect.stringContaining('line 2'),
  });
  expect(tacit(['export', '--format', 'tsv', '--corrections', 'absent.txt'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('absent.txt: there is no such file'),
  });
});

test('a server follows its corrections, in its threads too, and keeps the last good ones', async () => {
  const file = fileOf('+ lemon hasColor purple');
  const { origin, stop } = await serve(['--kb', folder, '--corrections', file]);
  // Only a scan can count by source, which a thread does.
  const query = '{ facts(source: "mine.txt") { totalCount } concept(name: "lemon") { properties { name } } }';
  const ask = async () => (await fetch(`${origin}/graphql?${new URLSearchParams({ query })}`)).text();
  try {
    expect(await ask()).toMatch(/"totalCount":1.*purple/);
    writeFileSync(file, '+ lemon hasColor pink\n+ lime hasColor pink');
    while ((await ask()).includes('purple')) await setTimeout(50);
    writeFileSync(file, 'rubbish');
    await setTimeout(600);
    expect(await ask()).toMatch(/"totalCount":2.*pink/);
  } finally {
    await stop();
  }
});

test("a KB's own corrections need no build, survive one, and stop one if they cannot be read", async () => {
  const input = folderWith({ 'a.txt': 'Birds have wings. Birds can fly.', 'b.txt': 'Plums are sweet.' });
  const path = join(input, 'kb');
  const build = (name) => tacit(['build', join(input, name), '--kb', path, '--workers', '1']);
  const userFacts = () => parseLines(tacit(['export', '--format', 'jsonl', '--origin', 'user', '--kb', path]).stdout);
  build('a.txt');
  writeFileSync(join(path, 'corrections.txt'), '+ feather physicalPartOf bird\n');
  expect(userFacts()).toMatchObject([{ sources: ['corrections.txt'] }]);
  const manifest = readFileSync(join(path, 'tacit-kb.json'), 'utf8');
  writeFileSync(join(path, 'corrections.txt'), '+ plum hasTaste zzz\n');
  expect(build('b.txt')).toMatchObject({ status: 1, stderr: expect.stringContaining('corrections.txt, line 1') });
  expect(readFileSync(join(path, 'tacit-kb.json'), 'utf8')).toBe(manifest);
  writeFileSync(join(path, 'corrections.txt'), '+ feather physicalPartOf bird\n');
  expect(build('b.txt').status).toBe(0);
  expect(userFacts()).toHaveLength(1);
}, 60_000);
