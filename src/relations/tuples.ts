// One tuple for each clause and each choice among its conjuncts, and one for each apposition.

import type { Clause } from '../language/clause.js';
import { isCondition } from '../language/clauses/stance.js';
import { pauseBefore } from '../language/clauses/tree.js';
import { conjunctWords, deniedConjuncts, isAffirmed, prepositionWords } from './coordination.js';
import type { RelationArgument } from './extraction.js';
import type { Filler, Frame, Slot } from './frames.js';
import { ownShare } from './pairing.js';
import { clausal, isApposition, type RelationTree, subtree } from './phrases.js';
import { withInnerAdverbs } from './verbs.js';
import { union, type Words } from './words.js';

/** The most tuples that one clause is multiplied out to. Past it, coordinations stay whole. */
export const MAX_COMBINATIONS = 100;

export interface TupleArgument {
  role: RelationArgument['role'];
  head: number;
  preposition: string;
  understood: boolean;
  substance?: number;
  words: Words;
}

export interface Tuple {
  /** The head of the clause or of the apposition. */
  predicate: number;
  /** An apposition has none. */
  clause?: Clause;
  negated: boolean;
  relation: Words;
  arguments: TupleArgument[];
}

function toArgument({ role, head, preposition, understood, substance, words, marker }: Filler): TupleArgument {
  return { role, head, preposition, understood, substance, words: preposition ? union(marker, words) : words };
}

/** A filler, or a conjunct of one that is denied. */
type Choice = Filler & { denied?: boolean };

function withDenied(tree: RelationTree, { predicate, negated }: Clause, slot: Slot): Choice[] {
  const [first] = slot;
  if (negated || first.understood || first.role === 'clause' || first.head === predicate) return slot;
  const denied = deniedConjuncts(tree, first.head).map((head) => ({
    ...first,
    head,
    substance: undefined,
    words: conjunctWords(tree, head),
    marker: prepositionWords(tree, head),
    denied: true,
  }));
  return [...slot, ...denied];
}

/** Every way to take one conjunct from each slot. */
function combinations(slots: readonly Choice[][]): Choice[][] {
  let chosen: Choice[][] = [[]];
  for (const slot of slots) {
    const tooMany = chosen.length * slot.length > MAX_COMBINATIONS;
    const fillers = tooMany ? [{ ...slot[0], words: union(...slot.map(({ words }) => words)) }] : slot;
    if (fillers.length === 1) for (const before of chosen) before.push(fillers[0]);
    else chosen = chosen.flatMap((before) => fillers.map((filler) => [...before, filler]));
  }
  return chosen;
}

const bare = (role: TupleArgument['role'], head: number, words: Words, understood = false): TupleArgument => ({
  role,
  head,
  preposition: '',
  understood,
  words,
});

/** What a clause has beside its arguments: adverbs, and adverbial clauses other than its condition. */
function adjunctsOf(tree: RelationTree, { predicate }: Clause, adverbs: number[]): TupleArgument[] {
  const adjuncts = adverbs.map((word) => bare('modifier', word, subtree(tree, word)));
  for (const word of tree.children(predicate, 'advcl'))
    if (!isCondition(tree, word)) adjuncts.push(bare('modifier', word, clausal(tree, word)));
  return adjuncts;
}

function clauseTuples(tree: RelationTree, frame: Frame): Tuple[] {
  const { clause, subject, others } = frame;
  // "A way of riding horses" tells of nobody's riding.
  if (subject.length === 0 && !clause.imperative) return [];
  const { words: relation, outer: adverbs } = withInnerAdverbs(tree, frame);
  const outer = adjunctsOf(tree, clause, adverbs);
  if (relation.length === 0 || subject.length + others.length === 0) return [];
  const slots = (subject.length > 0 ? [subject, ...others] : others).map((slot) => withDenied(tree, clause, slot));
  const own = ownShare(tree, clause);
  return combinations(slots).map((fillers) => {
    const all = fillers.map((filler) => toArgument({ ...filler, words: own(filler.words) }));
    const rest = [...all.splice(subject.length > 0 ? 1 : 0), ...outer].sort((a, b) => a.head - b.head);
    const affirmed = clause.negated && fillers.some(({ head }) => head !== clause.predicate && isAffirmed(tree, head));
    const negated = (clause.negated && !affirmed) || fillers.some(({ denied }) => denied);
    const said = affirmed ? relation.filter((word) => !tree.grammar.not.has(tree.tokens[word].lemma)) : relation;
    return { predicate: clause.predicate, clause, negated, relation: said, arguments: [...all, ...rest] };
  });
}

function appositionTuples(tree: RelationTree): Tuple[] {
  const tuples: Tuple[] = [];
  tree.tokens.forEach(({ head }, word) => {
    // What stands in brackets is more often a note than a name: "a lift (British English)".
    if (!isApposition(tree, word) || pauseBefore(tree, word)?.match(/^\(|-LRB-/)) return;
    const subject = bare('subject', head, conjunctWords(tree, head), true);
    for (const name of [word, ...tree.children(word, 'conj')])
      tuples.push({
        predicate: word,
        negated: false,
        relation: [],
        arguments: [subject, bare('complement', name, conjunctWords(tree, name))],
      });
  });
  return tuples;
}

/** In the order of their predicates. */
export function tuplesOf(tree: RelationTree, frames: readonly Frame[]): Tuple[] {
  const tuples = appositionTuples(tree);
  for (const frame of frames) tuples.push(...clauseTuples(tree, frame));
  return tuples.sort((a, b) => a.predicate - b.predicate);
}
