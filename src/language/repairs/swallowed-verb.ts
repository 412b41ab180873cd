// In "Acme acquired Bolt." the network may take the verb for a participle, and the sentence for one long name.
import { makeToken, type Token } from '../sentence.js';

/** A past tense that is no participle, so that the network cannot make the same mistake again. */
const STAND_IN = 'took';

const isCapitalised = (token: Token | undefined): boolean => /^\p{Lu}/u.test(token?.form ?? '');

/** The participle between two names in a sentence that has no verb of its own, or -1. */
function swallowedVerb(tokens: readonly Token[]): number {
  if (!tokens[tokens.length - 1].form.endsWith('.')) return -1;
  const verb = tokens.findIndex(
    ({ xpos, deprel, head }, at) =>
      (deprel === 'amod' || deprel === 'acl') &&
      /^VB[DN]$/.test(xpos) &&
      tokens[head].head < 0 &&
      isCapitalised(tokens[at - 1]) &&
      isCapitalised(tokens[at + 1]) &&
      /^(NOUN|PROPN)$/.test(tokens[at - 1].upos),
  );
  if (verb < 0) return -1;
  const { head: root, deprel } = tokens[verb];
  // "A Dane named Hamlet." is a noun phrase indeed.
  const blocks = deprel === 'acl' ? /^(cop|det|nsubj)/ : /^cop/;
  return tokens.some((token) => token.head === root && blocks.test(token.deprel)) ? -1 : verb;
}

/** Gives such a sentence the tree that it gets with a plainer verb. `attach` runs the network. */
export function freeSwallowedVerb(tokens: Token[], attach: (tokens: Token[]) => void): void {
  const verb = swallowedVerb(tokens);
  if (verb < 0) return;
  const plain = tokens.map(({ form, start, end }, at) => makeToken(at === verb ? STAND_IN : form, start, end));
  attach(plain);
  if (plain[verb].head >= 0) return;
  plain.forEach(({ upos, xpos, head, deprel }, at) => {
    Object.assign(tokens[at], { upos, xpos, head, deprel });
  });
}
