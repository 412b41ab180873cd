// Scores document filtering on Reuters and MUC-4, and slot filling on MUC-4: node dist/bench/patterns.js DATA [CORPUS…]
// The documents are parsed once, and each row then takes the two steps of `discoverPatterns`, with its defaults.
import { collect } from '../src/patterns/collect.js';
import type { Collection } from '../src/patterns/collection.js';
import { makePlan, type PatternOptions } from '../src/patterns/plan.js';
import type { Discovery } from '../src/patterns/results.js';
import { scenarioSeeds } from '../src/patterns/scenarios.js';
import { study } from '../src/patterns/study.js';
import { dataPath, readJsonLines } from '../train/data.js';
import { rankingMeasures, slotMeasures, type Template } from './patterns/scoring.js';

interface Article {
  id: string;
  text: string;
  title?: string;
  topics?: string[];
  relevant?: boolean;
  templates?: Template[];
}

const REUTERS_SEEDS = {
  acq: scenarioSeeds('takeovers'),
  crude: '* produce|pump|export|import oil|crude\n* raise|cut|lower crude|oil_price|oil_output|oil_production',
  grain: '* buy|sell|export|import wheat|corn|maize|grain|barley|rice\n* harvest|plant|grow wheat|corn|maize|grain',
  // No setting was chosen on these four.
  gold: '* mine|produce|buy|sell gold',
  livestock: '* slaughter|export|import cattle|hog|beef|pork|meat',
  cpi: 'inflation rise|fall|slow *\nprice rise|fall *',
  gnp: 'economy grow|expand|shrink *',
};

const read = (name: string): Article[] => readJsonLines<Article>(dataPath('corpus', 'research', `${name}.jsonl.gz`));
/** Without the labels. */
const parse = (articles: Article[]): Promise<Collection> =>
  collect(articles.map(({ id, text, title }) => ({ id, text, title })));

/** Prints a table of rankings, and gives the result of the default settings. */
function compare(name: string, collection: Collection, gold: Article[], seeds: string): Discovery {
  const ids = new Set(gold.map(({ id }) => id));
  const run = (options: PatternOptions): Discovery => study(collection, makePlan({ seeds, ...options }));
  const measure = ({ documents }: Discovery, field: 'relevance' | 'byPatterns' | null = 'relevance'): object =>
    rankingMeasures(
      documents.map((graded) => ({ score: field ? graded[field] : 1, relevant: ids.has(`${graded.id}`) })),
    );
  const found = run({});
  console.log(`${name}: ${gold.length} of ${collection.size} documents. ${found.stopped.message}`);
  console.table({
    'everything relevant': measure(found, null),
    'seeds alone': measure(run({ rounds: 0 })),
    'no words': measure(run({ words: false })),
    'patterns alone': measure(found, 'byPatterns'),
    'patterns and words': measure(found),
  });
  return found;
}

async function measureReuters(name: string): Promise<void> {
  const articles = read(name);
  const collection = await parse(articles);
  for (const [topic, seeds] of Object.entries(REUTERS_SEEDS))
    compare(
      `${name}, ${topic}`,
      collection,
      articles.filter(({ topics }) => topics?.includes(topic)),
      seeds,
    );
}

async function measureMuc(name: string): Promise<void> {
  const articles = read(name);
  const gold = articles.filter(({ relevant }) => relevant);
  console.table(slotMeasures(articles, compare(name, await parse(articles), gold, scenarioSeeds('attacks')).events));
}

for (const name of process.argv.length > 3 ? process.argv.slice(3) : ['reuters-train', 'muc4-train', 'muc4-dev'])
  await (name.startsWith('muc') ? measureMuc : measureReuters)(name);
