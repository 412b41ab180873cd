import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { reason } from '../../src/story/reasoner/reason.js';
import { theory } from '../../src/story/reasoner/solver.js';
import { parseTerm, quoted } from '../../src/story/reasoner/terms.js';

const example = (name) => reason(theory(`examples/${name}`));
const last = (models) => models.map(({ times }) => times.at(-1).holds.join());
const events = ({ times }) => times.map(({ happens }) => happens.join());

test.each([
  ['inertia keeps the gun loaded', 'yale', ['']],
  ['a state constraint follows its fluent', 'dead-or-alive', ['dead']],
  ['a released fluent may go either way', 'russian-turkey', ['', 'alive']],
  ['triggers fire at once', 'thielscher-circuit', ['relay,switch1,switch3']],
  ['concurrent events have an effect of their own', 'supermarket', ['spinning']],
])('%s', async (_, name, expected) => {
  expect(last(await example(name)).sort()).toEqual(expected);
});

test('abduction explains an observation, and planning meets preconditions in order', async () => {
  expect((await example('stolen-car')).map(events)).toEqual([['park', 'steal', '']]);
  const plans = await example('tea');
  expect(plans.map(events)).toEqual([['fill', 'boil', 'brew', '']]);
  expect(plans[0].cost).toBe(3);
});

test('a later observation settles the first state', async () => {
  const rules =
    'fluent(wet; raining). initiates(walk,wet,T) :- holds(raining,T). initially(neg(wet)). happens(walk,0).';
  expect(await reason(rules, { horizon: 1 })).toHaveLength(2);
  expect((await reason(`${rules} observed(wet,1).`, { horizon: 1 })).map(({ times }) => times[0].holds)).toEqual([
    ['raining'],
  ]);
  expect(await reason(`${rules} observed(wet,0).`, { horizon: 1 })).toEqual([]);
});

test('a fault names its line, and scripts and includes are refused', async () => {
  await expect(reason('fluent(a).\nhappens(b 0).')).rejects.toThrow(/^Rules, line 2: syntax error/);
  await expect(reason('#script (lua) #end.')).rejects.toThrow('#script is not allowed');
  await expect(reason('#include "more.lp".')).rejects.toThrow('#include is not allowed');
});

test('an endless grounding is stopped, and the solver works again', async () => {
  const endless = 'n(0). n(X+1) :- n(X).';
  await expect(reason(endless, { timeout: 1 })).rejects.toMatchObject({ code: 'LIMIT' });
  await expect(reason(endless, { signal: AbortSignal.abort(new Error('enough')) })).rejects.toThrow('enough');
  expect(await example('yale')).toHaveLength(1);
});

test('quoted text stays one term', () => {
  const awkward = fc.string({ unit: fc.constantFrom('"', '\\', ',', '(', ')', '\n', 'a', '.') });
  fc.assert(
    fc.property(awkward, (text) => {
      expect(parseTerm(`f(${quoted(text)},g(1,2))`).args.map((arg) => arg.text)).toEqual([quoted(text), 'g(1,2)']);
    }),
    { seed: 1 },
  );
});
