import { maskOf } from '../../src/lexicon/categories.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import type { Family } from '../mining/things/family.js';
import type { Support } from '../mining/things/support.js';
import type { PartList } from './patterns.js';
import { PartTypes } from './types.js';

/** Counts a construction that says in so many words what the relation is, such as "made of" or "part of". */
export const EXPLICIT_CUE = 'explicit';
/** Begins the cues that vote on how many of a part there are. */
export const NUMBER_CUE = 'number ';
export const PICTURED_CUE = 'pictured';
/** An explicit construction makes even a rare sense of the right type likely: "the crossbar is part of the goal". */
const EXPLICIT_FIT = 8;
/** The share of all votes that a number needs. Most plurals have no numeral, and count for little against one. */
const MAJORITY = 0.6;
const PLURAL_VOTE = 0.2;
/** "A car with a wheel missing" has more than one, so it takes a general statement, or several others, to say one. */
const MIN_VOTES_WITHOUT_NUMERAL = 2;

/** `2`, `3+` or `uncountable`, by vote. */
function cardinalityOf({ cues }: Support): string | undefined {
  const votes = Object.entries(cues)
    .filter(([cue]) => cue.startsWith(NUMBER_CUE))
    .map(([cue, count]) => ({ number: cue.slice(NUMBER_CUE.length), count }));
  const numerals = votes.filter(({ number }) => /\d/.test(number));
  const [winner] = (numerals.length > 0 ? numerals : votes).toSorted((a, b) => b.count - a.count);
  if (!winner || winner.number === 'plural') return undefined;
  const total = votes.reduce(
    (sum, vote) => sum + vote.count * (numerals.length === 0 || numerals.includes(vote) ? 1 : PLURAL_VOTE),
    0,
  );
  if (winner.count < MAJORITY * total) return undefined;
  if (numerals.length > 0) return winner.number;
  if (winner.count < MIN_VOTES_WITHOUT_NUMERAL || cues[`${NUMBER_CUE}plural`]) return undefined;
  return winner.number === 'singular' ? '1' : 'uncountable';
}

export function partFamilies(lexicon: Lexicon): Record<PartList, Family> {
  const types = new PartTypes(lexicon);
  const { categories } = types;
  const isKind = (synset: number, mask: number): boolean => categories.any(synset, mask) && !lexicon.isInstance(synset);
  const isConcrete = (synset: number): boolean => isKind(synset, maskOf('concrete'));
  const emphasis = (support?: Support): number => (support?.cues[EXPLICIT_CUE] ? EXPLICIT_FIT : 1);
  return {
    parts: {
      list: 'parts',
      valuePos: 'n',
      limit: 24,
      heritability: 0.7,
      isThing: isConcrete,
      isValue: isConcrete,
      fit: (whole, part, pair) =>
        types.allowsPart(whole, part) ? types.affinity(whole, part, 'partHolonym') * emphasis(pair?.support) : 0,
      features: ({ thing, value }) => ({
        [`value ${lexicon.id(value)}`]: 1,
        linked: Number(types.linked(thing, value, 'partHolonym')),
        linkedBackwards: Number(types.linked(value, thing, 'partHolonym')),
        glossed: Number(types.glossed(value, thing)),
        knownPart: Number(types.isKnownPart(value)),
        ofPart: Number(types.isKnownPart(thing)),
        ofAnimal: Number(categories.is(thing, 'animal')),
        ofPerson: Number(categories.is(thing, 'person')),
        ofPlant: Number(categories.any(thing, maskOf('plant', 'plantPart', 'food'))),
        ofBodyPart: Number(categories.is(thing, 'bodyPart')),
        ofStructure: Number(categories.is(thing, 'structure')),
        container: Number(categories.is(value, 'container')),
      }),
      broader: ({ value, valueName }) => types.plainPart(value, valueName),
      // The "bicycle wheel" of a bicycle adds nothing to its "wheel".
      salience: ({ thingName, valueName }) => (valueName.includes(thingName) ? 0.4 : valueName.includes(' ') ? 0.7 : 1),
      claim: (whole, part, { support }) => ({
        subject: part,
        relation: 'physicalPartOf',
        object: whole,
        cardinality: support && cardinalityOf(support),
        visible: support?.cues[PICTURED_CUE] ? true : undefined,
      }),
    },
    members: {
      list: 'members',
      valuePos: 'n',
      limit: 16,
      heritability: 0.3,
      isThing: (synset) => isKind(synset, maskOf('group')),
      isValue: isConcrete,
      fit: (group, member, pair) =>
        types.allowsMember(group, member)
          ? types.affinity(group, member, 'memberHolonym') * emphasis(pair?.support)
          : 0,
      features: ({ thing, value }) => ({
        linked: Number(types.linked(thing, value, 'memberHolonym')),
        glossed: Number(types.glossed(value, thing) || types.glossed(thing, value)),
        person: Number(categories.is(value, 'person')),
        animal: Number(categories.is(value, 'animal')),
      }),
      claim: (group, member) => ({ subject: member, relation: 'memberOf', object: group }),
    },
    materials: {
      list: 'materials',
      valuePos: 'n',
      limit: 8,
      heritability: 0.4,
      isThing: isConcrete,
      isValue: (synset) => isKind(synset, maskOf('material', 'substance', 'food', 'plantPart')),
      fit(whole, material, pair) {
        const explicit = (pair?.support.cues[EXPLICIT_CUE] ?? 0) > 0;
        if (!types.allowsMaterial(whole, material, explicit)) return 0;
        return types.affinity(whole, material, 'substanceHolonym') * (types.basicMaterial(material) ? 2 : 1);
      },
      broader({ value: material }) {
        const basic = types.basicMaterial(material);
        return basic?.value === material ? undefined : basic;
      },
      features: ({ thing, value }) => ({
        [`value ${lexicon.id(value)}`]: 1,
        linked: Number(types.linked(thing, value, 'substanceHolonym')),
        glossed: Number(types.glossed(thing, value)),
        stuff: Number(types.basicMaterial(value) !== undefined),
        basic: Number(types.basicMaterial(value)?.value === value),
        ofArtifact: Number(categories.is(thing, 'artifact')),
        ofFood: Number(categories.is(thing, 'food')),
      }),
      salience: ({ value }) => (types.basicMaterial(value)?.value === value ? 1 : 0.8),
      claim: (whole, material) => ({ subject: material, relation: 'substanceOf', object: whole }),
    },
  };
}
