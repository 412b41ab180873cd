/** One small build, and what a reader of its text would expect it to know. */
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { open } from '../../src/index.js';
import type { KnowledgeBase } from '../../src/library.js';
import { tacit } from '../support/cli.js';
import { folderWith, jsonLines } from '../support/folders.js';

const TEXTS = [
  'Plums are sweet and juicy. He bought a sweet plum.',
  'Mangoes are orange. They taste sweet.',
  'Radishes taste hot. The tea was hot.',
  'Swans are not green. Are frogs purple? If ravens were pink, we would laugh.',
  'The nurse is a cold woman. They cut through the red tape.',
  'Her face was as white as milk. A ferret has brown fur.',
  'A wagon has four wheels. A wheel has spokes. The wagon is part of the wheel.',
  'Birds have wings and beaks. Kiwis have no wings.',
  "The sailor's boat sank. She stroked the horse's mane. The key in the drawer was lost.",
  'Kettles are made of steel. He drank a glass of water. We saw a herd of goats.',
  'Foxes are smaller than wolves. Wolves are smaller than bears. A canoe is not as fast as a ferry.',
  'A hen is no heavier than a goose. Curry tastes hotter than rice.',
  'A brigade is larger than a regiment. The distance was larger than the canoe.',
  'Hippos weigh 1,500 kg. Otters weigh 10 kg.',
  'People keep butter in the refrigerator. Shovels are used to dig holes. Frogs can jump. Pigs cannot fly.',
  'Lawyers are lazy. Women are weak. Germans are tall. Giants are tall.',
];
const DEFINITION = {
  id: 'quince',
  kind: 'definition',
  title: 'quince',
  text: 'aromatic acid-tasting pear-shaped yellow fruit',
};

let kb: KnowledgeBase;
beforeAll(async () => {
  const folder = folderWith({ 'notes.jsonl': jsonLines(...TEXTS.map((text, id) => ({ id, text })), DEFINITION) });
  const { stderr, status } = tacit([
    'build',
    join(folder, 'notes.jsonl'),
    '--kb',
    join(folder, 'kb'),
    '--workers',
    '1',
  ]);
  if (status !== 0) throw new Error(stderr);
  kb = await open(join(folder, 'kb'));
}, 60_000);
afterAll(() => kb.close());

const entries = async (name, list) => (await kb.concept(name))[list];
const names = async (name, list) => (await entries(name, list)).map((entry) => entry.name).sort();
const properties = async (name) =>
  (await entries(name, 'properties')).map(({ fact }) => `${fact.relation} ${fact.object.name}`);
const entry = async (name, list, value) => (await entries(name, list)).find((item) => item.name === value);

describe('properties', () => {
  test('a document counts once, however often it says a thing', async () => {
    expect((await entry('plum', 'properties', 'sweet')).fact).toMatchObject({
      relation: 'hasTaste',
      support: 1,
      origin: 'mined',
    });
  });

  test('the verb decides between the senses of an adjective', async () => {
    expect(await properties('radish')).toEqual(['hasTaste hot']);
    expect(await properties('tea')).toEqual(['hasTemperature hot']);
  });

  test('a generic statement scores more than a passing one', async () => {
    expect((await entry('plum', 'properties', 'juicy')).score).toBeGreaterThan(
      (await entry('tea', 'properties', 'hot')).score,
    );
  });

  test.each(['swan', 'frog', 'raven', 'nurse', 'tape'])(
    'denials, questions, conditions and figures say nothing of a %s',
    async (name) => {
      expect(await properties(name)).toEqual([]);
    },
  );

  test('a denial is stored', async () => {
    expect((await kb.facts({ subject: 'swan' })).nodes).toMatchObject([{ negated: true, object: { name: 'green' } }]);
  });

  test('fur and definitions give colours', async () => {
    expect(await properties('ferret')).toEqual(['hasColor brown']);
    expect(await properties('quince')).toContain('hasColor yellow');
  });
});

