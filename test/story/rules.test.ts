import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { packagePath } from '../../src/core/paths.js';
import { theoryWarnings } from '../../src/story/reasoner/reason.js';
import { readStory } from '../../src/story/story.js';

const read = (rules: string) => readStory('Tom swam.', { questions: ['Is Tom wet?'], rules });

test.each([
  ['a.\nb :- a\n', 'line 2: syntax error'],
  ['% A note.\n\na :- b % another\n\nc :- d.\n', 'line 3: syntax error'],
  ['a :- b,', 'line 1: syntax error'],
  ['\n\nfoo(.\n', 'line 3: syntax error'],
  ['a.\np(X) :- a.\n', 'line 2: unsafe variables'],
  ['a.\n%* open\n', 'line 2: the comment is never closed'],
])('an error names the line of the faulty rule: %j', async (rules, message) => {
  await expect(read(rules)).rejects.toThrow(`Rules, ${message}`);
});

test('a misspelt predicate is named, with the likely one', async () => {
  const rules = 'swims(E,X) :- acts(E,"swim",X,_).\n\ncuases(E,is(X,"wet")) :- swims(E,X), X != none.';
  expect((await read(rules)).warnings).toEqual([
    'Rules, line 1: nothing defines acts/4. Did you mean act/4?',
    'Rules, line 3: nothing reads cuases/2. Did you mean causes/2?',
  ]);
});

test('the example theories draw no warning', () => {
  const folder = packagePath('kb', 'theory', 'examples');
  expect(readdirSync(folder).flatMap((name) => theoryWarnings(readFileSync(`${folder}/${name}`, 'utf8')))).toEqual([]);
});

test.each([
  'causes(E,is(X,"wet")) :- act(E,"swim",X,_)',
  'holds(is(X,"wet"),T+1..horizon) :- happens(E,T), act(E,"swim",X,_)',
])('a conclusion names its sentence and its rule: %s', async (rule) => {
  const { answers, warnings } = await read(`% Water.\n${rule}.`);
  expect(answers[0].because).toEqual(
    expect.arrayContaining(['Sentence 1: “Tom swam.”', `By your rule on line 2: ${rule}.`]),
  );
  expect(warnings).toEqual([]);
});
