// Whether a clause is affirmed or denied, asserted or only entertained, and about a kind or an occasion.

import { wordSet } from '../../core/collections.js';
import type { Clause, Context } from '../clause.js';
import { isNegativePhrase } from './adverbs.js';
import { isDeniedComplement } from './arguments.js';
import type { ClauseTree } from './grammar.js';
import { auxiliaries, sharesAuxiliaries } from './verb-group.js';

const GENERIC_DETERMINERS = wordSet('a all every any no most each');

/** "Noch" denies only after "weder". */
function isNor({ tokens, grammar }: ClauseTree, word: number): boolean {
  return tokens[word].lemma === grammar.nor && tokens.slice(0, word).some(({ lemma }) => lemma === grammar.neither);
}

const isPending = (tree: ClauseTree, verb: number): boolean => (tree.grammar.pendingMark?.(tree, verb) ?? -1) >= 0;

function deniesItself(tree: ClauseTree, clause: Clause): boolean {
  const { tokens, grammar } = tree;
  for (const word of tree.dependents[clause.predicate]) {
    const { lemma, deprel } = tokens[word];
    // "Not only sour but bitter" affirms both.
    if (grammar.negativeAdverbs.has(lemma) && !grammar.only.has(tokens[word + 1]?.lemma)) return true;
    if (isNegativePhrase(tree, word) || isDeniedComplement(tree, word)) return true;
    // "Rather than pay", "instead of paying".
    if ((deprel === 'cc' || deprel === 'mark') && grammar.rather.has(lemma) && tokens[word + 1]?.upos !== 'PUNCT')
      return true;
    // "Senkt weder das Fieber noch lindert es" may hang both words on the second verb.
    if (deprel === 'conj' && tree.dependents[word].some((inner) => isNor(tree, inner)) && tokens[word].upos === 'VERB')
      return true;
    // "No longer", "not always".
    if (
      deprel === 'advmod' &&
      tree.dependents[word].some(
        (inner) => tokens[inner].lemma === 'no' || (grammar.not.has(tokens[inner].lemma) && !grammar.only.has(lemma)),
      )
    )
      return true;
  }
  if (grammar.without.test(clause.marker) || isPending(tree, clause.predicate)) return true;
  return clause.arguments.some(
    ({ role, head }) =>
      role !== 'oblique' &&
      role !== 'clause' &&
      (grammar.negativePronouns.has(tokens[head].lemma) ||
        tree.hasWord(head, grammar.negativeDeterminers) ||
        tree.dependents[head].some((word) => isNor(tree, word))),
  );
}

export function isNegated(tree: ClauseTree, clause: Clause, parent: Clause | undefined): boolean {
  if (deniesItself(tree, clause)) return true;
  if (!parent) return false;
  const { grammar } = tree;
  if (tree.tokens[clause.predicate].deprel === 'xcomp')
    return grammar.denying.has(tree.verb(parent.predicate))
      ? !parent.negated
      : parent.negated && grammar.entailing.has(tree.verb(parent.predicate));
  // "Is not sweet or sour", but "is not sweet but sour".
  return parent.negated && sharesAuxiliaries(tree, clause.predicate) && !tree.hasWord(clause.predicate, grammar.but);
}

/** "If it rains", or with inversion, "had it rained". */
export function isCondition(tree: ClauseTree, predicate: number): boolean {
  if (tree.grammar.isConditionalPhrase?.(tree, predicate)) return true;
  const { deprel, head } = tree.tokens[predicate];
  // With no conjunction to go by, a parser may take an opening condition for what the main verb reports.
  const opens = deprel === 'ccomp' && predicate < head && !tree.grammar.speech.has(tree.verb(head));
  if (deprel !== 'advcl' && !(opens && (predicate === 0 || auxiliaries(tree, predicate)[0] === 0))) return false;
  const [first = predicate] = auxiliaries(tree, predicate);
  return (
    tree.grammar.conditions.test(tree.marking(predicate, 'mark')) ||
    (first < tree.children(predicate, 'nsubj')[0] &&
      tree.grammar.invertedConditions.test(tree.tokens[first].form.toLowerCase()))
  );
}

