import { groupBy } from '../../core/collections.js';
import { PART_RELATIONS, PROPERTY_RELATIONS } from '../../core/relations.js';
import { RecentCache } from '../../store/recent.js';
import type { StoredFact } from '../../store/store.js';
import { type Entry, objectsOf } from '../entries.js';
import { type Kb, perGeneration } from '../kb.js';
import type { Concept } from './concept.js';
import { floorOf, GrowingList, type ListShape } from './inheritance.js';

type List = (kb: Kb, concept: Concept) => Entry[];

/** Half of this holds every thing of the starter KB, in about 180 MB. */
const REMEMBERED_THINGS = 50_000;
const PARTS: ListShape = { name: 'parts', relations: ['physicalPartOf'], end: 'subject' };
const MAX_CHAIN = 3;
/** Only so many of the best parts of a thing, and of each of those, are followed. */
const CHAIN_FAN_OUT = 4;
/** A part of a part is less sure than its two links together: a house's door has a handle, but is that the house's? */
const CHAIN_DISCOUNT = { score: 0.8, typicality: 0.4 };

/** Adds the parts of a part, to the depth of `MAX_CHAIN`. */
function addSubparts(kb: Kb, list: GrowingList, chain: readonly StoredFact[], score: number, typicality: number): void {
  if (score * CHAIN_DISCOUNT.score < floorOf(kb)) return;
  const links = kb.store.byObject(chain[chain.length - 1].subject.id).head('physicalPartOf', CHAIN_FAN_OUT);
  for (const link of links.filter(({ negated }) => !negated)) {
    const before = list.entries.length;
    const chained = {
      score: score * link.score * CHAIN_DISCOUNT.score,
      typicality: typicality * link.typicality * CHAIN_DISCOUNT.typicality,
    };
    list.derive(link, [...chain, link], chained.score, chained.typicality);
    if (list.entries.length > before && chain.length + 1 < MAX_CHAIN) {
      addSubparts(kb, list, [...chain, link], chained.score, chained.typicality);
    }
  }
}

function partsOf(kb: Kb, concept: Concept): Entry[] {
  const list = new GrowingList(kb, concept, PARTS);
  const own = list.entries.slice(0, CHAIN_FAN_OUT);
  list.inherit();
  for (const { fact } of own) addSubparts(kb, list, [fact], fact.score, fact.typicality);
  return list.ranked();
}

/** A book is in a library in two senses of the word, which are listed as one. */
function wholesOf(kb: Kb, { id }: Concept): Entry[] {
  return [...groupBy(objectsOf(kb, id, PART_RELATIONS), ({ name }) => name).values()].map(([best]) => best);
}

/** The lists of one thing that have been asked for. */
interface Remembered {
  name: string;
  lists: Record<string, Entry[] | undefined>;
}

const rememberedOf = perGeneration(
  (kb) => new RecentCache<number, Remembered>(kb.rememberedThings ?? REMEMBERED_THINGS),
);

const NONE: Entry[] = [];

/** Most lists are empty, and an array that was pushed to has room to spare. */
const trimmed = (entries: Entry[]): Entry[] => (entries.length === 0 ? NONE : entries.slice());

/** Remembers a list for the things that were last asked about. */
function remembered(list: string, make: List): List {
  return (kb, concept) => {
    const cache = rememberedOf(kb);
    let known = cache.get(concept.synset);
    if (known?.name !== concept.name) known = cache.set(concept.synset, { name: concept.name, lists: {} });
    known.lists[list] ??= trimmed(make(kb, concept));
    return known.lists[list];
  };
}

const inheriting = (shape: ListShape): List =>
  remembered(shape.name, (kb, concept) => new GrowingList(kb, concept, shape).inherit().ranked());

/** What is known of a thing, list by list, best first. GraphQL, the library and `show` all present this table. */
export const CONCEPT_LISTS = {
  properties: inheriting({ name: 'properties', relations: PROPERTY_RELATIONS, end: 'object' }),
  parts: remembered('parts', partsOf),
  wholes: remembered('wholes', wholesOf),
  members: inheriting({ name: 'members', relations: ['memberOf'], end: 'subject' }),
  materials: inheriting({ name: 'materials', relations: ['substanceOf'], end: 'subject' }),
  locations: inheriting({ name: 'locations', relations: ['atLocation'], end: 'object' }),
  uses: inheriting({ name: 'uses', relations: ['usedFor'], end: 'object' }),
  abilities: inheriting({ name: 'abilities', relations: ['capableOf'], end: 'object' }),
} satisfies Record<string, List>;
