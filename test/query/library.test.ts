import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { open } from '../../src/index.js';
import { parseLines } from '../support/folders.js';
import { KNOWLEDGE, writeKb } from '../support/kb.js';

const folder = await writeKb();
const kb = await open(folder);
afterAll(() => kb.close());

const names = (items) => items.map(({ name }) => name);
const ids = (items) => items.map(({ id }) => id);

test.each(['lemon', ' Lemons ', 'a lemon', 'lemon.n.01', 'lemon%1:13:00::'])('"%s" names the fruit', async (name) => {
  const lemon = await kb.concept(name);
  expect(lemon).toMatchObject({ id: 'lemon.n.01', name: 'lemon' });
  expect(names(lemon.properties).slice(0, 2)).toEqual(['sour', 'yellow']);
  expect(names(lemon.properties)).not.toContain('sweet');
});

test('an unknown word differs from a word with no facts', async () => {
  expect([await kb.concept('xyzzyq'), await kb.concept(''), await kb.activity('xyzzyq blorp')]).toEqual([
    null,
    null,
    null,
  ]);
  expect(await kb.concept('serendipity')).toMatchObject({ properties: [], parts: [] });
  expect(ids(await kb.senses('lemons'))).toContain('lemon.n.03');
});

test.each(['climb mountain', 'Climbing a mountain', 'climbed the mountains'])('"%s" finds its frame', async (name) => {
  const frame = await kb.activity(name);
  expect([frame.next[0].name, frame.previous[0].name, frame.agents[0].name]).toEqual([
    'reach top',
    'pack bag',
    'climber',
  ]);
  expect(await kb.evidence(frame.instruments[0].fact)).toMatchObject([{ source: 'diary', text: 'We took a rope.' }]);
});

test('comparisons and orders go both ways', async () => {
  expect((await kb.compare('trains', 'bicycle', 'speed')).verdict).toBe('MORE');
  expect((await kb.compare('bicycle', 'train', 'speed')).verdict).toBe('LESS');
  expect((await kb.compare('bicycle', 'train', 'blorp')).verdict).toBe('UNKNOWN');
  expect((await kb.order('reach top', 'climb mountain')).verdict).toBe('AFTER');
});

test('a pointer to a gloss is read from WordNet', async () => {
  const { evidence } = await kb.fact('lemon.n.01:hasColor:yellow.a.01');
  expect(evidence[0].text).toMatch(/^yellow oval fruit/);
});

test('pages, their total and the export agree under any filter', async () => {
  const filters = fc.record(
    {
      relations: fc.subarray(['hasColor', 'hasTaste', 'next'], { minLength: 1 }),
      minScore: fc.constantFrom(0.6, 0.9),
      origins: fc.constantFrom(['mined'], ['inferred']),
      licence: fc.constantFrom('open', 'unclear'),
      sources: fc.constantFrom(['diary'], ['notes', 'wordnet']),
      object: fc.constant('yellow'),
    },
    { requiredKeys: [] },
  );
  const licences = { notes: 'open', wordnet: 'open', diary: 'unclear' };
  await fc.assert(
    fc.asyncProperty(filters, fc.integer({ min: 1, max: 4 }), async (filter, first) => {
      const expected = KNOWLEDGE.facts.filter(
        (fact) =>
          (filter.relations?.includes(fact.relation) ?? true) &&
          fact.score >= (filter.minScore ?? 0) &&
          (filter.origins?.includes(fact.origin) ?? true) &&
          (filter.object ?? fact.object.name) === fact.object.name &&
          fact.sources.some((source) => (filter.licence ?? licences[source]) === licences[source]) &&
          fact.sources.some((source) => filter.sources?.includes(source) ?? true),
      );
      let page = await kb.facts({ ...filter, first });
      const paged = page.nodes;
      while (page.pageInfo.hasNextPage) {
        page = await kb.facts({ ...filter, first, after: page.pageInfo.endCursor });
        paged.push(...page.nodes);
      }
      expect(ids(paged).sort()).toEqual(ids(expected).sort());
      expect(page.totalCount).toBe(expected.length);
      expect(parseLines(await text(kb.export('jsonl', filter)))).toEqual(paged);
    }),
    { seed: 1, numRuns: 60, examples: [[{}, 2]] },
  );
});

test('names narrow the facts, and wrong arguments are named', async () => {
  expect(ids((await kb.facts({ subject: 'Lemons', object: 'sweet' })).nodes)).toEqual([
    'lemon.n.01:not.hasTaste:sweet.a.01',
  ]);
  expect((await kb.facts({ subject: 'xyzzyq' })).totalCount).toBe(0);
  expect((await kb.facts({ around: ['rope'] })).totalCount).toBe(1);
  expect((await kb.facts({ around: ['rope'], depth: 2 })).totalCount).toBe(4);
  await expect(kb.facts({ relations: ['hasColour'] })).rejects.toThrow('There is no relation "hasColour"');
  await expect(kb.facts({ after: 'junk' })).rejects.toThrow('endCursor');
  await expect(kb.concept('lemon', { first: -1 })).rejects.toThrow('first must be');
});

