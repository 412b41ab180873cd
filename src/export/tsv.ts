import type { Fact } from '../core/fact.js';
import { EXTRA_COLUMNS, extraCells } from './attributes.js';
import { type Writer, withoutBreaks } from './writer.js';

const HEADER = [
  'id',
  'subject_id',
  'subject',
  'relation',
  'object_id',
  'object',
  'dimension',
  'negated',
  'score',
  'typicality',
  'support',
  'origin',
  'sources',
  'document',
  'evidence',
  ...EXTRA_COLUMNS,
];

const NEEDS_CARE = /^[\s=+@-]|["\p{Cc}\u2028\u2029]/u;

/** A spreadsheet takes a leading apostrophe to mean text, and so runs no formula. Quotes are doubled as in CSV. */
function cell(text: string): string {
  if (!NEEDS_CARE.test(text)) return text;
  const safe = withoutBreaks(text).replace(/^\s*[=+@-]/, "'$&");
  return safe.includes('"') ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function print(fact: Fact): string {
  const { id, subject, relation, object, dimension, negated, score, typicality, support, origin, sources } = fact;
  const shown = fact.evidence.at(0);
  const claim = `${cell(subject.id)}\t${cell(subject.name)}\t${relation}\t${cell(object.id)}\t${cell(object.name)}`;
  const standing = `${cell(dimension ?? '')}\t${negated}\t${score}\t${typicality}\t${support}\t${origin}`;
  const grounds = `${cell(sources.join('|'))}\t${cell(String(shown?.document ?? ''))}\t${cell(shown?.text ?? '')}`;
  return `${cell(id)}\t${claim}\t${standing}\t${grounds}${extraCells(fact, cell)}\n`;
}

export const tsv: Writer = {
  extension: 'tsv',
  mediaType: 'text/tab-separated-values; charset=utf-8',
  start: () => ({ header: `${HEADER.join('\t')}\n`, print }),
};
