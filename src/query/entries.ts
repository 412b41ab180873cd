import { TacitError } from '../core/errors.js';
import { compareFacts, compareText } from '../core/fact.js';
import type { End, Relation } from '../core/relations.js';
import type { Term } from '../core/term.js';
import type { Adjacency, StoredFact } from '../store/store.js';
import type { Kb } from './kb.js';

/** An item of a list such as a thing's parts: the term at the far end of a fact. */
export interface Entry extends Term {
  score: number;
  fact: StoredFact;
}

/** A thing or an activity that answers a search, with the facts that make it an answer. */
export interface Match {
  id: string;
  name: string;
  score: number;
  because: StoredFact[];
}

export function toEntry(fact: StoredFact, end: End): Entry {
  const { id, name, form } = fact[end];
  return form ? { id, name, form, score: fact.score, fact } : { id, name, score: fact.score, fact };
}

export function entriesAt(adjacency: Adjacency, relations: readonly Relation[], end: End): Entry[] {
  const entries: Entry[] = [];
  let lists = 0;
  for (const relation of relations.length === 1 ? relations : adjacency.relations) {
    const facts = relations.includes(relation) ? adjacency.get(relation) : undefined;
    if (!facts?.length) continue;
    for (const fact of facts) if (!fact.negated) entries.push(toEntry(fact, end));
    lists++;
  }
  return lists > 1 ? entries.sort((a, b) => compareFacts(a.fact, b.fact)) : entries;
}

/** The objects of a term's positive stored facts, best first. */
export function objectsOf({ store }: Kb, id: string, relations: readonly Relation[]): Entry[] {
  return entriesAt(store.bySubject(id), relations, 'object');
}

/** The subjects of the positive stored facts that have a term as their object, best first. */
export function subjectsOf({ store }: Kb, id: string, relations: readonly Relation[]): Entry[] {
  return entriesAt(store.byObject(id), relations, 'subject');
}

/** Refuses a number that is not whole or lies outside its bounds. */
export function within(name: string, value: number, least: number, most = Infinity): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const range = most === Infinity ? `${least} or more` : `from ${least} to ${most}`;
  throw new TacitError(value > most ? 'LIMIT' : 'USAGE', `${name} must be a whole number, ${range}`);
}

/** The whole list unless `first` is given. */
export function take<Item>(items: Item[], first?: number | null): Item[] {
  return first === undefined || first === null || within('first', first, 0) >= items.length
    ? items
    : items.slice(0, first);
}

/** Refuses a name that is not one of the choices, and lists them. */
export function oneOf<Choice extends string>(what: string, name: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((candidate) => candidate === name);
  if (choice !== undefined) return choice;
  throw new TacitError('USAGE', `There is no ${what} "${name}". Choose from: ${choices.join(', ')}`);
}

/** Sorts in place: best first, with ties broken by id. */
export function rankMatches(matches: Match[]): Match[] {
  return matches.sort((a, b) => b.score - a.score || compareText(a.id, b.id));
}