/** Who is credited after the fact: "…, she said", "according to her". -1 if no one is. */
function creditedSpeaker(tree: ClauseTree, predicate: number): number {
  for (const word of tree.dependents[predicate]) {
    const { deprel } = tree.tokens[word];
    if (deprel === 'parataxis' && tree.grammar.speech.has(tree.verb(word)))
      return Math.max(tree.child(word, 'nsubj'), tree.child(word, 'obj'));
    if (deprel === 'obl' && tree.grammar.accordingTo.has(tree.marking(word, 'case'))) return word;
  }
  return -1;
}

function ownContext(tree: ClauseTree, clause: Clause, parent: Clause | undefined): Context | null {
  const { grammar } = tree;
  const { predicate, marker } = clause;
  const { deprel, head } = tree.tokens[predicate];
  if (
    tree.dependents[predicate].some(
      (word) => tree.tokens[word].form.includes('?') && tree.tokens[word].upos === 'PUNCT',
    )
  )
    return 'question';
  if (isCondition(tree, predicate) || tree.dependents[predicate].some((word) => isCondition(tree, word)))
    return 'conditional';
  if (deprel === 'ccomp') {
    if (grammar.whether.has(marker)) return 'question';
    if (!parent || parent.negated || !grammar.factive.has(tree.verb(parent.predicate))) return 'reported';
  }
  // "The myth that bats are blind", "it is unlikely that they are".
  if (marker === grammar.that && (deprel === 'acl' || deprel.startsWith('csubj'))) return 'reported';
  if (isPending(tree, predicate)) return null;
  if (deprel === 'xcomp') {
    const verb = tree.verb(head);
    if (tree.grammar.speech.has(verb) && parent?.passive) return 'reported';
    // "Is going to leave" is a plan, unlike "went to buy milk".
    const plan = verb === 'go' && tree.tokens[head].xpos === 'VBG';
    return (grammar.entailing.has(verb) && !plan) || grammar.denying.has(verb) ? null : 'hypothetical';
  }
  const helpers = auxiliaries(tree, sharesAuxiliaries(tree, predicate) ? head : predicate);
  return helpers.some((word) => grammar.isUnreal(tree.tokens[word])) || grammar.unrealMarkers.test(marker)
    ? 'hypothetical'
    : null;
}

/** Sets `context` and `claimant`. `enclosing` is the nearest clause above this one. */
export function setContext(tree: ClauseTree, clause: Clause, enclosing: Clause | undefined): void {
  const { head, deprel } = tree.tokens[clause.predicate];
  const parent = enclosing?.predicate === head ? enclosing : undefined;
  const speaker = creditedSpeaker(tree, clause.predicate);
  const own = speaker >= 0 ? 'reported' : ownContext(tree, clause, parent);
  // "Did the man who sells lemons call?" does not ask whether he sells them, and "she said" is not itself reported.
  const escapes =
    (tree.isRelative(clause.predicate) && enclosing?.context === 'question') ||
    (deprel === 'parataxis' && tree.grammar.speech.has(tree.verb(clause.predicate)));
  clause.context = own ?? (escapes ? null : (enclosing?.context ?? null));
  // In "she says we ski if it snows" the condition outranks the report, but the words are still hers.
  const said = own === 'reported' || (deprel === 'ccomp' && own === 'conditional');
  if (speaker >= 0) clause.claimant = speaker;
  else if (said && !deprel.startsWith('csubj'))
    clause.claimant = parent?.arguments.find(({ role }) => role === 'subject')?.head ?? -1;
  else if (enclosing && !escapes) clause.claimant = enclosing.claimant;
}

/** The simple present, of a common noun that points to no individual: "lemons are sour", "a bird can fly". */
export function isGeneric(tree: ClauseTree, clause: Clause): boolean {
  const { tokens } = tree;
  if (
    clause.tense !== 'present' ||
    tokens[clause.predicate].xpos === 'VBG' ||
    tree.child(clause.predicate, 'expl') >= 0
  )
    return false;
  const subject = clause.arguments.find(({ role }) => role === (clause.passive ? 'object' : 'subject'));
  if (!subject || tokens[subject.head].upos !== 'NOUN') return false;
  return tree.dependents[subject.head].every((word) => {
    const { deprel, lemma } = tokens[word];
    return deprel === 'det' ? GENERIC_DETERMINERS.has(lemma) : deprel !== 'nmod:poss' && deprel !== 'nummod';
  });
}
