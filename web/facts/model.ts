/** Terms and facts as the explorer asks for them. Each type stands beside the fields that fill it. */
import { kindOf as kindOfId } from '../../src/core/term.js';
import { addressOf } from '../core/address.js';

export interface Term {
  id: string;
  name: string;
}

export interface GlossedTerm extends Term {
  concept: { gloss: string | null } | null;
}

export interface Fact {
  id: string;
  sentence: string;
  subject: Term;
  relation: string;
  object: Term;
  dimension: string | null;
  negated: boolean;
  score: number;
  support: number;
  origin: 'mined' | 'inferred' | 'wordnet' | 'user' | 'imported';
  cardinality: string | null;
  sources: string[];
  evidence: { source: string; document: string; text: string | null; link: string | null }[];
  premises: { id: string; sentence: string }[];
}

export const FACT = `fragment fact on Fact {
  id sentence subject { id name } relation object { id name } dimension negated score support origin cardinality
  sources evidence { source document text link } premises { id sentence }
}`;

export interface Entry extends Term {
  fact: Fact;
}

export interface Match extends Term {
  because: Fact[];
}

/** The most entries of one list that a view asks for. */
export const LONGEST_LIST = 60;

/** The fields that ask for some lists of entries. */
export const listFields = (names: readonly string[]): string =>
  names.map((name) => `${name}(first: ${LONGEST_LIST}) { id name fact { ...fact } }`).join(' ');

export const MATCH_FIELDS = '{ id name because { ...fact } }';

export const entryOfMatch = ({ id, name, because }: Match): Entry => ({ id, name, fact: because[0] });

export const isActivity = ({ id }: Term): boolean => kindOfId(id) === 'activity';

/** `activity`, `state`, `quantity`, or the word class of a sense. */
export const kindOf = ({ id }: Term): string => kindOfId(id)?.replace('thing', 'noun') ?? 'noun';

/** A state or a quantity has none. */
export const hasPage = (term: Term): boolean => !['state', 'quantity'].includes(kindOf(term));

/** A sense keeps the word that led to it, which may not be the one in its id: `gamboge.n.02` is a "lemon" too. */
export function termAddress(term: Term): string {
  // The id tells apart the meanings of an activity's name.
  if (isActivity(term)) return addressOf('activity', { name: term.id.includes('@') ? term.id : term.name });
  const isImplied = term.id.startsWith(`${term.name.replaceAll(' ', '_')}.`);
  return addressOf('thing', { name: term.id, word: isImplied ? null : term.name });
}
