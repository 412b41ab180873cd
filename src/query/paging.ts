import { TacitError } from '../core/errors.js';
import { locateFact } from '../store/records.js';
import type { StoredFact } from '../store/store.js';
import { within } from './entries.js';
import type { Position, Selection } from './selection.js';

export const DEFAULT_PAGE_SIZE = 100;
const MAX_PAGE_SIZE = 10_000;

export interface PageInfo {
  hasNextPage: boolean;
  /** Pass it as `after` for the next page. Null on an empty page. */
  endCursor: string | null;
}

export interface Page<Node> {
  totalCount: number;
  nodes: Node[];
  pageInfo: PageInfo;
}

export interface PageRequest {
  first?: number | null;
  after?: string | null;
}

/** A cursor is a place in the order and not a count, so it outlasts a change of generation. */
function toCursor({ id, score, typicality }: StoredFact): string {
  return Buffer.from(`${score} ${typicality} ${id}`).toString('base64url');
}

function fromCursor(cursor: string): Position {
  const [, score, typicality, id = ''] =
    /^([\d.]+) ([\d.]+) (.+)$/s.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  const place = locateFact(id);
  if (!place) throw new TacitError('USAGE', '"after" must be the endCursor of an earlier page');
  return {
    id,
    subject: { id: place.subject },
    relation: place.relation,
    score: Number(score),
    typicality: Number(typicality),
  };
}

export function pageOf(selection: Selection, { first, after }: PageRequest): Page<StoredFact> {
  const size = within('first', first ?? DEFAULT_PAGE_SIZE, 0, MAX_PAGE_SIZE);
  const position = after ? fromCursor(after) : undefined;
  const totalCount = selection.count();
  const nodes: StoredFact[] = [];
  let hasNextPage = false;
  for (const fact of totalCount > 0 ? selection.after(position) : []) {
    hasNextPage = nodes.length === size;
    if (hasNextPage) break;
    nodes.push(fact);
  }
  const last = nodes.at(-1);
  return { totalCount, nodes, pageInfo: { hasNextPage, endCursor: last ? toCursor(last) : null } };
}
