/** The noun phrases of a parsed sentence that could be labels. */
import type { Span } from '../core/document.js';
import type { Token } from '../language/sentence.js';

const MAX_WORDS = 4;
const MODIFIERS = new Set(['compound', 'amod', 'flat']);
const MODIFYING_TAGS = new Set(['NOUN', 'PROPN', 'ADJ', 'VERB']);

export interface Chunk extends Span {
  /** A name, which is never shortened. */
  proper: boolean;
  /** Its first word is an adjective or a participle. */
  attributive: boolean;
  opensSentence: boolean;
  /** The lemma of its last word. */
  lemma: string;
}

const isNoun = (token?: Token): boolean => token?.upos === 'NOUN' || token?.upos === 'PROPN';
const isName = (token?: Token): boolean => token?.upos === 'PROPN';

/** The last token of the name that a token begins: "Steve Jobs", "Bank of England". */
function nameEnd(tokens: readonly Token[], head: number): number {
  let last = head;
  while (isName(tokens[last + 1]) && tokens[last + 1].head === head && tokens[last + 1].deprel.startsWith('flat'))
    last++;
  const isPlain = isName(tokens[last + 2]) && tokens[last + 2].head === head && /^\p{Lu}/u.test(tokens[last + 2].form);
  return tokens[last + 1]?.form === 'of' && isPlain ? last + 2 : last;
}

/** For each noun, the noun and each longer phrase that its modifiers make: "acid", "citric acid". */
export function chunksOf(tokens: readonly Token[]): Chunk[] {
  const chunks: Chunk[] = [];
  const modifies = (at: number, head: number): boolean =>
    at >= 0 &&
    MODIFYING_TAGS.has(tokens[at].upos) &&
    MODIFIERS.has(tokens[at].deprel) &&
    tokens[at].head > at &&
    tokens[at].head <= head;
  tokens.forEach((token, head) => {
    const proper = isName(token);
    if (!isNoun(token) || (proper && MODIFIERS.has(token.deprel.split(':')[0]) && isName(tokens[token.head]))) return;
    const last = proper ? nameEnd(tokens, head) : head;
    const isHyphen = (at: number): boolean => tokens[at]?.form === '-' && tokens[at].end === tokens[at + 1]?.start;
    if (isHyphen(last + 1)) return;
    const firsts = [head];
    for (let first = head; firsts.length + last - head < MAX_WORDS; firsts.push(first)) {
      // "Long-tailed" is one modifier.
      const before = isHyphen(first - 1) ? first - 2 : first - 1;
      if (!modifies(before, head) || (proper && !isName(tokens[before]) && !/^\p{Lu}/u.test(tokens[before].form)))
        break;
      first = before;
    }
    for (const first of proper ? firsts.slice(-1) : firsts) {
      // A modifier goes with its own modifiers: "citric acid cycle" has no "acid cycle".
      if (isHyphen(first - 1) || (first < head && modifies(first - 1, first))) continue;
      chunks.push({
        start: tokens[first].start,
        end: tokens[last].end,
        proper,
        attributive: !proper && !isNoun(tokens[first]),
        opensSentence: tokens.slice(0, first).every(({ upos }) => upos === 'PUNCT'),
        lemma: tokens[last].lemma,
      });
    }
  });
  return chunks;
}
