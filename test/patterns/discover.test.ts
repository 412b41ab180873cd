import { expect, test } from '@jest/globals';
import { collect } from '../../src/patterns/collect.js';
import { discoverPatterns } from '../../src/patterns/discover.js';
import { findExamples } from '../../src/patterns/examples.js';
import { parsePattern } from '../../src/patterns/pattern.js';
import { makePlan } from '../../src/patterns/plan.js';
import { rank } from '../../src/patterns/ranking.js';
import { EVENT_SLOTS } from '../../src/patterns/results.js';
import { scenarioSeeds } from '../../src/patterns/scenarios.js';
import { study } from '../../src/patterns/study.js';
import { NEWS, SUCCESSIONS } from './news.js';

const news = await collect(NEWS, 1);
const seeds = scenarioSeeds('succession');
const run = (options = {}) => study(news, makePlan({ seeds, ...options }));
const learnt = ({ patterns }) => patterns.filter(({ round }) => round > 0).map(({ pattern }) => pattern);
const relevant = ({ documents }) => documents.flatMap(({ id, relevance }) => (relevance >= 0.5 ? id : [])).sort();
const found = run();

test('no rounds is the seeds alone', () => {
  const alone = run({ rounds: 0 });
  expect(learnt(alone)).toEqual([]);
  expect(relevant(alone)).toEqual(SUCCESSIONS.slice(0, 7));
  expect(new Set(alone.documents.map(({ relevance }) => relevance))).toEqual(new Set([0, 1]));
});

test('rounds find event nouns and the documents that the seeds miss, and stop by themselves', () => {
  expect(learnt(found)).toEqual(expect.arrayContaining(['appointment of *', 'resignation of *']));
  expect(relevant(found)).toEqual(SUCCESSIONS);
  expect(found.stopped.reason).toMatch(/exhausted|drift/);
  for (const { confidence, examples } of found.patterns.filter(({ round }) => round > 0)) {
    expect(confidence).toBeLessThan(1);
    expect(NEWS.find(({ id }) => id === examples[0].document).text).toContain(examples[0].sentence);
  }
  expect(run()).toEqual(found);
});

test('an event noun that only restates a seed is nearly as sure as the seed', () => {
  const confidenceOf = (text) => found.patterns.find(({ pattern }) => pattern === text).confidence;
  expect(confidenceOf('resignation of *')).toBe(0.95);
  expect(confidenceOf('* choose *')).toBeLessThan(0.6);
});

test('the examples of a seed take in its event nouns, and name its words', async () => {
  const texts = [
    'Rebels murdered a judge.',
    'They condemned the murder of the judge.',
    'The resignation of the mayor surprised them.',
    'The murder of the language goes on.',
  ];
  const patterns = ['* murder judge|police_chief', '<person> resign *'].map(parsePattern);
  const { documents, words } = findExamples(await collect([...texts, 'The judge resigned.'], 1), patterns, []);
  expect(Array.from(documents, Math.sign)).toEqual([1, 1, 1, 0, 1]);
  expect([...words]).toEqual(['judge', 'police', 'chief']);
});

test('a word that a seed names finds documents that no pattern matches', async () => {
  const texts = [...NEWS, 'Canada exported wheat.', { id: 'rust', text: 'A fungus spoils wheat.' }];
  const { documents } = await discoverPatterns(texts, { seeds: '* export wheat', workers: 1 });
  expect(documents.slice(1, 3).map(({ id, byPatterns }) => [id, byPatterns])).toContainEqual(['rust', 0]);
});

test('an event that names someone counts for more than general talk', async () => {
  const texts = ['Gunmen kidnap farmers.', 'Gunmen kidnapped Edith Moss.'];
  const { documents } = await discoverPatterns(texts, { seeds: '* kidnap *\nbias: -1', rounds: 0 });
  expect(documents.map(({ id }) => id)).toEqual(['2', '1']);
});

