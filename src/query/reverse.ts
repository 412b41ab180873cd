import { compareFacts, compareText } from '../core/fact.js';
import { PART_RELATIONS, RELATIONS, type Relation, relationsWhere } from '../core/relations.js';
import { isActivityId } from '../core/term.js';
import { type Entry, type Match, objectsOf, oneOf, subjectsOf, within } from './entries.js';
import { isMeant, meaningsOf } from './frames.js';
import { MAX_NAMES } from './graph.js';
import type { Kb } from './kb.js';
import { subjectsByWords } from './structured.js';

const TRAITS: readonly Relation[] = relationsWhere(({ family }) => family === 'property' || family === 'thing');

/** The things that have a value, in any of its senses, each with its best fact. */
function holdersOf(kb: Kb, value: string, only?: Relation): Map<string, Entry> {
  const allowed = (relations: readonly Relation[]): Relation[] =>
    relations.filter((relation) => !only || relation === only);
  const meanings = meaningsOf(kb, value);
  const entries = [...meanings.keys()].flatMap((id) => [
    ...subjectsOf(kb, id, allowed(TRAITS)).filter(({ fact }) => isMeant(meanings, fact.object)),
    ...objectsOf(kb, id, allowed(PART_RELATIONS)).filter(({ fact }) => isMeant(meanings, fact.subject)),
  ]);
  const things = entries.filter(({ id }) => !isActivityId(id));
  const doers = subjectsByWords(kb, value, allowed(['usedFor', 'capableOf']));
  // "Cut" is above all a use, and "handle" a part.
  const asNoun = things.filter(({ fact }) => !/^(usedFor|capableOf)$/.test(fact.relation)).length;
  return bestOfEach(asNoun > doers.length ? things : [...things, ...doers]);
}

/** Each term's entry with the best fact, by its id. */
export function bestOfEach(entries: Entry[]): Map<string, Entry> {
  const worstFirst = entries.sort((a, b) => compareFacts(b.fact, a.fact));
  return new Map(worstFirst.map((entry) => [entry.id, entry]));
}

/** The things that stored facts give all of some properties, parts, materials, places, uses or abilities. */
export function thingsWith(kb: Kb, values: readonly string[], relation?: string | null): Match[] {
  within('The number of values', values.length, 1, MAX_NAMES);
  const only = relation ? oneOf('relation', relation, RELATIONS) : undefined;
  return holdingAll(values.map((value) => holdersOf(kb, value, only)));
}

/** The terms that are in every one of some sets of entries, best first. */
export function holdingAll(holders: readonly Map<string, Entry>[]): Match[] {
  const ranked: { match: Match; rank: number }[] = [];
  for (const { id, name } of holders[0].values()) {
    const because = holders.map((holder) => holder.get(id)?.fact).filter((fact) => fact !== undefined);
    if (because.length < holders.length) continue;
    const score = because.reduce((product, fact) => product * fact.score, 1);
    const rank = because.reduce((product, fact) => product * fact.typicality * Math.log(2 + fact.support), score);
    ranked.push({ match: { id, name, score: Math.round(score * 100) / 100, because }, rank });
  }
  return ranked.sort((a, b) => b.rank - a.rank || compareText(a.match.id, b.match.id)).map(({ match }) => match);
}
