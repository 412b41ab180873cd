import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findCandidates } from '../../src/patterns/candidates.js';
import { collect } from '../../src/patterns/collect.js';
import { parsePattern } from '../../src/patterns/pattern.js';
import { parseScenarioFile, writeScenarioFile } from '../../src/patterns/scenario-file.js';
import { SCENARIOS, scenarioSeeds } from '../../src/patterns/scenarios.js';
import { NEWS } from './news.js';

const matches = async (line, text) => (await collect([text], 1)).find(parsePattern(line)).length > 0;

test.each([
  ['<organization> acquire *', 'Norwick Corp acquired a foundry.'],
  ['<organization> acquire foundry', 'The foundry was acquired by Norwick Corp.'],
  ['company acquire foundry', 'The company that acquired the foundry is small.'],
  ['* acquire foundry', 'We saw the foundry that the company acquired.'],
  ['company buy foundry', 'The company signed an agreement to buy the foundry.'],
  ['<person> resign|retire *', 'Maria Okafor retired.'],
  ['<person> step_down *', 'The chairman stepped down.'],
  ['* merge_with <organization>', 'The mill merged with Norwick Corp.'],
  ['* name <person> as president', 'Sofia Marin was named president.'],
  ['* open * in <location> on <time>', 'They opened a shop in Dublin on Monday.'],
  ['* steal <vehicle.n.01>', 'Someone stole a truck.'],
  ['* steal <vehicle>', 'Someone stole a truck.'],
  ['* export wheat', 'Canada exported 500 tonnes of wheat.'],
  ['* cut interest_rate', 'The bank cut interest rates.'],
  ['* Bought shares', 'She buys a share.'],
  ['* * wheat', 'Canada grows wheat.'],
  ['takeover of <organization>', 'The takeover of Norwick Corp failed.'],
  ['<organization> takeover *', 'The takeover by Norwick Corp failed.'],
  ['attack by rebel', 'The rebels carried out an attack.'],
  ['<person> kidnap <person>', 'TWO FARMERS WERE KIDNAPPED BY REBELS YESTERDAY.'],
])('%s matches "%s"', async (line, text) => {
  expect(await matches(line, text)).toBe(true);
});

test.each([
  ['<person> acquire *', 'Norwick Corp acquired a foundry.'],
  ['foundry acquire *', 'The foundry was acquired by Norwick Corp.'],
  ['* take_over *', 'She took a pear.'],
  ['* steal <vehicle.n.01>', 'Someone stole a pear.'],
  ['* name *', 'The name of the ship is long.'],
  ['* open * in <location>', 'They opened a shop.'],
])('%s does not match "%s"', async (line, text) => {
  expect(await matches(line, text)).toBe(false);
});

test.each([
  ['resign', /Expected "subject verb object"/],
  ['<person> resign', /Expected "subject verb object"/],
  ['<persn> resign *', /<persn> is no class. Expected <person>, <organization>/],
  ['<person resign *', /"<person" is not a word/],
  ['* resign||retire *', /"" is not a word/],
  ['* take over the company', /"the company" is left over.*take_over/],
  ['* <person> *', /place of the verb/],
  ['* * *', /every clause/],
  ['cue: 2 * buy *', /confidence above 0/],
  ['word: heavy', /a weight and one word/],
  ['seed: * buy *', /Expected a pattern/],
])('the bad line %s is named, with what was expected', (line, expected) => {
  const parse = () => parseScenarioFile(`# mine\r\n* buy *\r\n${line}`, 'my.txt');
  expect(parse).toThrow(`my.txt, line 3, ${JSON.stringify(line)}: `);
  expect(parse).toThrow(expected);
});

test.each(SCENARIOS)('the scenario %s has three seeds', (name) => {
  expect(parseScenarioFile(scenarioSeeds(name), name).rules).toHaveLength(3);
});

test('every candidate matches the documents that suggested it', async () => {
  const collection = await collect(NEWS, 1);
  const candidates = findCandidates(collection);
  expect(candidates.length).toBeGreaterThan(30);
  for (const { text, documents } of candidates)
    expect(collection.find(parsePattern(text)).map(({ document }) => document)).toEqual(
      expect.arrayContaining(documents),
    );
});

test('a file reads back as it was written', () => {
  const pattern = fc
    .constantFrom('* buy|sell *', 'takeover of <organization>', '<person> quit * in <location>')
    .map(parsePattern);
  const hundredths = (min, max) => fc.integer({ min, max }).map((value) => value / 100);
  const weights = fc
    .array(fc.tuple(fc.stringMatching(/^[a-zé]{2,9}$/), hundredths(-900, 900)))
    .map((pairs) => new Map(pairs));
  const file = fc.record(
    {
      rules: fc.array(fc.record({ pattern, confidence: hundredths(1, 100), event: fc.boolean() })),
      vetoes: fc.array(pattern),
      words: fc.record({ bias: hundredths(-900, 900), weights }),
    },
    { requiredKeys: ['rules', 'vetoes'] },
  );
  fc.assert(
    fc.property(file, (given) => expect(parseScenarioFile(writeScenarioFile(given), 'file')).toEqual(given)),
    { seed: 1, numRuns: 30 },
  );
});
