// What a story is about, in the terms of kb/theory/world.lp.
import { quoted } from '../reasoner/terms.js';

/** From small to large. A thing is seldom in one of an earlier sort. */
const SORTS = [
  'abstract',
  'thing',
  'animal',
  'person',
  'fixture',
  'vehicle',
  'room',
  'site',
  'town',
  'region',
] as const;
export type Sort = (typeof SORTS)[number];

export interface Entity {
  /** Its constant in the logic program. */
  id: string;
  /** Its head word, or its name. */
  name: string;
  /** "the red box", "Ann". */
  label: string;
  sort: Sort;
  /** Its sense, or -1. */
  synset: number;
  named: boolean;
  /** The nouns, names and adjectives that have been used of it, in lower case. */
  words: Set<string>;
  /** Those of its words that name something else: a "cellar door" is no cellar. */
  qualifiers?: readonly string[];
  /** Whose it is, or what it is a part of. */
  owner?: Entity;
  /** How things are said to be at it: "in" a box, "on" a table. */
  preposition?: string;
  /** How many there are. Undefined for a plural with no number. */
  count?: number;
  /** The log-odds that it is "he" and not "she". */
  gender?: number;
  /** It is some of a substance, or what holds that: "a slice of cake", "a cup of tea". */
  portion?: 'piece' | 'vessel';
  /** "Someone", "anything": it stands for whatever fits. */
  indefinite?: boolean;
}

export const isCalled = ({ words, qualifiers }: Entity, noun: string): boolean =>
  words.has(noun) && !qualifiers?.includes(noun);

export const rankOf = ({ sort }: Entity): number => SORTS.indexOf(sort);
export const isFixed = (entity: Entity): boolean => rankOf(entity) >= SORTS.indexOf('room');
export const isTown = ({ sort }: Entity): boolean => sort === 'town' || sort === 'region';
export const isActor = ({ sort }: Entity): boolean => sort === 'person' || sort === 'animal';
export const isPortable = ({ sort }: Entity): boolean => sort === 'thing' || sort === 'animal' || sort === 'fixture';
export const isMovable = (entity: Entity): boolean => entity.sort !== 'abstract' && !isFixed(entity);

/** `near` is only ever needed, and `beside` and `away` are only ever caused. */
export interface Literal {
  relation: 'at' | 'in' | 'owns' | 'keeps' | 'is' | 'near' | 'beside' | 'away';
  thing: Entity;
  /** The place, holder or owner. */
  other?: Entity;
  state?: string;
  positive: boolean;
}

export function relate(relation: Literal['relation'], thing: Entity, other?: Entity, positive = true): Literal {
  return { relation, thing, other, positive };
}

export const inState = (thing: Entity, state: string, positive = true): Literal => ({
  relation: 'is',
  thing,
  state,
  positive,
});

/** What is too large to carry is had in another way, or a car would follow its owner indoors. */
export const having = (holder: Entity, thing: Entity, positive = true): Literal =>
  relate(isPortable(thing) || thing.sort === 'person' ? 'in' : 'keeps', thing, holder, positive);

export function fluentOf({ relation, thing, other, state }: Literal): string {
  if (state !== undefined) return `is(${thing.id},${quoted(state)})`;
  if (!other) return `${relation}(${thing.id})`;
  const [first, second] = relation === 'owns' || relation === 'keeps' ? [other, thing] : [thing, other];
  return `${relation}(${first.id},${second.id})`;
}

export const termOf = (literal: Literal): string =>
  literal.positive ? fluentOf(literal) : `neg(${fluentOf(literal)})`;

/** What one clause says of one subject and one object, in one reading. */
export interface Act {
  /** With its particle: "pick up". */
  verb: string;
  /** The verb's likely senses. */
  senses: readonly number[];
  subject?: Entity;
  object?: Entity;
  source?: Entity;
  goal?: Entity;
  /** Whatever else takes part: "with a key". */
  others: Entity[];
  /** The gist of a complement that has no place in the theory: "buy loaf" in "wanted to buy a loaf". */
  topic: string;
  /** It describes a state, and `needs` is all that it says. */
  stative: boolean;
  needs: Literal[];
  /** Where it takes place. These are among `needs` too. */
  places: Literal[];
  causes: Literal[];
}
