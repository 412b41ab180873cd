// Whether a clause is affirmed or denied, asserted or only entertained, and about a kind or an occasion.
import type { Clause, Context } from '../clause.js';
import { type Tree, wordSet } from './tree.js';
import { auxiliaries, sharesAuxiliaries } from './verb-group.js';

const NEGATIVE_ADVERBS = wordSet('not never hardly scarcely rarely seldom neither nor');
const NEGATIVE_PRONOUNS = wordSet('nobody nothing none neither no-one');
const NO = wordSet('no neither');
const BUT = wordSet('but yet');
const ONLY = wordSet('only just merely');
/** "She began to read" says that she read. "She wanted to read" does not. */
const ENTAILING = wordSet(
  'begin start continue keep resume finish stop manage proceed go come get help make let see watch hear find tend use happen remember enjoy love like spend show',
);
const DENYING = wordSet('fail refuse forget neglect decline avoid');
/** "She knows that lemons are sour" takes it as true. */
const FACTIVE = wordSet('know realize realise notice discover learn remember see find understand');
const SPEECH = wordSet(
  'say tell ask reply answer cry shout whisper think believe claim suppose guess add exclaim explain insist declare report',
);
const CONDITIONS = /^(even |only )?(if|unless|provided|providing|assuming|supposing|in case|whether|as long as)\b/;
const UNREAL_MARKERS = /^(as if|as though|so that|so|lest|in order|instead|rather)\b|(^| )to$/;
const UNREAL_MODALS = wordSet('would might');
const GENERIC_DETERMINERS = wordSet('a all every any no most each');

function deniesItself(tree: Tree, clause: Clause): boolean {
  const { tokens } = tree;
  for (const word of tree.dependents[clause.predicate]) {
    const { lemma, deprel } = tokens[word];
    // "Not only sour but bitter" affirms both.
    if (NEGATIVE_ADVERBS.has(lemma) && !ONLY.has(tokens[word + 1]?.lemma)) return true;
    // "No longer", "not always".
    if (
      deprel === 'advmod' &&
      tree.dependents[word].some(
        (inner) => tokens[inner].lemma === 'no' || (tokens[inner].lemma === 'not' && !ONLY.has(lemma)),
      )
    )
      return true;
  }
  if (clause.marker === 'without') return true;
  return clause.arguments.some(
    ({ role, head }) =>
      role !== 'oblique' && role !== 'clause' && (NEGATIVE_PRONOUNS.has(tokens[head].lemma) || tree.hasWord(head, NO)),
  );
}

export function isNegated(tree: Tree, clause: Clause, parent: Clause | undefined): boolean {
  if (deniesItself(tree, clause)) return true;
  if (!parent) return false;
  if (tree.tokens[clause.predicate].deprel === 'xcomp')
    return DENYING.has(parent.verb) ? !parent.negated : parent.negated && ENTAILING.has(parent.verb);
  // "Is not sweet or sour", but "is not sweet but sour".
  return parent.negated && sharesAuxiliaries(tree, clause.predicate) && !tree.hasWord(clause.predicate, BUT);
}

/** "If it rains", or with inversion, "had it rained". */
function isCondition(tree: Tree, predicate: number): boolean {
  if (tree.tokens[predicate].deprel !== 'advcl') return false;
  const [first] = auxiliaries(tree, predicate);
  return (
    CONDITIONS.test(tree.marking(predicate, 'mark')) ||
    (first < tree.children(predicate, 'nsubj')[0] && /^(had|were|should)$/i.test(tree.tokens[first].form))
  );
}

/** Who is credited after the fact: "…, she said", "according to her". -1 if no one is. */
function creditedSpeaker(tree: Tree, predicate: number): number {
  for (const word of tree.dependents[predicate]) {
    const { deprel, lemma } = tree.tokens[word];
    if (deprel === 'parataxis' && SPEECH.has(lemma))
      return Math.max(tree.child(word, 'nsubj'), tree.child(word, 'obj'));
    if (deprel === 'obl' && tree.marking(word, 'case') === 'according to') return word;
  }
  return -1;
}

function ownContext(tree: Tree, clause: Clause, parent: Clause | undefined): Context | null {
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
    if (marker === 'whether' || marker === 'if') return 'question';
    if (!parent || parent.negated || !FACTIVE.has(parent.verb)) return 'reported';
  }
  // "The myth that bats are blind", "it is unlikely that they are".
  if (marker === 'that' && (deprel === 'acl' || deprel.startsWith('csubj'))) return 'reported';
  if (deprel === 'xcomp') {
    const verb = tree.tokens[head].lemma;
    if (SPEECH.has(verb) && parent?.passive) return 'reported';
    // "Is going to leave" is a plan, unlike "went to buy milk".
    const plan = verb === 'go' && tree.tokens[head].xpos === 'VBG';
    return (ENTAILING.has(verb) && !plan) || DENYING.has(verb) ? null : 'hypothetical';
  }
  return UNREAL_MODALS.has(clause.modal) || UNREAL_MARKERS.test(marker) ? 'hypothetical' : null;
}

/** Sets `context` and `claimant`. `enclosing` is the nearest clause above this one. */
export function setContext(tree: Tree, clause: Clause, enclosing: Clause | undefined): void {
  const { head, deprel } = tree.tokens[clause.predicate];
  const parent = enclosing?.predicate === head ? enclosing : undefined;
  const speaker = creditedSpeaker(tree, clause.predicate);
  const own = speaker >= 0 ? 'reported' : ownContext(tree, clause, parent);
  // "Did the man who sells lemons call?" does not ask whether he sells them, and "she said" is not itself reported.
  const escapes =
    (deprel === 'acl:relcl' && enclosing?.context === 'question') ||
    (deprel === 'parataxis' && SPEECH.has(clause.verb));
  clause.context = own ?? (escapes ? null : (enclosing?.context ?? null));
  if (speaker >= 0) clause.claimant = speaker;
  else if (own === 'reported') clause.claimant = parent?.arguments.find(({ role }) => role === 'subject')?.head ?? -1;
  else if (enclosing && !escapes) clause.claimant = enclosing.claimant;
}

/** The simple present, of a common noun that points to no individual: "lemons are sour", "a bird can fly". */
export function isGeneric(tree: Tree, clause: Clause): boolean {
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
