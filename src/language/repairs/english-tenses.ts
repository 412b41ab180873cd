import { loadLexicon } from '../../lexicon/lexicon.js';
import type { Token } from '../sentence.js';

/** "She ground the coffee": a present that is also the past of a commoner verb is that past. But hens lay eggs. */
export function settlePasts(tokens: readonly Token[]): void {
  tokens.forEach((token, word) => {
    const { upos, xpos, form, deprel, head } = token;
    if (upos !== 'VERB' || !(xpos === 'VBP' || xpos === 'VB' || form === 'lay')) return;
    const has = (label: RegExp): boolean => tokens.some((other) => other.head === word && label.test(other.deprel));
    const [commonest = form.toLowerCase()] = loadLexicon().baseForms(form, 'v');
    if (commonest === form.toLowerCase() || /(?:s|ed|ing)$/i.test(form) || has(/^aux/)) return;
    if (!has(/^nsubj/) && !(deprel === 'conj' && tokens[head].xpos === 'VBD')) return;
    if (xpos === 'VB' && (has(/^mark/) || deprel === 'ccomp')) return;
    token.xpos = form === 'lay' && has(/^obj/) ? 'VBP' : 'VBD';
  });
}
