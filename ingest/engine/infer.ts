/** Runs the engine over a whole KB's tallies, one group at a time. */
import { type ActivityRecord, recordOf } from '../../src/core/activity.js';
import { addCount } from '../../src/core/collections.js';
import { type Fact, makeFact } from '../../src/core/fact.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import type { PrecedenceRow } from '../../src/core/precedence.js';
import { RELATION_TABLE } from '../../src/core/relations.js';
import { isActivityId } from '../../src/core/term.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { readSubject } from '../mining/claims.js';
import { CLAIM, DROPPED, WHOLE } from '../mining/cues.js';
import type { Counts, Tally } from '../mining/miner.js';
import { type Finding, type Inspector, weigh } from './weigh.js';

export interface InferOptions {
  /** The names of the miners whose facts are wanted. By default all. */
  only?: readonly string[];
  inspect?: Inspector;
}

const REFUSED = {
  mined: 'claims in the text scored under the floor',
  imported: 'imported claims scored under the floor',
};

/** Visits the tallies of each group together. */
export async function scanGroups(counts: Counts, visit: (tallies: Tally[]) => void): Promise<void> {
  let tallies: Tally[] = [];
  let last = '';
  await counts.scan(CLAIM, (tally) => {
    const [group] = readSubject(tally.subject);
    if (group !== last && tallies.length > 0) {
      visit(tallies);
      tallies = [];
    }
    last = group;
    tallies.push(tally);
  });
  if (tallies.length > 0) visit(tallies);
}

export async function infer(
  counts: Counts,
  lexicon: Lexicon,
  { only, inspect }: InferOptions = {},
): Promise<Knowledge> {
  const isWanted = ({ subject, relation }: Pick<Fact, 'subject' | 'relation'>): boolean =>
    only?.includes(isActivityId(subject.id) ? 'activities' : RELATION_TABLE[relation].miner) ?? true;
  const findings: Finding[] = [];
  const activities = new Map<string, ActivityRecord>();
  const precedence = new Map<string, PrecedenceRow>();
  const dropped = new Map<string, number>();
  await scanGroups(counts, (tallies) => {
    const weighed = weigh(tallies, lexicon, inspect);
    findings.push(...weighed.findings.filter(isWanted));
    for (const cause of ['mined', 'imported'] as const)
      if (weighed.refused[cause] > 0) addCount(dropped, REFUSED[cause], weighed.refused[cause]);
    if (only?.includes('activities') === false) return;
    for (const [id, record] of weighed.activities) activities.set(id, record);
    for (const [key, row] of weighed.precedence) precedence.set(key, row);
  });
  await counts.scan(DROPPED, ({ subject, documents }) =>
    addCount(dropped, `imported rows, since ${subject}`, documents),
  );
  const evidence = await counts.evidence(findings.flatMap(({ sightings }) => sightings));
  const facts = findings.map((finding) =>
    makeFact({ ...finding, evidence: finding.sightings.flatMap((sighting) => evidence.get(sighting) ?? []) }),
  );
  await counts.scan(WHOLE, ({ subject }) => {
    const fact: Fact = JSON.parse(subject);
    if (!isWanted(fact)) return;
    facts.push(fact);
    const record = recordOf(fact.subject, Math.max(1, fact.support));
    if (record && record.support > (activities.get(fact.subject.id)?.support ?? 0))
      activities.set(fact.subject.id, record);
  });
  return { facts, tables: { activities, precedence }, dropped };
}
