/** Finds the states and activities that facts have as values by some of their words: "clean" finds "dish is clean". */
import { ensure } from '../core/collections.js';
import type { Relation } from '../core/relations.js';
import type { Term } from '../core/term.js';
import { DETERMINERS } from '../lexicon/activity-phrase.js';
import { type Entry, subjectsOf } from './entries.js';
import { type Kb, perGeneration } from './kb.js';
import { normalizeName } from './names.js';

const DENIAL = /^(no|not|gone)$/;
const FILLER = /^(be|being|is|are|to|have|has|having|there|one)$/;

/** An activity is found by its verb, and a state by its holder or its value. */
function keysOf({ form }: Term): string[] {
  if (form?.kind === 'activity') return [form.verb.name];
  if (form?.kind === 'state') return [form.holder, form.value].flatMap((term) => term?.name.split(' ').slice(-1) ?? []);
  return [];
}

const indexesOf = perGeneration(() => new Map<Relation, Map<string, Map<string, Term>>>());

function indexOf(kb: Kb, relation: Relation): Map<string, Map<string, Term>> {
  return ensure(indexesOf(kb), relation, () => {
    const index = new Map<string, Map<string, Term>>();
    for (const id of kb.store.subjects(relation)) {
      for (const { object } of kb.store.bySubject(id).get(relation)) {
        for (const key of keysOf(object)) ensure(index, key, () => new Map()).set(object.id, object);
      }
    }
    return index;
  });
}

/** The subjects of the facts whose object is a state or an activity with all the words of a text, in any inflection. */
export function subjectsByWords(kb: Kb, text: string, relations: readonly Relation[]): Entry[] {
  const said = normalizeName(text).split(' ');
  const words = said
    .filter((word) => !DETERMINERS.has(word) && !FILLER.test(word) && !DENIAL.test(word))
    .map((word) => [word, ...kb.lexicon.baseForms(word, 'n'), ...kb.lexicon.baseForms(word, 'v')]);
  const isDenied = said.some((word) => DENIAL.test(word));
  const fits = ({ name, form }: Term): boolean => {
    const own = name.split(' ');
    const isOfKind = form?.kind === 'state' ? form.negated === isDenied : !isDenied && words[0].includes(own[0]);
    return isOfKind && words.every((forms) => forms.some((word) => own.includes(word)));
  };
  return relations.flatMap((relation) => {
    const found = new Map(words.flat().flatMap((word) => [...(indexOf(kb, relation).get(word) ?? [])]));
    return [...found.values()].filter(fits).flatMap(({ id }) => subjectsOf(kb, id, [relation]));
  });
}
