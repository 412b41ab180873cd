/** The sense-tagged corpora, parsed by our own parser so that training sees the trees that tagging will. */
import { plainLemma } from '../../src/language/senses/inventory.js';
import type { Token } from '../../src/language/sentence.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import { dataPath, readJsonLines } from '../data.js';
import { parseWords, splitWords } from '../parse.js';

/** A word or phrase whose sense is known. Any of its synsets is right. */
export interface Mark {
  head: number;
  start: number;
  end: number;
  lemma: string;
  /** Empty for a name. */
  synsets: number[];
}

export interface MarkedSentence {
  tokens: Token[];
  marks: Mark[];
}

export interface MarkedDocument {
  /** Whether every content word is marked, and not the verbs alone. */
  complete: boolean;
  sentences: MarkedSentence[];
}

type Row = [form: string, tag: string, lemma?: string, keys?: string[], nameClass?: string];

/** A verb leads its phrase. Elsewhere the head is the last word that depends on something outside. */
function headOf(tokens: Token[], start: number, end: number, isVerb: boolean): number {
  if (isVerb) return start;
  return start + tokens.slice(start, end).findLastIndex(({ head }) => head < start || head >= end);
}

function markedSentence(rows: Row[], lexicon: Lexicon): MarkedSentence {
  const pieces = rows.map(([form]) => {
    if (form === '``' || form === "''") return ['"'];
    // The corpora have already split off clitics, which the tokeniser would not know standing alone.
    return /^n?'\w*$/.test(form) ? [form] : splitWords(form.replaceAll('_', ' '));
  });
  const tokens = parseWords(pieces.flat());
  const marks: Mark[] = [];
  let end = 0;
  rows.forEach(([, , , keys, nameClass], at) => {
    const start = end;
    end += pieces[at].length;
    if (!keys?.length || start === end) return;
    const synsets = nameClass ? [] : keys.map((key) => lexicon.byKey(key));
    const head = headOf(tokens, start, end, synsets.length > 0 && lexicon.pos(synsets[0]) === 'v');
    marks.push({ head, start, end, lemma: plainLemma(keys[0].split('%')[0]), synsets });
  });
  return { tokens, marks };
}

function readDocuments(
  file: string,
  lexicon: Lexicon,
  keep: (position: number, complete: boolean) => boolean,
): MarkedDocument[] {
  const documents = new Map<string, { complete: boolean; rows: Row[][] }>();
  for (const { doc, part, tokens } of readJsonLines<{ doc: string; part?: string; tokens: Row[] }>(
    dataPath('annotated', 'wsd', file),
  )) {
    const document = documents.get(doc) ?? { complete: part !== 'brownv', rows: [] };
    document.rows.push(tokens);
    documents.set(doc, document);
  }
  return [...documents.values()]
    .filter(({ complete }, position) => keep(position, complete))
    .map(({ complete, rows }) => ({ complete, sentences: rows.map((row) => markedSentence(row, lexicon)) }));
}

export type Split = 'train' | 'tune' | 'test';

/** Of the fully tagged documents, one in ten is kept for measuring and one in twenty for calibration. */
function splitOf(position: number, complete: boolean): Split {
  if (complete && position % 10 === 4) return 'test';
  return complete && position % 20 === 9 ? 'tune' : 'train';
}

export function readSemcor(lexicon: Lexicon, split: Split): MarkedDocument[] {
  return readDocuments('semcor.jsonl.gz', lexicon, (position, complete) => splitOf(position, complete) === split);
}

export function readSemeval(lexicon: Lexicon): MarkedDocument[] {
  return readDocuments('semeval2007-dev.jsonl.gz', lexicon, () => true);
}

/** The tagged definitions of the Princeton gloss corpus. */
function taggedDefinitions(lexicon: Lexicon): MarkedSentence[] {
  return readJsonLines<{ part: string; tokens: Row[] }>(dataPath('annotated', 'wsd', 'wngt-verbs-adverbs.jsonl.gz'))
    .filter(({ part, tokens }) => part === 'def' && tokens.some((row) => row[3]))
    .map(({ tokens }) => markedSentence(tokens, lexicon));
}

/** An example in WordNet shows its own synset, so its headword needs no tagging. */
function markedExample(example: string, synset: number, lexicon: Lexicon): MarkedSentence[] {
  const words = splitWords(example);
  const pos = lexicon.pos(synset);
  for (const lemma of lexicon.lemmas(synset)) {
    if (lexicon.senses(lemma, pos).length < 2) continue;
    const { length } = lemma.split(' ');
    const start = words.findIndex((_, at) =>
      lexicon.baseForms(words.slice(at, at + length).join(' '), pos).includes(lemma),
    );
    if (start < 0) continue;
    const tokens = parseWords(words);
    const end = start + length;
    return [
      { tokens, marks: [{ head: headOf(tokens, start, end, pos === 'v'), start, end, lemma, synsets: [synset] }] },
    ];
  }
  return [];
}

export function readGlosses(lexicon: Lexicon): { definitions: MarkedSentence[]; examples: MarkedSentence[] } {
  const examples: MarkedSentence[] = [];
  for (let synset = 0; synset < lexicon.size; synset++) {
    for (const example of lexicon.examples(synset)) examples.push(...markedExample(example, synset, lexicon));
  }
  return { definitions: taggedDefinitions(lexicon), examples };
}
