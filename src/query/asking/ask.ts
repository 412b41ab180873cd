import { within } from '../entries.js';
import type { Kb } from '../kb.js';
import { resolveConcept } from '../things/concept.js';
import { CONCEPT_LISTS } from '../things/lists.js';
import { read } from './reading.js';
import type { Answer } from './results.js';
import { worded } from './worded.js';

const LISTS: [RegExp, keyof typeof CONCEPT_LISTS][] = [
  [/^where /, 'locations'],
  [/ (use|for)$/, 'uses'],
  [/ make (of|from)$/, 'materials'],
];

export function ask(kb: Kb, question: string, first?: number | null): Answer {
  const most = within('first', first ?? 5, 0, 100);
  const { asked, propositions } = read(kb.lexicon, question, 'question');
  const lemmas = asked.flatMap(({ upos, lemma }) => (upos === 'PUNCT' ? [] : lemma)).join(' ');
  const list = LISTS.find(([pattern]) => pattern.test(lemmas))?.[1];
  const things = propositions
    .flatMap(({ mentions }) => mentions)
    .flatMap(({ names }) => names.flatMap((name) => resolveConcept(kb, name) ?? []).slice(0, 1));
  const entries = list && things.length > 0 ? CONCEPT_LISTS[list](kb, things[0]) : [];
  const around = things.flatMap((thing) => Object.values(CONCEPT_LISTS).flatMap((of) => of(kb, thing).slice(0, 1)));
  const facts = [...entries, ...around].map(({ fact }) => fact);
  const answers = entries.slice(0, most).map(({ name }) => name);
  return { understood: list !== undefined, answers, facts: worded(kb, facts, most) };
}
