/** What a word means out of context, as everyday text uses it. */
import { ensure } from '../core/collections.js';
import { packagePath } from '../core/paths.js';
import { readRows } from '../core/rows.js';
import { type Category, categoriesOf, perLexicon, synsetOf } from './categories.js';
import type { Lexicon } from './lexicon.js';

export const USUAL_SENSES_PATH = packagePath('kb', 'models', 'usual-senses.tsv');

export interface UsualSense {
  synset: number;
  probability: number;
}

/** A tiger, a banana and a chair are the beast, the fruit and the seat. The first category that fits decides. */
const APPEAL: [Category, number][] = [
  ['person', 1.5],
  ['animal', 5],
  ['food', 5],
  ['plant', 1.5],
  ['concrete', 4],
];
const INSTANCE_APPEAL = 0.05;
/** WordNet's tag counts come from newspapers and novels, and are flattened by this power. */
const PRIOR_POWER = 0.6;
/** What the senses that were learnt for a word leave to its others. */
const UNLEARNT_SHARE = 0.06;

/** By word. A word that WordNet lacks has the sense that it is a kind of. */
const learntOf = perLexicon((lexicon) => {
  const learnt = new Map<string, UsualSense[]>();
  for (const [word, id, share] of readRows(USUAL_SENSES_PATH))
    ensure(learnt, word, () => []).push({ synset: synsetOf(lexicon, id), probability: Number(share) });
  return learnt;
});

/** How readily a noun is taken in a sense, by WordNet alone. */
export function appeal(lexicon: Lexicon, word: string, synset: number): number {
  const categories = categoriesOf(lexicon);
  // The moon and the sun are instances too, but they are what those common nouns mostly mean.
  const isName =
    lexicon.isCapitalized(word, synset) || (lexicon.isInstance(synset) && lexicon.count(word, synset) === 0);
  const lift = isName ? INSTANCE_APPEAL : (APPEAL.find(([category]) => categories.is(synset, category))?.[1] ?? 1);
  return lift * lexicon.prior(word, synset) ** PRIOR_POWER;
}

export function normalized<Item extends UsualSense>(senses: readonly Item[]): Item[] {
  const total = senses.reduce((sum, { probability }) => sum + probability, 0);
  return senses
    .map((sense) => ({ ...sense, probability: sense.probability / total }))
    .filter(({ probability }) => probability > 0)
    .sort((a, b) => b.probability - a.probability || a.synset - b.synset);
}

const knownOf = perLexicon(() => new Map<string, readonly UsualSense[]>());

/** All the senses of a noun, likeliest first. Empty if WordNet lacks it. */
export function usualSenses(lexicon: Lexicon, word: string): readonly UsualSense[] {
  const known = knownOf(lexicon).get(word);
  if (known) return known;
  if (!lexicon.has(word, 'n')) return [];
  return ensure(knownOf(lexicon), word, () => {
    const senses = lexicon.senses(word, 'n').map((synset) => ({ synset, probability: appeal(lexicon, word, synset) }));
    const learnt = learntOf(lexicon).get(word);
    if (!learnt) return normalized(senses);
    return normalized(
      normalized(senses).map(({ synset, probability }) => ({
        synset,
        probability: UNLEARNT_SHARE * probability + (learnt.find((sense) => sense.synset === synset)?.probability ?? 0),
      })),
    );
  });
}

/** The class of a word that WordNet lacks and that everyday text defines: an air fryer is an appliance. */
export function classOfCoinage(lexicon: Lexicon, word: string): number | undefined {
  return lexicon.has(word, 'n') ? undefined : learntOf(lexicon).get(word)?.[0].synset;
}

/** Whether everyday text has a thing of this name. */
export const isEveryday = (lexicon: Lexicon, word: string): boolean => learntOf(lexicon).has(word);
