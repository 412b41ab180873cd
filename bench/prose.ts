/** Builds short passages into one KB, and checks what was learnt. Usage: node dist/bench/prose.js DATA [PASSAGES] [ERRORS_OF] */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from '../ingest/index.js';
import { open } from '../src/index.js';
import { dataPath, readJsonLines } from '../train/data.js';
import { accepts, type Outcome, printOutcomes } from './knowledge/outcomes.js';

interface Wanted {
  subject: string;
  relation: string;
  object: string[];
}

const file = process.argv[3] || dataPath('cases', 'everyday', 'prose.jsonl');
const folder = mkdtempSync(join(tmpdir(), 'tacit-prose-'));
await build([file], { kb: folder });
const kb = await open(folder);
const { nodes } = await kb.facts({ first: 10_000 });
const outcomes: Outcome[] = [];
for (const { id: key, text, expect, forbid } of readJsonLines<{
  id: string;
  text: string;
  expect: Wanted[];
  forbid: Wanted[];
}>(file)) {
  const own = nodes.filter(({ evidence, negated }) => !negated && evidence.some(({ document }) => document === key));
  const has = (wanted: Wanted): boolean =>
    own.some(
      ({ subject, relation, object }) =>
        relation === wanted.relation &&
        accepts([subject.name], [wanted.subject]) &&
        accepts([object.name], wanted.object),
    );
  const detail = (wanted: Wanted): string =>
    `${text} ${JSON.stringify(wanted)} ${own.map(({ subject, relation, object }) => `${subject.name} ${relation} ${object.name}`).join('; ')}`;
  outcomes.push(
    ...expect.map((wanted) => ({ measure: 'Prose, learnt', key, hit: has(wanted) ? 1 : null, detail: detail(wanted) })),
  );
  outcomes.push(
    ...forbid.map((wanted) => ({
      measure: 'Prose, traps avoided',
      key,
      hit: Number(!has(wanted)),
      detail: detail(wanted),
    })),
  );
}
printOutcomes(outcomes, process.argv[4]);
await kb.close();
rmSync(folder, { recursive: true });
