// A clause with the words of its relation and of each argument, before its coordinations are multiplied out.
import type { Argument, Clause } from '../language/clause.js';
import { conjuncts, surfaceRole } from '../language/clauses/arguments.js';
import { clausesOf } from '../language/clauses/extract.js';
import { pauseBefore } from '../language/clauses/tree.js';
import { auxiliaries } from '../language/clauses/verb-group.js';
import { conjunctsOf, conjunctWords, isCollective, prepositionWords } from './coordination.js';
import { clausal, isFronted, markerWords, type RelationTree } from './phrases.js';
import { adverbsOf, isReflexive, outerCopula, verbWords } from './verbs.js';
import { union, type Words } from './words.js';

export interface Filler extends Argument {
  /** Without its preposition. */
  words: Words;
  /** Its preposition, which may stand at an earlier conjunct or be stranded. */
  marker: Words;
}

/** The conjuncts that fill one place. */
export type Slot = Filler[];

export const isCore = ([{ role }]: Slot): boolean => role === 'object' || role === 'complement' || role === 'indirect';

/** What a triple says of its subject, in stretches that have an order of their own: "was sold", "In". */
export interface Predicate {
  relation: Words[];
  object: Words[];
}

export interface Frame {
  clause: Clause;
  /** The verb with its auxiliaries, negation and particle. */
  verb: Words;
  /** The heads of its other adverbs. */
  adverbs: number[];
  /** What the verb agrees with, in a passive too. Empty for none. */
  subject: Slot;
  /** In the order of the sentence. */
  others: Slot[];
}

/** By their predicates. */
export type Frames = ReadonlyMap<number, Frame>;

/** The preposition that a relative clause gives its noun: "the town in which", "the knife I cut with". */
function gapMarker(tree: RelationTree, predicate: number): Words {
  for (const word of [...tree.children(predicate, 'obl'), predicate]) {
    if (tree.tokens[word].upos === 'ADP') return [word];
    if (tree.grammar.isRelativePronoun(tree.tokens[word])) return markerWords(tree, word, 'case');
  }
  return [];
}

function fillerWords(tree: RelationTree, predicate: number, { role, head, understood }: Argument): Words {
  const { tokens } = tree;
  if (role === 'clause') return clausal(tree, head);
  if (understood) {
    // A noun does not repeat the clause that describes it, nor that clause's fellows.
    let inner = predicate;
    while (inner >= 0 && tokens[inner].head !== head) inner = tokens[inner].head;
    return conjunctWords(tree, head, (word) => word === inner || (inner >= 0 && tokens[word].deprel.startsWith('acl')));
  }
  const words = conjunctWords(tree, head);
  if (!tree.hasRelativePossessive(head) || !tree.isRelative(predicate)) return words;
  // "The man whose car was stolen".
  return union(
    conjunctWords(tree, tokens[predicate].head, (word) => word === predicate),
    words,
  );
}

function fill(tree: RelationTree, { predicate }: Clause, argument: Argument): Filler {
  const { role, head, preposition, understood } = argument;
  let marker: Words = [];
  if (understood && preposition) marker = gapMarker(tree, predicate);
  else if (!understood && role !== 'clause') marker = prepositionWords(tree, head);
  return { ...argument, words: fillerWords(tree, predicate, argument), marker };
}

