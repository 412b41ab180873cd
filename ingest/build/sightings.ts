/** Facts are found with pointers into the KB's documents, which are looked up only for the facts that are published. */
import { groupBy, Numbering } from '../../src/core/collections.js';
import type { Evidence, Fact } from '../../src/core/fact.js';
import { documentsPath, readBatch } from '../../src/store/documents.js';
import { PLACES, spanOfPlace } from './rows.js';

/** The source of evidence whose `document` is a pointer: a batch's id, and a place in it. */
const UNREAD = '';

const isUnread = ({ source }: Evidence): boolean => source === UNREAD;

/** Gives each sighting a number, as tallies have them. */
export class Sightings {
  private readonly batches = new Numbering();

  number(batch: string, place: number): number {
    return this.batches.add(batch) * PLACES + place;
  }

  pointer(sighting: number): string {
    return `${this.batches.names[Math.floor(sighting / PLACES)]} ${sighting % PLACES}`;
  }

  readonly cite = (sighting: number): Evidence => ({ source: UNREAD, document: this.pointer(sighting), text: null });
}

/** Reads each batch that is pointed into, once. */
export function lookUp(kb: string, pointers: Iterable<string>): Map<string, Evidence> {
  const found = new Map<string, Evidence>();
  for (const [batch, within] of groupBy(new Set(pointers), (pointer) => pointer.slice(0, pointer.indexOf(' ')))) {
    const documents = readBatch(documentsPath(kb, { id: batch }));
    let [index, offset] = [0, 0];
    for (const place of Float64Array.from(within, (pointer) => Number(pointer.slice(batch.length))).sort()) {
      const { start, end } = spanOfPlace(place);
      while (start >= offset + documents[index].text.length) offset += documents[index++].text.length;
      const { source, id, text, link, row } = documents[index];
      // A mere slice would keep its whole document in memory.
      const sentence = Buffer.from(text.slice(start - offset, end - offset)).toString();
      const evidence: Evidence = { source, document: id, text: sentence };
      if (link !== undefined) evidence.link = link;
      if (row && 'licence' in row && row.licence) evidence.licence = row.licence;
      found.set(`${batch} ${place}`, evidence);
    }
  }
  return found;
}

/** Pairs the pointers of a fact with the evidence that it was published with. */
export function pairPointers({ evidence }: Fact, published: readonly Evidence[]): [string, Evidence][] {
  if (evidence.length !== published.length) return [];
  return evidence.flatMap((item, at): [string, Evidence][] =>
    isUnread(item) ? [[`${item.document}`, published[at]]] : [],
  );
}

/** Replaces the facts' pointers with their evidence. */
export function readEvidence(kb: string, facts: readonly Fact[], known = new Map<string, Evidence>()): void {
  const pointers = facts.flatMap(({ evidence }) => evidence.filter(isUnread).map(({ document }) => `${document}`));
  const found = lookUp(
    kb,
    pointers.filter((pointer) => !known.has(pointer)),
  );
  const read = (item: Evidence): Evidence =>
    isUnread(item) ? ((found.get(`${item.document}`) ?? known.get(`${item.document}`)) as Evidence) : item;
  for (const fact of facts) fact.evidence = fact.evidence.map(read);
}
