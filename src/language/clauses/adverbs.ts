import type { ClauseTree } from './grammar.js';

/** Whether an adverb of a predicative noun or adjective modifies the clause: "is not red", but "is very red". */
export function modifiesClause(tree: ClauseTree, adverb: number): boolean {
  const { tokens, grammar } = tree;
  const { head, lemma } = tokens[adverb];
  if (grammar.negativeAdverbs.has(lemma) || tree.tag(adverb) === 'WRB' || isNegativePhrase(tree, adverb)) return true;
  if (tokens[head].upos === 'NUM') return adverb > head || adverb < tree.child(head, 'cop');
  return tokens[head].upos === 'NOUN' || tokens[head].upos === 'PROPN' || adverb !== head - 1;
}

/** "Almost won" is no winning, so the adverb stays with its verb as a negation does. "Almost empty" is a state. */
export function isHedge(tree: ClauseTree, word: number): boolean {
  const { deprel, lemma, head } = tree.tokens[word];
  if (deprel !== 'advmod' || !(tree.grammar.hedges.has(lemma) || tree.grammar.hearsay.has(lemma))) return false;
  return tree.tokens[head].upos === 'VERB' || modifiesClause(tree, word);
}

/** Whether a word heads a phrase that denies its clause: "at no time", "by no means". */
export const isNegativePhrase = ({ tokens, grammar }: ClauseTree, word: number): boolean =>
  /^(?:obl|advmod)/.test(tokens[word].deprel) && grammar.negativePhraseStart(tokens, word) >= 0;

/** Whether a word is one of "not only … but also", which add nothing to what they join. */
export function isCorrelative({ tokens, grammar }: ClauseTree, word: number): boolean {
  const [before, lemma, after] = [-1, 0, 1].map((offset) => tokens[word + offset]?.lemma);
  if (grammar.not.has(lemma)) return grammar.only.has(after);
  return grammar.not.has(before) ? grammar.only.has(lemma) : grammar.but.has(before) && lemma === grammar.also;
}
