/** Every relation is declared here, once. Validation, storage, corrections, wording, imports and exports read this table. */
import type { TermKind } from './term.js';

export type End = 'subject' | 'object';
export type Family = 'property' | 'partWhole' | 'comparison' | 'thing' | 'activity';

/**
 * What follows the holder in a sentence, in the third person singular; or a whole sentence, if it has `{holder}`.
 * The other pair of braces takes the value, in one of the styles of `src/query/phrases.ts`.
 */
export type Wording = string;

export interface RelationSpec {
  /** What the store calls it. A code is never changed or used again. */
  code: number;
  family: Family;
  /** What may be its subject, and its object. */
  domain: readonly TermKind[];
  range: readonly TermKind[];
  /** The end that it is said of, and in whose frame it is listed. The other end is its value. */
  holder: End;
  /** The list of that frame. */
  slot: string;
  /** The name by which `--miners` selects it. */
  miner: 'properties' | 'parts' | 'comparisons' | 'affordances' | 'activities';
  /** How it is said: for any value, or for each kind of value. */
  wording: Wording | ({ any: Wording } & Partial<Record<TermKind, Wording>>);
  /** Whether each fact names a `dimension`. */
  dimensioned?: boolean;
  /** Its ConceptNet relation, whether that edge starts at the fact's object, and whether ConceptNet itself lacks it. */
  conceptnet: { name: string; reversed?: boolean; extension?: boolean };
  /** The relations of ConceptNet and ATOMIC that are imported as it. With `^`, a row's tail is the holder. */
  imports?: readonly string[];
}

type Declared = Omit<RelationSpec, 'family' | 'domain' | 'holder' | 'miner' | 'conceptnet'> & Partial<RelationSpec>;

const THING = ['thing'] as const;
const ACTIVITY = ['activity'] as const;
/** A bare verb may also be given as its sense. */
const ACTION = ['activity', 'verb'] as const;
const CONDITION = ['state', 'thing', 'activity'] as const;
/** ConceptNet has no relation for most roles, or for mere sequence. */
const UNMATCHED = { name: 'RelatedTo' };

const declaring =
  (shared: Pick<RelationSpec, 'family' | 'domain' | 'holder' | 'miner'>) =>
  (declared: Declared): RelationSpec => ({ conceptnet: UNMATCHED, ...shared, ...declared });

const ofThing = declaring({ family: 'thing', domain: THING, holder: 'subject', miner: 'affordances' });
const ofWhole = declaring({ family: 'partWhole', domain: THING, holder: 'object', miner: 'parts' });
const ofActivity = declaring({ family: 'activity', domain: ACTIVITY, holder: 'subject', miner: 'activities' });
const comparison = declaring({ family: 'comparison', domain: THING, holder: 'subject', miner: 'comparisons' });

const property = (code: number, verb = 'is'): RelationSpec => ({
  code,
  family: 'property',
  domain: ['thing', 'activity'],
  range: ['adjective'],
  holder: 'subject',
  slot: 'properties',
  miner: 'properties',
  wording: `${verb} {a}`,
  conceptnet: { name: 'HasProperty' },
  imports: ['HasProperty'],
});

const PROPERTIES = {
  hasAbility: property(0),
  hasAppearance: property(1, 'looks'),
  hasBeauty: property(2),
  hasColor: property(3),
  evokesEmotion: property(4),
  hasFeeling: property(5, 'feels'),
  hasLength: property(6),
  hasMotion: property(7),
  hasQuality: property(8),
  hasSensitivity: property(9),
  hasShape: property(10),
  hasSize: property(11),
  hasSmell: property(12, 'smells'),
  hasSound: property(13, 'sounds'),
  hasState: property(14),
  hasStrength: property(15),
  hasTaste: property(16, 'tastes'),
  hasTemperature: property(17),
  hasWeight: property(18),
  hasTexture: property(19, 'feels'),
};

