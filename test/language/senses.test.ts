import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SenseTagger } from '../../src/language/senses/tagger.js';
import { Parser } from '../../src/language/syntax/parser.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';

const lexicon = loadLexicon();
const parser = Parser.load();
const tagger = SenseTagger.load();

function tag(text, document) {
  const sentences = parser.parse(text);
  tagger.tag(sentences, document);
  return sentences.flatMap(({ tokens }) => tokens);
}

const word = (text, form, document) => tag(text, document).findLast((token) => token.form === form);
const gloss = (token) => lexicon.gloss(token.senses[0].synset);

describe('context chooses the sense', () => {
  test.each([
    ['We rowed the boat to the muddy bank of the river.', 'bank', /sloping land/],
    ['The bank lent her the money.', 'bank', /financial institution/],
    ['The owl ate a mouse.', 'mouse', /rodents/],
    ['Plug the mouse and the keyboard into the computer.', 'mouse', /electronic device/],
    ['She put the chocolate cake and a slice of pie on a plate.', 'plate', /dish on which food/],
    ['The plant needs sunlight and damp soil.', 'plant', /living organism/],
    ['He plays the piano.', 'plays', /music|instrument/],
    ['He plays tennis.', 'plays', /games or sport/],
  ])('%s', (text, form, expected) => {
    expect(gloss(word(text, form))).toMatch(expected);
  });

  test('an earlier sentence counts too', () => {
    expect(gloss(word('Builders hoisted steel beams and concrete with machines. I saw the crane.', 'crane'))).toMatch(
      /lifts/,
    );
    expect(gloss(word('Herons and storks waded in the marsh. I saw the crane.', 'crane'))).toMatch(/bird/);
  });
});

describe('entries', () => {
  test.each([
    ['They bought two ice creams.', 'creams', 'ice cream'],
    ['He ate a hot dog.', 'dog', 'hot dog'],
    ['Add the olive oil.', 'oil', 'olive oil'],
    ['She gave up.', 'gave', 'give up'],
    ['She turned the radio off.', 'turned', 'turn off'],
    ['The wedding took place in June.', 'took', 'take place'],
    ['He wore shorts and a shirt.', 'shorts', 'shorts'],
    ['We drank two glasses of beer.', 'glasses', 'glass'],
    ['Rinse it in hot water.', 'water', 'water'],
    ['A black cat crossed the road.', 'cat', 'cat'],
    ['The soup is cold.', 'is', 'be'],
    ['The soup is cooling.', 'is', ''],
    ['They flew to Paris.', 'Paris', 'paris'],
    ['They wrote to John.', 'John', ''],
  ])('%s: "%s" heads "%s"', (text, form, entry) => {
    expect(word(text, form).entry).toBe(entry);
  });

  test('a hyphenated entry is joined again', () => {
    expect(tag('My father-in-law snores.').map(({ entry }) => entry)).toContain('father-in-law');
  });

  test("a compound's modifier loses its senses, but the noun of an idiom keeps them", () => {
    expect(word('He ate a hot dog.', 'hot').senses).toEqual([]);
    expect(word('They went to bed early.', 'bed').entry).toBe('bed');
  });

  test("the user's own lemma is the entry", () => {
    const sentences = parser.parse('She gave up. It happened.');
    const given = [sentences[0].tokens[1], Object.assign(sentences[1].tokens[1], { lemma: 'take_place' })];
    tagger.tag(sentences, {}, new Set(given));
    expect(given.map(({ entry }) => entry)).toEqual(['give', 'take place']);
  });
});

describe("WordNet's own text", () => {
  const tree = lexicon.byId('lemon.n.03');

  test("an example's headword has the example's sense", () => {
    expect(word('He squeezed a lemon.', 'lemon', { kind: 'generic', sense: 'lemon.n.03' }).senses).toEqual([
      { synset: tree, probability: 1 },
    ]);
  });

  test("a definition's words are left free", () => {
    expect(
      word('He squeezed a lemon.', 'lemon', { kind: 'definition', sense: 'lemon.n.03' }).senses[0].synset,
    ).not.toBe(tree);
  });
});

test('any words get at most three senses of their entry, best first, with probabilities', () => {
  const words = fc.constantFrom(
    ..."the a hot dog glasses ice cream - 's take off up run , Turkey is of course é 3 constructor".split(' '),
  );
  fc.assert(
    fc.property(fc.array(words, { maxLength: 15 }), (text) => {
      for (const { entry, senses } of tag(text.join(' '))) {
        const probabilities = senses.map(({ probability }) => probability);
        expect(senses.length > 0).toBe(entry !== '');
        expect(senses.length).toBeLessThanOrEqual(3);
        expect(probabilities).toEqual(probabilities.toSorted((a, b) => b - a));
        expect(probabilities.reduce((a, b) => a + b, 0)).toBeLessThan(1 + 1e-9);
        for (const { synset } of senses) expect(lexicon.lemmas(synset)).toContain(entry);
      }
    }),
    { seed: 1 },
  );
});
