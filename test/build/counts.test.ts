import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { openCounts } from '../../ingest/build/counts.js';
import { encodeFindings, findingsReader, linesOfFindings, toLine } from '../../ingest/build/findings.js';
import { fingerprint } from '../../ingest/build/fingerprint.js';
import { readMeaning, readSyntax, writeMeaning, writeSyntax } from '../../ingest/build/layers.js';
import { toRows } from '../../ingest/build/rows.js';
import { groupsOf, readRows, ShardWriter } from '../../ingest/build/shards.js';
import { countRows } from '../../ingest/build/tallies.js';
import { makeToken } from '../../src/language/sentence.js';
import { documentsPath } from '../../src/store/documents.js';
import { PacketReader, PacketWriter } from '../../src/store/packet.js';
import { folderWith } from '../support/folders.js';
import { KNOWLEDGE } from '../support/kb.js';

const sense = (synset, probability = 1) => ({ synset, probability });

function seen(subject, weight, rest = {}) {
  const statement = { kind: 'is', subject, object: 'sour', detail: '', negated: false };
  return { ...statement, subjectSenses: [], objectSenses: [], weight, span: { start: 0, end: 3 }, ...rest };
}

const oddFolder = () => join(folderWith({ "it's [odd]*/documents/x": '' }), "it's [odd]*");

/** Each batch is a source, and maps the text of each document to its observations. */
async function count(sources: Record<string, Record<string, object[]>>, kb = oddFolder(), maxChangedBytes?: number) {
  const observations = (id) => join(kb, `${id}.tsv.gz`);
  const batches = Object.entries(sources).map(([source, texts]) => {
    const documents = Object.keys(texts).map((text, id) => ({
      id: String(id),
      source,
      text,
      kind: 'prose',
      lang: 'en',
    }));
    const offsetOf = (index) => Object.keys(texts).slice(0, index).join('').length;
    const rows = documents.map((document, index) =>
      toRows(texts[document.text], document, { batch: source, offset: offsetOf(index) }),
    );
    writeFileSync(documentsPath(kb, { id: source }), gzipSync(JSON.stringify(documents)));
    writeFileSync(observations(source), gzipSync(rows.join('')));
    return source;
  });
  const folders = { counts: join(kb, 'counts'), rows: join(kb, 'rows') };
  const { shards } = await countRows({ ...folders, version: '1', batches, observations, threads: 1, maxChangedBytes });
  const counts = openCounts(kb, folders.rows, shards);
  const scan = async (kind, options?) => {
    const tallies = [];
    await counts.scan(kind, (tally) => tallies.push(tally), options);
    return tallies;
  };
  return { counts, scan, shards };
}

test('a document counts once, with its heaviest observation, wherever it is repeated', async () => {
  const heavy = seen('lemon', 3, { subjectSenses: [sense(1, 0.5), sense(2, 0.5)], span: { start: 5, end: 9 } });
  const { counts, scan } = await count({
    b: { 'Nil.': [], 'One. Two.': [seen('lemon', 1), heavy], 'Six.': [seen('lime', 1)] },
    a: { 'Ten.': [seen('lemon', 1, { subjectSenses: [sense(2)] })], 'One. Two.': [heavy] },
    silent: { 'Hush.': [] },
  });
  const [lemon, lime] = await scan('is');
  expect(lemon).toMatchObject({ subject: 'lemon', documents: 2, weight: 4, sources: ['a', 'b'] });
  expect(lemon.subjectSenses).toEqual([sense(2, 2.5 / 4), sense(1, 1.5 / 4)]);
  expect(lime).toMatchObject({ subject: 'lime', documents: 1, subjectSenses: [], sources: ['b'] });
  expect(await scan('is', { minDocuments: 2 })).toEqual([lemon]);
  expect(await scan('has')).toEqual([]);
  const evidence = await counts.evidence([...lime.sightings, ...lemon.sightings, ...lemon.sightings]);
  expect(lemon.sightings.map((sighting) => evidence.get(sighting))).toEqual([
    { source: 'a', document: '1', text: 'Two.' },
    { source: 'a', document: '0', text: 'Ten' },
  ]);
});

test.each([undefined, -1])('fields keep any character, and sort as text, in memory and out of core', async (most) => {
  const subjects = ['', '\u0001', '\t', '\n', '"a"', '#', 'NULL', '\\', 'a', 'a\tb', 'a b', 'ab', 'é', '😀'];
  const said = subjects.toReversed().map((subject) => seen(subject, 1, { negated: true }));
  const { scan } = await count({ a: { 'One.': said } }, oddFolder(), most);
  expect((await scan('is')).map(({ subject, negated }) => [subject, negated])).toEqual(
    subjects.map((text) => [text, true]),
  );
});

