import type { DocumentId } from './document.js';
import { rounded } from './numbers.js';
import { RELATION_TABLE, type Relation } from './relations.js';
import { kindOf, type Term, termOf } from './term.js';

export interface Evidence {
  source: string;
  document: DocumentId;
  /** The sentence, or null where the KB ships pointers only. */
  text: string | null;
  link?: string;
  /** The licence of an imported row that states its own, such as `cc:by/4.0`. */
  licence?: string;
}

/** The least score of anything that a build keeps or a list infers. */
export const FLOOR = 0.6;

export const ORIGINS = ['mined', 'inferred', 'wordnet', 'user', 'imported'] as const;
export type Origin = (typeof ORIGINS)[number];

/** What a fact claims. Its id depends on this alone. */
export interface Claim {
  subject: Term;
  relation: Relation;
  object: Term;
  /** What `exceeds` compares or `hasMeasure` measures; null for every other relation. */
  dimension: string | null;
  negated: boolean;
}

export interface Fact extends Claim {
  id: string;
  /** The probability that the fact is a sensible general truth. */
  score: number;
  /** From 0 to 1, how readily the fact comes to mind. Lists are ranked by `score * typicality`. */
  typicality: number;
  /** The number of distinct documents that state it. */
  support: number;
  origin: Origin;
  /** Every source that supports it, directly or through its premises. */
  sources: string[];
  /** Places that state it. An inferred fact has none. */
  evidence: Evidence[];
  /** The ids of the stated facts that it was inferred from. */
  premises: string[];
  /** How many of a part its whole has: `2`, `3+` or `uncountable`. */
  cardinality?: string;
  /** Whether a part shows in pictures of its whole. Absent means unknown. */
  visible?: boolean;
  /** Where a step comes in its task's plan, from 0 to 1. Absent for a step that is in no plan. */
  position?: number;
  /** The rule that read its first evidence, such as `kept in`. */
  rule?: string;
}

export type FactDraft = Pick<Fact, 'subject' | 'relation' | 'object' | 'score' | 'origin'> & Partial<Omit<Fact, 'id'>>;

/** A readable id: `lemon.n.01:hasTaste:sour.a.02`, `train.n.01:exceeds.speed:horse.n.01`, `leg.n.01:not.physicalPartOf:snake.n.01`. */
export function factId({ subject, relation, object, dimension, negated }: Claim): string {
  return `${subject.id}:${negated ? 'not.' : ''}${relation}${dimension ? `.${dimension}` : ''}:${object.id}`;
}

const round = (value: number): number => rounded(value, 2);

/** Why a claim breaks the declaration of its relation, if it does. */
export function faultOf({ subject, relation, object, dimension }: Claim): string | undefined {
  const { domain, range, dimensioned = false } = RELATION_TABLE[relation];
  if (!domain.some((kind) => kind === kindOf(subject.id))) return `its subject must be: ${domain.join(' or ')}`;
  if (!range.some((kind) => kind === kindOf(object.id))) return `its object must be: ${range.join(' or ')}`;
  if (dimensioned !== (dimension !== null)) return dimensioned ? 'it needs a dimension' : 'it takes no dimension';
  return undefined;
}

/** The two ends of a fact about a holder. */
export function endsOf(relation: Relation, holder: Term, value: Term): Pick<Claim, 'subject' | 'relation' | 'object'> {
  return RELATION_TABLE[relation].holder === 'subject'
    ? { subject: termOf(holder), relation, object: termOf(value) }
    : { subject: termOf(value), relation, object: termOf(holder) };
}

/** The one door for facts. A stated fact needs evidence; an inferred one needs premises, and may cite no evidence. */
export function makeFact(draft: FactDraft): Fact {
  const { subject, relation, object, origin, dimension = null, negated = false, evidence = [], premises = [] } = draft;
  const claim = { subject, relation, object, dimension, negated };
  const id = factId(claim);
  const fault = faultOf(claim);
  if (fault) throw new Error(`${id} is refused: ${fault}`);
  if (origin === 'inferred' ? premises.length === 0 || evidence.length > 0 : evidence.length === 0)
    throw new Error(`${id} must have ${origin === 'inferred' ? 'premises and no evidence' : 'evidence'}`);
  if (!(draft.score >= 0 && draft.score <= 1)) throw new Error(`${id} has the score ${draft.score}`);
  const fact: Fact = {
    id,
    subject,
    relation,
    object,
    dimension,
    negated,
    score: round(draft.score),
    typicality: round(draft.typicality ?? 1),
    support: draft.support ?? 0,
    origin,
    sources: draft.sources ?? [...new Set(evidence.map((item) => item.source))].sort(),
    evidence,
    premises,
  };
  if (draft.cardinality !== undefined) fact.cardinality = draft.cardinality;
  if (draft.visible !== undefined) fact.visible = draft.visible;
  if (draft.position !== undefined) fact.position = round(draft.position);
  if (draft.rule !== undefined) fact.rule = draft.rule;
  return fact;
}

/** A fact that follows from others, and so has their sources. */
export function inferFrom(premises: readonly Pick<Fact, 'id' | 'sources'>[], draft: Omit<FactDraft, 'origin'>): Fact {
  const sources =
    premises.length === 1 ? premises[0].sources : [...new Set(premises.flatMap((premise) => premise.sources))].sort();
  // Queries call this for every inherited fact, and V8 is several times slower at spreading than at assigning.
  return makeFact(
    Object.assign({}, draft, { origin: 'inferred' as const, premises: premises.map(({ id }) => id), sources }),
  );
}

/** Code-unit order, which is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

type Ranked = Pick<Fact, 'id' | 'score' | 'typicality'>;

/** Best first, with ties broken by id. */
export function compareFacts(a: Ranked, b: Ranked): number {
  return b.score * b.typicality - a.score * a.typicality || compareText(a.id, b.id);
}
