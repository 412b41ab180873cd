import { expect, test } from '@jest/globals';
import { activityName, readActivityPhrase, splitActivityName } from '../../src/lexicon/activity-phrase.js';
import { loadLexicon } from '../../src/lexicon/lexicon.js';
import { areOpposites } from '../../src/lexicon/opposite-activities.js';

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
  ['pour milk into a jug', 'pour milk'],
  ['eating ice creams', 'eat ice cream'],
  ['walk to the grocery store', 'walk to store'],
  ['woke up', 'wake up'],
  ['mountain climbing', 'climb mountain'],
  ['go fishing', 'go fishing'],
  ['making a cup of tea', 'make tea'],
  ['open the door of the car', 'open door'],
])('%s is %s', (phrase, name) => {
  const [parts] = readActivityPhrase(lexicon, phrase);
  expect(activityName(parts)).toBe(name);
  expect(splitActivityName(name)).toEqual(parts);
});

test.each(['', 'lemon', 'climb a zzyzx', '!!!'])('"%s" names no activity', (phrase) => {
  expect(readActivityPhrase(lexicon, phrase)).toEqual([]);
});

test.each([
  ['open door', 'close door', true],
  ['open door', 'shut door', true],
  ['turn on light', 'switch off light', true],
  ['lock gate', 'unlock gate', true],
  ['climb up mountain', 'scale peak', false],
])('%s and %s are opposites: %s', (a, b, expected) => {
  expect(areOpposites(lexicon, splitActivityName(a), splitActivityName(b))).toBe(expected);
});
