/** What one group's tallies give. No group depends on another, so any thread or machine may take any of them. */
import { type ActivityRecord, recordOf } from '../../src/core/activity.js';
import { addCount } from '../../src/core/collections.js';
import { type Evidence, type Fact, makeFact } from '../../src/core/fact.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import { RELATION_TABLE } from '../../src/core/relations.js';
import { isActivityId } from '../../src/core/term.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { readSubject } from '../mining/claims.js';
import { CLAIM, DROPPED } from '../mining/cues.js';
import type { Tally } from '../mining/miner.js';
import { weigh } from './weigh.js';

export interface InferOptions {
  /** The names of the miners whose facts are wanted. */
  only: readonly string[];
  /** The evidence of a sighting, or something that stands for it. */
  cite(sighting: number): Evidence;
}

const REFUSED = {
  mined: 'claims in the text scored under the floor',
  imported: 'imported claims scored under the floor',
};

const isWanted = (only: readonly string[], { subject, relation }: Pick<Fact, 'subject' | 'relation'>): boolean =>
  only.includes(isActivityId(subject.id) ? 'activities' : RELATION_TABLE[relation].miner);

function fromClaims(tallies: readonly Tally[], lexicon: Lexicon, { only, cite }: InferOptions): Knowledge {
  const { findings, activities, precedence, refused } = weigh(tallies, lexicon);
  const facts = findings
    .filter((finding) => isWanted(only, finding))
    .map((finding) => makeFact({ ...finding, evidence: finding.sightings.map(cite) }));
  const causes = (['mined', 'imported'] as const).filter((cause) => refused[cause] > 0);
  return {
    facts,
    tables: only.includes('activities') ? { activities: new Map(activities), precedence: new Map(precedence) } : {},
    dropped: new Map(causes.map((cause) => [REFUSED[cause], refused[cause]])),
  };
}

/** Tacit's own export comes back as it is. */
function fromWholeFacts(tallies: readonly Tally[], { only }: InferOptions): Knowledge {
  const facts = tallies.map(({ subject }): Fact => JSON.parse(subject)).filter((fact) => isWanted(only, fact));
  const activities = new Map<string, ActivityRecord>();
  for (const { subject, support } of facts) {
    const record = recordOf(subject, Math.max(1, support));
    if (record && record.support > (activities.get(subject.id)?.support ?? 0)) activities.set(subject.id, record);
  }
  return { facts, tables: { activities } };
}

function fromDropped(tallies: readonly Tally[]): Knowledge {
  const dropped = new Map<string, number>();
  for (const { subject, documents } of tallies)
    addCount(dropped, `imported rows, since ${readSubject(subject)[1]}`, documents);
  return { facts: [], tables: {}, dropped };
}

export function inferGroup(tallies: readonly Tally[], lexicon: Lexicon, options: InferOptions): Knowledge {
  const [{ kind }] = tallies;
  if (kind === CLAIM) return fromClaims(tallies, lexicon, options);
  return kind === DROPPED ? fromDropped(tallies) : fromWholeFacts(tallies, options);
}
