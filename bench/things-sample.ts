/**
 * Draws answers at random from the top-ten lists of everyday things, to be judged with their senses in view.
 * Usage: node dist/bench/things-sample.js DATA SEED [KB]
 */
import { open } from '../src/index.js';
import { seededRandom, shuffle } from '../src/learn/random.js';
import { dataPath, readTable } from '../train/data.js';
import { readLabels } from '../train/things/labels.js';
import { ask } from './things/report.js';

const SIZE = 200;
const LISTS = ['properties', 'parts', 'materials', 'wholes', 'members', 'locations', 'uses', 'abilities'];
const QUERY = `query ($name: String!) {
  concept(name: $name) { id gloss ${LISTS.map((list) => `${list}(first: 10) { name concept { gloss } fact { id origin score } }`).join(' ')} }
}`;

interface Answer {
  name: string;
  concept: { gloss: string } | null;
  fact: { id: string; origin: string; score: number };
}

// The things that people were asked to describe. Only their names are used.
const things = new Set(readTable<'concept'>(dataPath('gold', 'properties.tsv')).map(({ concept }) => concept));
const [seed, folder] = process.argv.slice(3);
const fittedTo = readLabels();
const kb = await open(folder);
const lines: string[] = [];
for (const name of things) {
  const { concept } = await ask<{ concept: ({ gloss: string } & Record<string, Answer[]>) | null }>(kb, QUERY, {
    name,
  });
  for (const list of concept ? LISTS : []) {
    for (const { name: value, concept: sense, fact } of concept?.[list] ?? []) {
      if (!fittedTo.has(fact.id))
        lines.push([fact.id, fact.origin, fact.score, name, list, value, concept?.gloss, sense?.gloss].join('\t'));
    }
  }
}
await kb.close();
console.error(`${lines.length} answers about ${things.size} things`);
console.log(
  shuffle(lines, seededRandom(Number(seed)))
    .slice(0, SIZE)
    .join('\n'),
);
