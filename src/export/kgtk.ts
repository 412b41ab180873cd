import type { Fact } from '../core/fact.js';
import { EXTRA_COLUMNS, extraCells } from './attributes.js';
import { percentEncode, type Writer, withoutBreaks } from './writer.js';

const HEADER = 'id node1 label node2 node1;label node2;label dimension score support origin source sentence'.split(' ');

/** A value's first character gives its type, so a prefix keeps "3-d.n.01" from being a number. */
const symbol = (prefix: string, id: string): string => `${prefix}:${percentEncode(id)}`;

/** A language-tagged string opens with an apostrophe, which also keeps spreadsheets from running it. */
const text = (value?: string | null): string =>
  value ? `'${withoutBreaks(value).replace(/[\\'"|]/g, '\\$&')}'@en` : '';

function print(fact: Fact): string {
  const { subject, relation, object, negated, score, support, origin } = fact;
  const edge = `${symbol('tacit', subject.id)}\t${negated ? 'not:' : ''}${relation}\t${symbol('tacit', object.id)}`;
  const sources = fact.sources.map((source) => symbol('source', source)).join('|');
  const sentence = text(fact.evidence.find((evidence) => evidence.text !== null)?.text);
  const qualifiers = `${text(fact.dimension)}\t${score}\t${support}\t${origin}\t${sources}\t${sentence}`;
  return `${symbol('fact', fact.id)}\t${edge}\t${text(subject.name)}\t${text(object.name)}\t${qualifiers}${extraCells(fact, text)}\n`;
}

export const kgtk: Writer = {
  extension: 'kgtk.tsv',
  mediaType: 'text/tab-separated-values; charset=utf-8',
  start: () => ({ header: `${[...HEADER, ...EXTRA_COLUMNS].join('\t')}\n`, print }),
};
