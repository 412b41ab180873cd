import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ship } from '../../dist/ingest/build/ship.js';
import { removeSources, verify } from '../../dist/ingest/index.js';
import { Store } from '../../dist/src/store/store.js';
import { tacit } from '../support/cli.js';
import { folderWith, jsonLines } from '../support/folders.js';
import { fact, writeKb } from '../support/kb.js';
import { exported, mine, newKb } from './support.js';

const build = (inputs, kb, options = {}) => mine(inputs, kb, { miners: undefined, ...options });

async function contents(kb) {
  const store = await Store.open(kb);
  const { tables } = store.knowledge();
  const census = store.census().map((row) => JSON.stringify(row));
  await store.close();
  const rows = Object.entries(tables).filter(([, table]) => table.size > 0);
  return [await exported(kb), Object.fromEntries(rows), census.sort(), store.summary.sources];
}

const howto = (title, ...steps) => jsonLines({ title, kind: 'howto', text: steps.join(' ') });
const prose = folderWith({
  'a.txt': 'Lemons are sour. A kettle has a lid. Mugs are kept in the kitchen.',
  'b.txt': 'Lemons are sour and yellow. Kettles are made of steel.',
  'c.jsonl': howto('How to make tea', 'Fill the kettle.', 'Boil the water.', 'Pour the water into a mug.'),
  'd.jsonl': howto('How to make tea', 'Boil the water.', 'Add a teabag.', 'Pour the water into a mug.'),
});
const files = readdirSync(prose).map((name) => join(prose, name));

test('additions share the tables of the last generation, and give the KB of a build at once', async () => {
  const [atOnce, inSteps] = [newKb(), newKb()];
  await build(files, atOnce);
  const tables = () =>
    readdirSync(join(inSteps, 'generations'), { recursive: true })
      .filter((name) => name.endsWith('.ldb'))
      .map((name) => statSync(join(inSteps, 'generations', name)).ino);
  await build([files[2]], inSteps);
  const first = tables();
  for (const file of [files[0], files[3], files[1]])
    expect((await build([file], inSteps)).generated.amended).toBe(true);
  expect(tables()).toEqual(first);
  expect(await exported(atOnce)).toMatch(/lemon.n.01:hasTaste.*"support":2.*make_tea.act:hasStep/s);
  expect(await contents(inSteps)).toEqual(await contents(atOnce));
  expect((await verify(inSteps)).damage).toEqual([]);
  expect((await removeSources(['b.txt'], { kb: inSteps })).generated.amended).toBe(false);
});

test('a file that has grown is an addition, and one that has lost text is not', async () => {
  const [file, kb, fresh] = [join(folderWith(), 'notes.txt'), newKb(), newKb()];
  const rebuild = async (text) => {
    writeFileSync(file, text);
    return (await build([file], kb)).generated.amended;
  };
  await rebuild('A kettle has a lid.\n');
  expect(await rebuild('A kettle has a lid.\nMugs are kept in the kitchen.\n')).toBe(true);
  await build([file], fresh);
  expect(await contents(kb)).toEqual(await contents(fresh));
  expect(await rebuild('Mugs are kept in the kitchen.\n')).toBe(false);
});

test('parts that close cycles, with one another and with a base, come out alike in steps and at once', async () => {
  const things = ['wheel.n.01', 'spoke.n.01', 'hub.n.01', 'rim.n.04'];
  const pack = folderWith();
  await ship(await writeKb({ facts: [fact(things[1], 'physicalPartOf', things[0], 0.7)], tables: {} }), pack);
  const part = fc
    .tuple(fc.shuffledSubarray(things, { minLength: 2, maxLength: 2 }), fc.constantFrom(0.7, 0.8, 0.9))
    .map(([[subject, object], score]) => fact(subject, 'physicalPartOf', object, score));
  const step = fc.array(part, { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(fc.tuple(step, step, step), fc.boolean(), async (steps, isBased) => {
    const folder = folderWith(Object.fromEntries(steps.map((facts, at) => [`${at}.jsonl`, jsonLines(...facts)])));
    const [atOnce, inSteps] = [newKb(), newKb()];
    const fromStarter = isBased && pack;
    await build([folder], atOnce, { fromStarter: fromStarter || undefined, force: true });
    for (const name of readdirSync(folder)) {
      const { generated } = await build([join(folder, name)], inSteps, { fromStarter: fromStarter || undefined });
      expect(generated.amended).toBe(isBased || name !== '0.jsonl');
    }
    expect(await contents(inSteps)).toEqual(await contents(atOnce));
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 4) });
}, 300_000);

test('the summary shows what was learnt, and names the relations that have no match on one line', () => {
  const rows = ['Antonym', 'RelatedTo', 'RelatedTo'].map(
    (relation, at) => `/a/[${at}]\t/r/${relation}\t/c/en/hot\t/c/en/word${at}\t{"weight": 1}\n`,
  );
  const more = folderWith({ 'rows.csv': rows.join(''), 'e.txt': 'A spudger is a tool. Spudgers are made of plastic.' });
  const kb = newKb();
  const { stderr } = tacit(['build', prose, more, '--kb', kb]);
  expect(stderr).toContain('Imported 3 rows from 1 source.');
  expect(stderr).toContain('Dropped 3 imported rows, since Tacit has no relation like RelatedTo, Antonym.');
  expect(stderr).toMatch(/^Coined .* that WordNet lacks: .*spudger/m);
  expect(stderr).toContain('Learnt the steps of 1 task: make tea.');
  expect(stderr).toMatch(/^Some of the surest facts:\n( {2}.*\n)* {2}.*lemon.* sour/im);
  // Two files for each of the five texts, and none for the rows.
  expect(readdirSync(join(kb, 'text'))).toHaveLength(10);
});
