/** Observations as lines of tab-separated text, whose sorted order depends on the documents alone, and not on their batches. */
import type { Document, Span } from '../../src/core/document.js';
import type { WeightedSense } from '../../src/language/sentence.js';
import { hashText } from '../../src/lexicon/strings.js';
import type { Observation, Statement } from '../mining/miner.js';
import { contentHash } from './content.js';
import { PROBABILITY_STEPS, toSteps } from './layers.js';

/** A sighting is one safe integer: the number of its batch, then its start in the batch's text, then its length. */
const LENGTHS = 2 ** 11;
export const PLACES = 2 ** 25 * LENGTHS;

export const MAX_BATCHES = 2 ** 53 / PLACES;

const DOCUMENT_HASH_LENGTH = 12;

/** Both sort before every printable character, so keys sort as their fields do. */
const SEPARATOR = '\x01';
const ESCAPE = '\x02';
const ESCAPE_SHIFT = 0x40;
const UNPRINTABLE = /[^ -\uffff]/g;
const ESCAPED = new RegExp(`${ESCAPE}(.)`, 'g');

function escapeField(field: string): string {
  if (field.search(UNPRINTABLE) < 0) return field;
  return field.replace(
    UNPRINTABLE,
    (character) => ESCAPE + String.fromCharCode(character.charCodeAt(0) + ESCAPE_SHIFT),
  );
}

export function unescapeField(field: string): string {
  if (!field.includes(ESCAPE)) return field;
  return field.replace(ESCAPED, (_, character) => String.fromCharCode(character.charCodeAt(0) - ESCAPE_SHIFT));
}

const GROUP = new RegExp(`[^${SEPARATOR}]*${SEPARATOR}[^ ${SEPARATOR}]*[ ${SEPARATOR}]`, 'y');

/** What all the rows of a group begin with: their kind, and the first word of their subject. */
export function groupAt(rows: string, start: number): string {
  GROUP.lastIndex = start;
  return GROUP.exec(rows)?.[0] ?? '';
}

/** What all the rows of a kind begin with, in bytes. */
export const prefixOfKind = (kind: string): string => Buffer.from(escapeField(kind) + SEPARATOR).toString('latin1');

function toKey({ kind, subject, object, detail, negated }: Statement): string {
  return [escapeField(kind), escapeField(subject), escapeField(object), escapeField(detail), negated ? 1 : 0].join(
    SEPARATOR,
  );
}

export function fromKey(key: string): Statement {
  const fields = key.split(SEPARATOR);
  const [kind, subject, object, detail, negated] = key.includes(ESCAPE) ? fields.map(unescapeField) : fields;
  return { kind, subject, object, detail, negated: negated === '1' };
}

function formatSenses(senses: readonly WeightedSense[]): string {
  let text = '';
  for (const { synset, probability } of senses) if (synset >= 0) text += `${synset} ${toSteps(probability)} `;
  return text;
}

export function parseSenses(text: string): WeightedSense[] {
  const senses: WeightedSense[] = [];
  for (let at = 0, number = 0, synset = -1; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 0x30;
    if (digit >= 0) {
      number = number * 10 + digit;
      continue;
    }
    if (synset >= 0) senses.push({ synset, probability: number / PROBABILITY_STEPS });
    synset = synset < 0 ? number : -1;
    number = 0;
  }
  return senses;
}

export function spanOfPlace(place: number): Span {
  const start = Math.floor(place / LENGTHS);
  return { start, end: start + (place % LENGTHS) };
}

/** A document's batch, and its start in the text of that batch. */
export interface Placement {
  batch: string;
  offset: number;
}

export function checkSpans(observations: Observation[], document: Document): Observation[] {
  for (const { span } of observations) {
    if (!(span.start >= 0 && span.start < document.text.length && span.end >= span.start)) {
      throw new Error(`An observation's span, ${span.start} to ${span.end}, lies outside its document`);
    }
  }
  return observations;
}

/** A line for each statement that a document makes, from its heaviest observation. */
export function toRows(observations: readonly Observation[], document: Document, { batch, offset }: Placement): string {
  if (observations.length === 0) return '';
  const heaviest = new Map<string, Observation>();
  for (const observation of observations) {
    const key = toKey(observation);
    if (observation.weight > (heaviest.get(key)?.weight ?? -Infinity)) heaviest.set(key, observation);
  }
  const hash = contentHash(document).slice(0, DOCUMENT_HASH_LENGTH);
  // Of several copies of a document, the first in this order is cited.
  const copy = `${escapeField(document.source)}\t${(hashText(`${document.id} ${document.link}`) >>> 0).toString(36)}`;
  let rows = '';
  for (const [key, { weight, span, subjectSenses, objectSenses }] of heaviest) {
    const place = (offset + span.start) * LENGTHS + Math.min(span.end - span.start, LENGTHS - 1);
    rows += `${key}\t${hash}\t${copy}\t${batch}\t${place}\t${weight}\t${formatSenses(subjectSenses)}\t${formatSenses(objectSenses)}\n`;
  }
  return rows;
}
