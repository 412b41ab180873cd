/** Learns which constructions mean part, member and material, from the pairs that WordNet links. Usage: KB [CACHE] */

import { writeFileSync } from 'node:fs';
import type { Tally } from '../../ingest/mining/miner.js';
import { readCue } from '../../ingest/mining/registers.js';
import { LINK } from '../../ingest/parts/observe.js';
import { EXPLICIT_PATTERNS, PART_LISTS, PATTERNS_PATH, type PartList } from '../../ingest/parts/patterns.js';
import { PartTypes } from '../../ingest/parts/types.js';
import { logistic } from '../../src/core/numbers.js';
import { packagePath } from '../../src/core/paths.js';
import { readRows } from '../../src/core/rows.js';
import { loadLexicon, type Pointer } from '../../src/lexicon/lexicon.js';
import { countsOf } from './tallies.js';

const [kb, cache] = process.argv.slice(2);
const lexicon = loadLexicon();
const types = new PartTypes(lexicon);
const { categories } = types;

/** For each list, WordNet's pointer from part to whole, and the type check. */
const STARTERS: Record<PartList, [Pointer, (whole: number, part: number) => boolean]> = {
  parts: ['partHolonym', (whole, part) => types.allowsPart(whole, part)],
  members: ['memberHolonym', (whole, part) => categories.is(whole, 'group') && types.allowsMember(whole, part)],
  materials: ['substanceHolonym', (whole, part) => types.allowsMaterial(whole, part, true)],
};
/** Counted by part, since "head" alone is linked to every animal. */
const MIN_STARTERS = 12;
/** Patterns are compared with the pattern at this rank, since the very best are rare ones that were lucky. */
const REFERENCE_RANK = 2;
const PRIOR_MATCHES = 60;
const MIN_TRUST = 0.1;
/** A seed states the relation. A pattern that was only learnt suggests it, and needs other evidence. */
const TRUST = { leastOfSeed: 0.5, mostOfLearnt: 0.45, ofExplicitSeed: 1 };

/** Documents whose two words have the right types, and how many of those WordNet links. */
const matches = new Map<string, { typed: number; linked: number; starters: Set<string> }>();

function match({ subject, object, subjectSenses, objectSenses, detail, negated, documents }: Tally): void {
  if (negated) return;
  const { pattern } = readCue(detail);
  for (const list of PART_LISTS) {
    const [pointer, allows] = STARTERS[list];
    for (const whole of ['A', 'B']) {
      const [wholes, parts] = whole === 'A' ? [subjectSenses, objectSenses] : [objectSenses, subjectSenses];
      const typed = wholes
        .slice(0, 2)
        .flatMap((a) => parts.slice(0, 3).map((b) => [a.synset, b.synset] as const))
        .filter(([a, b]) => allows(a, b));
      if (typed.length === 0) continue;
      const key = `${list}\t${pattern}\t${whole}`;
      const count = matches.get(key) ?? { typed: 0, linked: 0, starters: new Set() };
      matches.set(key, count);
      count.typed += Math.sqrt(documents);
      if (!typed.some(([a, b]) => types.linked(a, b, pointer))) continue;
      count.linked += Math.sqrt(documents);
      count.starters.add(whole === 'A' ? object : subject);
    }
  }
}

await (await countsOf(kb, 'parts', cache)).scan(LINK, match);
const seeds = readRows(packagePath('kb', 'seeds', 'part-patterns.tsv')).map((row) => row.join('\t'));
const lines = PART_LISTS.flatMap((list) => {
  const scored = [...matches]
    .filter(([key, { starters }]) => key.startsWith(list) && starters.size >= MIN_STARTERS)
    .map(([key, { typed, linked, starters }]) => {
      const rival = matches.get(key.replace(/.$/, (whole) => (whole === 'A' ? 'B' : 'A')))?.linked ?? 0;
      const specificity = linked / (linked + rival);
      const score = logistic(Math.log(starters.size)) * specificity * (linked / (typed + PRIOR_MATCHES));
      return { key, score };
    })
    .sort((a, b) => b.score - a.score);
  const reference = scored[Math.min(REFERENCE_RANK, scored.length - 1)].score;
  const learnt = new Map(scored.map(({ key, score }) => [key, Math.min(1, score / reference)]));
  const own = seeds.filter((key) => key.startsWith(list));
  return [...new Set([...own, ...learnt.keys()])].flatMap((key) => {
    const least = EXPLICIT_PATTERNS.test(key.slice(list.length)) ? TRUST.ofExplicitSeed : TRUST.leastOfSeed;
    const trust = own.includes(key)
      ? Math.max(least, learnt.get(key) ?? 0)
      : TRUST.mostOfLearnt * (learnt.get(key) as number);
    return trust < MIN_TRUST ? [] : `${key}\t${trust.toFixed(2)}\t${matches.get(key)?.starters.size ?? 0}\n`;
  });
});
writeFileSync(PATTERNS_PATH, `list\tpattern\twhole\ttrust\tstarters\n${lines.join('')}`);
console.log(`${lines.length} patterns`);
