import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { open } from '../../src/index.js';
import { tacit } from '../support/cli.js';
import { folderWith } from '../support/folders.js';
import { HOUSEHOLD } from '../support/household.js';
import { writeKb } from '../support/kb.js';

test('the jsonl export builds into a KB with the same facts, plans and durations', async () => {
  const original = await open(await writeKb(HOUSEHOLD));
  const exported = await text(original.export('jsonl'));
  const [file, folder] = [join(folderWith(), 'subset.jsonl'), join(folderWith(), 'kb')];
  writeFileSync(file, exported);
  expect(tacit(['build', file, '--kb', folder, '--workers', '1']).status).toBe(0);
  const rebuilt = await open(folder);
  expect(await text(rebuilt.export('jsonl'))).toBe(exported);
  const [before, after] = await Promise.all([original, rebuilt].map((kb) => kb.activity('washing the dishes')));
  expect(after.plan.map(({ name }) => name)).toEqual(['fill sink', 'scrub dish', 'rinse dish']);
  expect([after.plan, after.duration, after.effects]).toEqual([before.plan, before.duration, before.effects]);
  expect(await rebuilt.concept('spudgers')).toEqual(await original.concept('spudger'));
  await Promise.all([original.close(), rebuilt.close()]);
}, 60_000);