test('counting only what a batch touches gives the tallies of counting everything', async () => {
  // The last two sort one way as UTF-16, and the other as UTF-8.
  const statement = fc.tuple(
    fc.constantFrom('a', 'b', 'c'),
    fc.constantFrom('x', 'y', 'z', '\uff5e', '😀'),
    fc.integer({ min: 1, max: 3 }),
  );
  const batch = fc.dictionary(fc.constantFrom('One.', 'Two.', 'Six.'), fc.array(statement, { maxLength: 3 }));
  const property = fc.asyncProperty(
    fc.array(batch, { minLength: 6, maxLength: 6 }),
    fc.nat(5),
    fc.boolean(),
    async (drawn, odd, comes) => {
      const all = drawn.map((texts, number) => [
        `b${number}`,
        Object.fromEntries(
          Object.entries(texts).map(([text, said]) => [
            text,
            said.map(([kind, subject, weight]) => seen(subject, weight, { kind, subjectSenses: [sense(weight)] })),
          ]),
        ),
      ]);
      const states = [all, all.toSpliced(odd, 1)].map((entries) => Object.fromEntries(entries));
      const [before, after] = comes ? states.toReversed() : states;
      const kb = oddFolder();
      await count(before, kb);
      const [patched, fresh] = [await count(after, kb), await count(after, oddFolder(), -1)];
      for (const kind of 'abc') expect(await patched.scan(kind)).toEqual(await fresh.scan(kind));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test('the shards that a new batch does not touch are not written again, and each kind is found in its own', async () => {
  const many = (kind) => Array.from({ length: 500 }, (_, at) => seen(`w${at}`, 1, { kind, detail: 'x'.repeat(1000) }));
  const old = Object.fromEntries(['a', 'b', 'c', 'd'].map((kind) => [kind, { 'One.': many(kind) }]));
  const kb = oddFolder();
  const before = (await count(old, kb)).shards.map(({ name }) => name);
  const { shards, scan } = await count({ ...old, e: { 'Two.': [seen('lime', 1, { kind: 'b' })] } }, kb);
  expect(before.length).toBeGreaterThan(3);
  expect(shards.filter(({ name }) => !before.includes(name))).toMatchObject([{ from: before[1] }]);
  expect(await Promise.all([...'abcde'].map(async (kind) => (await scan(kind)).length))).toEqual([
    500, 501, 500, 500, 0,
  ]);
});

test('shards keep every row, and never part a group, however the rows arrive', () => {
  const sizes = fc.array(fc.constantFrom(1, 5, 60, 200), { minLength: 1, maxLength: 8 });
  const property = fc.property(sizes, fc.integer({ min: 7000, max: 900_000 }), (lengths, piece) => {
    const groups = lengths.map((length, at) => `k\x01g${at} ${'x'.repeat(5000)}\n`.repeat(length));
    const [rows, folder] = [groups.join(''), folderWith()];
    const writer = new ShardWriter(folder);
    for (let at = 0; at < rows.length; at += piece) writer.add(rows.slice(at, at + piece));
    const read = writer.finish().flatMap(({ name }) => [...groupsOf(readRows(join(folder, name)))]);
    expect(read.map(({ length }) => length)).toEqual(groups.map(({ length }) => length));
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('the two layers of an analysis give back its sentences', () => {
  const tokens = [
    { ...makeToken('Ann', 4, 7), lemma: 'Ann', upos: 'PROPN', xpos: 'NNP', head: 1, deprel: 'nsubj', ner: 'B-PER' },
    {
      ...makeToken('ran', 8, 11),
      lemma: 'run',
      upos: 'VERB',
      xpos: 'VBD',
      deprel: 'root',
      entry: 'run',
      senses: [sense(9, 0.75)],
    },
  ];
  const references = [{ token: 0, antecedents: [{ sentence: 0, token: 1, probability: 0.5 }] }];
  const [syntax, meaning] = [new PacketWriter(), new PacketWriter()];
  writeSyntax(syntax, [{ start: 4, end: 11, tokens }]);
  writeMeaning(meaning, [{ start: 4, end: 11, tokens, references }]);
  const sentences = readSyntax(new PacketReader(syntax.finish()));
  expect(readMeaning(new PacketReader(meaning.finish()), sentences)).toEqual([references]);
  expect(sentences).toEqual([{ start: 4, end: 11, tokens }]);
});

test('findings come back from the cache as they went in', () => {
  expect(linesOfFindings(encodeFindings([toLine('', 1, KNOWLEDGE)])).map(findingsReader())).toEqual([KNOWLEDGE]);
});

test('a fingerprint follows imports, and nothing else', () => {
  const of = (files) => fingerprint([join(folderWith({ 'a.js': "import { b } from './b.js';", ...files }), 'a.js')]);
  expect(of({ 'b.js': '1', 'c.js': '1' })).toBe(of({ 'b.js': '1', 'c.js': '2' }));
  expect(of({ 'b.js': '1' })).not.toBe(of({ 'b.js': '2' }));
});
