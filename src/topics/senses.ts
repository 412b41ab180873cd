/** The readings that WordNet has for a query, each with a vector for the text that it is used in. */
import { isOffensive } from '../lexicon/decency.js';
import { type Lexicon, loadLexicon, type Pointer, type Pos } from '../lexicon/lexicon.js';
import { spellingOf } from '../store/text-glosses.js';
import { termsOf } from '../store/text-terms.js';
import { addTo, spaceOf, sumOf, unit, type Vector } from './space.js';

const EXAMPLE_WEIGHT = 0.3;
/** How much the glosses of each kind of neighbour say together, beside the sense's own. */
const NEIGHBOURS: readonly [Pointer[], number][] = [
  [['hypernym', 'instanceOf', 'similar'], 0.8],
  [['hyponym'], 1.1],
  [['partHolonym', 'partMeronym', 'memberHolonym', 'substanceHolonym', 'topicDomain', 'derivation'], 1],
];
const MAX_NEIGHBOURS = 12;
/** A query is taken for a noun, unless it is this many times commoner as another part of speech. */
const NOUN_PREFERENCE = 5;
/** Most readers know the words that are commoner than this. */
const FAMILIAR_RANK = 12_000;

/** Higher ones are too general to name a sense by. */
const LABEL_ANCESTORS = 3;

export interface Sense {
  id: string;
  /** Such as "bank (slope)". */
  label: string;
  gloss: string;
  prior: number;
  vector: Vector;
}

function vectorOf(lexicon: Lexicon, synset: number, query: readonly string[]): Vector {
  const space = spaceOf('en');
  const embed = (other: number): Vector =>
    space.embedText(`${lexicon.lemmas(other).join(' ')} ${lexicon.gloss(other)}`, query);
  const vector = addTo(embed(synset), space.embedText(lexicon.examples(synset).join(' '), query), EXAMPLE_WEIGHT);
  for (const [pointers, weight] of NEIGHBOURS) {
    const neighbours = pointers.flatMap((pointer) => lexicon.related(synset, pointer)).slice(0, MAX_NEIGHBOURS);
    addTo(vector, unit(sumOf(neighbours.map(embed))), weight);
  }
  return unit(vector);
}

/** Tells a sense from the others by a familiar synonym, or else by what it is a kind of. */
function labelOf(lexicon: Lexicon, lemma: string, synset: number): string {
  const above = [...lexicon.ancestors(synset).slice(0, LABEL_ANCESTORS), ...lexicon.related(synset, 'similar')];
  const space = spaceOf('en');
  const rank = (name: string): number =>
    Math.max(...name.split(/[ -]/).map((word) => space.rank(word) + 1 || Infinity));
  const names = [
    ...lexicon.lemmas(synset).flatMap((name) => (name === lemma ? [] : spellingOf(name, synset))),
    ...above.map((parent) => spellingOf(lexicon.lemmas(parent)[0], parent)).filter((name) => name !== lemma),
  ];
  const name = names.find((name) => rank(name) < FAMILIAR_RANK) ?? names[0];
  return `${spellingOf(lemma, synset)} (${name ?? lexicon.lexname(synset).split('.')[1]})`;
}

function lemmasOf(lexicon: Lexicon, query: string): [string, Pos][] {
  const entries = (['n', 'v', 'a', 'r'] as const).flatMap((pos) =>
    lexicon.baseForms(query, pos).map((lemma): [string, Pos] => [lemma, pos]),
  );
  const asNoun = entries.filter(([, pos]) => pos === 'n').map(([lemma]) => lexicon.frequency(lemma, 'n') + 1);
  const least = NOUN_PREFERENCE * Math.max(0, ...asNoun);
  return entries.filter(([lemma, pos]) => pos === 'n' || lexicon.frequency(lemma, pos) >= least);
}

export function sensesOf(query: string): Sense[] {
  const lexicon = loadLexicon();
  const terms = termsOf(query, 'en');
  const senses = new Map<number, Sense>();
  for (const [lemma, pos] of lemmasOf(lexicon, query)) {
    for (const synset of lexicon.senses(lemma, pos)) {
      if (senses.has(synset) || isOffensive(lexicon, synset)) continue;
      senses.set(synset, {
        id: lexicon.id(synset),
        label: labelOf(lexicon, lemma, synset),
        gloss: lexicon.gloss(synset),
        prior: lexicon.prior(lemma, synset),
        vector: vectorOf(lexicon, synset, terms),
      });
    }
  }
  return [...senses.values()];
}
