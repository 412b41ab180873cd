import { expect, test } from '@jest/globals';
import { open } from '../src/index.js';
import { starterFolder } from '../src/store/starter.js';
import { folderWith } from './support/folders.js';

test('the starter KB unpacks, and answers the headline questions', async () => {
  process.env.XDG_CACHE_HOME = folderWith();
  const kb = await open(await starterFolder());
  const names = (entries) => entries.map(({ name }) => name);
  const frame = await kb.activity('climb mountain');
  for (const slot of ['participants', 'locations', 'times', 'previous', 'parents']) expect(frame[slot]).not.toEqual([]);
  expect(names(frame.next)).toContain('reach top');
  expect(names((await kb.concept('lemons')).properties)).toContain('sour');
  expect(names((await kb.concept('bicycle')).parts)).toContain('wheel');
  expect((await kb.compare('train', 'horse', 'speed')).verdict).toBe('MORE');
  const evidence = await kb.evidence(frame.next[0].fact);
  expect(evidence.filter(({ source, text }) => source !== 'wordnet' && text !== null)).toEqual([]);
  await kb.close();
});
