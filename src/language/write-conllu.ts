import { loadLexicon } from '../lexicon/lexicon.js';
import { COLUMN, type ConlluSentence, isWordRow } from './conllu.js';
import { splitContractions } from './german/contractions.js';
import type { Language } from './languages.js';
import type { Sentence, Token } from './sentence.js';
import { asWritten } from './tokens/as-written.js';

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
const comment = (key: string, value: string): string => `# ${key} = ${value.replace(/[\s\p{Cc}]+/gu, ' ')}`;

function annotations({ ner, entry, senses }: Token): string[] {
  return senses.length > 0
    ? [`NER=${ner}`, `Sense=${loadLexicon().senseKey(entry, senses[0].synset)}`]
    : [`NER=${ner}`];
}

function wordRow(token: Token, index: number, misc: readonly string[]): string[] {
  const { form, lemma, upos, xpos, head, deprel } = token;
  return [
    String(index + 1),
    form,
    lemma,
    upos,
    xpos,
    (token.feats ?? FEATURES[xpos]) || '_',
    String(head + 1),
    deprel,
    '_',
    misc.join('|'),
  ];
}

const block = (comments: readonly string[], rows: readonly string[][]): string =>
  `${[...comments, ...rows.map((row) => row.join('\t'))].join('\n')}\n\n`;

/** With `split`, a German contraction gets a line of its own and one for each of its words. */
export function writeSentence(sentence: Sentence, text: string, language: Language, split: boolean): string {
  const { start, end, tokens } = asWritten(sentence, text, language);
  const { words, fused } = split ? splitContractions(tokens) : { words: tokens, fused: new Map<number, string>() };
  const spacing = (word: number): string[] => (words[word + 1]?.start === words[word].end ? ['SpaceAfter=No'] : []);
  const rows = words.flatMap((token, index) => {
    const form = fused.get(index);
    const within = form !== undefined || fused.has(index - 1);
    const row = wordRow(token, index, [...annotations(token), ...(within ? [] : spacing(index))]);
    if (form === undefined) return [row];
    return [[`${index + 1}-${index + 2}`, form, ...'_______', spacing(index + 1)[0] ?? '_'], row];
  });
  return block([comment('text', text.slice(start, end))], rows);
}

/** The comments that go before the sentence of a document with this number, from 0. */
export function sentenceHeader(id: string, number: number): string {
  const opening = number > 0 ? '' : `${id ? comment('newdoc id', id) : '# newdoc'}\n`;
  return `${opening}${comment('sent_id', `${id.replace(/\s+/g, '_') || 's'}-${number + 1}`)}\n`;
}

/** The sentence as it was given, with each `_` filled in and MISC added to. */
export function rewriteSentence({ tokens, comments, rows }: ConlluSentence): string {
  const filled = rows.map((row) => {
    if (!isWordRow(row)) return row;
    const index = Number(row[COLUMN.id]) - 1;
    const given = row[COLUMN.misc] === '_' ? [] : row[COLUMN.misc].split('|');
    const added = annotations(tokens[index]).filter(
      (item) => !given.some((other) => other.split('=')[0] === item.split('=')[0]),
    );
    return wordRow(tokens[index], index, [...given, ...added]).map((cell, column) =>
      row[column] === '_' || column === COLUMN.misc ? cell : row[column],
    );
  });
  return block(comments, filled);
}
