// Places clauses in time. Temporal and causal links, and the past perfect, override the order of the text.
import type { Clause } from './clause.js';
import type { Tree } from './clauses/tree.js';
import { type Link, linksOf } from './discourse/links.js';
import { classOf } from './discourse/senses.js';

/**
 * What a connective says of its clause's time. The first four tie a subordinate clause to its parent, as those words
 * do. `then` and `earlier` tie a clause to what was told before it.
 */
export type Tie = 'before' | 'after' | 'when' | 'because' | 'then' | 'earlier';

export interface Timing {
  /** Lower is earlier. */
  time: number;
  /** It moves the account on, unlike "the man holding a rope" or "while she waited". */
  advances: boolean;
  /** A connective or a tense states its place in time. */
  placed: boolean;
  tie: Tie | undefined;
}

/** Where a clause lies beside the one that it depends on. */
interface Placement {
  /** A `goal` is later, but may never be reached. Without a side, the order of the text stands. */
  side?: 'earlier' | 'later' | 'goal' | 'meanwhile';
  tie?: Tie;
}

/** The first part of each sentence's time is kept for the next sentence, should that one look back. */
const FLASHBACK = 0.1;

/** A cause comes first if it happened. In "went out because she needed to buy milk" the buying is yet to come. */
function happened(tree: Tree, { predicate, tense, modal }: Clause): boolean {
  const isPast = tense === 'past' || tense === 'pastPerfect';
  return isPast && modal === '' && tree.tokens[predicate].xpos !== 'VBG' && tree.child(predicate, 'xcomp') < 0;
}

function readLink(tree: Tree, { connective, senses, clause, other, subordinate }: Link): Placement | undefined {
  // A bare "and" has whatever sense its clauses suggest, and so adds nothing to their order.
  if (connective === 'and') return undefined;
  switch (senses.find((sense) => classOf(sense) === 'Temporal') ?? senses[0]) {
    case 'Temporal.Asynchronous.Succession':
      return { side: 'earlier', tie: subordinate ? 'after' : 'earlier' };
    case 'Temporal.Asynchronous.Precedence':
      // "Waited until she came" was still waiting when she came.
      return { side: 'later', tie: !subordinate ? 'then' : /till?$/.test(connective) ? 'when' : 'before' };
    case 'Temporal.Synchronous':
      if (!subordinate) return undefined;
      if (connective !== 'when') return { side: 'meanwhile', tie: 'when' };
      // "When she came, he left" tells of two steps, and so does "he had left when she came".
      return { side: other?.tense === 'pastPerfect' && clause.tense === 'past' ? 'later' : 'earlier', tie: 'when' };
    case 'Contingency.Cause.Reason':
      return happened(tree, clause) ? { side: 'earlier', tie: subordinate ? 'because' : 'earlier' } : undefined;
    case 'Contingency.Cause.Result':
      return other && happened(tree, other) ? { side: 'later' } : {};
    case 'Contingency.Purpose.Arg2-as-goal':
      return { side: 'goal' };
    default:
      return undefined;
  }
}

/** What grammar says of a clause that no connective places. */
function readGrammar(tree: Tree, clause: Clause, parent: Clause | undefined): Placement {
  const { deprel, xpos } = tree.tokens[clause.predicate];
  // "Having eaten, she left."
  const perfect = clause.tense === 'pastPerfect' || (deprel === 'advcl' && xpos === 'VBN' && !clause.passive);
  if (perfect && parent?.tense !== 'pastPerfect') return { side: 'earlier' };
  if (deprel.startsWith('acl')) return { side: 'meanwhile' };
  if (deprel !== 'advcl' || clause.marker === '') return {};
  // "To open it, turn the key" has a goal. "By turning the key" and "although it rained" are background.
  return { side: clause.marker.endsWith('to') ? 'goal' : 'meanwhile' };
}

/** A link outranks grammar, except that "while she had slept" and "then he had left" still look back. */
function weigh(link: Placement | undefined, grammar: Placement): Placement {
  if (!link) return grammar;
  const decides = link.tie === 'before' || (link.tie === 'when' && link.side === 'later');
  return grammar.side === 'earlier' && !decides ? { side: 'earlier', tie: link.tie } : link;
}

/** By clause. In "before he finally left", the subordinator decides. */
function readLinks(tree: Tree, clauses: readonly Clause[]): Map<Clause, Placement> {
  const placements = new Map<Clause, Placement>();
  for (const link of linksOf(tree, clauses)) {
    const placement = readLink(tree, link);
    if (placement && (link.subordinate || !placements.has(link.clause))) placements.set(link.clause, placement);
  }
  return placements;
}

/** A clause's timing, and the room that it has for moving the clauses that depend on it. */
interface Slot {
  timing: Timing;
  /** The time that one word takes. A clause that is moved takes its dependents along: "after she washed and dried it". */
  step: number;
}

function placeMain(word: number, { side, tie }: Placement, sentence: number, length: number): Slot {
  const looksBack = side === 'earlier';
  const step = (looksBack ? FLASHBACK : 1 - FLASHBACK) / (length + 1);
  const time = (looksBack ? sentence - 1 : sentence + FLASHBACK) + (word + 1) * step;
  return { timing: { time, advances: side !== 'meanwhile', placed: looksBack, tie }, step };
}

function placeDependent(tree: Tree, clause: Clause, parent: Slot, { side, tie }: Placement): Slot {
  const distance = clause.predicate - clause.parent;
  const placed = side === 'earlier' || side === 'later';
  const moves = side === 'earlier' ? distance > 0 : (side === 'later' || side === 'goal') && distance < 0;
  // "Before she left, she locked up and fed the cat" puts leaving after both.
  const lastConjunct = tree.children(clause.parent, 'conj').at(-1) ?? clause.parent;
  const offset = !moves ? distance : side === 'earlier' ? -0.5 : lastConjunct - clause.parent + 0.5;
  const advances = placed || (side !== 'meanwhile' && parent.timing.advances);
  return {
    timing: { time: parent.timing.time + offset * parent.step, advances, placed, tie },
    step: moves ? parent.step / (2 * tree.tokens.length) : parent.step,
  };
}

/** The timing of each clause of a sentence, by predicate. The nth sentence lies between n and n + 1, unless it looks back. */
export function timeClauses(tree: Tree, clauses: readonly Clause[], sentence: number): Map<number, Timing> {
  const { length } = tree.tokens;
  const byPredicate = new Map(clauses.map((clause) => [clause.predicate, clause]));
  const linked = readLinks(tree, clauses);
  const slots = new Map<number, Slot>();
  for (const word of tree.topDown()) {
    const clause = byPredicate.get(word);
    if (!clause) continue;
    const parent = slots.get(clause.parent);
    const placement = weigh(linked.get(clause), readGrammar(tree, clause, byPredicate.get(clause.parent)));
    slots.set(
      word,
      parent ? placeDependent(tree, clause, parent, placement) : placeMain(word, placement, sentence, length),
    );
  }
  return new Map(Array.from(slots, ([word, { timing }]) => [word, timing]));
}
