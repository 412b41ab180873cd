/**
 * Builds each hard case into a KB of its own, and checks the facts that come out.
 * Usage: node dist/bench/cases.js DATA [AREA…]
 */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from '../ingest/index.js';
import type { Fact } from '../src/core/fact.js';
import { open } from '../src/index.js';
import { dataPath, readJsonLines } from '../train/data.js';

type Triple = [string, string, string];

interface Case {
  id: string;
  area: string;
  text: string;
  expect: Triple[];
  forbid: Triple[];
}

type Stated = Pick<Fact, 'subject' | 'relation' | 'object' | 'dimension'>;

const plainly = ({ subject, relation, object, dimension }: Stated): Triple => [
  subject.name,
  dimension ? `more:${dimension}` : relation,
  object.name,
];

/** `hasAgent` is written `agent`. */
const asRole = ({ subject, relation, object }: Stated): Triple => [
  subject.name,
  relation.replace(/^has/, '').toLowerCase(),
  object.name,
];

/** For each area of the cases, how a fact is written there. */
const AREAS: Record<string, (fact: Stated) => Triple> = {
  property: plainly,
  part: plainly,
  comparative: plainly,
  activity: asRole,
};

async function factsFrom(text: string, folder: string): Promise<Stated[]> {
  const [input, path] = [join(folder, 'case.txt'), join(folder, 'kb')];
  writeFileSync(input, text);
  await build([input], { kb: path, workers: 1 });
  const kb = await open(path);
  const { nodes } = await kb.facts({ first: 1000 });
  await kb.close();
  return nodes.filter(({ negated }) => !negated);
}

const matches = (pattern: Triple, triple: Triple): boolean =>
  pattern.every((value, place) => value === '*' || value.toLowerCase() === triple[place].toLowerCase());

const areas = process.argv.length > 3 ? process.argv.slice(3) : Object.keys(AREAS);
const results: (Case & { passed: boolean })[] = [];
for (const item of readJsonLines<Case>(dataPath('cases', 'cases.jsonl')).filter(({ area }) => areas.includes(area))) {
  const folder = mkdtempSync(join(tmpdir(), 'tacit-case-'));
  const triples = (await factsFrom(item.text, folder)).map(AREAS[item.area]);
  rmSync(folder, { recursive: true });
  const isFound = (pattern: Triple): boolean => triples.some((triple) => matches(pattern, triple));
  const faults = [
    ...item.expect.filter((pattern) => !isFound(pattern)).map((pattern) => `missing ${pattern.join(' ')}`),
    ...item.forbid.filter(isFound).map((pattern) => `forbidden ${pattern.join(' ')}`),
  ];
  if (faults.length > 0) console.log(`${item.id}: ${faults.join('; ')}`);
  results.push({ ...item, passed: faults.length === 0 });
}

const tally = (cases: typeof results): string => `${cases.filter(({ passed }) => passed).length} of ${cases.length}`;
for (const area of areas) {
  const cases = results.filter((item) => item.area === area);
  console.log(
    `${area}: ${tally(cases)}; of those that expect a fact, ${tally(cases.filter(({ expect }) => expect.length > 0))}`,
  );
}
console.log(`All: ${tally(results)}`);
