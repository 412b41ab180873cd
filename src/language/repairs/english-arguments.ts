// Subjects, objects and copulas that the English parser loses.
import { Tree } from '../clauses/tree.js';
import type { Token } from '../sentence.js';

/** "After a woman left the yard" is taken for "after a woman" and a verb with no subject. */
function restoreSubject(tree: Tree, verb: number): void {
  const { tokens } = tree;
  const noun = verb - 1;
  if (
    !/^VB[DZNP]$/.test(tokens[verb].xpos) ||
    tokens[verb].head < 0 ||
    noun < 0 ||
    tree.children(verb, 'nsubj').length > 0
  )
    return;
  const marker = tree.child(noun, 'case');
  if (!/^(before|after|until)$/.test(tokens[marker]?.lemma ?? '')) return;
  const main = tokens[verb].head === noun ? tokens[noun].head : tokens[verb].head;
  if (tokens[main]?.upos !== 'VERB') return;
  Object.assign(tokens[marker], { head: verb, deprel: 'mark', upos: 'SCONJ' });
  Object.assign(tokens[noun], { head: verb, deprel: 'nsubj' });
  Object.assign(tokens[verb], { head: main, deprel: 'advcl', xpos: tokens[verb].xpos.replace('VBN', 'VBD') });
}

/** "Gave the camera back to her" has an object, and "put on her coat" has a particle. */
function restoreObject(tree: Tree, verb: number): void {
  const { tokens } = tree;
  const object = tree.child(verb, 'obj');
  const indirect = tree.child(verb, 'iobj');
  const isTold = tree.dependents[verb].some((word) => /^[cx]comp$|:pass$/.test(tokens[word].deprel));
  if (object < 0 && indirect >= 0 && !isTold) tokens[indirect].deprel = 'obj';
  const particle = object < 0 ? -1 : tree.child(object, 'case');
  if (particle === verb + 1) Object.assign(tokens[particle], { head: verb, deprel: 'compound:prt' });
}

/** "Brought a kite home" is about no "kite home". */
function restoreHome(tree: Tree, verb: number): void {
  const { tokens } = tree;
  const home = tree.child(verb, 'obj');
  const noun = home - 1;
  if (tokens[home]?.lemma !== 'home' || tokens[noun].deprel !== 'compound') return;
  if (!/^(bring|take|carry|drive|ride|send)$/.test(tokens[verb].lemma)) return;
  for (const word of tree.dependents[home]) tokens[word].head = word < noun ? noun : verb;
  tokens[noun].deprel = 'obj';
  Object.assign(tokens[home], { deprel: 'advmod', upos: 'ADV' });
}

/** What has an article and describes no noun is a noun: "the safe", "the light". */
function restoreNouns(tokens: readonly Token[]): void {
  for (const { deprel, head, lemma } of tokens) {
    const word = tokens[head];
    // In "was the safe locked?" the article is the subject's.
    if (tokens[0].deprel === 'cop' && tokens[0].head === head) continue;
    if (deprel === 'det' && /^(the|an?)$/.test(lemma) && word?.xpos === 'JJ' && word.deprel !== 'amod')
      Object.assign(word, { upos: 'NOUN', xpos: 'NN' });
  }
}

/** "The gate was shut" is taken for a passive with an adjective for its verb, and so for no clause at all. */
function restoreCopulas(tokens: readonly Token[]): void {
  for (const token of tokens) {
    if (tokens[token.head]?.upos !== 'ADJ') continue;
    if (token.deprel === 'aux:pass') token.deprel = 'cop';
    if (token.deprel === 'nsubj:pass') token.deprel = 'nsubj';
  }
}

/** "The boy left after the girl came" is taken for a boy who was left, and "came" for the verb of both. */
function restoreMainVerb(tree: Tree, verb: number): void {
  const { tokens } = tree;
  const { head: noun, deprel, xpos } = tokens[verb];
  if (deprel !== 'acl' || xpos !== 'VBD' || tokens[noun].deprel !== 'nsubj') return;
  const next = tokens[noun].head;
  if (tokens[next].head >= 0 || tree.child(next, 'mark') < verb) return;
  Object.assign(tokens[verb], { head: -1, deprel: 'root' });
  Object.assign(tokens[next], { head: verb, deprel: 'advcl' });
  tokens[noun].head = verb;
}

export function restoreArguments(tokens: readonly Token[]): void {
  restoreNouns(tokens);
  restoreCopulas(tokens);
  let tree = new Tree(tokens);
  for (const [verb, { upos }] of tokens.entries()) {
    if (upos !== 'VERB') continue;
    for (const repair of [restoreMainVerb, restoreSubject, restoreObject, restoreHome]) {
      repair(tree, verb);
      if (tree.isStale()) tree = new Tree(tokens);
    }
  }
}
