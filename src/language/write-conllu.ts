import type { Lexicon } from '../lexicon/lexicon.js';
import { COLUMN, type ConlluSentence, isWordRow } from './conllu.js';
import type { Sentence, Token } from './sentence.js';

/** The morphological features that a Penn tag settles. */
const FEATURES: Record<string, string | undefined> = {
  NN: 'Number=Sing',
  NNP: 'Number=Sing',
  NNS: 'Number=Plur',
  NNPS: 'Number=Plur',
  JJ: 'Degree=Pos',
  JJR: 'Degree=Cmp',
  JJS: 'Degree=Sup',
  RBR: 'Degree=Cmp',
  RBS: 'Degree=Sup',
  VBD: 'Mood=Ind|Tense=Past|VerbForm=Fin',
  VBP: 'Mood=Ind|Tense=Pres|VerbForm=Fin',
  VBZ: 'Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin',
  VBN: 'Tense=Past|VerbForm=Part',
  MD: 'VerbForm=Fin',
};

/** Comments hold users' text, which must not start a line of its own. */
export const comment = (key: string, value: string): string => `# ${key} = ${value.replace(/[\s\p{Cc}]+/gu, ' ')}`;

function annotations({ ner, entry, senses }: Token, lexicon: Lexicon): string[] {
  return senses.length > 0 ? [`NER=${ner}`, `Sense=${lexicon.senseKey(entry, senses[0].synset)}`] : [`NER=${ner}`];
}

function wordRow(token: Token, index: number, misc: readonly string[]): string[] {
  const { form, lemma, upos, xpos, head, deprel } = token;
  return [
    String(index + 1),
    form,
    lemma,
    upos,
    xpos,
    FEATURES[xpos] ?? '_',
    String(head + 1),
    deprel,
    '_',
    misc.join('|'),
  ];
}

const block = (comments: readonly string[], rows: readonly string[][]): string =>
  `${[...comments, ...rows.map((row) => row.join('\t'))].join('\n')}\n\n`;

export function writeSentence(
  { start, end, tokens }: Sentence,
  text: string,
  comments: readonly string[],
  lexicon: Lexicon,
): string {
  const rows = tokens.map((token, index) =>
    wordRow(token, index, [
      ...annotations(token, lexicon),
      ...(tokens[index + 1]?.start === token.end ? ['SpaceAfter=No'] : []),
    ]),
  );
  return block([...comments, comment('text', text.slice(start, end))], rows);
}

/** The sentence as it was given, with each `_` filled in and MISC added to. */
export function rewriteSentence({ tokens, comments, rows }: ConlluSentence, lexicon: Lexicon): string {
  const filled = rows.map((row) => {
    if (!isWordRow(row)) return row;
    const index = Number(row[COLUMN.id]) - 1;
    const given = row[COLUMN.misc] === '_' ? [] : row[COLUMN.misc].split('|');
    const added = annotations(tokens[index], lexicon).filter(
      (item) => !given.some((other) => other.split('=')[0] === item.split('=')[0]),
    );
    return wordRow(tokens[index], index, [...given, ...added]).map((cell, column) =>
      row[column] === '_' || column === COLUMN.misc ? cell : row[column],
    );
  });
  return block(comments, filled);
}
