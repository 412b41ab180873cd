import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ship } from '../../ingest/build/ship.js';
import { compareText } from '../../src/core/fact.js';
import { packagePath } from '../../src/core/paths.js';
import { Census } from '../../src/store/census.js';
import { listSources } from '../../src/store/generation.js';
import { PacketReader, PacketWriter } from '../../src/store/packet.js';
import { RecentCache } from '../../src/store/recent.js';
import { starterFolder } from '../../src/store/starter.js';
import { Store } from '../../src/store/store.js';
import { folderWith } from '../support/folders.js';
import { fact, KNOWLEDGE, writeKb } from '../support/kb.js';

const byId = (facts) => facts.toSorted((a, b) => compareText(a.id, b.id));
const allFacts = (store) => byId(store.subjects().flatMap((id) => store.wholeFacts(id)));
const withoutText = (facts) =>
  facts.map((item) => ({ ...item, evidence: item.evidence.map((e) => ({ ...e, text: null })) }));

test('a packet gives back its numbers and strings', () => {
  const row = fc.tuple(fc.maxSafeNat(), fc.integer(), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(fc.array(row, { maxLength: 600, size: 'max' }), (rows) => {
      const writer = new PacketWriter();
      writer.list(rows, ([count, difference, text]) => [
        writer.uint(count),
        writer.int(difference),
        writer.string(text),
      ]);
      const reader = new PacketReader(writer.finish());
      expect(reader.list(() => [reader.uint(), reader.int(), reader.string()])).toEqual(rows);
      expect(reader.done).toBe(true);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('a generation gives back every fact: by subject, by object and by id', async () => {
  const store = await Store.open(await writeKb());
  expect(allFacts(store)).toEqual(byId(KNOWLEDGE.facts));
  for (const { evidence, ...stored } of KNOWLEDGE.facts) {
    expect(store.fact(stored.id)).toEqual(stored);
    expect(store.byObject(stored.object.id).get(stored.relation)).toContainEqual(stored);
    expect(store.evidence(stored)).toEqual(evidence);
  }
  expect([store.fact('nonsense'), store.fact('lemon.n.01:hasTaste:salty.a.01')]).toEqual([null, null]);
  expect(store.table('activities', 'pack_bag.act')).toMatchObject({ name: 'pack bag' });
  await store.close();
});

test('the head of a list is its best facts, by score times typicality', async () => {
  const store = await Store.open(await writeKb());
  const head = (count) =>
    store
      .bySubject('lemon.n.01')
      .head('hasColor', count)
      .map(({ object }) => object.name);
  expect([0, 1, 2, 3].map(head)).toEqual([[], ['yellow'], ['yellow', 'green'], ['yellow', 'green']]);
  await store.close();
});

test('readers share a generation, leave its folder untouched, and outlive it', async () => {
  const folder = await writeKb();
  const before = readdirSync(folder, { recursive: true });
  const stores = await Promise.all([Store.open(folder), Store.open(folder)]);
  expect(readdirSync(folder, { recursive: true })).toEqual(before);
  rmSync(join(folder, 'generations'), { recursive: true });
  for (const store of stores) {
    expect(allFacts(store)).toHaveLength(KNOWLEDGE.facts.length);
    await store.close();
  }
  await expect(Store.open(folder)).rejects.toMatchObject({ code: 'BAD_KB' });
});

test.each([
  [{}, 'is not a KB'],
  [{ 'tacit-kb.json': '{"form' }, 'is damaged'],
  [{ 'tacit-kb.json': '{"format": 99}' }, 'is a KB of format 99'],
  [{ 'tacit-kb.json': '{"format": 1, "generation": null, "counts": {}, "inputs": []}' }, 'has not finished'],
])('a folder that cannot be read says why: %j', async (files, message) => {
  await expect(Store.open(folderWith(files))).rejects.toThrow(message);
});

test('an amended store reads as one that was written with those facts', async () => {
  const { facts } = KNOWLEDGE;
  const stored = await Store.open(await writeKb({ facts: facts.slice(3), tables: KNOWLEDGE.tables }));
  const ends = facts.flatMap(({ subject, object }) => [subject.id, object.id]);
  const lists = (adjacency) => adjacency.relations.map((relation) => [relation, adjacency.get(relation)]);
  const view = (store) => ({
    facts: allFacts(store),
    ends: ends.map((id) => [lists(store.bySubject(id)), lists(store.byObject(id))]),
    evidence: facts.map((item) => store.evidence(item)),
    subjects: [store.subjects(), store.subjects('hasColor'), store.subjects('next')],
    census: new Census(store.census()).rows.map((row) => JSON.stringify(row)).sort(),
  });
  const change = fc.tuple(fc.constantFrom(...facts), fc.constantFrom(null, 0.1, 1));
  const property = fc.asyncProperty(fc.array(fc.array(change), { maxLength: 2 }), async (layers) => {
    const expected = new Map(facts.slice(3).map((item) => [item.id, item]));
    let amended = stored;
    for (const layer of layers) {
      const changes = layer.map(([item, score]) => [item.id, score && { ...item, score }]);
      for (const [id, item] of changes) item ? expected.set(id, item) : expected.delete(id);
      amended = amended.amended({ facts: changes, tables: {}, sources: listSources(facts, stored.summary.sources) });
    }
    const written = await Store.open(await writeKb({ facts: [...expected.values()], tables: {} }));
    const joined = await Store.join(amended.address);
    for (const store of [amended, joined]) expect(view(store)).toEqual(view(written));
    await Promise.all([written.close(), joined.close()]);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
  await stored.close();
});

test("a pack keeps the primer's sentences, and no others", async () => {
  const evidence = ['primer', 'notes'].map((source) => ({ source, document: 1, text: 'Ice is white.' }));
  const pack = folderWith();
  await ship(
    await writeKb({ facts: [fact('ice.n.01', 'hasColor', 'white.a.01', 0.9, { evidence })], tables: {} }),
    pack,
  );
  process.env.XDG_CACHE_HOME = folderWith();
  const store = await Store.open(await starterFolder(undefined, pack));
  expect(allFacts(store)[0].evidence).toEqual([evidence[0], { ...evidence[1], text: null }]);
  await store.close();
});

test('a shipped KB is unpacked once, even by two users at a time, and names no path', async () => {
  const pack = folderWith();
  await ship(await writeKb(), pack);
  process.env.XDG_CACHE_HOME = folderWith();
  const [folder, again] = await Promise.all([starterFolder(undefined, pack), starterFolder(undefined, pack)]);
  expect(again).toBe(folder);
  expect(readdirSync(join(process.env.XDG_CACHE_HOME, 'tacit'))).toHaveLength(1);
  let unpackedAgain = false;
  await starterFolder(() => (unpackedAgain = true), pack);
  expect(unpackedAgain).toBe(false);
  expect(readFileSync(join(pack, 'manifest.json'), 'utf8')).not.toContain('/private');
  const store = await Store.open(folder);
  expect(allFacts(store)).toEqual(withoutText(byId(KNOWLEDGE.facts)));
  await store.close();
});

test('a cache keeps what is in use and drops the rest', () => {
  const cache = new RecentCache(4);
  for (const key of 'abcde') {
    cache.set(key, key);
    cache.get('a');
  }
  expect([cache.get('b'), cache.get('a')]).toEqual([undefined, 'a']);
});

test('a reader refuses a generation with one wrong bit anywhere in it', async () => {
  const folder = await writeKb();
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.ldb$|MANIFEST/.test(name));
  const flip = fc.asyncProperty(fc.constantFrom(...files), fc.nat(), async (name, bit) => {
    const whole = readFileSync(join(folder, name));
    const spoilt = Buffer.from(whole);
    spoilt[(bit >> 3) % whole.length] ^= 1 << (bit & 7);
    writeFileSync(join(folder, name), spoilt);
    await expect(Store.open(folder)).rejects.toMatchObject({ code: 'BAD_KB' });
    writeFileSync(join(folder, name), whole);
  });
  await fc.assert(flip, { seed: 1, numRuns: 40 });
});

test('a starter that was cleaned out of the cache, wholly or in part, is unpacked again', async () => {
  const pack = folderWith();
  await ship(await writeKb(), pack);
  process.env.XDG_CACHE_HOME = folderWith();
  const folder = await starterFolder(undefined, pack);
  for (const gone of [/\.ldb$/, /\.(json|ldb)$/]) {
    for (const name of readdirSync(folder, { recursive: true })) if (gone.test(name)) rmSync(join(folder, name));
    const store = await Store.open(await starterFolder(undefined, pack));
    expect(allFacts(store)).toHaveLength(KNOWLEDGE.facts.length);
    await store.close();
  }
});

test('a user with no home has the starter in the temporary folder', async () => {
  const [pack, TMPDIR] = [folderWith(), folderWith()];
  await ship(await writeKb(), pack);
  const program = `
    require('node:os').homedir = () => { throw new Error('uv_os_homedir returned ENOENT'); };
    require('node:module').syncBuiltinESMExports();
    import(process.argv[1]).then(({ starterFolder }) => starterFolder(undefined, process.argv[2])).then(console.log);`;
  const args = ['-e', program, packagePath('dist/src/store/starter.js'), pack];
  expect(execFileSync(process.execPath, args, { env: { TMPDIR }, encoding: 'utf8' })).toContain(TMPDIR);
});

/** A KB of several tables, some of whose bounds are not ASCII. */
function writeLargeKb() {
  const evidence = () => [{ source: 'notes', document: 1, text: randomBytes(1 << 21).toString('base64') }];
  const facts = ['é', 'b', 'c', 'ü'].map((name) =>
    fact(`${name}.n.01`, 'hasColor', 'red.a.01', 0.5, { evidence: evidence() }),
  );
  return writeKb({ facts, tables: {} });
}

test('a damaged table is refused when it is first needed', async () => {
  const folder = await writeLargeKb();
  const tables = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.ldb'));
  expect(tables.length).toBeGreaterThan(1);
  for (const path of tables.map((name) => join(folder, name))) {
    const whole = readFileSync(path);
    writeFileSync(
      path,
      Buffer.from(whole).fill(whole[whole.length >> 1] ^ 1, whole.length >> 1, (whole.length >> 1) + 1),
    );
    for (const use of [allFacts, (store) => store.checkAll()]) {
      const reading = Store.open(folder).then((store) =>
        Promise.resolve(store)
          .then(use)
          .finally(() => store.close()),
      );
      await expect(reading).rejects.toMatchObject({ code: 'BAD_KB' });
    }
    writeFileSync(path, whole);
  }
});

test('a reader outlives its own clone, and other threads can still join it', async () => {
  const store = await Store.open(await writeLargeKb());
  rmSync(store.address.location, { recursive: true });
  const joined = await Store.join(store.address);
  expect([store, joined].map((reader) => allFacts(reader).length)).toEqual([4, 4]);
  await Promise.all([joined.close(), store.close()]);
});
