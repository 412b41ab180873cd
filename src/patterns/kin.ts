// Which predicates tell of the same kind of event as the seeds' do.
import { loadVectors } from '../learn/vectors.js';
import { loadLexicon, type Pos } from '../lexicon/lexicon.js';
import { LIGHT_VERBS } from './candidates.js';
import { kindsOf, likelySenses } from './classes.js';
import type { Collection } from './collection.js';
import type { Pattern } from './pattern.js';

/** The least mean cosine between a verb and the two seed verbs that are nearest to it. */
const CLOSE_IN_USE = 0.5;
/** A verb with more kinds than this, such as "get", says little about any of them. */
const MOST_HYPONYMS = 12;
/** A verb is kin if it is joined to kin by "and" this often, and in this share of its uses: "killed and wounded". */
const CONJOINED = { times: 3, share: 0.15 };

const sensesOf = (predicate: string, pos: Pos): number[] => likelySenses(predicate.replaceAll('_', ' '), pos);

export function areSynonyms(a: string, b: string, pos: Pos): boolean {
  const senses = sensesOf(a, pos);
  return sensesOf(b, pos).some((synset) => senses.includes(synset));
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
  const times = uses.filter(({ frame }) => frame.conjuncts.some((other) => kin.has(other))).length;
  return times >= Math.max(CONJOINED.times, CONJOINED.share * uses.length);
}

/** The collection's verbs and event nouns that WordNet, word vectors or coordination tie to the seeds' predicates. */
export function findKin(collection: Collection, seeds: readonly Pattern[]): Record<'verbs' | 'nouns', Set<string>> {
  const lexicon = loadLexicon();
  const predicates = [...collection.byPredicate.keys()];
  const seedVerbs = [...new Set(seeds.flatMap(({ verbs }) => verbs))].filter((verb) => !LIGHT_VERBS.has(verb));
  const near = surroundings([
    ...seedVerbs.flatMap((verb) => sensesOf(verb, 'v').slice(0, 1)),
    ...seeds.flatMap(({ nouns }) => nouns.flatMap((noun) => sensesOf(noun, 'n').slice(0, 1))),
  ]);
  const open = predicates.filter((verb) => !LIGHT_VERBS.has(verb) && lexicon.has(verb.split('_')[0], 'v'));
  const close = new Set([
    ...seedVerbs,
    ...open.filter((verb) => near.has(sensesOf(verb, 'v')[0]) || isCloseInUse(verb, seedVerbs)),
  ]);
  const verbs = new Set([...close, ...open.filter((verb) => isConjoined(collection, verb, close))]);
  const derived = [...verbs].flatMap((verb) =>
    sensesOf(verb, 'v').flatMap((synset) =>
      lexicon.relatedLemmas(verb, synset, 'derivation').map(({ lemma }) => lemma),
    ),
  );
  const nouns = [...derived, ...predicates.filter((noun) => near.has(sensesOf(noun, 'n')[0]))];
  return { verbs, nouns: new Set(nouns.filter((noun) => kindsOf(noun).event)) };
}
