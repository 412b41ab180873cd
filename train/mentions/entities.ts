// The corpora that mark whole mentions and say which of them corefer: GUM and LitBank.
import { COLUMN, type ConlluSentence, isWordRow } from '../../src/language/conllu.js';
import { dataPath, readJsonLines } from '../data.js';
import { readTreebank } from '../syntax/treebanks.js';

export interface MarkedMention {
  sentence: number;
  start: number;
  end: number;
  /** In the corpus's own terms. */
  type: string;
  chain: string;
  /** The token that heads it, if it is a proper name, or -1. */
  name: number;
}

export interface MarkedDocument {
  words: string[][];
  mentions: MarkedMention[];
}

/** Reads CorefUD's brackets, such as `Entity=(3-person-…(4-place-…)` and `Entity=3)`. */
function bracketedMentions({ rows, tokens }: ConlluSentence, sentence: number): MarkedMention[] {
  const mentions: MarkedMention[] = [];
  const open: MarkedMention[] = [];
  rows.filter(isWordRow).forEach((row, at) => {
    const brackets = /Entity=([^|]*)/.exec(row[COLUMN.misc])?.[1] ?? '';
    for (const [, opens, chain, type, closes] of brackets.matchAll(/(\(?)(\d+)(?:-(\w+)[^()]*)?(\)?)/g)) {
      if (opens) open.push({ sentence, start: at, end: at, type, chain, name: -1 });
      const index = closes ? open.findLastIndex((mention) => mention.chain === chain) : -1;
      if (index < 0) continue;
      const [mention] = open.splice(index, 1);
      const head = tokens.findIndex(({ head }, word) => word >= mention.start && (head < mention.start || head > at));
      mentions.push({ ...mention, end: at + 1, name: tokens[head].upos === 'PROPN' ? head : -1 });
    }
  });
  return mentions;
}

export function readGum(name: string): MarkedDocument[] {
  return readTreebank(name).map(({ sentences }) => ({
    words: sentences.map(({ tokens }) => tokens.map(({ form }) => form)),
    mentions: sentences.flatMap(bracketedMentions),
  }));
}

interface LitBankRow {
  sentences: string[][];
  mentions: { id: string; start: number[]; end: number[]; type: string; form: string; chain: string | null }[];
}

/** LitBank marks people, places, organisations and vehicles, and no other things. */
export function readLitBank(): MarkedDocument[] {
  return readJsonLines<LitBankRow>(dataPath('annotated', 'coref', 'litbank.jsonl.gz')).map(
    ({ sentences, mentions }) => ({
      words: sentences,
      mentions: mentions
        .filter(({ start, end }) => start[0] === end[0])
        .map(({ id, start: [sentence, start], end: [, end], type, form, chain }) => {
          const capital = sentences[sentence].findIndex(
            (word, at) => at >= start && at < end && /^\p{Lu}/u.test(word) && !/^the$/i.test(word),
          );
          return { sentence, start, end, type, chain: chain ?? id, name: form === 'PROP' ? capital : -1 };
        }),
    }),
  );
}
