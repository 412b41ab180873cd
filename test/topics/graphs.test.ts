import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { termsOf } from '../../src/store/text-terms.js';
import { compareTopics } from '../../src/topics/compare.js';
import { topicDocument, topics } from '../../src/topics/library.js';
import { readSavedGraph } from '../../src/topics/saved.js';
import { BEES, BIRDS, CRANES, MACHINES } from './corpus.js';

const cranes = (options = {}) => topics('cranes', { documents: CRANES, ...options });
const labelsOf = ({ nodes }) => nodes.map(({ label }) => label);
const kindsOf = (documents) => [...new Set(documents.map((id) => id.split('-')[0]))];

test('readings are WordNet senses, and each document has one', async () => {
  const { readings } = await cranes();
  expect(Object.fromEntries(readings.map(({ id, documents }) => [id, [kindsOf(documents), documents.length]]))).toEqual(
    {
      'crane.n.04': [['machine'], 10],
      'crane.n.05': [['bird'], 10],
    },
  );
});

test('a word that WordNet lacks gets its readings from communities', async () => {
  const documents = CRANES.map(({ id, text }) => ({ id, text: text.replace('crane', 'zorp') }));
  const { readings } = await topics('zorp', { documents });
  expect(readings.map(({ documents }) => kindsOf(documents)).sort()).toEqual([['bird'], ['machine']]);
  expect(readings.map(({ origin }) => origin)).toEqual(['community', 'community']);
  const guided = await topics('zorp', { documents, reading: readings[1].id });
  expect(kindsOf(guided.nodes.flatMap(({ documents }) => documents))).toEqual(kindsOf(readings[1].documents));
});

test('a reading rebuilds the graph, and leaves the choice as it was', async () => {
  const [whole, birds] = [await cranes(), await cranes({ reading: 'crane.n.05' })];
  expect(labelsOf(whole)).toEqual(expect.arrayContaining(['nest', 'winch']));
  expect(labelsOf(birds)).toEqual(expect.arrayContaining(['nest', 'marsh', 'herons']));
  expect(kindsOf(birds.nodes.flatMap(({ documents }) => documents))).toEqual(['bird']);
  expect(birds.readings.map(({ id }) => id)).toEqual(whole.readings.map(({ id }) => id));
  await expect(cranes({ reading: 'lemon.n.01' })).rejects.toThrow(/no reading "lemon.n.01". Choose from crane/);
});

test('a sense that is too rare to be offered can be chosen', async () => {
  const graph = await topics('mole', { reading: 'mole.n.03' });
  expect(graph.readings.map(({ id }) => id)).not.toContain('mole.n.03');
  expect(labelsOf(graph).join(' ')).toMatch(/sauce|chocolate/);
});

test('a gloss that fits no reading well belongs to none', async () => {
  const textOf = async (reading) => labelsOf(await topics('bank', { reading })).join(', ');
  const [slope, flight] = [await textOf('bank.n.01'), await textOf('bank.n.10')];
  expect([/river/.test(slope), /central bank/i.test(slope)]).toEqual([true, false]);
  expect([/aircraft/.test(flight), /basket/.test(flight)]).toEqual([true, false]);
});

test('to ask for more like a phrase keeps the phrase', async () => {
  for (const label of labelsOf(await topics('volcano', { size: 12 })))
    expect(labelsOf(await topics('volcano', { size: 12, more: [label] }))).toContain(label);
});

test('an edge carries its relation from subject to object, and opens the snippet that states it', async () => {
  const graph = await cranes();
  const edge = graph.edges.find(({ relations }) => relations.includes('pulls'));
  expect(edge).toMatchObject({ source: 'winch', target: termsOf('cable', 'en')[0] });
  const { text, key, document } = graph.snippets[edge.snippets[0]];
  expect([text, document]).toEqual([MACHINES[2], 'machine-2']);
  expect(await topicDocument(key, { documents: CRANES })).toMatchObject({ id: 'machine-2', text });
  expect(graph.nodes.find(({ label }) => label === 'load').statement).toBe('the crane raises the load');
});

test('a relation is never made of words out of their order', async () => {
  const { edges } = await topics('bank', { expand: ['credit'] });
  const relations = edges.flatMap((edge) => edge.relations);
  expect(relations).toContain('issues');
  expect(relations.filter((relation) => /^is \w+ed credit/.test(relation))).toEqual([]);
});

test('more and less like this steer, and exclusions hold', async () => {
  const kinds = async (options) =>
    kindsOf((await cranes({ size: 4, ...options })).nodes.flatMap(({ documents }) => documents));
  expect(await kinds({ more: ['feathers'] })).toEqual(['bird']);
  expect(await kinds({ more: ['engine'] })).toEqual(['machine']);
  expect(await kinds({ less: ['nest', 'herons'] })).toEqual(['machine']);
  expect(labelsOf(await cranes({ exclude: ['Cables', 'beam'] })).join()).not.toMatch(/cable|beam/);
});

