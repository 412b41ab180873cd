import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { type KnowledgeBase, open, TacitError } from '../../src/index.js';
import { SIZES, writeEverydayKb } from './kb.js';

let kb: KnowledgeBase;
beforeAll(async () => {
  kb = await open(await writeEverydayKb());
});
afterAll(() => kb.close());

test.each([
  ['Where are mugs kept?', 'cupboard'],
  ['What is a spade for?', 'dig hole'],
  ['What do you dig holes with?', 'spade'],
  ['What are spades made of?', 'steel'],
  ['What do I need to dig a hole?', 'spade'],
  ['What happens if you dig a hole?', 'be tired'],
  ['Why do people wear scarves?', 'be warm'],
  ['Who prunes roses?', 'gardener'],
  ['How many wheels does a tricycle have?', 'three'],
  ['How long does it take to dig a hole?', '10 to 30 minutes'],
  ['Which is smaller, a watermelon or a mug?', 'mug'],
  ['What colour is spinach?', 'green'],
  ['Can penguins fly?', 'no'],
])('%s', async (question, answer) => {
  const { understood, answers, facts } = await kb.ask(question);
  expect([understood, answers[0]]).toEqual([true, answer]);
  expect(facts.length).toBeGreaterThan(0);
});

test('what is not known gets no answer, and what is not understood still gets facts', async () => {
  expect(await kb.ask('Where is a trombone kept?')).toEqual({ understood: true, answers: [], facts: [] });
  expect((await kb.ask('Who pruned the roses in 1950?')).answers).toEqual([]);
  expect(await kb.ask('Tell me about penguins.')).toMatchObject({
    understood: false,
    answers: [],
    facts: [{ negated: true, sentence: 'Penguins cannot fly.' }],
  });
});

test.each([
  ['Mugs are kept in cupboards.', 'LIKELY'],
  ['A spade is used to dig holes.', 'LIKELY'],
  ['A spade is a tool.', 'LIKELY'],
  ['Digging a hole makes you tired.', 'LIKELY'],
  ['Penguins cannot fly.', 'LIKELY'],
  ['A mug fits in a suitcase.', 'LIKELY'],
  ['A canoe does not fit in a suitcase.', 'LIKELY'],
  ['A month is longer than a day.', 'LIKELY'],
  ['Penguins can fly.', 'UNLIKELY'],
  ['Spinach is purple.', 'UNLIKELY'],
  ['An anvil fits in a thimble.', 'UNLIKELY'],
  ['A stool fits in a refrigerator.', 'UNLIKELY'],
  ['An anvil is light.', 'UNLIKELY'],
  ['Spades are made of cheese.', 'UNLIKELY'],
  ['A tricycle has five wheels.', 'UNLIKELY'],
  ['Digging a hole takes a month.', 'UNLIKELY'],
  ['A watermelon is smaller than a mug.', 'UNLIKELY'],
  ['A trombone fits in a mug.', 'UNKNOWN'],
  ['Spinach is expensive.', 'UNKNOWN'],
  ['Spinach is green and canoes are tiny.', 'UNKNOWN'],

  ['A blorptang is green.', 'UNKNOWN'],
  ['Where are mugs kept?', 'UNKNOWN'],
])('%s', async (statement, verdict) => {
  const judgement = await kb.judge(statement);
  expect(judgement.verdict).toBe(verdict);
  expect(judgement.because.length > 0).toBe(verdict !== 'UNKNOWN');
});

test('a statement and its denial have probabilities that sum to one', async () => {
  const name = fc.constantFrom(...Object.keys(SIZES));
  const sums = fc.asyncProperty(name, name, async (a, b) => {
    const [said, denied] = [await kb.judge(`A ${a} fits in a ${b}.`), await kb.judge(`A ${a} does not fit in a ${b}.`)];
    expect(said.score + denied.score).toBeCloseTo(1);
  });
  await fc.assert(sums, { seed: 1, numRuns: 15 });
});

test('any jumble of words is answered or clearly refused', async () => {
  const words =
    'what which how many long is than or not fit in a mug before , ? so because takes hour do have constructor';
  const jumbles = fc.array(fc.constantFrom(...words.split(' ')), { minLength: 1, maxLength: 7 });
  const survives = fc.asyncProperty(jumbles, async (jumble) => {
    for (const reply of await Promise.allSettled([kb.ask(jumble.join(' ')), kb.judge(jumble.join(' '))]))
      if (reply.status === 'rejected') expect(reply.reason).toBeInstanceOf(TacitError);
      else if ('score' in reply.value) expect(Math.abs(reply.value.score - 0.5)).toBeLessThan(0.5);
  });
  await fc.assert(survives, { seed: 1, numRuns: 100 });
});

test('long, empty and foreign input is refused', async () => {
  await expect(kb.ask('why '.repeat(200))).rejects.toThrow('more than 500 characters');
  await expect(kb.judge(' ')).rejects.toThrow('Give a statement');
  await expect(kb.ask('Wo ist die Tasse, und wer hat sie?')).rejects.toThrow('Put it in English');
});

test('a comparison without measures cites what bears on it, and needs facts of both things', async () => {
  const { verdict, because, reasons } = await kb.compare('spade', 'cushion', 'hardness');
  expect([verdict, because[0].origin]).toEqual(['MORE', 'inferred']);
  expect(because[0].premises).toEqual(because.slice(1).map(({ id }) => id));
  expect(reasons).toContain('A spade is made of steel.');
  expect((await kb.compare('trombone', 'cushion', 'hardness')).verdict).toBe('UNKNOWN');
});

test('GraphQL has both', async () => {
  const query = '{ ask(question: "Who prunes roses?") { answers } judge(statement: "Spinach is green.") { verdict } }';
  expect(await kb.query(query)).toEqual({ data: { ask: { answers: ['gardener'] }, judge: { verdict: 'LIKELY' } } });
});
