/**
 * Scores what `tacit extract` prints on BenchIE and CaRB.
 * Usage: node dist/bench/relations.js DATA [en|de] [--errors], where --errors lists the wrong triples of BenchIE's read part.
 */
import type { Extraction, Triple } from '../src/relations/extraction.js';
import { dataPath, readLines } from '../train/data.js';
import { factOf, readBenchie, scoreBenchie } from './relations/benchie.js';
import { readCarb, scoreCarb } from './relations/carb.js';
import { printed } from './relations/command.js';

/** The rules were written with these first sentences of BenchIE in view. The rest, in either language, were never read. */
const READ = 105;

const readGold = (name: string): string[] => readLines(dataPath('annotated', 'openie', name));
const rows: Record<string, Record<string, number>> = {};

/** Items by the number of their sentence. */
function bySentence<Item>(count: number, numbered: [number, Item][]): Item[][] {
  const lists = Array.from({ length: count }, (): Item[] => []);
  for (const [number, item] of numbered) lists[number - 1].push(item);
  return lists;
}

/** The English sentences come tokenised, and the German ones do not. */
const run = (texts: string[], lang: string, format: string): string[] =>
  printed(texts.join('\n'), ['--lang', lang, '--input', lang === 'en' ? 'tokens' : 'lines', '--format', format]);

function triplesOf(texts: string[], lang: string): Triple[][] {
  const cells = run(texts, lang, 'triples').map((line) => line.split('\t'));
  return bySentence(
    texts.length,
    cells.map(([number, ...triple]) => [Number(number), triple as Triple]),
  );
}

function benchie(lang: string): string[] {
  const gold = readBenchie(readGold(`benchie-${lang}-dev.txt.gz`));
  const texts = gold.map(({ text }) => text);
  const sentences = triplesOf(texts, lang).map((triples, at) => ({ gold: gold[at], triples }));
  rows[`BenchIE ${lang}`] = scoreBenchie(sentences);
  rows[`BenchIE ${lang}, unread part`] = scoreBenchie(sentences.slice(READ));
  for (const { gold, triples } of process.argv.includes('--errors') ? sentences.slice(0, READ) : []) {
    console.log(gold.text);
    for (const triple of triples) if (factOf(gold, triple) < 0) console.log(`  ${triple.join(' | ')}`);
  }
  return texts.slice(READ);
}

/** Every tuple counts, whatever its score. */
function carb(unread: string[]): void {
  const gold = [...readCarb(readGold('carb-dev.tsv.gz'))];
  const texts = gold.map(([text]) => text);
  const tuples = bySentence(
    texts.length,
    run(texts, 'en', 'jsonl').map((line) => {
      const { sentence, relation, arguments: parts } = JSON.parse(line) as Extraction & { sentence: number };
      return [sentence, [relation, ...parts].map(({ text }) => text)];
    }),
  );
  const triples = triplesOf(texts, 'en').map((list) =>
    list.map(([subject, relation, object]) => [relation, subject, object]),
  );
  for (const [format, found] of Object.entries({ jsonl: tuples, triples })) {
    const sentences = gold.map(([text, wanted], at) => ({ text, gold: wanted, found: found[at] }));
    rows[`CaRB, ${format}`] = scoreCarb(sentences);
    rows[`CaRB, ${format}, unread part`] = scoreCarb(sentences.filter(({ text }) => unread.includes(text)));
  }
}

const only = process.argv.slice(3).find((word) => word === 'en' || word === 'de');
if (only !== 'de') carb(benchie('en'));
if (only !== 'en') benchie('de');
console.table(rows);
