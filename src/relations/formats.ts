import type { ExtractedSentence, Extraction } from './extraction.js';

export const RELATION_FORMATS = ['jsonl', 'triples', 'markup'] as const;
export type RelationFormat = (typeof RELATION_FORMATS)[number];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const flatten = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ');
const escaped = (text: string): string => flatten(text).replace(/[&<>"]/g, (character) => ENTITIES[character]);

/** A formula, in quotes or not, or a quote that never closes and so would swallow the lines after it. */
const UNSAFE_CELL = /^"?[=+@-]|^"[^"]*$/;

/** A spreadsheet takes a leading apostrophe to mean text. */
const cell = (text: string): string => flatten(text).replace(UNSAFE_CELL, "'$&");

/** The sentence as an XML element, with the words of one tuple marked in it. */
function markUp({ document, sentence, start, text }: ExtractedSentence, tuple: Extraction): string {
  const { clause, parent, negated, context, score } = tuple;
  const attributes = Object.entries({
    document,
    sentence,
    clause,
    parent,
    negated: negated || null,
    context: context?.kind,
    score,
  })
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([name, value]) => ` ${name}="${escaped(String(value))}"`);
  const marks = [{ role: 'relation', spans: tuple.relation.spans }, ...tuple.arguments]
    .flatMap(({ role, spans }) => spans.map(([from, to]) => ({ role, from: from - start, to: to - start })))
    .sort((a, b) => a.from - b.from);
  let line = `<tuple${attributes.join('')}>`;
  let at = 0;
  for (const { role, from, to } of marks) {
    if (from < at) continue;
    line += `${escaped(text.slice(at, from))}<${role}>${escaped(text.slice(from, to))}</${role}>`;
    at = to;
  }
  return `${line}${escaped(text.slice(at))}</tuple>`;
}

/** A sentence's lines. Triples name no document, so they take `number`, the sentence's place in all of the input. */
export function formatSentence(sentence: ExtractedSentence, format: RelationFormat, number: number): string[] {
  if (format === 'triples') return sentence.triples.map((triple) => [number, ...triple.map(cell)].join('\t'));
  if (format === 'markup') return sentence.relations.map((tuple) => markUp(sentence, tuple));
  const opening = `{"document":${JSON.stringify(sentence.document)},"sentence":${sentence.sentence},`;
  return sentence.relations.map((tuple) => opening + JSON.stringify(tuple).slice(1));
}
