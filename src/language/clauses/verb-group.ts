import type { Clause } from '../clause.js';
import type { ClauseTree } from './grammar.js';

type VerbGroup = Pick<Clause, 'modal' | 'passive' | 'imperative' | 'tense'>;

export const FINITE = /^(MD|VB[DPZ])$/;
const SUBJECT = /^(nsubj|csubj|expl$)/;

/** The auxiliaries and the copula, from left to right. */
export function auxiliaries(tree: ClauseTree, predicate: number): number[] {
  return tree.dependents[predicate].filter(
    (word) => tree.tokens[word].deprel === 'cop' || tree.tokens[word].deprel.startsWith('aux'),
  );
}

export function hasSubject(tree: ClauseTree, predicate: number): boolean {
  return tree.dependents[predicate].some((word) => SUBJECT.test(tree.tokens[word].deprel));
}

/** Whether a conjunct leans on the auxiliaries of the first one: "was washed and dried", "is yellow and sour". */
export function sharesAuxiliaries(tree: ClauseTree, predicate: number): boolean {
  const { deprel, head, upos } = tree.tokens[predicate];
  if (deprel !== 'conj' || hasSubject(tree, predicate) || auxiliaries(tree, predicate).length > 0) return false;
  return upos !== 'VERB' || (tree.tag(predicate) === tree.tag(head) && /^VB[GN]?$/.test(tree.tag(head)));
}

/** Reads tense, voice and mood off a predicate and its auxiliaries. */
export function readVerbGroup(tree: ClauseTree, predicate: number, parent: Clause | undefined): VerbGroup {
  const { tokens, grammar } = tree;
  if (parent && sharesAuxiliaries(tree, predicate)) {
    const { modal, passive, imperative, tense } = parent;
    return { modal, passive: passive && tree.tag(predicate) === 'VBN', imperative, tense };
  }
  const helpers = auxiliaries(tree, predicate).map((word) => tokens[word]);
  const verb = tokens[predicate];
  const first = helpers.find((helper) => FINITE.test(grammar.tag(helper))) ?? helpers[0] ?? verb;
  const tag = grammar.tag(first);
  const modal = tag === 'MD' ? first.lemma : '';
  const perfect = first !== verb && first.lemma === grammar.have;
  let tense: Clause['tense'] = 'none';
  if (modal) tense = grammar.future.has(modal) ? 'future' : 'present';
  else if (tag === 'VBD') tense = perfect ? 'pastPerfect' : 'past';
  else if (tag === 'VBZ' || tag === 'VBP') tense = perfect ? 'past' : 'present';

  const subject = hasSubject(tree, predicate);
  const passive =
    tree.dependents[predicate].some((word) => tokens[word].deprel.endsWith(':pass')) ||
    (tree.tag(predicate) === 'VBN' &&
      (helpers.length === 0 ? !subject : helpers.every(({ deprel }) => deprel === 'cop')));
  const free =
    verb.head < 0 ||
    verb.deprel === 'parataxis' ||
    verb.deprel === 'ccomp' ||
    (verb.deprel === 'conj' && parent?.imperative !== false);
  const imperative = free && !subject && grammar.commands(first) && tree.child(predicate, 'mark') < 0;
  return { modal, passive, imperative, tense: imperative ? 'none' : tense };
}
