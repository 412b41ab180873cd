/** Learns which adjective senses express each property relation, by Modified Adsorption from kb/seeds (Tandon et al. 2014). */
import { writeFileSync } from 'node:fs';
import { packagePath } from '../../src/core/paths.js';
import { readRows, splitList } from '../../src/core/rows.js';
import { adsorb, type Edge } from '../../src/learn/adsorption.js';
import { loadVectors } from '../../src/learn/vectors.js';
import { synsetOf } from '../../src/lexicon/categories.js';
import { loadLexicon, type Pointer } from '../../src/lexicon/lexicon.js';
import { RANGES_PATH } from '../../src/lexicon/property-ranges.js';

const POINTER_WEIGHTS: [Pointer, number][] = [
  ['similar', 1],
  ['antonym', 1],
  ['seeAlso', 0.15],
];
/** A word's senses often belong to different relations, so words tie them only loosely. */
const WORD_SENSE_WEIGHT = 0.15;
const WORD_WORD_WEIGHT = 0.1;
const NEIGHBOURS = 8;
const MIN_COSINE = 0.55;
/** A sense joins a range if the relation outscores "no evidence" and has this share of all its labels. */
const MIN_SHARE = 0.6;
const ADSORPTION = { mu: [1, 0.1, 0.002], maxRounds: 25, maxLabels: 6 } as const;

const lexicon = loadLexicon();
const vectors = loadVectors();
const synsets = [...lexicon.synsets('a')];
const nodeOf = new Map(synsets.map((synset, node) => [synset, node]));
const node = (synset: number): number => nodeOf.get(synset) as number;
/** Only words that are mostly adjectives: the vector of "iron" says nothing of the adjective. */
const words = [...lexicon.entries('a')].filter(
  (word) =>
    vectors.row(word) >= 0 &&
    lexicon.frequency(word, 'a') >= lexicon.frequency(word, 'n') + lexicon.frequency(word, 'v') &&
    !/(ed|ing)$/.test(word),
);

function wordEdges(): Edge[] {
  const rows = words.map((word) => vectors.row(word));
  return words.flatMap((word, place) => {
    const from = synsets.length + place;
    const near: Edge[] = [];
    rows.forEach((row, other) => {
      const cosine = other === place ? 0 : vectors.cosine(rows[place], row);
      if (cosine >= MIN_COSINE) near.push({ from, to: synsets.length + other, weight: WORD_WORD_WEIGHT * cosine });
    });
    const senses = lexicon
      .senses(word, 'a')
      .map((synset) => ({ from, to: node(synset), weight: WORD_SENSE_WEIGHT * lexicon.prior(word, synset) }));
    return [...senses, ...near.sort((a, b) => b.weight - a.weight).slice(0, NEIGHBOURS)];
  });
}

const senseEdges = synsets.flatMap((synset) =>
  POINTER_WEIGHTS.flatMap(([pointer, weight]) =>
    lexicon
      .related(synset, pointer)
      .filter((other) => other > synset && nodeOf.has(other))
      .map((other) => ({ from: node(synset), to: node(other), weight })),
  ),
);
const seeds = readRows(packagePath('kb', 'seeds', 'property-ranges.tsv'));
const starters = new Map(
  seeds.flatMap(([, ids], label) => splitList(ids).map((id) => [node(synsetOf(lexicon, id)), new Map([[label, 1]])])),
);
const estimate = adsorb(synsets.length + words.length, [...senseEdges, ...wordEdges()], starters, ADSORPTION);

const lines = synsets.flatMap((synset) => {
  const ranked = estimate.ranked(node(synset));
  const total = ranked.reduce((sum, { score }) => sum + score, 0);
  const [best] = ranked;
  if (!best || best.score <= estimate.dummy[node(synset)] || best.score < MIN_SHARE * total) return [];
  const [relation] = seeds[best.label];
  const confidence = best.score / (total + estimate.dummy[node(synset)]);
  return relation === 'none' ? [] : [`${relation}\t${lexicon.id(synset)}\t${confidence.toFixed(2)}\n`];
});
writeFileSync(RANGES_PATH, `relation\tsense\tconfidence\n${lines.sort().join('')}`);
console.log(`${lines.length} of ${synsets.length} adjective senses are in a range`);
