/** The inputs, drawn by a seed. No other benchmark of speed reads these corpora. */
import { countWords } from '../../ingest/build/batches.js';
import { seededRandom, shuffle } from '../../src/learn/random.js';
import { dataPath, readJsonLines } from '../../train/data.js';
import { drawNames } from '../serving/questions.js';

/** The arguments of one call, under the names that GraphQL and the explorer's addresses give them. */
export type Call = Record<string, string>;

export interface Input {
  /** What its calls are, in the plural. Texts are counted in words. */
  unit: string;
  small: Call[];
  large: Call[];
}

const LOOK_UPS = 5000;
const QUERIES = 20;
const STORIES = 20;
const SMALL_WORDS = 200;
/** Of a text in the large input: nearly all that a request may hold. */
const TEXT_LENGTH = 19_000;
const TEXTS = 30;
const ENGLISH = ['research/ifixit-repairs', 'open/books-household', 'open/openstax-biology'];

export function describe(unit: string, calls: readonly Call[]): string {
  if (unit === 'exports') return calls[0].around ? 'around a name' : 'the whole KB';
  const count = unit === 'words' ? calls.reduce((sum, { text }) => sum + countWords(text), 0) : calls.length;
  return `${count.toLocaleString('en')} ${count === 1 ? unit.replace(/ies$/, 'y').replace(/s$/, '') : unit}`;
}

const oneAndMany = (unit: string, calls: Call[], count: number): Input => ({
  unit,
  small: calls.slice(0, 1),
  large: calls.slice(0, count),
});

const pairs = (names: string[]): Input =>
  oneAndMany(
    'pairs',
    names.map((a, at) => ({ a, b: names[(at + 1) % names.length] })),
    LOOK_UPS,
  );

export async function drawInputs(seed: number) {
  const documents = (corpus: string): string[] =>
    shuffle(readJsonLines<Call>(dataPath('corpus', `${corpus}.jsonl.gz`)), seededRandom(seed)).map(({ text }) => text);

  function texts(corpora: string[]): Input {
    const sources = corpora.map((corpus) => documents(corpus).join('\n\n'));
    const large = Array.from({ length: TEXTS }, (_, at) => {
      const start = Math.floor(at / sources.length) * TEXT_LENGTH;
      const piece = sources[at % sources.length].slice(start, start + TEXT_LENGTH);
      return { text: piece.slice(piece.indexOf('. ') + 2, piece.lastIndexOf('. ') + 1) };
    });
    return { unit: 'words', small: [{ text: large[0].text.split(' ', SMALL_WORDS).join(' ') }], large };
  }

  const { activities, concepts } = await drawNames(undefined, seed);
  const calls = (key: string, values: readonly string[]): Call[] => values.map((value) => ({ [key]: value }));
  const words = concepts.filter((name) => /^[a-z]+$/.test(name));
  return {
    things: oneAndMany('names', calls('name', concepts), LOOK_UPS),
    activities: oneAndMany('names', calls('name', activities), LOOK_UPS),
    thingPairs: pairs(concepts),
    activityPairs: pairs(activities),
    exports: { unit: 'exports', small: [{ around: words[0] }], large: [{}] },
    english: texts(ENGLISH),
    german: texts(['open/de-klexikon']),
    queries: oneAndMany('queries', calls('q', words), QUERIES),
    stories: oneAndMany('stories', calls('text', documents('research/inscript')), STORIES),
  } satisfies Record<string, Input>;
}

export type Inputs = Awaited<ReturnType<typeof drawInputs>>;
