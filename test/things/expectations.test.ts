import { isEveryday } from '../../ingest/mining/things/everyday.js';
import { expectationsOf } from '../../ingest/mining/things/expectations.js';
import { clarifyNames } from '../../ingest/mining/things/names.js';
import { Census } from '../../ingest/mining/things/pairs.js';
import { PartTypes } from '../../ingest/parts/types.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { openKb } from '../../src/query/kb.js';
import { conceptsNamed, resolveConcept } from '../../src/query/things/concept.js';

const lexicon = loadLexicon();

describe('expectations', () => {
  const expectations = expectationsOf(lexicon);

  test.each([
    ['saucepan.n.01', 'metallic_element.n.01', 'fabric.n.01'],
    ['nightgown.n.01', 'fabric.n.01', 'metallic_element.n.01'],
    ['gooseberry.n.02', 'edible.a.01', 'electric.a.01'],
    ['wren.n.02', 'feather', 'fur'],
    ['soup.n.01', 'hot.a.01', 'cold.a.01'],
  ])('expect of %s %s, and not %s', (thing, likely, unlikely) => {
    const expected = expectations.of(lexicon.byId(thing));
    expect(expected.get(likely)).toBeGreaterThan(0);
    expect(expected.get(unlikely)).toBeLessThan(-2);
  });

  test('say nothing of an idea', () => {
    expect(expectations.of(lexicon.byId('justice.n.01')).size).toBe(0);
  });
});

test('a misleading name of a part gives way to a clear one', () => {
  const value = lexicon.byId('beak.n.02');
  const said = ['bill', 'bill', 'beak'].map((valueName, thing) => ({ thing, value, valueName }));
  clarifyNames(new Map(said.map((assertion) => [assertion.thing, new Map([[value, assertion]])])), lexicon);
  expect(said.map(({ valueName }) => valueName)).toEqual(['beak', 'beak', 'beak']);
});

test.each([
  ['bluejay', 'blue jay'],
  ['flip flop', 'flip-flop'],
])('"%s" is found as "%s"', (typed, name) => {
  expect(conceptsNamed({ lexicon }, typed, ['n'])[0].name).toBe(name);
});

test('a rare adjective gives way to its usual synonym', () => {
  const value = lexicon.byId('edible.a.01');
  const said = ['eatable', ...Array(9).fill('edible')].map((valueName, thing) => ({ thing, value, valueName }));
  clarifyNames(new Map(said.map((assertion) => [assertion.thing, new Map([[value, assertion]])])), lexicon);
  expect(said[0].valueName).toBe('edible');
});

test.each([
  ['tooth.n.01', 'ant.n.01', false],
  ['feather.n.01', 'moth.n.01', false],
  ['tooth.n.01', 'otter.n.02', true],
  ['wing.n.01', 'moth.n.01', true],
])('whether %s may be a part of %s is %s', (part, whole, allowed) => {
  expect(new PartTypes(lexicon).allowsPart(lexicon.byId(whole), lexicon.byId(part))).toBe(allowed);
});

test.each([
  ['fish_knife.n.01', true],
  ['psaltery.n.01', false],
  ['justice.n.01', false],
])('whether %s, which no text mentions, is an everyday thing is %s', (thing, everyday) => {
  const family = { list: 'materials', expectedAs: () => '' };
  expect(isEveryday(lexicon.byId(thing), { lexicon, census: new Census(lexicon) }, family)).toBe(everyday);
});

test('a bare word takes its usual sense in the starter KB', async () => {
  const kb = await openKb();
  const senses = ['kite', 'toy', 'speed', 'color', 'tiger'].map((name) => resolveConcept(kb, name).id);
  await kb.store.close();
  expect(senses).toEqual(['kite.n.03', 'plaything.n.01', 'speed.n.01', 'color.n.01', 'tiger.n.02']);
}, 120_000);
