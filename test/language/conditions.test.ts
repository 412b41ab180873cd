import { expect, test } from '@jest/globals';
import { extractClauses } from '../../src/language/clauses/extract.js';
import { parserFor } from '../../src/language/parse.js';

const asserted = (text) =>
  parserFor('en')
    .parse(text)
    .flatMap(({ tokens }) =>
      extractClauses(tokens).flatMap(({ predicate, context }) => (context ? [] : tokens[predicate].form)),
    );

test.each([
  'Lemons are sweet unless they are green.',
  'Lemons are sweet as long as they are ripe.',
  'So long as they are ripe, lemons are sweet.',
  'Lemons are sweet provided they are ripe.',
  'Provided that they are ripe, lemons are sweet.',
  'Assuming they are ripe, lemons are sweet.',
  'Lemons are sweet on condition that they are ripe.',
  'In the event that it rains, the grass is wet.',
  'In that case, the milk is sour.',
  'Otherwise, milk is sour.',
])('nothing is asserted in "%s"', (text) => {
  expect(asserted(text)).toEqual([]);
});

test.each([
  ['Chill the milk, or else it turns sour.', ['Chill']],
  ['The cat is otherwise healthy.', ['healthy']],
  ['The snake is as long as a bus.', ['long']],
  ['She keeps the violin in a case.', ['keeps']],
  ['The trees are tall, providing shade.', ['tall', 'providing']],
])('"%s" asserts %j', (text, predicates) => {
  expect(asserted(text)).toEqual(predicates);
});