test('reverse queries find the things that have every value', async () => {
  expect(names(await kb.things(['yellow']))).toEqual(['lemon', 'banana']);
  expect(await kb.things(['yellow', 'sour'])).toMatchObject([{ name: 'lemon', score: 0.84 }]);
  expect(names(await kb.things(['wheels', 'steel']))).toEqual(['bicycle']);
  expect(await kb.things(['sweet'])).toEqual([]);
  expect(await kb.things(['yellow'], { relation: 'hasTaste' })).toEqual([]);
});

test('search completes words and activities', async () => {
  expect(names(await kb.search('climb mo'))).toContain('climb mountain');
  expect(names(await kb.search('Bicy', { first: 1 }))).toEqual(['bicycle']);
  expect(names(await kb.search('mice', { first: 1 }))).toEqual(['mouse']);
  expect(await kb.search(' ')).toEqual([]);
});

test.each(['climbing a mo', 'Climbed the mount', 'climbs ', 'climbing th', 'how to climb a m', 'I am climbing a'])(
  'search completes the inflected phrase "%s"',
  async (text) => {
    expect(names(await kb.search(text))).toContain('climb mountain');
  },
);

test('search completes an inflection that is half typed', async () => {
  expect(names(await kb.search('strawberrie'))).toEqual(['strawberry']);
});

test('a path runs from its first name to its second, within its length', async () => {
  const relations = ['hasColor', 'hasTaste'];
  const chain = await kb.path('banana', 'lime.n.06', { relations });
  expect(chain.map(({ subject, object }) => `${subject.name} ${object.name}`)).toEqual([
    'banana yellow',
    'lemon yellow',
    'lemon sour',
    'lime sour',
  ]);
  expect(await kb.path('banana', 'lime.n.06', { relations, maxLength: 3 })).toBeNull();
  expect(await kb.path('lemon', 'rope')).toBeNull();
  expect(await kb.path('lemon', 'lemons')).toEqual([]);
});

test('a neighbourhood says what it left out', async () => {
  const whole = await kb.neighbourhood(['wheel', 'xyzzyq'], { depth: 2 });
  expect(whole).toMatchObject({ truncated: false, unknown: ['xyzzyq'] });
  expect(names(whole.nodes)).toEqual([
    'wheel',
    'machine',
    'bicycle',
    'mechanical device',
    'wheeled vehicle',
    'train',
    'steel',
  ]);
  expect(await kb.neighbourhood(['bicycle'], { first: 2 })).toMatchObject({
    truncated: true,
    facts: [{ relation: 'isA' }, { score: 0.97 }],
  });
});

test('things that share facts and kin are related', async () => {
  expect(await kb.relatedness('lemon', 'lime.n.06')).toBeGreaterThan(await kb.relatedness('lemon', 'bicycle'));
  expect(await kb.relatedness('lemon', 'xyzzyq')).toBeNull();
  expect(names(await kb.related(['lemon', 'banana'], { first: 10 }))).toContain('lime');
});

test('facts read as sentences', async () => {
  expect(await kb.sentences(['bicycle', 'climb mountain'], { first: 2 })).toEqual([
    'A bicycle is a kind of wheeled vehicle.',
    'A bicycle has two wheels.',
    'Climbing a mountain is done by a climber.',
    'Climbing a mountain is done with a rope.',
  ]);
  const { data } = await kb.query('{ fact(id: "lemon.n.01:not.hasTaste:sweet.a.01") { sentence } }');
  expect(data).toEqual({ fact: { sentence: 'Lemons do not taste sweet.' } });
});

test('statistics, range and domain count the stored facts', async () => {
  const statistics = await kb.statistics();
  expect(statistics).toMatchObject({ facts: KNOWLEDGE.facts.length, activities: 3, concepts: 6 });
  expect(statistics.origins).toContainEqual({ name: 'inferred', count: 1 });
  const { domain, range } = await kb.relation('hasTaste');
  expect([names(domain), range]).toEqual([
    ['lemon', 'lime'],
    [{ id: 'sour.a.02', name: 'sour', score: 0.93, count: 2 }],
  ]);
});

test('a sentence decides the sense of its word, and a word that it lacks is only guessed at', async () => {
  expect(await kb.sense('bank', 'She put her money in the bank.')).toMatchObject({
    concept: { name: 'bank' },
    guessed: false,
  });
  expect(await kb.sense('lemon', 'The cat slept.')).toMatchObject({ concept: { id: 'lemon.n.01' }, guessed: true });
});

test('a closed KB says so', async () => {
  const other = await open(folder);
  await other.close();
  await other.close();
  await expect(other.concept('lemon')).rejects.toThrow('has been closed');
});

test('a name may have a possessive and closing punctuation', async () => {
  expect((await kb.concept('My lemons?')).id).toBe('lemon.n.01');
});

test('a misspelt filter is refused', async () => {
  await expect(kb.facts({ relation: 'hasColor' })).rejects.toThrow('There is no filter "relation"');
  expect(() => kb.export('tsv', { min_score: 0.9 })).toThrow('minScore');
});
