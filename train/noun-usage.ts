/** Learns from the primer what WordNet does not say of a noun: whether it is counted, its plural, and whether one is in, on or at it. */
import { writeFileSync } from 'node:fs';
import { readPrimer } from '../ingest/readers/primer.js';
import { addCount, ensure, maxBy } from '../src/core/collections.js';
import { compareText } from '../src/core/fact.js';
import { Analyzer } from '../src/language/analyzer.js';
import { regularPlural } from '../src/lexicon/inflection.js';
import { loadLexicon } from '../src/lexicon/lexicon.js';
import { NOUN_USAGE_PATH } from '../src/lexicon/noun-usage.js';
import { isEveryday } from '../src/lexicon/usual-senses.js';

const HEADER = 'noun\tnumber\tplural\tkept\tdone\n';
const MIN_MENTIONS = 2;
/** The share of its mentions that makes a noun counted or uncounted in every sense. */
const DECISIVE = 0.8;

type Counts = Map<string, number>;

const nouns = new Map<string, { articles: Counts; plurals: Counts; settings: Counts }>();
const [lexicon, analyzer] = [loadLexicon(), new Analyzer()];

for (const document of readPrimer()) {
  for (const { tokens } of analyzer.parse(document)) {
    tokens.forEach(({ form, lemma, upos, xpos, deprel }, at) => {
      if (upos !== 'NOUN' || !/^(nsubj|obj|obl|nmod|root)/.test(deprel) || deprel.endsWith('poss')) return;
      const dependent = (label: RegExp): string =>
        tokens.find((token) => token.head === at && label.test(token.deprel))?.lemma.toLowerCase() ?? '';
      const [determiner, preposition] = [dependent(/^(det|nummod|nmod:poss)$/), dependent(/^case$/)];
      const isPlural = xpos === 'NNS' && form.toLowerCase() !== lemma.toLowerCase();
      const article = isPlural ? 'plural' : /^(an?|each|every|one|another)$/.test(determiner) ? 'a' : determiner;
      const modifier = tokens[at - 1]?.head === at && /^(compound|amod)$/.test(tokens[at - 1].deprel);
      for (const prefix of modifier ? ['', `${tokens[at - 1].form} `] : ['']) {
        const { articles, plurals, settings } = ensure(nouns, (prefix + lemma).toLowerCase(), () => ({
          articles: new Map(),
          plurals: new Map(),
          settings: new Map(),
        }));
        // "At home" and "by bus" say nothing of whether homes and buses are counted.
        if (article !== '' || /^(of|with|)$/.test(preposition)) addCount(articles, article || 'bare');
        if (isPlural) addCount(plurals, (prefix + form).toLowerCase());
        if (/^(in|on|at|during)$/.test(preposition))
          addCount(settings, article === '' || article === 'the' ? `${preposition} ${article || '-'}` : preposition);
      }
    });
  }
}

const commonest = (counts: Counts): string | undefined => maxBy([...counts], ([, count]) => count)?.[0];

function numberOf(articles: Counts): string {
  const [a, plural, bare, the] = ['a', 'plural', 'bare', 'the'].map((article) => articles.get(article) ?? 0);
  const telling = a + plural + bare;
  if (the >= 15 && telling < 0.25 * the) return 'unique';
  if (telling < MIN_MENTIONS) return '';
  if (bare >= DECISIVE * telling) return 'mass';
  return a + plural < DECISIVE * telling ? 'either' : plural > a + the ? 'many' : 'count';
}

/** A plate is on a table, though one eats at it. */
function settingsOf(settings: Counts): string[] {
  const [within, on, at, during] = ['in', 'on', 'at', 'during'].map((word) => ({
    word,
    count: ['', ' -', ' the'].reduce((sum, article) => sum + (settings.get(word + article) ?? 0), 0),
  }));
  if (within.count + on.count + at.count + during.count < MIN_MENTIONS) return ['', ''];
  const kept = maxBy([within, on, { ...at, count: at.count / 4 }], ({ count }) => count) ?? within;
  const done = maxBy([within, on, at, during], ({ count }) => count) ?? within;
  const article = ['-', 'the'].find((word) => (settings.get(`${done.word} ${word}`) ?? 0) > 0.6 * done.count);
  return [kept.word, [done.word, article].filter(Boolean).join(' ')];
}

const rows = [...nouns]
  .filter(([noun]) => /^[a-z][a-z' -]+$/.test(noun) && (lexicon.has(noun, 'n') || isEveryday(lexicon, noun)))
  .sort(([a], [b]) => compareText(a, b))
  .map(([noun, { articles, plurals, settings }]) => {
    const plural = commonest(plurals) ?? '';
    return [noun, numberOf(articles), plural === regularPlural(noun) ? '' : plural, ...settingsOf(settings)];
  });
const byNoun = new Map(rows.map(([noun, ...usage]) => [noun, usage]));
/** A compound is listed only where it differs from its head. */
const telling = rows.filter(([noun, ...usage]) => {
  const head = noun.includes(' ') ? byNoun.get(noun.split(' ')[1]) : undefined;
  return usage.some((cell, at) => cell !== '' && cell !== head?.[at]);
});
writeFileSync(NOUN_USAGE_PATH, HEADER + telling.map((row) => `${row.join('\t')}\n`).join(''));
console.log(`${telling.length} nouns`);
