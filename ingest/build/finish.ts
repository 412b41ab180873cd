import type { ActivityRecord } from '../../src/core/activity.js';
import { compareFacts, type Fact } from '../../src/core/fact.js';
import type { Knowledge } from '../../src/core/knowledge.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { isOrdered, withoutCycles } from './acyclic.js';
import { overBase } from './base.js';
import { withoutIndecency } from './decency.js';

/** Of several facts with one id, the best stays, and of an activity's records the best attested. */
function merge(findings: Iterable<Knowledge>): Knowledge {
  const facts = new Map<string, Fact>();
  const tables: Record<string, Map<string, unknown>> = {};
  for (const finding of findings) {
    for (const fact of finding.facts) {
      const rival = facts.get(fact.id);
      if (!rival || compareFacts(fact, rival) < 0) facts.set(fact.id, fact);
    }
    for (const [name, table] of Object.entries(finding.tables)) {
      tables[name] ??= new Map();
      for (const [key, row] of table) {
        const rival = name === 'activities' ? (tables[name].get(key) as ActivityRecord | undefined) : undefined;
        if (!rival || (row as ActivityRecord).support > rival.support) tables[name].set(key, row);
      }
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

/** How much gave no fact, by what it was and why: "facts with a slur". */
export type Dropped = Record<string, number>;

export type Finished = Omit<Knowledge, 'dropped'> & { dropped: Dropped };

/** Turns what all the miners found into what the KB publishes. Whatever must hold in every output belongs here. */
export function finish(
  findings: Iterable<Knowledge>,
  lexicon: Lexicon,
  unfiltered: boolean,
  base?: Knowledge,
): Finished {
  const found = merge(findings);
  const sound = new Set(withoutCycles(found.facts.filter(isOrdered)));
  const acyclic = { ...found, facts: found.facts.filter((fact) => sound.has(fact) || !isOrdered(fact)) };
  const decent = unfiltered ? acyclic : withoutIndecency(acyclic, lexicon);
  const grounded = { ...decent, facts: withoutOrphans(decent.facts) };
  const dropped = {
    'facts that would make a thing a part of its own part': found.facts.length - acyclic.facts.length,
    'facts with a slur, or about a group of people (--unfiltered keeps them)':
      acyclic.facts.length - decent.facts.length,
    'facts inferred only from facts that were dropped': decent.facts.length - grounded.facts.length,
  };
  return { ...(base ? overBase(grounded, base) : grounded), dropped };
}
