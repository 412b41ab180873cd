// Scores names on Universal NER, and times on MEANTIME and AQUAINT: node dist/bench/names.js DATA
import { NameTagger } from '../src/language/names/tagger.js';
import { dataPath, readJsonLines } from '../train/data.js';
import { type Name, type NamedSentence, readColumns, spansOf } from '../train/mentions/name-corpora.js';
import { parseTexts, parseWords } from '../train/mentions/parsing.js';
import { precisionAndRecall } from './measures.js';

/** MEANTIME is annotated no further into an article. */
const ANNOTATED_SENTENCES = 6;

const tagger = NameTagger.load();

const exact = (a: Name, b: Name): boolean => a.start === b.start && a.end === b.end && a.type === b.type;
const overlapping = (a: Name, b: Name): boolean => a.start < b.end && b.start < a.end;

function compare(gold: Name[][], found: Name[][], matches: typeof exact): object {
  const right = gold.flatMap((names, at) => names.filter((name) => found[at].some((other) => matches(name, other))));
  return precisionAndRecall(right.length, found.flat().length, gold.flat().length);
}

function score(documents: NamedSentence[][], types: string[], spell = (word: string) => word, matches = exact): object {
  const parsed = parseWords(documents.map((document) => document.map(({ words }) => words.map(spell))));
  for (const sentences of parsed) tagger.tag(sentences);
  const wanted = ({ type }: Name): boolean => types.includes(type);
  const gold = documents.flat().map(({ names }) => names.filter(wanted));
  const found = parsed.flat().map(({ tokens }) => spansOf(tokens.map(({ ner }) => ner)).filter(wanted));
  return compare(gold, found, matches);
}

interface Article {
  tokens: string[];
  sentenceStarts: number[];
  timexes: { tokens: number[] }[];
}

function timedSentences({ tokens, sentenceStarts, timexes }: Article): NamedSentence[] {
  return sentenceStarts.slice(0, ANNOTATED_SENTENCES).map((start, at) => {
    const words = tokens.slice(start, sentenceStarts[at + 1]);
    const names = timexes
      .filter(({ tokens: [first] }) => first >= start && first < start + words.length)
      .map((timex) => ({
        start: Math.min(...timex.tokens) - start,
        end: Math.max(...timex.tokens) + 1 - start,
        type: 'TIME',
      }));
    return { words, names };
  });
}

/** Scores times by their characters, from raw text. */
function scoreNewswire(matches: typeof exact): object {
  const articles = readJsonLines<{ text: string; timexes: { span: [number, number] }[] }>(
    dataPath('annotated', 'temporal', 'aquaint-dev-nolicence.jsonl.gz'),
  );
  const found = parseTexts(articles.map(({ text }) => text)).map((sentences) => {
    tagger.tag(sentences);
    const tokens = sentences.flatMap((sentence) => sentence.tokens);
    return spansOf(tokens.map(({ ner }) => ner))
      .filter(({ type }) => type === 'TIME')
      .map(({ start, end, type }) => ({ start: tokens[start].start, end: tokens[end - 1].end, type }));
  });
  const gold = articles.map(({ timexes }) => timexes.map(({ span: [start, end] }) => ({ start, end, type: 'TIME' })));
  return compare(gold, found, matches);
}

const web = readColumns('uner-en_ewt-dev.iob2', 1);
const news = readJsonLines<Article>(dataPath('annotated', 'temporal', 'meantime-en.jsonl.gz')).map(timedSentences);
const NAMES = ['PER', 'ORG', 'LOC'];
console.table({
  'UNER-EWT': score(web, NAMES),
  ...Object.fromEntries(NAMES.map((type) => [`UNER-EWT, ${type}`, score(web, [type])])),
  'UNER-EWT, lower case': score(web, NAMES, (word) => word.toLowerCase()),
  'UNER-EWT, capitals': score(web, NAMES, (word) => word.toUpperCase()),
  'MEANTIME, exact': score(news, ['TIME']),
  'MEANTIME, overlapping': score(news, ['TIME'], undefined, overlapping),
  'AQUAINT, exact': scoreNewswire(exact),
  'AQUAINT, overlapping': scoreNewswire(overlapping),
});
