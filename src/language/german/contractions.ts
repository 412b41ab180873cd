import type { Token } from '../sentence.js';

/** A preposition fused with the definite article, and its two words. */
export const CONTRACTIONS: ReadonlyMap<string, readonly [preposition: string, article: string]> = new Map([
  ['am', ['an', 'dem']],
  ['ans', ['an', 'das']],
  ['aufs', ['auf', 'das']],
  ['beim', ['bei', 'dem']],
  ['durchs', ['durch', 'das']],
  ['fürs', ['für', 'das']],
  ['hinterm', ['hinter', 'dem']],
  ['im', ['in', 'dem']],
  ['ins', ['in', 'das']],
  ['überm', ['über', 'dem']],
  ['übers', ['über', 'das']],
  ['ums', ['um', 'das']],
  ['unterm', ['unter', 'dem']],
  ['unters', ['unter', 'das']],
  ['vom', ['von', 'dem']],
  ['vorm', ['vor', 'dem']],
  ['vors', ['vor', 'das']],
  ['zum', ['zu', 'dem']],
  ['zur', ['zu', 'der']],
]);

/**
 * The words of Universal Dependencies, in which "im" is "in" and "dem". The article takes the last letter's place in
 * the text. `fused` has the written form at the index of each preposition that was split.
 */
export function splitContractions(tokens: readonly Token[]): { words: Token[]; fused: Map<number, string> } {
  const words: Token[] = [];
  const fused = new Map<number, string>();
  const places = tokens.map((token) => {
    const { form, xpos, deprel, head, end, feats, ner } = token;
    const place = words.length;
    const parts = xpos === 'APPRART' && deprel === 'case' ? CONTRACTIONS.get(form.toLowerCase()) : undefined;
    // "Am besten" has no article.
    if (parts === undefined || /^AD[JV]$/.test(tokens[head].upos)) words.push({ ...token });
    else {
      const article = { form: parts[1], lemma: 'der', upos: 'DET', xpos: 'ART', deprel: 'det', feats };
      fused.set(place, form);
      words.push(
        { ...token, form: form[0] + parts[0].slice(1), xpos: 'APPR', feats: '', end: end - 1 },
        { ...token, ...article, start: end - 1, ner: ner.replace('B-', 'I-') },
      );
    }
    return place;
  });
  for (const word of words) word.head = places[word.head] ?? -1;
  return { words, fused };
}
