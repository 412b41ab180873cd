// Which predicates tell of the same kind of event as the seeds' do.
import { loadVectors } from '../learn/vectors.js';
import { loadLexicon, type Pos } from '../lexicon/lexicon.js';
import { LIGHT_VERBS } from '../lexicon/word-classes.js';
import { kindsOf, likelySenses } from './classes.js';
import type { Collection } from './collection.js';
import type { Pattern } from './pattern.js';

/** The least mean cosine between a verb and the two seed verbs that are nearest to it. */
const CLOSE_IN_USE = 0.5;
/** A verb with more kinds than this, such as "get", says little about any of them. */
const MOST_HYPONYMS = 12;
/** A verb is kin if it is joined to kin by "and" this often, and in this share of its uses: "killed and wounded". */
const CONJOINED = { times: 3, share: 0.15 };

export function areSynonyms(a: string, b: string, pos: Pos): boolean {
  const senses = likelySenses(a, pos);
  return likelySenses(b, pos).some((synset) => senses.includes(synset));
}

/** Some senses, those a step above and below them, and those derived from them. */
function surroundings(senses: readonly number[]): Set<number> {
  const lexicon = loadLexicon();
  return new Set(
    senses.flatMap((synset) => {
      const kinds = lexicon.related(synset, 'hyponym');
      const below = kinds.length <= MOST_HYPONYMS ? kinds : [];
      return [synset, ...lexicon.related(synset, 'hypernym'), ...below, ...lexicon.related(synset, 'derivation')];
    }),
  );
}

function isCloseInUse(verb: string, seeds: readonly string[]): boolean {
  const vectors = loadVectors();
  const cosines = seeds.map((seed) => vectors.cosine(vectors.row(seed), vectors.row(verb))).sort((a, b) => b - a);
  return (cosines[0] + (cosines[1] ?? cosines[0])) / 2 >= CLOSE_IN_USE;
}

function isConjoined({ byPredicate }: Collection, verb: string, kin: ReadonlySet<string>): boolean {
  const uses = byPredicate.get(verb)?.filter(({ frame }) => !frame.nominal) ?? [];
  const times = uses.filter(
    ({ frame }) =>
      frame.conjuncts.some((other) => kin.has(other)) && frame.fillers.some(({ role }) => role === 'object'),
  ).length;
  return times >= Math.max(CONJOINED.times, CONJOINED.share * uses.length);
}

const firstSense = (word: string, pos: Pos): number[] => likelySenses(word, pos).slice(0, 1);

/** The nouns that name a verb's action: "acquisition", but not "acquirer". */
export function eventNouns(verb: string): string[] {
  return likelySenses(verb, 'v')
    .flatMap((synset) => loadLexicon().relatedLemmas(verb, synset, 'derivation'))
    .flatMap(({ lemma }) => (kindsOf(lemma).event ? lemma : []));
}

/** WordNet or coordination ties `close` kin to the seeds. Only word vectors, which are less sure, tie `distant` kin. */
export type Kinship = 'close' | 'distant';

/** Gives the kinship of any verb or event noun of the collection. */
export function findKin(
  collection: Collection,
  seeds: readonly Pattern[],
): (predicate: string, nominal: boolean) => Kinship | undefined {
  const lexicon = loadLexicon();
  const predicates = [...collection.byPredicate.keys()];
  const verbs = predicates.filter((verb) => !LIGHT_VERBS.has(verb) && lexicon.has(verb.split('_')[0], 'v'));
  const seedVerbs = [...new Set(seeds.flatMap((seed) => seed.verbs))].filter((verb) => !LIGHT_VERBS.has(verb));
  const near = surroundings([
    ...seedVerbs.flatMap((verb) => firstSense(verb, 'v')),
    ...seeds.flatMap(({ nouns }) => nouns.flatMap((noun) => firstSense(noun, 'n'))),
  ]);
  // To murder is to kill, and to kill is to cause to die.
  for (const effect of [...near].flatMap((synset) => lexicon.related(synset, 'causes'))) near.add(effect);
  const related = new Set([...seedVerbs, ...verbs.filter((verb) => near.has(firstSense(verb, 'v')[0]))]);
  const close = new Set([...related, ...verbs.filter((verb) => isConjoined(collection, verb, related))]);
  const distant = new Set(verbs.filter((verb) => isCloseInUse(verb, seedVerbs)));
  const closeNouns = new Set([
    ...[...close].flatMap(eventNouns),
    ...predicates.filter((noun) => near.has(firstSense(noun, 'n')[0])),
  ]);
  const distantNouns = new Set([...distant].flatMap(eventNouns));
  return (predicate, nominal) => {
    if (nominal && !kindsOf(predicate).event) return undefined;
    if ((nominal ? closeNouns : close).has(predicate)) return 'close';
    return (nominal ? distantNouns : distant).has(predicate) ? 'distant' : undefined;
  };
}
