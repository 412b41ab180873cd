/** Measures order, steps, roles and coverage through GraphQL. Usage: node dist/bench/activities.js DATA [KB] */
import { createInterface } from 'node:readline';
import type { Fact } from '../src/core/fact.js';
import { rounded } from '../src/core/numbers.js';
import { isActivityId } from '../src/core/term.js';
import { open } from '../src/index.js';
import { dataPath, readTable } from '../train/data.js';
import { percent } from './measures.js';
import { ask } from './things/report.js';

type Named = { name: string }[];
type Row = Record<string, number>;

const kb = await open(process.argv[3]);
const gold = <Column extends string>(name: string) => readTable<Column>(dataPath('gold', `${name}.tsv`));
const share = (hits: readonly number[]): number => percent(hits.reduce((sum, hit) => sum + hit, 0) / hits.length);

async function listOf(name: string, list: string, first: number): Promise<string[]> {
  const query = `query ($name: String!) { activity(name: $name) { list: ${list}(first: ${first}) { name } } }`;
  return (
    (await ask<{ activity: { list: Named } | null }>(kb, query, { name })).activity?.list.map((entry) => entry.name) ??
    []
  );
}

/** Every other pair is asked the wrong way round. No answer counts half. */
async function measureOrder(source: string, columns: '' | '_vo'): Promise<Row> {
  const rows = gold<string>('activity-order').filter((row) => row.source === source);
  const hits: number[] = [];
  for (const [index, row] of rows.entries()) {
    const steps = [row[`earlier${columns}`] || row.earlier, row[`later${columns}`] || row.later];
    const [a, b] = index % 2 === 0 ? steps : steps.reverse();
    const query = 'query ($a: String!, $b: String!) { order(a: $a, b: $b) { verdict } }';
    const { verdict } = (await ask<{ order: { verdict: string } }>(kb, query, { a, b })).order;
    hits.push(verdict === 'UNKNOWN' ? 0.5 : Number((verdict === 'BEFORE') === (index % 2 === 0)));
  }
  return { figure: share(hits), coverage: share(hits.map((hit) => Number(hit !== 0.5))), rows: rows.length };
}

async function measureSteps(): Promise<Row> {
  const rows = gold<'scenario' | 'step_vo'>('activity-steps');
  const answers: string[][] = [];
  for (const { scenario } of rows) answers.push(await listOf(scenario, 'steps', 30));
  const hits = rows.map((row, at) => Number(answers[at].includes(row.step_vo)));
  return {
    figure: share(hits),
    coverage: share(answers.map(({ length }) => Number(length > 0))),
    rows: rows.length,
  };
}

async function measureRoles(roles: readonly string[]): Promise<Row> {
  const rows = gold<'activity' | 'role' | 'filler' | 'typical' | 'source'>('activity-roles').filter(
    ({ source, role }) => source === 'dtfit' && roles.includes(role),
  );
  const answers: string[][] = [];
  for (const { activity, role } of rows) answers.push(await listOf(activity, `${role}s`, 10));
  const found = (typical: string): number =>
    share(rows.flatMap((row, at) => (row.typical === typical ? Number(answers[at].includes(row.filler)) : [])));
  return {
    figure: rounded(found('1') - found('0'), 1),
    typical: found('1'),
    atypical: found('0'),
    coverage: share(answers.map(({ length }) => Number(length > 0))),
    rows: rows.length,
  };
}

/** The activity synsets with three or more kinds of slot that have a value seen in two documents. */
async function countRichSynsets(): Promise<Row> {
  const slots = new Map<string, Set<string>>();
  const add = (name: string, slot: string): void =>
    void slots.set(name, (slots.get(name) ?? new Set<string>()).add(slot));
  for await (const line of createInterface(kb.export('jsonl'))) {
    const { subject, relation, object, support }: Fact = JSON.parse(line);
    if (!isActivityId(subject.id) || support < 2) continue;
    add(subject.name, relation);
    if (relation === 'next') add(object.name, 'previous');
  }
  const synsets = new Map<string, Set<string>>();
  for (const [name, kinds] of slots) {
    const { activity } = await ask<{ activity: { synonyms: string[] } }>(
      kb,
      'query ($name: String!) { activity(name: $name) { synonyms } }',
      { name },
    );
    const [key] = [name, ...activity.synonyms].sort();
    synsets.set(key, new Set([...(synsets.get(key) ?? []), ...kinds]));
  }
  return { figure: [...synsets.values()].filter(({ size }) => size >= 3).length };
}

const ROLES = ['agent', 'instrument', 'location', 'time'];
const table: Record<string, Row> = {
  'Order, DeScript, verb and object': await measureOrder('descript', '_vo'),
  'Order, DeScript, as written': await measureOrder('descript', ''),
  'Order, proScript, verb and object': await measureOrder('proscript', '_vo'),
  'Order, proScript, as written': await measureOrder('proscript', ''),
  'Steps, recall in the top 30': await measureSteps(),
  'DTFit, typical less atypical': await measureRoles(ROLES),
};
for (const role of ROLES) table[`DTFit, ${role}s`] = await measureRoles([role]);
table['Synsets with three kinds of slot'] = await countRichSynsets();
console.table(table);
await kb.close();
