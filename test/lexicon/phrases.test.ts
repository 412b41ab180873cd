import { expect, test } from '@jest/globals';
import { activityName, readActivityPhrase } from '../../src/lexicon/activity-phrase.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';

const lexicon = loadLexicon();

test.each([
  ['climbing a mountain', 'climb mountain'],
  ['climbed the steep mountains', 'climb mountain'],
  ['to switch the lamps off', 'switch off lamp'],
  ['how to sharpen your knives', 'sharpen knife'],
  ['she went to bed', 'go to bed'],
  ['start packing the bags', 'pack bag'],
  ['close the door tightly', 'close door'],
  ['rinse and dry the cups', 'rinse cup'],
  ['pour milk into a jug', 'pour milk into jug'],
  ['eating ice creams', 'eat ice cream'],
  ['walk to the grocery store', 'walk to grocery store'],
  ['putting a child to bed', 'put child to bed'],
  ['replacing the logic board', 'replace logic board'],
  ['keep the soup warm', 'keep soup warm'],
  ['falling asleep', 'fall asleep'],
  ['singing a song', 'sing song'],
  ['ice skating', 'ice skate'],
  ['woke up', 'wake up'],
  ['mountain climbing', 'climb mountain'],
  ['go fishing', 'go fishing'],
  ['making a cup of tea', 'make tea'],
  ['open the door of the car', 'open door'],
])('%s is %s', (phrase, name) => {
  const [parts] = readActivityPhrase(lexicon, phrase);
  expect(activityName(parts)).toBe(name);
});

test.each(['', 'lemon', '!!!'])('"%s" names no activity', (phrase) => {
  expect(readActivityPhrase(lexicon, phrase)).toEqual([]);
});
