import type { Token } from '../sentence.js';

/** The head of the phrase that this one renames, or -1: "Tom, a baker", "a dog called Rex". */
export function renamed(tokens: readonly Token[], at: number): number {
  const { head, deprel } = tokens[at];
  if (deprel === 'appos') return head;
  if (head < 0 || (deprel !== 'xcomp' && deprel !== 'obj')) return -1;
  const verb = tokens[head];
  return verb.deprel === 'acl' && (verb.lemma === 'name' || verb.lemma === 'call') ? verb.head : -1;
}