test('expanding keeps the graph, and joins new nodes to the expanded one', async () => {
  const [before, after] = [await cranes({ size: 3 }), await cranes({ size: 3, expand: ['container'] })];
  const added = after.nodes.filter(({ via, label }) => via === 'container' && label !== 'container');
  expect(labelsOf(after)).toEqual(expect.arrayContaining([...labelsOf(before), 'truck']));
  const neighbours = after.edges.flatMap(({ source, target }) =>
    source === 'container' ? target : target === 'container' ? source : [],
  );
  expect(neighbours).toEqual(expect.arrayContaining(added.map(({ id }) => id)));
});

test('German is found by its stems, and its nouns are shown in the singular', async () => {
  const graph = await topics('Bienen', { documents: BEES, lang: 'de' });
  expect(graph).toMatchObject({ lang: 'de', matches: 5 });
  expect(labelsOf(graph)).toEqual(expect.arrayContaining(['Honig', 'Imker', 'Nektar']));
  expect(graph.edges).toContainEqual(
    expect.objectContaining({ source: 'imk', target: 'honig', relations: ['erntet'] }),
  );
  expect((await topics('Bienen', { documents: [BEES.join(' '), BIRDS.join(' ')] })).lang).toBe('de');
});

test('the starter KB searches the glosses', async () => {
  const graph = await topics('bank');
  expect(graph.readings.map(({ label }) => label)).toEqual(
    expect.arrayContaining(['bank (financial institution)', 'bank (slope)']),
  );
  expect(await topicDocument(graph.snippets[0].key)).toMatchObject({
    source: 'wordnet',
    id: graph.snippets[0].document,
  });
});

test('whatever is asked, labels are sound, the parts fit together, and the answer is the same again', async () => {
  const phrases = fc.subarray(
    ['nest', 'Cables', 'crane', 'the', 'the marsh', 'steel beams', 'constructor', '?!', 'one'],
    { maxLength: 2 },
  );
  const options = fc.record({
    expand: phrases,
    more: phrases,
    less: phrases,
    exclude: phrases,
    size: fc.integer({ min: 1, max: 25 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.subarray(CRANES), options, async (documents, options) => {
      const graph = await topics('crane', { documents, ...options });
      const terms = labelsOf(graph).map((label) => termsOf(label, 'en').join(' '));
      expect(terms.filter((term) => ['', 'crane', 'on'].includes(term))).toEqual([]);
      expect(new Set(terms).size).toBe(terms.length);
      expect(
        [...graph.nodes, ...graph.edges].filter(
          ({ weight, snippets }) => !(weight > 0 && weight <= 1 && snippets.length > 0),
        ),
      ).toEqual([]);
      expect(graph.readings.flatMap(({ documents }) => documents).sort()).toEqual(documents.map(({ id }) => id).sort());
      expect(readSavedGraph(JSON.stringify(graph), 'graph')).toEqual(await topics('crane', { documents, ...options }));
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('comparing tells what two graphs share', () => {
  const node = (id, weight) => ({ id, label: id.toUpperCase(), weight });
  const first = { nodes: [node('a', 0.6), node('b', 0.8)], edges: [{ source: 'a', target: 'b' }] };
  const second = { nodes: [node('b', 0.4), node('c', 0.3)], edges: [] };
  expect(compareTopics(first, second)).toEqual({
    similarity: 0.64,
    shared: [{ id: 'b', label: 'B', first: 0.8, second: 0.4 }],
    onlyFirst: [{ id: 'a', label: 'A', first: 0.6, second: 0 }],
    onlySecond: [{ id: 'c', label: 'C', first: 0, second: 0.3 }],
    sharedEdges: [],
  });
  expect(compareTopics(first, { ...first, edges: [{ source: 'b', target: 'a' }] })).toMatchObject({
    similarity: 1,
    sharedEdges: [{ source: 'A', target: 'B' }],
  });
});

test.each([
  [' ', {}, /needs a word/],
  ['of the', {}, /no word to search for/],
  ['x'.repeat(201), {}, /limit of 200/],
  ['crane', { size: 0 }, /from 1 to 60/],
  ['crane', { lang: 'fr' }, /"en" or "de"/],
  ['crane', { more: 'nest' }, /list of phrases/],
  ['crane', { expand: Array(13).fill('nest') }, /limit of 12/],
  ['crane', { documents: [7] }, /Document 1 must be/],
])('a bad request is refused: %#', async (query, options, message) => {
  await expect(topics(query, { documents: CRANES, ...options })).rejects.toThrow(message);
});
