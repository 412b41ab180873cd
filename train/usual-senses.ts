/** Learns from the primer what words usually mean: the sense of each entry, and of each mention by the entry that it is most like. */
import { writeFileSync } from 'node:fs';
import { sectionsOf } from '../ingest/mining/sections.js';
import { readPrimer } from '../ingest/readers/primer.js';
import { addCount, ensure, groupBy, maxBy } from '../src/core/collections.js';
import { compareText } from '../src/core/fact.js';
import { Analyzer } from '../src/language/analyzer.js';
import { dot, vectorOfWords, wordsIn } from '../src/lexicon/affinity.js';
import { loadLexicon } from '../src/lexicon/lexicon.js';
import { USUAL_SENSES_PATH } from '../src/lexicon/usual-senses.js';

const HEADER = 'word\tsense\tshare\n';
/** An entry counts as this many mentions. */
const ENTRY_MENTIONS = 4;

// What was learnt before must not sway what is learnt now.
writeFileSync(USUAL_SENSES_PATH, HEADER);
const [lexicon, analyzer, documents] = [loadLexicon(), new Analyzer(), [...readPrimer()]];

const entries = documents
  .filter(({ kind }) => kind === 'generic')
  .flatMap((document) => {
    const { thing } = sectionsOf(analyzer.disambiguate(document, analyzer.parse(document)), lexicon)[0] ?? {};
    const vector = vectorOfWords(wordsIn(document.text).filter((word) => !thing?.word.includes(word)));
    return thing ? { word: thing.word, synset: thing.senses[0].synset, vector } : [];
  });
const byWord = groupBy(entries, ({ word }) => word);
const counts = new Map<string, Map<number, number>>();
for (const { word, synset } of entries)
  addCount(
    ensure(counts, word, () => new Map()),
    synset,
    ENTRY_MENTIONS,
  );

for (const { text } of documents) {
  const words = wordsIn(text);
  const ambiguous = [...new Set(words.map((word) => (byWord.has(word) ? word : word.replace(/s$/, ''))))].filter(
    (word) => (counts.get(word)?.size ?? 0) > 1,
  );
  const vector = ambiguous.length > 0 && vectorOfWords(words);
  for (const word of vector ? ambiguous : []) {
    const nearest = maxBy(byWord.get(word) ?? [], (entry) => dot(entry.vector, vector as Float32Array));
    if (nearest) addCount(counts.get(word) as Map<number, number>, nearest.synset);
  }
}

const rows = [...counts]
  .sort(([a], [b]) => compareText(a, b))
  .flatMap(([word, senses]) => {
    // Recipes speak more of the meat, but a "chicken" is the bird that it comes from.
    const animal = [...senses.keys()].find((synset) => lexicon.lexname(synset) === 'noun.animal');
    for (const [synset, count] of senses)
      if (animal !== undefined && lexicon.lexname(synset) === 'noun.food')
        senses.set(synset, Math.min(count, 0.6 * (senses.get(animal) ?? 0)));
    const total = [...senses.values()].reduce((sum, count) => sum + count);
    return [...senses]
      .sort((a, b) => b[1] - a[1] || a[0] - b[0])
      .map(([synset, count]) => `${word}\t${lexicon.id(synset)}\t${Number((count / total).toFixed(2))}\n`);
  });
writeFileSync(USUAL_SENSES_PATH, HEADER + rows.join(''));
console.log(`${counts.size} words, from ${entries.length} entries`);
