/** Comparisons that sentences make, disambiguated and turned round to (greater, dimension, lesser). */

import { categoriesOf, maskOf, synsetOf } from '../../src/lexicon/categories.js';
import { type Pole, poleOf, seededPole } from '../../src/lexicon/dimensions.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import type { Mention } from '../mining/mentions.js';
import type { Counts } from '../mining/miner.js';
import { readCue } from '../mining/registers.js';
import { type Census, isSenseId } from '../mining/things/pairs.js';
import { Support } from '../mining/things/support.js';
import { isBasicColor } from '../properties/colors.js';
import { admits, DOMAINS } from '../properties/domains.js';
import { rangesOf } from '../properties/ranges.js';
import { COMPARISON } from './observe.js';
import { COMPARABLE } from './profiles.js';

/** How much likelier a sense of the adjective is when context chose it, when it is a seed, or when the verb names it. */
const ADJECTIVE_LIFT = { context: 2, seeded: 4, named: 200 };
/** Like is mostly compared with like. */
const SAME_KIND_LIFT = 2;
const MIN_THING_PROBABILITY = 0.1;

export interface Side {
  thing: number;
  name: string;
}

export interface Stated {
  more: Side;
  less: Side;
  dimension: string;
  support: Support;
}

export const statedKey = (more: Side, dimension: string, less: Side): string =>
  `${more.thing} ${dimension} ${less.thing}`;

function best<Item>(items: readonly Item[], weigh: (item: Item) => number): Item | undefined {
  const weights = items.map(weigh);
  const top = Math.max(0, ...weights);
  return top > 0 ? items[weights.indexOf(top)] : undefined;
}

/** "Distance", "top" and "surface" only say where, and have no size or heat of their own. A city has. */
function isPosition(lexicon: Lexicon, thing: number): boolean {
  const categories = categoriesOf(lexicon);
  const isPlace =
    categories.any(thing, maskOf('landscape', 'structure')) || lexicon.isA(thing, synsetOf(lexicon, 'district.n.01'));
  return categories.is(thing, 'location') && !isPlace;
}

/** The likeliest senses of two things that can be compared at all. */
function chooseThings(first: Mention, second: Mention, census: Census, lexicon: Lexicon): Side[] | undefined {
  const sensesOf = ({ word, senses }: Mention) => {
    const usage = census.usage(word);
    const all = [...usage.values()].reduce((sum, mass) => sum + mass, 1);
    return senses
      .map(({ synset, probability }) => ({
        thing: synset,
        name: isSenseId(word) ? census.name(synset) : word,
        weight: probability + (usage.get(synset) ?? 0) / all,
      }))
      .filter(({ thing, weight }) => weight >= MIN_THING_PROBABILITY && categoriesOf(lexicon).any(thing, COMPARABLE));
  };
  const others = sensesOf(second);
  const pairs = sensesOf(first).flatMap((a) => others.map((b) => [a, b]));
  const chosen = best(
    pairs,
    ([a, b]) => a.weight * b.weight * (lexicon.lexname(a.thing) === lexicon.lexname(b.thing) ? SAME_KIND_LIFT : 1),
  );
  if (!chosen || chosen[0].thing === chosen[1].thing) return undefined;
  return chosen.some(({ thing }) => isPosition(lexicon, thing)) ? undefined : chosen;
}

/** "Hotter" is temperature of lava, and spiciness of what "tastes hotter". */
function choosePole(
  adjective: string,
  verb: string,
  contextSense: number,
  sides: Side[],
  lexicon: Lexicon,
): Pole | undefined {
  const categories = categoriesOf(lexicon);
  const sense = best(lexicon.senses(adjective, 'a'), (synset) => {
    const relation = rangesOf(lexicon).get(synset)?.relation;
    const seeded = seededPole(lexicon, synset) !== undefined;
    // A brigade has no size of its own to list, but is larger than a regiment.
    const fits = ({ thing }: Side): boolean =>
      relation === undefined
        ? seeded
        : admits(categories, relation, thing) || (relation === 'hasSize' && categories.is(thing, 'group'));
    if (!sides.every(fits)) return 0;
    const named = relation !== undefined && DOMAINS[relation].attribute === verb;
    const { context, seeded: seed, named: name } = ADJECTIVE_LIFT;
    return (
      Math.sqrt(lexicon.prior(adjective, synset)) *
      (synset === contextSense ? context : 1) *
      (seeded ? seed : 1) *
      (named ? name : 1)
    );
  });
  // Red is no quantity, and "better" does not say at what.
  if (sense === undefined || isBasicColor(adjective) || rangesOf(lexicon).get(sense)?.relation === 'hasColor')
    return undefined;
  const pole = poleOf(lexicon, sense);
  return pole?.dimension === 'goodness' ? undefined : pole;
}

/** By `statedKey`. */
export async function readStated(counts: Counts, census: Census, lexicon: Lexicon): Promise<Map<string, Stated>> {
  const stated = new Map<string, Stated>();
  await counts.scan(COMPARISON, (tally) => {
    const cue = readCue(tally.detail);
    const [direction, verb, sense] = cue.note.split(' ');
    const first = { word: tally.subject, senses: tally.subjectSenses };
    const sides = chooseThings(first, { word: tally.object, senses: tally.objectSenses }, census, lexicon);
    const pole = sides && choosePole(cue.pattern, verb, Number(sense), sides, lexicon);
    if (!sides || !pole) return;
    const [more, less] = pole.more === (direction === 'more') ? sides : sides.toReversed();
    const key = statedKey(more, pole.dimension, less);
    const comparison = stated.get(key) ?? { more, less, dimension: pole.dimension, support: new Support() };
    comparison.support.addTally(tally, cue, 'stated', 1);
    stated.set(key, comparison);
  });
  return stated;
}
