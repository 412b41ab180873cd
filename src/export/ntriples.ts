import type { Fact } from '../core/fact.js';
import type { Term } from '../core/term.js';
import { qualifiersOf, TERM_ATTRIBUTES, termAttributes } from './attributes.js';
import { declaring, jsonText, percentEncode, type Writer } from './writer.js';

const RDF = 'http://www.w3.org/1999/02/22-rdf-syntax-ns#';
const XSD = 'http://www.w3.org/2001/XMLSchema#';
const LABEL = '<http://www.w3.org/2000/01/rdf-schema#label>';

const iri = (kind: string, id: string): string => `<urn:tacit:${kind}:${percentEncode(id)}>`;

/** JSON's escapes are all valid in N-Triples. */
const literal = jsonText;

function typed(value: string | number | boolean): string {
  if (typeof value === 'string') return literal(value);
  return `"${value}"^^<${XSD}${typeof value === 'number' ? 'double' : 'boolean'}>`;
}

function printTerm(term: Term): string {
  const node = iri('term', term.id);
  let lines = `${node} ${LABEL} ${literal(term.name)}@en .\n`;
  for (const [name, value] of termAttributes(term))
    lines += `${node} <urn:tacit:form:${name}> ${TERM_ATTRIBUTES[name] === 'term' ? iri('term', String(value)) : typed(value)} .\n`;
  return lines;
}

/** The statement is described apart from the triple, so that a negated fact need not assert what it denies. */
function printFact(fact: Fact): string {
  const [subject, object] = [iri('term', fact.subject.id), iri('term', fact.object.id)];
  const predicate = iri('relation', fact.dimension ? `${fact.relation}.${fact.dimension}` : fact.relation);
  const node = iri('fact', fact.id);
  let lines = fact.negated
    ? `${node} <urn:tacit:negated> "true"^^<${XSD}boolean> .\n`
    : `${subject} ${predicate} ${object} .\n`;
  lines += `${node} <${RDF}subject> ${subject} .
${node} <${RDF}predicate> ${predicate} .
${node} <${RDF}object> ${object} .
${node} <urn:tacit:score> "${fact.score}"^^<${XSD}decimal> .
${node} <urn:tacit:support> "${fact.support}"^^<${XSD}integer> .
${node} <urn:tacit:origin> "${fact.origin}" .
`;
  for (const [name, value] of qualifiersOf(fact)) lines += `${node} <urn:tacit:${name}> ${typed(value)} .\n`;
  for (const source of fact.sources) lines += `${node} <urn:tacit:source> ${literal(source)} .\n`;
  for (const { text } of fact.evidence)
    if (text !== null) lines += `${node} <urn:tacit:evidence> ${literal(text)}@en .\n`;
  return lines;
}

export const ntriples: Writer = {
  extension: 'nt',
  mediaType: 'application/n-triples',
  start: () => {
    const labels = declaring(printTerm);
    return { print: (fact) => labels(fact) + printFact(fact) };
  },
};
