/** The engine: from the tallies of one group of synonyms to its facts. It reads nothing of any other group. */
import { type ActivityRecord, recordOf, type Visual } from '../../src/core/activity.js';
import { endsOf, type FactDraft } from '../../src/core/fact.js';
import { type PrecedenceRow, sumPrecedents } from '../../src/core/precedence.js';
import type { Term } from '../../src/core/term.js';
import { activityOfParts } from '../../src/lexicon/activity-terms.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { WORDNET_RULE } from '../mining/cues.js';
import type { Tally } from '../mining/miner.js';
import { readPhrase } from '../mining/phrases.js';
import { type Candidate, Candidates } from './candidates.js';
import { leastScore } from './clear.js';
import { Describer, type Description } from './features.js';
import { planSteps } from './plans.js';
import { loadScorer } from './scorer.js';
import { cardinalityOf, type Scored, select, typicalityOf } from './select.js';
import { SELECTION } from './settings.js';
import { documentsOf, type Statement, statementsOf, type Witness } from './statements.js';

/** A fact whose evidence has yet to be looked up. */
export interface Finding extends FactDraft {
  sightings: number[];
}

export interface Weighed {
  findings: Finding[];
  activities: [id: string, record: ActivityRecord][];
  precedence: [key: string, row: PrecedenceRow][];
  /** The candidates that were scored and not kept, by whether only imported rows made them. */
  refused: { mined: number; imported: number };
}

/** Sees every candidate as the scorer does. */
export type Inspector = (candidate: Candidate, description: Description, score: number) => void;

const isImported = ({ cue }: Witness): boolean => cue.register === 'imported';

function toFinding(scored: Scored): Finding {
  const { holder, relation, value, negated, dimension, score, typicality, position } = scored;
  // Sentences come before rows, and the weightiest first.
  const each = (witness: Witness): number =>
    isImported(witness) ? 0.5 : witness.tally.weight / witness.tally.documents;
  const witnesses = scored.witnesses.toSorted((a, b) => each(b) - each(a));
  const isLinked = witnesses.every(({ cue }) => cue.rule === WORDNET_RULE);
  const sightings = [0, 1, 2].flatMap((rank) => witnesses.flatMap(({ tally }) => tally.sightings[rank] ?? []));
  return {
    ...endsOf(relation, holder.term, value.term),
    dimension,
    negated,
    score,
    typicality,
    position,
    support: documentsOf(witnesses),
    origin: witnesses.every(isImported) ? 'imported' : isLinked ? 'wordnet' : 'mined',
    sources: [...new Set(witnesses.flatMap(({ tally }) => tally.sources))].sort(),
    rule: witnesses[0].cue.rule,
    cardinality: cardinalityOf(scored),
    visible: (relation === 'physicalPartOf' && witnesses.some(({ cue }) => cue.register === 'caption')) || undefined,
    sightings: [...new Set(sightings)].slice(0, SELECTION.evidence),
  };
}

/** `asides` are the group's mentions and pictures. */
function recordWith(
  activity: Term,
  findings: readonly Finding[],
  asides: readonly Statement[],
): ActivityRecord | undefined {
  const mentions = documentsOf(asides.filter(({ list }) => list === 'mention').flatMap(({ witnesses }) => witnesses));
  const record = recordOf(activity, Math.max(mentions, ...findings.map(({ support }) => support ?? 1)));
  const visuals = asides.filter(({ list }) => list === 'visual').slice(0, SELECTION.visuals);
  return record && { ...record, visuals: visuals.map(({ value }): Visual => JSON.parse(value)) };
}

export function weigh(tallies: readonly Tally[], lexicon: Lexicon, inspect?: Inspector): Weighed {
  const scorer = loadScorer();
  const statements = statementsOf(tallies);
  const isAside = ({ list }: Statement): boolean => list === 'mention' || list === 'visual' || list === 'order';
  const asides = statements.filter(isAside);
  const weighed: Weighed = { findings: [], activities: [], precedence: [], refused: { mined: 0, imported: 0 } };
  for (const [id, candidates] of new Candidates(lexicon).of(statements.filter((statement) => !isAside(statement)))) {
    const describer = new Describer(lexicon, candidates, scorer.commonness);
    const scored = candidates.map((candidate): Scored => {
      const description = describer.describe(candidate);
      const score = Math.max(scorer.score(description), leastScore(candidate));
      inspect?.(candidate, description, score);
      return { ...candidate, score, typicality: typicalityOf(candidate) };
    });
    const kept = select(lexicon, scored);
    planSteps(kept);
    for (const candidate of scored)
      if (!kept.includes(candidate)) weighed.refused[candidate.witnesses.every(isImported) ? 'imported' : 'mined']++;
    const findings = kept.map(toFinding);
    weighed.findings.push(...findings);
    const record = kept.length > 0 && recordWith(kept[0].holder.term, findings, asides);
    if (record) weighed.activities.push([id, record]);
  }
  // A picture is kept even if nothing else is known of what it shows.
  const pictured = readPhrase(asides.find(({ list }) => list === 'visual')?.holder ?? '');
  const shown =
    pictured.kind === 'activity' && weighed.activities.length === 0 ? activityOfParts(lexicon, pictured) : undefined;
  if (shown) weighed.activities.push([shown.id, recordWith(shown, [], asides) as ActivityRecord]);
  const accounts = asides.filter(({ list }) => list === 'order');
  for (const key of new Set(accounts.map(({ holder }) => holder))) {
    const row = sumPrecedents(
      key,
      accounts.filter(({ holder }) => holder === key).map(({ value, weight }) => [value, weight]),
    );
    if (row) weighed.precedence.push([key, row]);
  }
  return weighed;
}
