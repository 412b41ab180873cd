/**
 * Checks the lemmas that `tacit extract` prints for the hard cases of open extraction.
 * Usage: node dist/bench/relation-cases.js DATA
 */
import type { Extraction } from '../src/relations/extraction.js';
import { dataPath, readJsonLines } from '../train/data.js';
import { printed } from './relations/command.js';

interface Case {
  id: string;
  area: string;
  lang: string;
  text: string;
  expect: string[][];
  forbid: string[][];
}

const cases = readJsonLines<Case>(dataPath('cases', 'cases.jsonl')).filter(({ area }) => area === 'openie');
const documents = cases.map(({ id, lang, text }) => JSON.stringify({ id, lang, text }));
const tuples = printed(documents.join('\n'), []).map((line) => JSON.parse(line) as Extraction & { document: string });

const passed = cases.filter(({ id, lang, expect, forbid }) => {
  const own = tuples.filter(({ document }) => document === id);
  const states = ({ lemmas, negated }: Extraction, pattern: string[]): boolean => {
    const denial = negated ? `${lang === 'de' ? 'nicht' : 'not'} ` : '';
    const found = [lemmas.subject, denial + lemmas.relation, lemmas.object];
    return pattern.every((value, place) => value === '*' || value.toLowerCase() === found[place]?.toLowerCase());
  };
  const missing = expect.filter((pattern) => !own.some((tuple) => states(tuple, pattern)));
  const forbidden = forbid.filter((pattern) => own.some((tuple) => tuple.context === null && states(tuple, pattern)));
  for (const pattern of missing) console.log(`${id}: missing ${pattern.join(' ')}`);
  for (const pattern of forbidden) console.log(`${id}: forbidden ${pattern.join(' ')}`);
  return missing.length + forbidden.length === 0;
});
const expecting = (list: Case[]): number => list.filter(({ expect }) => expect.length > 0).length;
console.log(
  `${passed.length} of ${cases.length}; of those that expect a tuple, ${expecting(passed)} of ${expecting(cases)}`,
);
