import { wordSet } from '../../core/collections.js';
import type { Argument, Clause, GrammaticalRole } from '../clause.js';
import { isNegativePhrase } from './adverbs.js';
import type { ClauseTree } from './grammar.js';
import { hasSubject, sharesAuxiliaries } from './verb-group.js';

/** "Go and get the ball" shares no object, unlike "peel and chop the onions". */
const SERIAL_VERBS = wordSet('go come try sit stop wait turn leave enter nod shrug wave bow hurry relax');

export const isPredicate = (tree: ClauseTree, word: number): boolean =>
  tree.tokens[word].upos === 'VERB' || tree.child(word, 'cop') >= 0;

/** A phrase and those conjoined to it, less the ones that are denied: "not in the yard but in the kitchen". */
export function conjuncts(tree: ClauseTree, role: GrammaticalRole, head: number, preposition: string): Argument[] {
  const { not, only, rather } = tree.grammar;
  const denied = (word: number): boolean =>
    (tree.hasWord(word, not) && !tree.hasWord(word, only)) ||
    tree.children(word, 'cc').some((cc) => rather.has(tree.tokens[cc].lemma));
  const found: Argument[] = denied(head) ? [] : [{ role, head, preposition, understood: false }];
  if (tree.grammar.isOneName(tree, head)) return found;
  for (const word of tree.dependents[head]) {
    if (tree.tokens[word].deprel !== 'conj' || isPredicate(tree, word) || denied(word)) continue;
    found.push({
      role,
      head: word,
      preposition: (preposition && tree.marking(word, 'case')) || preposition,
      understood: false,
    });
  }
  return found;
}

/** The role of the subject of a passive: "the book was given", but "she was given a book". */
function passiveRole(tree: ClauseTree, predicate: number): GrammaticalRole {
  return tree.child(predicate, 'obj') >= 0 ? 'indirect' : 'object';
}

export function surfaceRole(tree: ClauseTree, clause: Clause): GrammaticalRole {
  return clause.passive ? passiveRole(tree, clause.predicate) : 'subject';
}

/** In "put on a coat" a parser that knows "on" for a particle may still label the coat as if it were a preposition. */
function followsParticle(tree: ClauseTree, word: number): boolean {
  const { deprel, head } = tree.tokens[word];
  if (deprel !== 'obl' || tree.child(word, 'case') >= 0 || tree.child(head, 'obj') >= 0) return false;
  const particle = tree.child(head, 'compound:prt');
  return particle >= 0 && particle < word;
}

/** "Found him not guilty" denies that they found him guilty. */
export function isDeniedComplement(tree: ClauseTree, word: number): boolean {
  const { deprel, upos } = tree.tokens[word];
  if (deprel !== 'xcomp' || upos !== 'ADJ' || isPredicate(tree, word) || tree.child(word, 'conj') >= 0) return false;
  return tree.hasWord(word, tree.grammar.not) && !tree.hasWord(word, tree.grammar.only);
}

function ownArguments(tree: ClauseTree, clause: Clause): Argument[] {
  const { predicate } = clause;
  const found: Argument[] = [];
  if (clause.copular) {
    // "Is in Rome or Milan".
    const shared = sharesAuxiliaries(tree, predicate) && tree.tokens[predicate].upos !== 'ADJ';
    const preposition =
      tree.marking(predicate, 'case') || (shared ? tree.marking(tree.tokens[predicate].head, 'case') : '');
    found.push({ role: preposition ? 'oblique' : 'complement', head: predicate, preposition, understood: false });
  }
  for (const word of tree.dependents[predicate]) {
    const { deprel, upos } = tree.tokens[word];
    if (isNegativePhrase(tree, word)) continue;
    if (deprel === 'nsubj' || deprel === 'nsubj:pass')
      found.push(...conjuncts(tree, surfaceRole(tree, clause), word, ''));
    else if (deprel === 'obj' || followsParticle(tree, word)) found.push(...conjuncts(tree, 'object', word, ''));
    else if (deprel === 'iobj' || (deprel === 'obl:arg' && tree.child(word, 'case') < 0))
      found.push(...conjuncts(tree, 'indirect', word, ''));
    else if (deprel.startsWith('obl')) {
      const preposition = tree.marking(word, 'case');
      const agent = clause.passive && tree.grammar.agentMarkers.has(preposition);
      found.push(...conjuncts(tree, agent ? 'subject' : 'oblique', word, agent ? '' : preposition));
    } else if (isDeniedComplement(tree, word))
      found.push({ role: 'complement', head: word, preposition: '', understood: false });
    else if (deprel === 'xcomp' && upos !== 'AUX' && !isPredicate(tree, word))
      found.push(...conjuncts(tree, 'complement', word, ''));
    else if (deprel === 'xcomp' || deprel === 'ccomp' || deprel.startsWith('csubj'))
      found.push({ role: 'clause', head: word, preposition: '', understood: false });
  }
  return found;
}

const withRole = (clause: Clause, role: GrammaticalRole): Argument[] =>
  clause.arguments.filter((argument) => argument.role === role);

function borrow(clause: Clause, role: GrammaticalRole, head: number, preposition = ''): void {
  clause.arguments.push({ role, head, preposition, understood: true });
}

