// Finds the words that may be connectives, and their place in the tree.
import type { Tree } from '../clauses/tree.js';
import type { Token } from '../sentence.js';
import type { Entry } from './model.js';

export const GAP = ' .. ';

/** Every position is a token index within the sentence. */
export interface Candidate {
  entry: Entry;
  words: number[];
  /** Where it stands: its first word, or the second conjunction of "either … or". */
  start: number;
  /** The word by which it hangs in the tree. */
  top: number;
  /** The head of the clause or phrase that it introduces or modifies. */
  host: number;
  /** What the host depends on or, for a conjunct, the conjunct before it. -1 if the host is the root. */
  governor: number;
}

function governorOf(tree: Tree, host: number): number {
  const { head, deprel } = tree.tokens[host];
  if (deprel !== 'conj' || head < 0) return head;
  return tree.children(head, 'conj').findLast((word) => word < host) ?? head;
}

/** `words` begins with the `length` words before the gap. */
function place(tree: Tree, entry: Entry, words: number[], length: number): Candidate {
  const { tokens } = tree;
  const part = tokens[words[length]]?.upos === 'CCONJ' ? [words[length]] : words.slice(0, length);
  const [start] = part;
  let top = part.findLast((word) => !part.includes(tokens[word].head)) as number;
  // "Earlier that day" hangs by its noun.
  const phrase = tokens[tokens[top].head];
  if (tokens[top].deprel === 'advmod' && phrase?.upos === 'NOUN' && phrase.deprel.startsWith('obl:'))
    top = tokens[top].head;
  // "Provided that it rains" may be parsed as a verb and its complement.
  const complement = tokens[top].upos === 'VERB' ? tree.child(top, 'ccomp') : -1;
  if (complement >= 0) return { entry, words, start, top, host: complement, governor: tokens[top].head };
  const host = tokens[top].head < 0 ? top : tokens[top].head;
  return { entry, words, start, top, host, governor: governorOf(tree, host) };
}

/** "Before that man came" does not hold "before that". */
const determines = (tokens: readonly Token[], word: number): boolean =>
  tokens[word].xpos === 'DT' && /^th/i.test(tokens[word].form) && tokens[word + 1]?.xpos === 'NN';

/** Whether only punctuation and conjunctions stand between a word and the start of its sentence. */
export function opensSentence(tokens: readonly Token[], word: number): boolean {
  for (let at = word - 1; at >= 0; at--) if (!/^(PUNCT|CCONJ|INTJ)$/.test(tokens[at].upos)) return false;
  return true;
}

export class ConnectiveLexicon {
  /** By first word. Each part is a run of words. */
  private readonly phrases = new Map<string, { entry: Entry; parts: string[][] }[]>();

  constructor(entries: readonly Entry[]) {
    for (const entry of entries) {
      const parts = entry.text.split(GAP).map((part) => part.split(' '));
      this.phrases.set(parts[0][0], [...(this.phrases.get(parts[0][0]) ?? []), { entry, parts }]);
    }
  }

  /** Every match in a sentence, the longest first. */
  candidates(tree: Tree): Candidate[] {
    const forms = tree.tokens.map(({ form }) => form.toLowerCase());
    const standsAt = (part: string[], start: number): boolean => part.every((form, at) => forms[start + at] === form);
    const found: Candidate[] = [];
    for (let start = 0; start < forms.length; start++) {
      const phrases = this.phrases.get(forms[start]);
      if (!phrases) continue;
      for (const { entry, parts } of phrases) {
        const [first, second] = parts;
        if (!standsAt(first, start) || determines(tree.tokens, start + first.length - 1)) continue;
        const words = first.map((_, at) => start + at);
        if (second) {
          const resumes = forms.findIndex((_, at) => at > start + first.length && standsAt(second, at));
          if (resumes < 0) continue;
          words.push(...second.map((_, at) => resumes + at));
        }
        found.push(place(tree, entry, words, first.length));
      }
    }
    return found.sort((a, b) => b.words.length - a.words.length);
  }
}
