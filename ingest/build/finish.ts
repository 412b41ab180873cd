import { compareFacts, type Fact } from '../../src/core/fact.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import { PART_RELATIONS } from '../../src/core/relations.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { withoutCycles } from './acyclic.js';
import { overBase } from './base.js';
import { applyCorrections, type Correction } from './corrections.js';
import { withoutIndecency } from './decency.js';

/** Of several facts with one id, the best stays. */
function merge(findings: readonly Knowledge[]): Knowledge {
  const facts = new Map<string, Fact>();
  const tables: Record<string, Map<string, unknown>> = {};
  for (const finding of findings) {
    for (const fact of finding.facts) {
      const rival = facts.get(fact.id);
      if (!rival || compareFacts(fact, rival) < 0) facts.set(fact.id, fact);
    }
    for (const [name, table] of Object.entries(finding.tables)) {
      tables[name] = new Map([...(tables[name] ?? []), ...table]);
    }
  }
  return { facts: [...facts.values()], tables };
}

/** Takes away the premises that are no longer there, and with them the facts that had nothing else to stand on. */
function withoutOrphans(facts: Fact[]): Fact[] {
  // Few facts are premises, so it is quicker to strike those off than to list every id.
  const missing = new Set<string>();
  for (const { premises } of facts) for (const id of premises) missing.add(id);
  for (const { id } of facts) missing.delete(id);
  if (missing.size === 0) return facts;
  const kept = facts.flatMap((fact) => {
    const premises = fact.premises.filter((id) => !missing.has(id));
    if (premises.length === fact.premises.length) return fact;
    return premises.length > 0 || (fact.origin !== 'inferred' && fact.evidence.length > 0) ? { ...fact, premises } : [];
  });
  return kept.length === facts.length ? kept : withoutOrphans(kept);
}

export interface Finishing {
  corrections: readonly Correction[];
  /** Keep slurs, and what is said of groups of people. */
  unfiltered: boolean;
}

/** How much gave no fact, by what it was and why: "facts with a slur". */
export type Dropped = Record<string, number>;

const ACYCLIC = new Set(PART_RELATIONS);

function countLost(before: readonly Fact[], after: readonly Fact[]): number {
  if (before === after) return 0;
  const kept = new Set(after);
  return before.reduce((lost, fact) => lost + Number(!kept.has(fact)), 0);
}

/** Turns what all the miners found into what the KB publishes. Whatever must hold in every output belongs here. */
export function finish(
  findings: readonly Knowledge[],
  lexicon: Lexicon,
  { corrections, unfiltered }: Finishing,
  base?: Knowledge,
): Omit<Knowledge, 'dropped'> & { dropped: Dropped } {
  const found = merge(findings);
  const sound = new Set(withoutCycles(found.facts.filter(({ relation }) => ACYCLIC.has(relation))));
  const extended = { ...found, facts: found.facts.filter((fact) => sound.has(fact) || !ACYCLIC.has(fact.relation)) };
  const decent = unfiltered ? extended : withoutIndecency(extended, lexicon);
  const whole = base ? overBase(decent, base) : decent;
  const corrected = applyCorrections(whole.facts, corrections, lexicon);
  const facts = withoutOrphans(corrected.facts);
  const dropped = {
    ...Object.fromEntries(findings.flatMap((finding) => [...(finding.dropped ?? [])])),
    'facts that would make a thing a part of its own part': found.facts.length - extended.facts.length,
    'facts with a slur, or about a group of people (--unfiltered keeps them)':
      extended.facts.length - decent.facts.length,
    'facts that corrections.txt retracts or overrules': countLost(whole.facts, corrected.facts),
    'facts inferred only from facts that were dropped': corrected.facts.length - facts.length,
  };
  return { facts, tables: { ...whole.tables, retracted: corrected.retracted }, dropped };
}
