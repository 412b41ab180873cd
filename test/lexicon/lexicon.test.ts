import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Lexicon, loadLexicon } from '../../src/lexicon/lexicon.js';
import { Similarity } from '../../src/lexicon/similarity.js';

const lexicon = loadLexicon();
const synset = (id) => lexicon.byId(id);
const ids = (synsets) => synsets.map((each) => lexicon.id(each));
const anySynset = fc.integer({ min: 0, max: lexicon.size - 1 });
const seeded = { seed: 1, numRuns: 300 };

describe('look-up', () => {
  test('holds all of WordNet 3.1', () => {
    expect(lexicon.size).toBe(117_791);
    expect([...lexicon.entries('r')]).toContain('by and large');
    expect([...lexicon.synsets('v')]).toHaveLength(13_789);
  });

  test('describes a synset', () => {
    const [lemon] = lexicon.senses('lemon', 'n');
    expect(lexicon.id(lemon)).toBe('lemon.n.01');
    expect(lexicon.gloss(lemon)).toBe('yellow oval fruit with juicy acidic flesh');
    expect(lexicon.lexname(lemon)).toBe('noun.food');
    expect(lexicon.senseKey('lemon', lemon)).toBe('lemon%1:13:00::');
    expect(lexicon.count('lemon', lemon)).toBe(4);
  });

  test('keeps examples apart from the definition', () => {
    expect(lexicon.gloss(synset('sprout.v.01'))).toBe('produce buds, branches, or germinate');
    expect(lexicon.examples(synset('sprout.v.01'))).toEqual(['the potatoes sprouted']);
  });

  test('numbers satellites among all adjective senses', () => {
    expect(ids(lexicon.senses('sour', 'a')).slice(0, 2)).toEqual(['sour.a.01', 'sour.a.02']);
    expect(synset('rancid.s.02')).toBe(synset('sour.a.01'));
  });

  test.each(['', 'lemon', 'lemon.n.00', 'lemon.n.99', 'lemon.v.01', 'lémon.n.01'])('knows no id %j', (id) => {
    expect(synset(id)).toBe(-1);
    expect(lexicon.byKey(id)).toBe(-1);
  });

  test('tells names from kinds', () => {
    expect(lexicon.isInstance(synset('paris.n.01'))).toBe(true);
    expect(lexicon.isInstance(synset('city.n.01'))).toBe(false);
    expect(
      lexicon
        .senses('turkey', 'n')
        .slice(0, 2)
        .map((each) => lexicon.isCapitalized('turkey', each)),
    ).toEqual([false, true]);
  });

  test('knows how phrases begin', () => {
    expect(['ice', 'mother-in', 'ic', 'ice cream cone'].map((words) => lexicon.beginsPhrase(words))).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  test('lists verb frames', () => {
    expect(lexicon.verbFrames('sprout', synset('sprout.v.01'))).toEqual([1]);
  });

  test('ids and keys lead back to their synset, and priors sum to one', () => {
    fc.assert(
      fc.property(anySynset, (each) => {
        expect(synset(lexicon.id(each))).toBe(each);
        for (const lemma of lexicon.lemmas(each)) {
          expect(lexicon.byKey(lexicon.senseKey(lemma, each))).toBe(each);
          const priors = lexicon.senses(lemma, lexicon.pos(each)).map((sense) => lexicon.prior(lemma, sense));
          expect(priors.reduce((a, b) => a + b)).toBeCloseTo(1);
        }
      }),
      seeded,
    );
  });

  test('can be rebuilt on its shared memory', () => {
    expect(new Lexicon(lexicon.buffer).senses('ice cream', 'n')).toEqual([synset('ice_cream.n.01')]);
  });
});

test.each([
  ['dishes', 'n', 'dish'],
  ['Loaves', 'n', 'loaf'],
  ['mice', 'n', 'mouse'],
  ['boss', 'n', 'boss'],
  ['firemen', 'n', 'fireman'],
  ['ice creams', 'n', 'ice cream'],
  ['attorneys general', 'n', 'attorney general'],
  ['went', 'v', 'go'],
  ['planes', 'v', 'plane'],
  ['stared', 'v', 'stare'],
  ['starred', 'v', 'star'],
  ['using', 'v', 'use'],
  ['opened', 'v', 'open'],
  ['bed', 'v', 'bed'],
  ['gave up', 'v', 'give up'],
  ['better', 'a', 'good'],
  ['riper', 'a', 'ripe'],
  ['glorps', 'n', undefined],
])('the likeliest base form of %s (%s) is %s', (form, pos, lemma) => {
  expect(lexicon.baseForms(form, pos)[0]).toBe(lemma);
});

describe('pointers', () => {
  test('join synsets and lemmas', () => {
    expect(ids(lexicon.related(synset('hot.a.01'), 'attribute'))).toEqual(['temperature.n.01']);
    expect(ids(lexicon.related(synset('bicycle.n.01'), 'partMeronym'))).toContain('pedal.n.02');
    expect(lexicon.relatedLemmas('big', synset('large.a.01'), 'antonym').map(({ lemma }) => lemma)).toEqual(['little']);
  });

  test('lead up the taxonomy', () => {
    expect(lexicon.isA(synset('dog.n.01'), synset('animal.n.01'))).toBe(true);
    expect(lexicon.isA(synset('paris.n.01'), synset('city.n.01'))).toBe(true);
    expect(lexicon.isA(synset('animal.n.01'), synset('dog.n.01'))).toBe(false);
    expect(ids(lexicon.ancestors(synset('object.n.01')))).toEqual(['physical_entity.n.01', 'entity.n.01']);
    expect(lexicon.depth(synset('object.n.01'))).toBe(3);
  });
});

describe('similarity', () => {
  const similarity = new Similarity(lexicon);

  test('wup weighs the depth of the lowest common hypernym', () => {
    expect(similarity.wup(synset('object.n.01'), synset('matter.n.03'))).toBe((2 * 2) / (3 + 3));
  });

  test.each([
    ['lemon.n.01', 'lime.n.06', 'hammer.n.02'],
    ['hot.a.01', 'scorching.a.01', 'sour.a.02'],
  ])('%s is more like %s than %s', (...names) => {
    const [word, near, far] = names.map(synset);
    expect(similarity.wup(word, near)).toBeGreaterThan(similarity.wup(word, far));
    expect(similarity.gloss(word, near)).toBeGreaterThan(similarity.gloss(word, far));
  });

  test('is symmetric and lies between 0 and 1', () => {
    fc.assert(
      fc.property(anySynset, anySynset, (a, b) => {
        const value = similarity.sim(a, b);
        expect(value).toBeCloseTo(similarity.sim(b, a));
        expect(value >= 0 && value <= 1).toBe(true);
      }),
      seeded,
    );
  });
});