test('a pattern that mostly matches a compound is shown as that compound', async () => {
  const texts = ['An investment firm failed.', 'Two investment firms merged.', 'The price of oil rose.'];
  const { patterns } = await discoverPatterns(texts, { seeds: 'firm of investment\nprice of oil', rounds: 0 });
  expect(patterns.map(({ compound }) => compound)).toEqual(['investment firm', null]);
});

test('a verb between two bare names is found', async () => {
  const texts = [
    'Acme Corp acquired Bolt Inc on Monday.',
    'Acme Corp acquired Bolt Inc.',
    'Shares of Leeds based Bolt Inc.',
  ];
  const { events } = await discoverPatterns(texts, { seeds: '<organization> acquire|base *', rounds: 0 });
  expect(events.map(({ who, whom }) => [who, whom])).toEqual(
    Array(2).fill([['Acme Corp'], [expect.stringMatching(/^Bolt Inc/)]]),
  );
});

test('the rounds are bounded', () => {
  const short = run({ rounds: 1 });
  expect([learnt(short), short.stopped.reason]).toEqual([learnt(found).slice(0, 1), 'rounds']);
});

test('without words, relevance is that of the patterns', () => {
  const plain = run({ words: false });
  expect(plain.documents.filter(({ relevance, byPatterns }) => relevance !== byPatterns)).toEqual([]);
  expect(plain.file).not.toMatch(/^word:/m);
});

test('a saved file gives the same grades and events, and filters new text', async () => {
  const applied = run({ seeds: found.file, rounds: 0 });
  expect([applied.documents, applied.events]).toEqual([found.documents, found.events]);
  const texts = ['Sales of soup rose.', 'The board announced the resignation of Edith Moss.'];
  const fresh = await discoverPatterns(texts, { seeds: found.file, rounds: 0 });
  expect([relevant(fresh), fresh.warnings]).toEqual([['2'], []]);
  expect(fresh.events).toMatchObject([{ action: 'resignation', whom: ['Edith Moss'], sentence: texts[1] }]);
});

test('a veto bars a pattern and its narrower spellings, also from a saved file, and is remembered', () => {
  const about = ({ patterns }) => patterns.filter(({ pattern }) => pattern.startsWith('appointment'));
  expect(about(run({ vetoes: ['appointment of *'] }))).toEqual([]);
  const resumed = run({ seeds: found.file, vetoes: ['appointment of *'] });
  expect(about(resumed)).toEqual([]);
  expect(resumed.patterns.map(({ pattern }) => pattern)).toContain('resignation of *');
  expect(about(run({ seeds: resumed.file }))).toEqual([]);
});

test('a rival keeps what it shares from the scenario, and learns its own', () => {
  const rivalled = run({ rivals: ['* announce *', '* report profit|loss'] });
  expect(learnt(rivalled)).not.toContain('appointment of *');
  expect(learnt(rivalled.rivals[1]).length).toBeGreaterThan(0);
});

test('a candidate is barred if rivals share it, or if only learnt documents support it', () => {
  const candidate = (text, documents) => ({ text, predicate: text, nominal: false, slots: 0, documents });
  const values = (...ones) => Float64Array.from({ length: 30 }, (_, at) => Number(ones.includes(at)));
  const ranked = rank(
    [candidate('own', [0, 1]), candidate('shared', [2, 3]), candidate('far', [4, 5]), candidate('idle', [8, 9])],
    {
      relevance: values(0, 1, 2, 3, 4, 5),
      anchor: values(0, 1, 2, 3),
      claims: values(2, 3),
      leastGain: 0,
    },
  );
  expect(Object.fromEntries(ranked.map(({ candidate, objection }) => [candidate.text, objection]))).toStrictEqual({
    own: undefined,
    shared: 'rivals',
    far: 'drift',
  });
});

