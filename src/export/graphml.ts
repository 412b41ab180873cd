import type { Fact } from '../core/fact.js';
import type { Term } from '../core/term.js';
import { nodeKind, QUALIFIERS, qualifiersOf, TERM_ATTRIBUTES, termAttributes } from './attributes.js';
import { declaring, type Writer } from './writer.js';

const KEYS = {
  node: { label: 'string', kind: 'string', ...TERM_ATTRIBUTES },
  edge: {
    relation: 'string',
    dimension: 'string',
    negated: 'boolean',
    score: 'double',
    support: 'int',
    origin: 'string',
    evidence: 'string',
    ...QUALIFIERS,
  },
};

const declarations = Object.entries(KEYS).flatMap(([owner, keys]) =>
  Object.entries(keys).map(
    ([key, type]) =>
      `<key id="${key}" for="${owner}" attr.name="${key}" attr.type="${type === 'term' ? 'string' : type}"/>\n`,
  ),
);

const HEADER = `<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
${declarations.join('')}<graph edgedefault="directed">
`;

/** XML cannot hold other control characters than the tab and line breaks, even as references. */
function escapeXml(text: string): string {
  return text.replace(/[&<>"]|[^ -\ufffd]/g, (character) =>
    '&<>"\t\n\r'.includes(character) ? `&#${character.charCodeAt(0)};` : ' ',
  );
}

const data = (key: string, value: string | number | boolean): string => `<data key="${key}">${value}</data>`;
const optional = (key: string, text?: string | null): string => (text ? data(key, escapeXml(text)) : '');

const attributes = (pairs: [string, string | number | boolean][]): string =>
  pairs.map(([key, value]) => data(key, escapeXml(String(value)))).join('');

function printNode(term: Term): string {
  const details = optional('label', term.name) + data('kind', nodeKind(term)) + attributes(termAttributes(term));
  return `<node id="${escapeXml(term.id)}">${details}</node>\n`;
}

function printEdge(fact: Fact): string {
  const ends = `source="${escapeXml(fact.subject.id)}" target="${escapeXml(fact.object.id)}"`;
  const claim = data('relation', fact.relation) + optional('dimension', fact.dimension) + data('negated', fact.negated);
  const standing = data('score', fact.score) + data('support', fact.support) + data('origin', fact.origin);
  const evidence = optional('evidence', fact.evidence.find(({ text }) => text !== null)?.text);
  return `<edge id="${escapeXml(fact.id)}" ${ends}>${claim}${standing}${evidence}${attributes(qualifiersOf(fact))}</edge>\n`;
}

export const graphml: Writer = {
  extension: 'graphml',
  mediaType: 'application/graphml+xml',
  start: () => {
    const nodes = declaring(printNode);
    return { header: HEADER, print: (fact) => nodes(fact) + printEdge(fact), footer: () => '</graph>\n</graphml>\n' };
  },
};
