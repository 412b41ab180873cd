// Brings the open corpora of names to one scheme, that of Universal NER: no titles, and nothing nested.
import { CONNECTORS } from '../../src/language/names/candidates.js';
import { isTitle } from '../../src/language/names/titles.js';
import { dataPath, readText } from '../data.js';
import { type MarkedDocument, type MarkedMention, readGum, readLitBank } from './entities.js';

export interface Name {
  start: number;
  end: number;
  type: string;
}

export interface NamedSentence {
  words: string[];
  names: Name[];
}

const LABELS = {
  PER: 'PER person politician scientist researcher writer musicalartist',
  ORG: 'ORG organization organisation corporation group band politicalparty university',
  LOC: 'LOC location place country GPE FAC',
};
const TYPE_OF = new Map(
  Object.entries(LABELS).flatMap(([type, labels]) => labels.split(' ').map((label) => [label, type])),
);

/** The spans of BIO tags. A span may also begin with `I-`. */
export function spansOf(tags: readonly string[]): Name[] {
  const spans: Name[] = [];
  tags.forEach((tag, at) => {
    if (tag === 'O') return;
    const type = tag.slice(2);
    const last = spans.at(-1);
    if (tag[0] === 'I' && last?.end === at && last.type === type) last.end++;
    else spans.push({ start: at, end: at + 1, type });
  });
  return spans;
}

function inScheme(words: readonly string[], spans: readonly Name[]): Name[] {
  return spans.flatMap(({ start, end, type: label }) => {
    const type = TYPE_OF.get(label);
    let first = start;
    while (first < end - 1 && (/^the$/i.test(words[first]) || (type === 'PER' && isTitle(words[first])))) first++;
    return type ? [{ start: first, end, type }] : [];
  });
}

/** Reads a file of `annotated/ner` with a token on each line, as documents. Without marks, each sentence is one. */
export function readColumns(file: string, wordColumn = 0): NamedSentence[][] {
  const text = readText(dataPath('annotated', 'ner', `${file}.gz`)).replaceAll('\r', '');
  const boundary = /^(?:-DOCSTART-|# newdoc).*$/m;
  const sentenceBreak = /\n\s*\n/;
  return text.split(boundary.test(text) ? boundary : sentenceBreak).map((document) =>
    document.split(sentenceBreak).flatMap((block) => {
      const rows = block
        .split('\n')
        .filter((line) => !line.startsWith('# '))
        .map((line) => line.split(/[\t ]/))
        .filter((cells) => cells[wordColumn] && cells[wordColumn + 1]);
      const words = rows.map((cells) => cells[wordColumn]);
      return rows.length > 0 ? [{ words, names: spansOf(rows.map((cells) => cells[wordColumn + 1])) }] : [];
    }),
  );
}

/** The capitalised words around a mention's head: "Kew Gardens" in "the famous Kew Gardens in London". */
function nameWithin(words: readonly string[], { start, end, type, name }: MarkedMention): Name {
  const capital = (at: number): boolean => at >= start && at < end && /^\p{Lu}/u.test(words[at]);
  const person = TYPE_OF.get(type) === 'PER';
  const joins = (at: number): boolean =>
    person ? /^(-|de|van|von|al)$/.test(words[at]) : CONNECTORS.has(words[at]) && words[at] !== 'and';
  let first = name;
  let last = name;
  while (capital(first - 1) || (joins(first - 1) && capital(first - 2))) first--;
  while (capital(last + 1) || (joins(last + 1) && (capital(last + 2) || (joins(last + 2) && capital(last + 3)))))
    last++;
  // "Prime Minister Blair"
  const title = person ? words.findLastIndex((word, at) => at >= first && at < last && isTitle(word)) : -1;
  return { start: Math.max(first, title + 1), end: last + 1, type };
}

function namesOfMentions({ words, mentions }: MarkedDocument): NamedSentence[] {
  const found = words.map((): Name[] => []);
  for (const mention of mentions)
    if (mention.name >= 0) found[mention.sentence].push(nameWithin(words[mention.sentence], mention));
  return words.map((sentence, index) => {
    const outermost: Name[] = [];
    for (const name of found[index].sort((a, b) => a.start - b.start || b.end - a.end))
      if (name.start >= (outermost.at(-1)?.end ?? 0)) outermost.push(name);
    // "The Americans" and "the King" name nobody.
    const proper = outermost.filter(
      ({ start, end, type }) =>
        TYPE_OF.get(type) !== 'PER' ||
        end - start > 1 ||
        !(isTitle(sentence[start]) || /(ans|ese|ists)$/.test(sentence[start])),
    );
    return { words: sentence, names: proper };
  });
}

export function readNameCorpora(): Record<string, NamedSentence[][]> {
  const corpora = {
    wikigold: readColumns('wikigold.conll'),
    wnut: ['wnut17-train.tsv', 'wnut17-dev.tsv'].flatMap((file) => readColumns(file)),
    crossner: ['crossner-train.tsv', 'crossner-dev.tsv'].flatMap((file) => readColumns(file)),
    gum: readGum('en_gum-train-open').map(namesOfMentions),
    // Sentences without a capital after their first word would teach little.
    litbank: readLitBank().map((document) =>
      namesOfMentions(document).filter(
        ({ words }) => words.slice(1).some((word) => /^\p{Lu}\p{Ll}/u.test(word)) && words.length < 40,
      ),
    ),
  };
  for (const sentence of Object.values(corpora).flat(2)) sentence.names = inScheme(sentence.words, sentence.names);
  return corpora;
}