// biome-ignore format: a relation reads best as one row
export const RELATION_TABLE = {
  ...PROPERTIES,
  physicalPartOf: ofWhole({ code: 20, range: THING, slot: 'parts', wording: 'has {part}', conceptnet: { name: 'PartOf' }, imports: ['HasA', '^PartOf', 'MadeUpOf'] }),
  memberOf: ofWhole({ code: 21, range: THING, slot: 'members', wording: 'includes {members}', conceptnet: { name: 'PartOf' } }),
  substanceOf: ofWhole({ code: 22, range: THING, slot: 'materials', wording: 'is made of {stuff}', conceptnet: { name: 'MadeOf', reversed: true }, imports: ['MadeOf'] }),
  exceeds: comparison({ code: 23, range: THING, slot: 'comparisons', wording: 'is {more}', dimensioned: true, conceptnet: { name: 'Exceeds', extension: true } }),
  atLocation: ofThing({ code: 24, range: THING, slot: 'locations', wording: 'is found {kept}', conceptnet: { name: 'AtLocation' }, imports: ['AtLocation'] }),
  usedFor: ofThing({ code: 25, range: [...ACTION, 'thing'], slot: 'uses', wording: { any: 'is used {purpose}', thing: 'is used for {stuff}' }, conceptnet: { name: 'UsedFor' }, imports: ['UsedFor', 'ObjectUse'] }),
  capableOf: ofThing({ code: 26, range: ACTION, slot: 'abilities', wording: 'can {do}', conceptnet: { name: 'CapableOf' }, imports: ['CapableOf'] }),
  hasAgent: ofActivity({ code: 27, range: THING, slot: 'agents', wording: 'is done by {a}', conceptnet: { name: 'CapableOf', reversed: true } }),
  hasParticipant: ofActivity({ code: 28, range: THING, slot: 'participants', wording: 'involves {a}' }),
  hasInstrument: ofActivity({ code: 29, range: THING, slot: 'instruments', wording: 'is done with {a}', conceptnet: { name: 'UsedFor', reversed: true } }),
  hasLocation: ofActivity({ code: 30, range: THING, slot: 'locations', wording: 'happens {done}', conceptnet: { name: 'AtLocation' }, imports: ['AtLocation'] }),
  hasTime: ofActivity({ code: 31, range: THING, slot: 'times', wording: 'happens {when}' }),
  next: ofActivity({ code: 32, range: ACTIVITY, slot: 'next', wording: 'is followed by {a}', imports: ['isBefore', '^isAfter', 'xWant'] }),
  hasStep: ofActivity({ code: 33, range: ACTIVITY, slot: 'steps', wording: 'includes {a}', conceptnet: { name: 'HasSubevent' }, imports: ['HasSubevent', 'HasFirstSubevent', 'HasLastSubevent'] }),
  typeOf: ofActivity({ code: 34, range: ACTIVITY, slot: 'parents', wording: 'is a way of {a}', conceptnet: { name: 'MannerOf' }, imports: ['MannerOf'] }),
  similarTo: ofActivity({ code: 35, range: ACTIVITY, slot: 'similar', wording: 'is like {a}', conceptnet: { name: 'SimilarTo' } }),
  hasPrecondition: ofActivity({ code: 36, range: CONDITION, slot: 'preconditions', wording: { any: 'requires {a}', state: 'Before {holder}, {needed}' }, conceptnet: { name: 'HasPrerequisite' }, imports: ['HasPrerequisite', 'xNeed'] }),
  hasEffect: ofActivity({ code: 37, range: CONDITION, slot: 'effects', wording: { any: 'results in {a}', state: 'After {holder}, {holds}' }, conceptnet: { name: 'Causes' }, imports: ['Causes', 'xEffect', 'xReact'] }),
  hasGoal: ofActivity({ code: 38, range: CONDITION, slot: 'goals', wording: { any: 'is done for {a}', activity: 'is done to {do}', state: 'is done so that {holds}' }, conceptnet: { name: 'MotivatedByGoal' }, imports: ['MotivatedByGoal', 'UsedFor', 'xIntent'] }),
  hasDuration: ofActivity({ code: 39, range: ['quantity'], slot: 'duration', wording: 'takes {a}', conceptnet: { name: 'HasDuration', extension: true } }),
  /** Stored for coined terms. A sense's kinds are WordNet's, and become facts when they are asked for. */
  isA: ofThing({ code: 40, domain: ['thing', 'verb'], range: ['thing', 'verb'], slot: 'kinds', wording: 'is {class}', conceptnet: { name: 'IsA' }, imports: ['IsA'] }),
  hasMeasure: comparison({ code: 41, range: ['quantity'], slot: 'measures', wording: '{measures}', dimensioned: true, conceptnet: { name: 'HasMeasure', extension: true } }),
} satisfies Record<string, RelationSpec>;

export type Relation = keyof typeof RELATION_TABLE;
export type PropertyRelation = keyof typeof PROPERTIES;

export const RELATIONS = Object.keys(RELATION_TABLE) as readonly Relation[];
export const PROPERTY_RELATIONS = Object.keys(PROPERTIES) as readonly PropertyRelation[];

export const relationsWhere = (test: (spec: RelationSpec) => boolean): readonly Relation[] =>
  RELATIONS.filter((relation) => test(RELATION_TABLE[relation]));

/** The part, member or material is the subject: wheel → bicycle. */
export const PART_RELATIONS = relationsWhere(({ family }) => family === 'partWhole');

/** The end that is not the holder's. */
export const valueEnd = (relation: Relation): End =>
  RELATION_TABLE[relation].holder === 'subject' ? 'object' : 'subject';

const BY_CODE = new Map(RELATIONS.map((relation) => [RELATION_TABLE[relation].code, relation]));

export const relationOfCode = (code: number): Relation => BY_CODE.get(code) as Relation;
