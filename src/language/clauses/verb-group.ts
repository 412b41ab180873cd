import type { Clause } from '../clause.js';
import { type Tree, wordSet } from './tree.js';

type VerbGroup = Pick<Clause, 'modal' | 'passive' | 'imperative' | 'tense'>;

const FUTURE = wordSet('will shall');

/** The auxiliaries and the copula, from left to right. */
export function auxiliaries(tree: Tree, predicate: number): number[] {
  return tree.dependents[predicate].filter(
    (word) => tree.tokens[word].deprel === 'cop' || tree.tokens[word].deprel.startsWith('aux'),
  );
}

export function hasSubject(tree: Tree, predicate: number): boolean {
  return tree.dependents[predicate].some((word) => /^(nsubj|csubj|expl)/.test(tree.tokens[word].deprel));
}

/** Whether a conjunct leans on the auxiliaries of the first one: "was washed and dried", "is yellow and sour". */
export function sharesAuxiliaries(tree: Tree, predicate: number): boolean {
  const { deprel, head, xpos, upos } = tree.tokens[predicate];
  if (deprel !== 'conj' || hasSubject(tree, predicate) || auxiliaries(tree, predicate).length > 0) return false;
  return upos !== 'VERB' || (xpos === tree.tokens[head].xpos && /^VB[GN]?$/.test(xpos));
}

/** Reads tense, voice and mood off a predicate and its auxiliaries. */
export function readVerbGroup(tree: Tree, predicate: number, parent: Clause | undefined): VerbGroup {
  const { tokens } = tree;
  if (parent && sharesAuxiliaries(tree, predicate)) {
    const { modal, passive, imperative, tense } = parent;
    return { modal, passive: passive && tokens[predicate].xpos === 'VBN', imperative, tense };
  }
  const helpers = auxiliaries(tree, predicate).map((word) => tokens[word]);
  const verb = tokens[predicate];
  const first = helpers[0] ?? verb;
  const modal = first.xpos === 'MD' ? first.lemma : '';
  const perfect = first !== verb && first.lemma === 'have';
  let tense: Clause['tense'] = 'none';
  if (modal) tense = FUTURE.has(modal) ? 'future' : 'present';
  else if (first.xpos === 'VBD') tense = perfect ? 'pastPerfect' : 'past';
  else if (first.xpos === 'VBZ' || first.xpos === 'VBP') tense = perfect ? 'past' : 'present';

  const subject = hasSubject(tree, predicate);
  const passive =
    tree.dependents[predicate].some((word) => tokens[word].deprel.endsWith(':pass')) ||
    (verb.xpos === 'VBN' && helpers.length === 0 && !subject);
  const free =
    verb.head < 0 ||
    verb.deprel === 'parataxis' ||
    verb.deprel === 'ccomp' ||
    (verb.deprel === 'conj' && parent?.imperative !== false);
  const imperative =
    free && !subject && (first.xpos === 'VB' || first.xpos === 'VBP') && tree.child(predicate, 'mark') < 0;
  return { modal, passive, imperative, tense: imperative ? 'none' : tense };
}
