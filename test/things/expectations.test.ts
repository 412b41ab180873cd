import { Expectations } from '../../ingest/mining/things/expectations.js';
import { clarifyNames } from '../../ingest/mining/things/names.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { conceptsNamed } from '../../src/query/things/concept.js';

const lexicon = loadLexicon();

describe('expectations', () => {
  const expectations = new Expectations(lexicon);

  test.each([
    ['saucepan.n.01', 'metallic_element.n.01', 'fabric.n.01'],
    ['nightgown.n.01', 'fabric.n.01', 'metallic_element.n.01'],
    ['gooseberry.n.02', 'edible.a.01', 'electric.a.01'],
    ['wren.n.02', 'feather', 'fur'],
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
