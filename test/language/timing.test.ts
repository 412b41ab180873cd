import { expect, test } from '@jest/globals';
import { extractClauses } from '../../src/language/clauses/extract.js';
import { Tree } from '../../src/language/clauses/tree.js';
import { parserFor } from '../../src/language/parse.js';
import { timeClauses } from '../../src/language/timing.js';

/** The predicates in order of time. Those in brackets do not move the account on. */
function order(text) {
  return parserFor('en')
    .parse(text)
    .flatMap(({ tokens }, number) =>
      Array.from(timeClauses(new Tree(tokens), extractClauses(tokens), number), ([word, { time, advances }]) => ({
        time,
        name: advances ? tokens[word].form : `(${tokens[word].form})`,
      })),
    )
    .sort((a, b) => a.time - b.time)
    .map(({ name }) => name)
    .join(' ');
}

test.each([
  ['Ann left after she washed and dried the cups.', 'washed dried left'],
  ['Before she left, Ann locked the door and fed the cat.', 'locked fed left'],
  ['He paid as soon as he got the bill.', 'got paid'],
  ['He washed before finally going to bed.', 'washed going'],
  ['Add the pasta when the water boils.', 'boils Add'],
  ['He had eaten when she arrived.', 'eaten arrived'],
  ['To open it, turn the key.', 'turn open'],
  ['As Tom walked home, he ate an apple.', '(walked) ate'],
  ['He opened the door by turning the key.', 'opened (turning)'],
  ['Tom fell because he stepped on the soap.', 'stepped fell'],
  ['Tom stepped on the soap, so he fell.', 'stepped fell'],
  ['Tom went out because he needed to buy milk.', 'went (needed) (buy)'],
  ['Ann woke, dressed and ate. She left. Before that, she fed the cat.', 'woke dressed ate fed left'],
  ['Ann left. Earlier that day, she fed the cat.', 'fed left'],
  ['Ann left. Two hours earlier she fed the cat.', 'fed left'],
  ['Ann left. She fed the cat beforehand.', 'fed left'],
  ['Ann left. She had fed the cat.', 'fed left'],
  ['Ann left. Before that man came, she fed the cat.', 'left fed came'],
  ['Ann left. Once, she saw a bear.', 'left saw'],
  ['Ann left. Meanwhile, Ben slept.', 'left slept'],
])('%s', (text, expected) => {
  expect(order(text)).toBe(expected);
});
