import { compareFacts, type Fact } from '../../src/core/fact.js';
import type { Knowledge } from '../../src/core/knowledge.js';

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

/** Turns what all the miners found into what the KB publishes. Whatever must hold in every output belongs here. */
export function finish(findings: readonly Knowledge[]): Knowledge {
  return merge(findings);
}
