/**
 * Draws values at random from the first five of each slot of everyday frames, to be judged with their senses in view.
 * Usage: node dist/bench/activities-sample.js SEED [KB]
 */
import { packagePath } from '../src/core/paths.js';
import { readRows } from '../src/core/rows.js';
import { open } from '../src/index.js';
import { seededRandom, shuffle } from '../src/learn/random.js';
import { ask } from './things/report.js';

const SIZE = 200;
const SLOTS = 'agents participants instruments locations times previous next steps parents similar'.split(' ');
const QUERY = `query ($name: String!) { activity(name: $name) { name ${SLOTS.map((slot) => `${slot}(first: 5) { name score concept { gloss } }`).join(' ')} } }`;

type Frame = { name: string } & Record<string, { name: string; score: number; concept: { gloss: string } | null }[]>;

const [seed, folder] = process.argv.slice(2);
const fittedFrames = new Set(readRows(packagePath('train', 'activity-labels.tsv')).map(([activity]) => activity));
const kb = await open(folder);
const lines: string[] = [];
for (const [name] of readRows(packagePath('bench', 'everyday-activities.tsv'))) {
  const { activity } = await ask<{ activity: Frame | null }>(kb, QUERY, { name });
  if (!activity || fittedFrames.has(activity.name)) continue;
  for (const slot of SLOTS) {
    for (const { name: value, score, concept } of activity[slot])
      lines.push([activity.name, slot, value, score, concept?.gloss ?? ''].join('\t'));
  }
}
await kb.close();
console.error(
  `${lines.length} values of ${new Set(lines.map((line) => line.split('\t')[0])).size} frames that no label is about`,
);
console.log(
  shuffle(lines, seededRandom(Number(seed)))
    .slice(0, SIZE)
    .join('\n'),
);
