import { type Evidence, type Fact, factId, ORIGINS, type Origin, type Term } from '../core/fact.js';
import { RELATIONS, type Relation } from '../core/relations.js';
import type { Licence, SourceSummary } from './manifest.js';

/** A fact as lists hold it. Its evidence is bulky and seldom wanted, so `Store.evidence` fetches it apart. */
export type StoredFact = Omit<Fact, 'evidence'>;

export type End = 'subject' | 'object';

/** The census counts facts by all that common filters ask about, so that a total needs no scan. */
export interface CensusRow {
  relation: Relation;
  origin: Origin;
  score: number;
  /** Those of the sources that support the facts. */
  licences: Licence[];
  count: number;
}

/** What a generation says of itself. */
export interface Summary {
  /** Rows name sources by their places in this list. */
  sources: SourceSummary[];
  tables: string[];
}

export const keys = {
  census: '!census',
  summary: '!summary',
  evidence: (subject: string): string => `e:${subject}`,
  tableKeys: (table: string): string => `k:${table}`,
  object: (id: string): string => `o:${id}`,
  subjects: (relation: string): string => `r:${relation}`,
  subject: (id: string): string => `s:${id}`,
  table: (table: string, key: string): string => `t:${table}:${key}`,
};

export const HUNDREDTHS = 100;

export function toHundredths(value: number): number {
  return Math.round(value * HUNDREDTHS);
}

type Rarities = Partial<Pick<Fact, 'dimension' | 'negated' | 'premises' | 'cardinality' | 'visible'>>;

/** A fact without what its list's key already says. */
export type FactRow = [
  name: string,
  otherId: string,
  otherName: string,
  score: number,
  typicality: number,
  support: number,
  origin: number,
  sources: number[],
  rarities?: Rarities,
];

export type EvidenceRow = [source: number, document: string, text: string | null, link?: string];

export function toFactRow(fact: Fact, end: End, sourceNumber: (name: string) => number): FactRow {
  const other = end === 'subject' ? fact.object : fact.subject;
  const row: FactRow = [
    fact[end].name,
    other.id,
    other.name,
    toHundredths(fact.score),
    toHundredths(fact.typicality),
    fact.support,
    ORIGINS.indexOf(fact.origin),
    fact.sources.map(sourceNumber),
  ];
  const { dimension, negated, premises, cardinality, visible } = fact;
  if (dimension !== null || negated || premises.length > 0 || cardinality !== undefined || visible !== undefined) {
    row[8] = {
      dimension: dimension ?? undefined,
      negated: negated || undefined,
      premises: premises.length > 0 ? premises : undefined,
      cardinality,
      visible,
    };
  }
  return row;
}

export function fromFactRow(row: FactRow, end: End, id: string, relation: Relation, sources: string[]): StoredFact {
  const own: Term = { id, name: row[0] };
  const other: Term = { id: row[1], name: row[2] };
  const rarities = row[8];
  const fact: StoredFact = {
    id: '',
    subject: end === 'subject' ? own : other,
    relation,
    object: end === 'subject' ? other : own,
    dimension: rarities?.dimension ?? null,
    negated: rarities?.negated ?? false,
    score: row[3] / HUNDREDTHS,
    typicality: row[4] / HUNDREDTHS,
    support: row[5],
    origin: ORIGINS[row[6]],
    sources: row[7].map((number) => sources[number]),
    premises: rarities?.premises ?? [],
  };
  fact.id = factId(fact);
  if (rarities?.cardinality !== undefined) fact.cardinality = rarities.cardinality;
  if (rarities?.visible !== undefined) fact.visible = rarities.visible;
  return fact;
}

export function toEvidenceRow(evidence: Evidence, sourceNumber: (name: string) => number): EvidenceRow {
  const { source, document, text, link } = evidence;
  return link === undefined ? [sourceNumber(source), document, text] : [sourceNumber(source), document, text, link];
}

export function fromEvidenceRow([source, document, text, link]: EvidenceRow, sources: string[]): Evidence {
  const evidence: Evidence = { source: sources[source], document, text };
  if (link !== undefined) evidence.link = link;
  return evidence;
}

/**
 * A line for each relation: its name, then its rows as a JSON list with a tab between rows. JSON has no other tabs,
 * so a reader can parse just the relations that it wants, or just their first rows.
 */
export function joinGroups<Row>(groups: [Relation, Fact[]][], toRow: (fact: Fact) => Row): string {
  let value = '';
  for (const [relation, facts] of groups) {
    value += `${relation}\t[${facts.map((fact) => JSON.stringify(toRow(fact))).join(',\t')}]\n`;
  }
  return value;
}

/** The lines of `joinGroups`, each parsed on first use. */
export class Groups<Row, Item> {
  readonly relations: Relation[] = [];
  private readonly lines: (string | Item[])[] = [];

  constructor(
    value: string,
    private readonly fromRow: (row: Row, relation: Relation) => Item,
  ) {
    for (let start = 0; start < value.length; ) {
      const tab = value.indexOf('\t', start);
      const end = value.indexOf('\n', tab);
      this.relations.push(RELATION_NAMES.get(value.slice(start, tab)) as Relation);
      this.lines.push(value.slice(tab + 1, end));
      start = end + 1;
    }
  }

  get(relation: Relation): readonly Item[] {
    const index = this.relations.indexOf(relation);
    if (index < 0) return NOTHING;
    const line = this.lines[index];
    if (typeof line !== 'string') return line;
    const items = this.parse(line, relation);
    this.lines[index] = items;
    return items;
  }

  /** The first few, without parsing the rest: a term such as "person" has tens of thousands. */
  head(relation: Relation, count: number): readonly Item[] {
    const line = this.lines[this.relations.indexOf(relation)];
    if (typeof line === 'string') {
      let tab = 0;
      for (let row = 0; row < count && tab >= 0; row++) tab = line.indexOf('\t', tab + 1);
      if (tab > 0) return this.parse(`${line.slice(0, tab - 1)}]`, relation);
    }
    return this.get(relation).slice(0, count);
  }

  private parse(line: string, relation: Relation): Item[] {
    return (JSON.parse(line) as Row[]).map((row) => this.fromRow(row, relation));
  }
}

const NOTHING: readonly never[] = Object.freeze([]);

/** Leads from a slice of a value to the interned name, which compares by address. */
const RELATION_NAMES = new Map<string, Relation>(RELATIONS.map((relation) => [relation, relation]));

const FACT_ID = new RegExp(`^(.+?):(?:not\\.)?(${RELATIONS.join('|')})[.:]`);

/** Where the fact with this id would be listed. */
export function locateFact(id: string): { subject: string; relation: Relation } | null {
  const match = FACT_ID.exec(id);
  return match && { subject: match[1], relation: match[2] as Relation };
}