function slotsOf(tree: RelationTree, clause: Clause): Slot[] {
  const { tokens } = tree;
  const slots = new Map<number, Slot>();
  const described = tokens[clause.predicate].deprel.startsWith('acl') ? tokens[clause.predicate].head : -1;
  const parts = [...clause.arguments];
  for (const word of tree.dependents[clause.predicate])
    if (isFronted(tree, word)) parts.push(...conjuncts(tree, 'oblique', word, tree.marking(word, 'case')));
  for (const given of parts) {
    // A source is told in the context, but "varies according to size" needs its phrase.
    const isSource =
      tree.grammar.accordingTo.has(given.preposition) &&
      (given.head < clause.predicate || pauseBefore(tree, given.head));
    const links =
      tree.grammar.linkingPhrases.has(`${given.preposition} ${tokens[given.head].lemma}`) &&
      tree.child(given.head, 'nmod') < 0;
    if (isSource || links || isReflexive(tree, given.head)) continue;
    // A finite adverbial clause has a subject of its own, even if the parser has missed it.
    if (given.understood && tokens[clause.predicate].deprel === 'advcl' && clause.tense !== 'none') continue;
    // "The pots and pans that I washed".
    const all =
      given.head === described && !clause.pairing
        ? conjunctsOf(tree, described)
            .filter((head) => head === described || head < clause.predicate)
            .map((head) => (head === given.head ? given : { ...given, head, substance: undefined }))
        : [given];
    for (const argument of all) {
      const { deprel, head: above } = tokens[argument.head];
      const first = deprel === 'conj' && argument.head !== clause.predicate ? above : argument.head;
      const slot = slots.get(first);
      if (!slot) slots.set(first, [fill(tree, clause, argument)]);
      else if (!isCollective(tree, first)) slot.push(fill(tree, clause, argument));
    }
  }
  return [...slots.values()];
}

/** The clause that says that something is another clause. Its predicate is the copula. */
function outerFrames(tree: RelationTree, inner: Clause): Frame[] {
  const copula = outerCopula(tree, inner.predicate);
  if (copula < 0) return [];
  const [head] = tree.children(inner.predicate, 'nsubj');
  if (!(head < copula)) return [];
  const outer = tree.dependents[inner.predicate].filter((word) => word <= copula);
  const subject = conjuncts(tree, 'subject', head, '');
  const content: Argument = { role: 'clause', head: inner.predicate, preposition: '', understood: false };
  const clause: Clause = {
    ...inner,
    predicate: copula,
    verb: tree.grammar.be,
    particle: '',
    marker: '',
    passive: false,
    negated: false,
    context: inner.context === 'hypothetical' ? null : inner.context,
    arguments: [...subject, content],
  };
  return [
    {
      clause,
      verb: auxiliaries(tree, inner.predicate).filter((word) => word <= copula),
      adverbs: [],
      subject: subject.map((argument) => fill(tree, clause, argument)),
      others: [[{ ...content, words: clausal(tree, inner.predicate, (word) => outer.includes(word)), marker: [] }]],
    },
  ];
}

/** In "it is ripe, she said" the tree hangs the saying on what is said. */
function speechOf(tree: RelationTree, { predicate, arguments: parts }: Clause): Slot[] {
  const { deprel, head } = tree.tokens[predicate];
  if (deprel !== 'parataxis' || !tree.grammar.speech.has(tree.verb(predicate))) return [];
  if (parts.some(({ role }) => role === 'clause')) return [];
  const words = clausal(tree, head, (word) => word === predicate);
  return [[{ role: 'clause', head, preposition: '', understood: false, words, marker: [] }]];
}

function frameOf(tree: RelationTree, clause: Clause): Frame {
  const slots = slotsOf(tree, clause).sort((a, b) => a[0].head - b[0].head);
  const role = surfaceRole(tree, clause);
  const subject =
    slots.find((slot) => slot[0].role === role) ??
    slots.find((slot) => tree.tokens[slot[0].head].deprel.startsWith('csubj')) ??
    [];
  const others = slots.filter((slot) => slot !== subject).concat(speechOf(tree, clause));
  return { clause, verb: verbWords(tree, clause), adverbs: adverbsOf(tree, clause), subject, others };
}

export function framesOf(tree: RelationTree): Frame[] {
  const frames: Frame[] = [];
  for (const clause of clausesOf(tree)) frames.push(...outerFrames(tree, clause), frameOf(tree, clause));
  return frames;
}
