import { expect, test } from '@jest/globals';
import { open } from '../src/index.js';
import { starterFolder } from '../src/store/starter.js';
import { folderWith } from './support/folders.js';

test('the starter KB unpacks, and answers the headline questions', async () => {
  process.env.XDG_CACHE_HOME = folderWith();
  const kb = await open(await starterFolder());
  const names = (entries) => entries.map(({ name }) => name);
  const frame = await kb.activity('wash the dishes');
  for (const slot of ['instruments', 'locations', 'plan', 'effects']) expect(frame[slot]).not.toEqual([]);
  expect(frame.duration.seconds).toBeGreaterThan(60);
  expect((await kb.activity('climbing a mountain')).next).not.toEqual([]);
  expect(names((await kb.activity('change a tire')).instruments)).toContain('jack');
  expect((await kb.activity('make rösti')).name).toBe('make rösti');
  expect((await kb.concept('woods')).id).toBe('forest.n.01');
  expect(names((await kb.concept('lemons')).properties)).toContain('yellow');
  expect(names((await kb.concept('bicycle')).parts)).toContain('wheel');
  expect((await kb.compare('elephant', 'mouse', 'size')).verdict).toBe('MORE');
  const { nodes } = await kb.facts({ first: 2000 });
  const quoted = nodes.flatMap(({ evidence }) => evidence.filter(({ text }) => text !== null));
  expect(quoted.filter(({ source }) => source !== 'wordnet' && source !== 'primer')).toEqual([]);
  const { sources } = await kb.statistics();
  expect(sources.find(({ name }) => name === 'primer').description).toContain('model-written');
  expect(sources.filter(({ description }) => description.includes("KB's builder"))).toEqual([]);
  await kb.close();
});
