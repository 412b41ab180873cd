import type { DocumentId } from '../core/document.js';
import type { Evidence, Fact } from '../core/fact.js';
import { RELATIONS, type Relation } from '../core/relations.js';
import type { SourceSummary } from './manifest.js';

/** A fact as lists hold it. Its evidence is bulky and seldom wanted, so `Store.evidence` fetches it apart. */
export type StoredFact = Omit<Fact, 'evidence'>;

/** What a generation says of itself. */
export interface Summary {
  /** Evidence names sources by their places in this list. */
  sources: SourceSummary[];
  /** Those that have rows. */
  tables: string[];
  dictionaryPages: number;
}

export const keys = {
  evidence: (subject: string): string => `e:${subject}`,
  tableKeys: (table: string): string => `k:${table}`,
  object: (id: string): string => `o:${id}`,
  subjects: (relation: string): string => `r:${relation}`,
  subject: (id: string): string => `s:${id}`,
  table: (table: string, key: string): string => `t:${table}:${key}`,
  dictionary: (page: number): string => `v:${page}`,
  census: 'z:census',
  summary: 'z:summary',
};

export const HUNDREDTHS = 100;

export function toHundredths(value: number): number {
  return Math.round(value * HUNDREDTHS);
}

/** A subject's evidence: for each relation, a list for each fact, in the order of the facts. */
export type EvidenceValue = Record<Relation, EvidenceRow[][]>;

type EvidenceRow = [source: number, document: DocumentId, text: string | null, link?: string | null, licence?: string];

export function toEvidenceRow(evidence: Evidence, sourceNumber: (name: string) => number): EvidenceRow {
  const { source, document, text, link, licence } = evidence;
  if (licence !== undefined) return [sourceNumber(source), document, text, link ?? null, licence];
  return link === undefined ? [sourceNumber(source), document, text] : [sourceNumber(source), document, text, link];
}

export function fromEvidenceRow([source, document, text, link, licence]: EvidenceRow, sources: string[]): Evidence {
  const evidence: Evidence = { source: sources[source], document, text };
  if (link) evidence.link = link;
  if (licence !== undefined) evidence.licence = licence;
  return evidence;
}

const FACT_ID = new RegExp(`^(.+?)(:(?:not\\.)?(${RELATIONS.join('|')})(?:\\.[^:]*)?:)(.+)$`, 's');

/** Where the fact with this id would be listed. */
export function locateFact(id: string): { subject: string; relation: Relation; object: string } | null {
  const match = FACT_ID.exec(id);
  return match && { subject: match[1], relation: match[3] as Relation, object: match[4] };
}

/** Three pieces that join to make the id, and that each recur in many ids. */
export function splitFactId(id: string): [string, string, string] {
  const match = FACT_ID.exec(id);
  return match ? [match[1], match[2], match[4]] : [id, '', ''];
}