describe('parts', () => {
  test('a numeral gives the cardinality', async () => {
    expect((await entry('wagon', 'parts', 'wheel')).fact.cardinality).toBe('4');
  });

  test('nothing is a part of its own part', async () => {
    expect(await names('wheel', 'parts')).toEqual(['spoke']);
  });

  test('kinds inherit, unless they are said not to', async () => {
    expect(await names('robin', 'parts')).toEqual(['beak', 'wing']);
    expect((await entry('robin', 'parts', 'wing')).fact).toMatchObject({
      origin: 'inferred',
      premises: [expect.stringMatching(/:physicalPartOf:bird.n.01$/), expect.stringMatching(/:isA:bird.n.01$/)],
    });
    expect(await names('kiwi', 'parts')).toEqual(['beak']);
  });

  test('owning and holding are not having as a part', async () => {
    expect(await names('horse', 'parts')).toEqual(['mane']);
    expect(await names('sailor', 'parts')).toEqual([]);
    expect(await names('drawer', 'parts')).toEqual([]);
    expect(await names('water', 'wholes')).toEqual([]);
  });

  test('steel implies metal', async () => {
    expect(await names('kettle', 'materials')).toEqual(['metal', 'steel']);
    expect((await entry('kettle', 'materials', 'metal')).fact.origin).toBe('inferred');
  });

  test('a collective noun has members', async () => {
    expect(await names('herd', 'members')).toEqual(['goat']);
  });

  test('WordNet adds no fact unless it is an input', async () => {
    expect(await names('bicycle', 'parts')).toEqual([]);
  });
});

describe('comparisons', () => {
  test.each([
    ['wolf', 'fox', 'size', 'MORE'],
    ['canoe', 'ferry', 'speed', 'LESS'],
    ['canoe', 'ferry', 'velocity', 'LESS'],
    ['curry', 'rice', 'spiciness', 'MORE'],
    ['hen', 'goose', 'weight', 'UNKNOWN'],
    ['brigade', 'regiment', 'size', 'MORE'],
    ['distance.n.02', 'canoe', 'size', 'UNKNOWN'],
    ['wolf', 'canoe', 'spiciness', 'UNKNOWN'],
    ['wolf', 'wolves', 'size', 'UNKNOWN'],
    ['wolf', 'fox', 'constructor', 'UNKNOWN'],
  ])('%s against %s in %s is %s', async (a, b, dimension, verdict) => {
    expect((await kb.compare(a, b, dimension)).verdict).toBe(verdict);
  });

  test('what tastes hotter is not said to be warmer', async () => {
    const { nodes } = await kb.facts({ subject: 'curry', relations: ['exceeds'] });
    expect(nodes.map(({ dimension }) => dimension)).toEqual(['spiciness']);
  });

  test('a scale orders known things that have no measure, and says that it inferred so', async () => {
    const { verdict, because } = await kb.compare('wolf', 'canoe', 'size');
    expect([verdict, because[0].origin]).toEqual(['LESS', 'inferred']);
  });

  test('statements chain', async () => {
    expect(await kb.compare('fox', 'bear', 'size')).toMatchObject({
      verdict: 'LESS',
      because: [{ subject: { name: 'bear' } }, { subject: { name: 'wolf' } }],
    });
  });

  test('measures order things that no sentence compares', async () => {
    expect(await kb.compare('hippo', 'otter', 'weight')).toMatchObject({
      verdict: 'MORE',
      because: [{ origin: 'inferred', dimension: 'weight' }, { relation: 'hasMeasure' }, { relation: 'hasMeasure' }],
    });
  });
});

test('places, uses and abilities', async () => {
  expect(await names('butter', 'locations')).toEqual(['refrigerator']);
  expect(await names('shovel', 'uses')).toContain('dig hole');
  expect(await names('frog', 'abilities')).toEqual(['jump']);
  expect(await names('pig', 'abilities')).toEqual([]);
});

test('stereotypes stay out', async () => {
  for (const name of ['lawyer', 'woman', 'German']) expect(await properties(name)).toEqual([]);
  expect(await properties('giant')).toEqual(['hasSize tall']);
});

test('what is said of a fruit is not split between it and its tree', async () => {
  expect(await names('mango', 'properties')).toEqual(expect.arrayContaining(['orange', 'sweet']));
});
