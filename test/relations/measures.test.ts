import { expect, test } from '@jest/globals';
import { readBenchie, scoreBenchie } from '../../bench/relations/benchie.js';
import { readCarb, scoreCarb } from '../../bench/relations/carb.js';

test('BenchIE counts a fact once, and a bracketed group only as a whole', () => {
  const [gold] = readBenchie([
    'sent_id:1\tBo ate the fig of Ada .',
    '1--> Cluster 1:',
    'Bo --> ate --> [the] fig [of Ada]',
    '1--> Cluster 2:',
    'Bo --> ate [the] fig of --> Ada',
  ]);
  const triples = ['fig', 'the fig of Ada', 'fig of', 'Ada'].map((object) => ['Bo', 'ate', object]);
  expect(scoreBenchie([{ gold, triples }])).toEqual({ gold: 2, precision: 33.3, recall: 50, F1: 40 });
});

test('CaRB lets a tuple recall many, but be precise for one', () => {
  const [gold] = readCarb(['s\tate\tBo\tfigs\tC: Ada said', 's\tate\tBo\tdates']).values();
  // Three of the first tuple's five words are in either gold tuple, and the second shares no word of a relation.
  const found = [
    ['ate', 'Bo', 'figs', 'and dates'],
    ['saw', 'Bo', 'figs'],
  ];
  expect(scoreCarb([{ gold, found }])).toMatchObject({ precision: 30, recall: 100 });
});
