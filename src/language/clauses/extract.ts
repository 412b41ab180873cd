import { wordSet } from '../../core/collections.js';
import type { Clause } from '../clause.js';
import type { Token } from '../sentence.js';
import { fillArguments, findSubstances } from './arguments.js';
import { settleAttitudes } from './attitude.js';
import { ENGLISH_GRAMMAR } from './english.js';
import { ClauseTree, type Grammar } from './grammar.js';
import { pairRespectively } from './respectively.js';
import { isGeneric, isNegated, setContext } from './stance.js';
import { fillUnderstood } from './understood.js';
import { hasSubject, readVerbGroup } from './verb-group.js';

/** A verb in these places heads no clause: "boiling water", "according to". */
const MODIFIERS = wordSet('amod compound case mark fixed flat aux aux:pass cop');
const NOMINALS = wordSet('ADJ NOUN PROPN NUM');

function kindOfPredicate(tree: ClauseTree, word: number, parent: Clause | undefined): 'verb' | 'copular' | undefined {
  const { upos, deprel } = tree.tokens[word];
  if (upos === 'VERB') return MODIFIERS.has(deprel) ? undefined : 'verb';
  if (tree.child(word, 'cop') >= 0) return 'copular';
  if (upos === 'AUX') return hasSubject(tree, word) ? 'verb' : undefined;
  if (upos === 'NOUN' && tree.tokens[word + 1]?.upos === 'ADJ') return undefined;
  // "Lemons are yellow and sour" says two things.
  return deprel === 'conj' && parent?.copular && NOMINALS.has(upos) && !hasSubject(tree, word) ? 'copular' : undefined;
}

function markerOf(tree: ClauseTree, predicate: number): string {
  const marker = tree.marking(predicate, 'mark');
  if (marker || tree.tokens[predicate].deprel !== 'advcl') return marker;
  const adverbs = tree.children(predicate, 'advmod').map((word) => tree.tokens[word].lemma);
  return adverbs.find((lemma) => tree.grammar.subordinatingAdverbs.has(lemma)) ?? '';
}

/** The clauses of a parsed sentence, in the order of their predicates. */
export function extractClauses(tokens: readonly Token[], grammar: Grammar = ENGLISH_GRAMMAR): Clause[] {
  return clausesOf(new ClauseTree(tokens, grammar));
}

export function clausesOf(tree: ClauseTree): Clause[] {
  const { tokens } = tree;
  const clauses: Clause[] = [];
  /** For each token, the nearest clause at or above it. */
  const nearest = new Array<Clause | undefined>(tokens.length);
  for (const word of tree.topDown()) {
    const { head, lemma } = tokens[word];
    const enclosing = head < 0 ? undefined : nearest[head];
    const parent = enclosing?.predicate === head ? enclosing : undefined;
    const kind = kindOfPredicate(tree, word, parent);
    nearest[word] = enclosing;
    if (!kind) continue;
    const { modal, passive, imperative, tense } = readVerbGroup(tree, word, parent);
    const particle = tree.child(word, 'compound:prt');
    const clause: Clause = {
      predicate: word,
      copular: kind === 'copular',
      verb: kind === 'copular' ? tree.grammar.be : lemma,
      particle: particle < 0 ? '' : tokens[particle].lemma,
      arguments: [],
      negated: false,
      modal,
      passive,
      imperative,
      tense,
      generic: false,
      context: null,
      stance: null,
      claimant: -1,
      parent: enclosing?.predicate ?? -1,
      marker: markerOf(tree, word),
    };
    fillArguments(tree, clause, parent);
    clause.negated = isNegated(tree, clause, parent);
    clause.generic = isGeneric(tree, clause);
    setContext(tree, clause, enclosing);
    nearest[word] = clause;
    clauses.push(clause);
  }
  settleAttitudes(tree, clauses);
  clauses.sort((a, b) => a.predicate - b.predicate);
  fillUnderstood(tree, clauses);
  for (const clause of clauses) findSubstances(tree, clause);
  return pairRespectively(tree, clauses);
}