/** Puts the noun that a relative clause describes in the place of its pronoun, or of its gap. */
function fillRelative(tree: ClauseTree, clause: Clause, noun: number): void {
  const pronoun = clause.arguments.find(
    ({ head }) => tree.grammar.isRelativePronoun(tree.tokens[head]) && head < clause.predicate,
  );
  // "The knife I cut it with" leaves its preposition behind.
  const stranded = clause.arguments.find(({ role, head }) => role === 'oblique' && tree.tokens[head].upos === 'ADP');
  const adverb = tree.children(clause.predicate, 'advmod').find((word) => tree.tag(word) === 'WRB');
  const gap = pronoun ?? stranded;
  if (gap) {
    if (gap === stranded) gap.preposition = tree.tokens[gap.head].lemma;
    gap.head = noun;
    gap.understood = true;
  } else if (clause.arguments.some(({ head }) => tree.hasRelativePossessive(head)) || !tree.grammar.bareRelatives)
    return;
  else if (adverb !== undefined) borrow(clause, 'oblique', noun, tree.tokens[adverb].lemma === 'why' ? 'for' : 'in');
  else if (
    !clause.copular &&
    !clause.arguments.some(({ role }) => role === 'object' || role === 'clause') &&
    !/^(way|time|day|reason|moment)$/.test(tree.tokens[noun].lemma)
  ) {
    borrow(clause, 'object', noun);
  }
}

/** "Grass is green and snow white" leaves out the second "is", but not its subject. */
function isGapped({ tokens }: ClauseTree, { predicate, copular }: Clause): boolean {
  const { upos, deprel } = tokens[predicate];
  return (
    copular &&
    deprel === 'conj' &&
    upos === 'ADJ' &&
    tokens[predicate - 1]?.upos === 'NOUN' &&
    tokens[predicate - 2]?.upos === 'CCONJ'
  );
}

/** Who does what an infinitive, a participle or a conjoined verb says. */
function controllers(tree: ClauseTree, clause: Clause, parent: Clause): Argument[] {
  if (
    tree.tokens[clause.predicate].deprel === 'xcomp' &&
    !parent.passive &&
    !tree.grammar.subjectControl.has(tree.verb(parent.predicate))
  ) {
    const objects = [...withRole(parent, 'indirect'), ...withRole(parent, 'object')];
    if (objects.length > 0 || tree.grammar.causative?.has(parent.verb)) return objects;
  }
  return withRole(parent, surfaceRole(tree, parent));
}

/** In "wash and dry the dishes" both verbs have the object, whichever the tree gives it to. */
function shareObjects(tree: ClauseTree, clause: Clause, parent: Clause): void {
  const own = withRole(clause, 'object');
  const others = withRole(parent, 'object');
  if (own.length === 0) {
    // An object may also stand before both: "the leeks that I peeled and chopped", "hat Lauch geschält und gehackt".
    const adjoins = clause.predicate - parent.predicate === 2 && tree.grammar.isTransitive?.(clause.verb);
    for (const { head } of others) if (head > clause.predicate || adjoins) borrow(clause, 'object', head);
  } else if (
    parent.arguments.every(({ role }) => role === 'subject') &&
    clause.predicate - parent.predicate === 2 &&
    !SERIAL_VERBS.has(parent.verb) &&
    (parent.imperative || (!parent.copular && tree.grammar.isTransitive?.(parent.verb)))
  ) {
    if (tree.tokens[clause.predicate - 1].lemma === tree.grammar.and)
      for (const { head } of own) borrow(parent, 'object', head);
  }
}

/** Finds a clause's arguments, the understood ones too. `parent` is the clause of its head, if that has one. */
export function fillArguments(tree: ClauseTree, clause: Clause, parent: Clause | undefined): void {
  const { head, deprel } = tree.tokens[clause.predicate];
  clause.arguments = ownArguments(tree, clause);
  const role = surfaceRole(tree, clause);
  if (tree.isRelative(clause.predicate)) fillRelative(tree, clause, head);
  else if (hasSubject(tree, clause.predicate)) return;
  else if (isGapped(tree, clause)) borrow(clause, role, clause.predicate - 1);
  else if (deprel === 'acl') {
    // "A man riding a horse", "a cake baked by Ann"; but not "a way of riding".
    if (clause.marker === '' && /^VB[GN]$/.test(tree.tag(clause.predicate))) borrow(clause, role, head);
  } else if (parent && (deprel === 'xcomp' || deprel === 'advcl' || (deprel === 'conj' && !clause.imperative))) {
    for (const controller of controllers(tree, clause, parent)) borrow(clause, role, controller.head);
  }
  if (parent && deprel === 'conj' && !clause.copular && !clause.passive && !parent.passive)
    shareObjects(tree, clause, parent);
}

/** "Half of a slice of cake" is cake too. */
export function findSubstances(tree: ClauseTree, clause: Clause): void {
  const within = (noun: number): number => tree.grammar.substanceOf(tree, noun);
  for (const argument of clause.arguments)
    for (let noun = within(argument.head); noun >= 0; noun = within(noun)) argument.substance = noun;
}
