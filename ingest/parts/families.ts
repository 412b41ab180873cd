import { maskOf, synsetOf } from '../../src/lexicon/categories.js';
import type { Lexicon } from '../../src/lexicon/lexicon.js';
import type { Family } from '../mining/things/family.js';
import { valueFeature } from '../mining/things/scoring.js';
import { type Support, UNSCORED } from '../mining/things/support.js';
import type { PartList } from './patterns.js';
import { PartTypes } from './types.js';

/** Counts a construction that says in so many words what the relation is, such as "made of" or "part of". */
export const EXPLICIT_CUE = 'explicit';
/** Begins the cues that vote on how many of a part there are. */
export const NUMBER_CUE = `${UNSCORED}number `;
export const PICTURED_CUE = 'pictured';
/** An explicit construction makes even a rare sense of the right type likely: "the crossbar is part of the goal". */
const EXPLICIT_FIT = 8;
/** The "bicycle wheel" of a bicycle adds nothing to its "wheel", and a dog has a tail before it has blood. */
const SALIENCE = { repeated: 0.4, unremarkable: 0.55, technical: 0.7 };
/** A pan is metal, and has a plastic handle, before it is tin. Only fabrics are commonly known by their kinds. */
const MATERIAL_SALIENCE = { basic: 1, fabric: 0.5, kindOfBasic: 0.2, other: 0.4 };
/** The share of all votes that a number needs. Most plurals have no numeral, and count for little against one. */
const MAJORITY = 0.6;
/** One seven-headed lion in a fairy tale says nothing against a hundred tales that do not count. */
const MIN_SHARE_OF_SUPPORT = 0.06;
const PLURAL_VOTE = 0.2;
/** "A car with a wheel missing" has more than one, so it takes a general statement, or several others, to say one. */
const MIN_VOTES_WITHOUT_NUMERAL = 2;

/** `2`, `3+` or `uncountable`, by vote. */
function cardinalityOf({ cues, strength }: Support): string | undefined {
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
  if (winner.count < MAJORITY * total || winner.count < MIN_SHARE_OF_SUPPORT * strength) return undefined;
  if (numerals.length > 0) return winner.number;
  if (winner.count < MIN_VOTES_WITHOUT_NUMERAL || cues[`${NUMBER_CUE}plural`]) return undefined;
  return winner.number === 'singular' ? '1' : 'uncountable';
}

export function partFamilies(lexicon: Lexicon): Record<PartList, Family> {
  const types = new PartTypes(lexicon);
  const { categories } = types;
  const isKind = (synset: number, mask: number): boolean => categories.any(synset, mask) && !lexicon.isInstance(synset);
  const isConcrete = (synset: number): boolean => isKind(synset, maskOf('concrete'));
  const biome = synsetOf(lexicon, 'biome.n.01');
  const emphasis = (support?: Support): number => (support?.cues[EXPLICIT_CUE] ? EXPLICIT_FIT : 1);
  return {
    parts: {
      list: 'parts',
      valuePos: 'n',
      limit: 24,
      heritability: 0.7,
      least: { score: 0.65, unstated: 0.77, strength: 0.1 },
      minValueProbability: 0.1,
      isThing: (synset) =>
        isConcrete(synset) && (!categories.is(synset, 'substance') || categories.is(synset, 'artifact')),
      isValue: isConcrete,
      fit: (whole, part, pair) =>
        types.allowsPart(whole, part) ? types.affinity(whole, part, 'partHolonym') * emphasis(pair?.support) : 0,
      describe({ thing, value }, note) {
        note(valueFeature(lexicon, value), 1);
        note('linked', types.linked(thing, value, 'partHolonym'));
        note('linkedBackwards', types.linked(value, thing, 'partHolonym'));
        note('glossed', types.glossed(value, thing));
        note('knownPart', types.isKnownPart(value));
        note('ofPart', types.isKnownPart(thing));
        note('ofAnimal', categories.is(thing, 'animal'));
        note('ofPerson', categories.is(thing, 'person'));
        note('ofPlant', categories.any(thing, maskOf('plant', 'plantPart', 'food')));
        note('ofBodyPart', categories.is(thing, 'bodyPart'));
        note('ofStructure', categories.is(thing, 'structure'));
        note('container', categories.is(value, 'container'));
      },
      expectedAs: ({ valueName }) => valueName,
      isForeign: ({ thing, value }) => types.isOfOtherAnimals(thing, value),
      broader: ({ value, valueName }) => types.plainPart(value, valueName),
      salience({ thingName, valueName, value }) {
        if (valueName.includes(thingName)) return SALIENCE.repeated;
        return types.isUnremarkable(value) ? SALIENCE.unremarkable : valueName.includes(' ') ? SALIENCE.technical : 1;
      },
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
      least: { score: 0.75, strength: 0.1 },
      minValueProbability: 0.2,
      // WordNet files deserts and prairies under groups.
      isThing: (synset) =>
        isKind(synset, maskOf('group')) &&
        !categories.any(synset, maskOf('landscape', 'location')) &&
        !lexicon.isA(synset, biome),
      isValue: isConcrete,
      fit: (group, member, pair) =>
        types.allowsMember(group, member)
          ? types.affinity(group, member, 'memberHolonym') * emphasis(pair?.support)
          : 0,
      describe({ thing, value }, note) {
        note('linked', types.linked(thing, value, 'memberHolonym'));
        note('glossed', types.glossed(value, thing) || types.glossed(thing, value));
        note('person', categories.is(value, 'person'));
        note('animal', categories.is(value, 'animal'));
      },
      claim: (group, member) => ({ subject: member, relation: 'memberOf', object: group }),
    },
    materials: {
      list: 'materials',
      valuePos: 'n',
      limit: 8,
      heritability: 0.4,
      least: { score: 0.62, strength: 0.05 },
      commonplaces: 5,
      minValueProbability: 0.15,
      essential: {
        count: 4,
        score: 0.25,
        includes: ({ value }, thing) => categories.is(thing, 'artifact') && types.basicMaterial(value)?.value === value,
      },
      isThing: isConcrete,
      isValue: (synset) => isKind(synset, maskOf('material', 'substance', 'food', 'plantPart')),
      fit(whole, material, pair) {
        const explicit = (pair?.support.cues[EXPLICIT_CUE] ?? 0) > 0;
        if (!types.allowsMaterial(whole, material, explicit)) return 0;
        return types.affinity(whole, material, 'substanceHolonym') * (types.basicMaterial(material) ? 2 : 1);
      },
      expectedAs: ({ value }) => lexicon.id(value),
      broader({ value: material }) {
        const basic = types.basicMaterial(material);
        return basic?.value === material ? undefined : basic;
      },
      describe({ thing, value }, note) {
        note(valueFeature(lexicon, value), 1);
        note('linked', types.linked(thing, value, 'substanceHolonym'));
        note('glossed', types.glossed(thing, value));
        note('stuff', types.basicMaterial(value) !== undefined);
        note('basic', types.basicMaterial(value)?.value === value);
        note('ofArtifact', categories.is(thing, 'artifact'));
        note('ofFood', categories.is(thing, 'food'));
      },
      salience({ value }) {
        const basic = types.basicMaterial(value);
        if (!basic) return MATERIAL_SALIENCE.other;
        if (basic.value === value) return MATERIAL_SALIENCE.basic;
        return MATERIAL_SALIENCE[basic.valueName === 'fabric' ? 'fabric' : 'kindOfBasic'];
      },
      claim: (whole, material) => ({ subject: material, relation: 'substanceOf', object: whole }),
    },
  };
}
