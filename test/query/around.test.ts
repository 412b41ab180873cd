import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { open } from '../../src/index.js';
import { parseLines } from '../support/folders.js';
import { fact, KNOWLEDGE, writeKb } from '../support/kb.js';

const CROWD = 20_001;

test('a neighbourhood too large to gather is still exact, in exports and in pages', async () => {
  const crowd = Array.from({ length: CROWD }, (_, at) => fact(`do ${at % 200}`, 'next', `end ${at}`, 0.9));
  const spokes = Array.from({ length: 200 }, (_, at) => fact(`do ${at}`, 'hasAgent', 'cook.n.01', 0.9));
  const beyond = fact('end 0', 'next', 'rest', 0.9);
  const kb = await open(await writeKb({ ...KNOWLEDGE, facts: [...crowd, ...spokes, beyond] }));
  const filter = { around: ['cook.n.01'], depth: 2 };
  const ids = parseLines(await text(kb.export('jsonl', filter))).map(({ id }) => id);
  const page = await kb.facts({ ...filter, first: 3 });
  await kb.close();
  expect(ids.toSorted().join()).toBe(
    [...crowd, ...spokes]
      .map(({ id }) => id)
      .sort()
      .join(),
  );
  expect(page.totalCount).toBe(ids.length);
  expect(page.nodes.map(({ id }) => id)).toEqual(ids.slice(0, 3));
});