test('marked documents teach patterns with no seeds', () => {
  const marked = run({ seeds: undefined, relevant: SUCCESSIONS });
  expect(learnt(marked)).toContain('resignation of *');
  expect(marked.events.length).toBeGreaterThan(0);
  expect(() => run({ relevant: ['n99'] })).toThrow('"n99" is marked relevant, but no document has that id');
});

test('seeds that match nothing are said to', () => {
  const none = run({ seeds: '* juggle *\n<location> resign *' });
  expect([none.stopped.reason, relevant(none), none.events]).toEqual(['unmatched', [], []]);
  expect(none.warnings).toEqual([
    'The seed "* juggle *" matches nothing.',
    expect.stringMatching(/resign.*try \* in their place/),
  ]);
});

test.each([
  [
    '* kidnap *',
    'Two farmers were kidnapped by rebels in Peru on Monday.',
    { who: ['rebels'], whom: ['Two farmers'], where: ['Peru'], when: ['Monday'] },
  ],
  ['* destroy *', 'A bomb destroyed the bridge.', { what: ['bridge'], instrument: ['bomb'] }],
  ['* explode *', 'A bomb exploded in the hotel.', { what: ['hotel'], instrument: ['bomb'], where: ['hotel'] }],
  ['attack on *', 'They feared a guerrilla attack on the bridge.', { what: ['bridge'] }],
  ['attack on *', 'The rebels carried out an attack on the bridge.', { who: ['rebels'], what: ['bridge'] }],
  [
    '* buy *',
    'Norwick Corp said it will buy Tessel Inc.',
    { who: ['Norwick Corp'], whom: [expect.stringMatching(/^Tessel Inc/)] },
  ],
  ['* kill *', 'They accused the guard of killing a farmer.', { who: ['guard'], whom: ['farmer'] }],
  [
    '* promote *',
    'The board promoted Ivan Petrov to director.',
    { who: ['board'], whom: ['Ivan Petrov'], what: ['director'] },
  ],
  [
    '* name <person>',
    'The board named John Smith chief executive.',
    { who: ['board'], whom: ['John Smith'], what: ['chief executive'] },
  ],
  ['* elect <person>', 'The board elected him chairman.', { who: ['board'], what: ['chairman'] }],
  ['* burn *', 'Rebels claimed responsibility for burning a bridge.', { who: ['Rebels'], what: ['bridge'] }],
  ['<organization> buy *', 'Nordvik Shipping agreed to buy a mill.', { who: ['Nordvik Shipping'], what: ['mill'] }],
  ['* retire *', 'The judge retired.', { who: ['judge'] }],
  ['* die *', 'The driver died.', { whom: ['driver'] }],
])('%s fills a record from "%s"', async (line, text, slots) => {
  const { events } = await discoverPatterns([text], { seeds: line, rounds: 0 });
  expect(events).toMatchObject([
    { ...Object.fromEntries(EVENT_SLOTS.map((slot) => [slot, []])), ...slots, sentence: text },
  ]);
});

test('a denied event fills no record, and an intended one says so', async () => {
  const texts = ['The judge did not resign.', 'The mayor wants to resign.', 'She denied that she had resigned.'];
  const { events } = await discoverPatterns(texts, {
    seeds: '* resign *',
    rounds: 0,
  });
  expect(events.map(({ document, context }) => [document, context])).toEqual([['2', 'hypothetical']]);
});

test('other languages and empty texts are graded 0, and too much text is refused', async () => {
  const texts = [{ id: 'de', text: 'Der Chef tritt zurück.', lang: 'de' }, { id: 'empty', text: '' }, ...NEWS];
  const { documents, warnings } = await discoverPatterns(texts, { seeds });
  expect(documents.filter(({ id }) => !/^n/.test(id)).map(({ relevance }) => relevance)).toEqual([0, 0]);
  expect(warnings[0]).toMatch(/only English.*"de"/);
  await expect(collect(NEWS, 1, 100)).rejects.toMatchObject({ code: 'LIMIT' });
});
