/** The one way in which a list is lengthened when it is asked for: with another term's fact, as an inferred one. */
import { compareFacts, endsOf, FLOOR, inferFrom } from '../core/fact.js';
import { valueEnd } from '../core/relations.js';
import type { Term } from '../core/term.js';
import { RecentCache } from '../store/recent.js';
import type { StoredFact } from '../store/store.js';
import { type Entry, toEntry } from './entries.js';
import { type Kb, perGeneration } from './kb.js';

/** What is inferred comes to mind less readily than what is said of the holder itself. */
const INFERRED_TYPICALITY = 0.6;
const REMEMBERED_TERMS = 30_000;

export interface Inference {
  /** The share of its score that the model's claim keeps. */
  trust: number;
  /** Why the model's holder is like this one. Asked for only if the fact is made. */
  links?: () => readonly StoredFact[];
  /** If it is not the model's own. */
  value?: Term;
}

/** Gives a holder the value of another's fact. Nothing comes of it under the floor, or if the KB's owner has retracted it. */
export function inferEntry(
  kb: Kb,
  holder: Term,
  model: StoredFact,
  { trust, links, value }: Inference,
): Entry | undefined {
  const { relation, dimension, cardinality, position } = model;
  const [score, end] = [model.score * trust, valueEnd(relation)];
  if (score < FLOOR) return undefined;
  const fact = inferFrom([model, ...(links?.() ?? [])], {
    ...endsOf(relation, holder, value ?? model[end]),
    dimension,
    score,
    typicality: INFERRED_TYPICALITY * model.typicality,
    cardinality,
    position,
  });
  return kb.store.table('retracted', fact.id) ? undefined : toEntry(fact, end);
}

export const bestFirst = (entries: Entry[]): Entry[] => entries.sort((a, b) => compareFacts(a.fact, b.fact));

const rememberedOf = perGeneration(
  (kb) =>
    new RecentCache<string, { name: string; values: Record<string, unknown> }>(kb.rememberedThings ?? REMEMBERED_TERMS),
);

/** Remembers something under a label for the terms that were last asked about. */
export function remembered<Owner extends Term, Value>(
  label: string,
  make: (kb: Kb, owner: Owner) => Value,
): (kb: Kb, owner: Owner) => Value {
  return (kb, owner) => {
    const cache = rememberedOf(kb);
    let known = cache.get(owner.id);
    if (known?.name !== owner.name) known = cache.set(owner.id, { name: owner.name, values: {} });
    known.values[label] ??= make(kb, owner);
    return known.values[label] as Value;
  };
}
