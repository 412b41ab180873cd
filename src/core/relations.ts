export const PROPERTY_RELATIONS = [
  'hasAbility',
  'hasAppearance',
  'hasBeauty',
  'hasColor',
  'evokesEmotion',
  'hasFeeling',
  'hasLength',
  'hasMotion',
  'hasQuality',
  'hasSensitivity',
  'hasShape',
  'hasSize',
  'hasSmell',
  'hasSound',
  'hasState',
  'hasStrength',
  'hasTaste',
  'hasTemperature',
  'hasWeight',
  'hasTexture',
] as const;

/** The part, member or material is the subject: wheel → bicycle. */
export const PART_RELATIONS = ['physicalPartOf', 'memberOf', 'substanceOf'] as const;

export const THING_RELATIONS = ['atLocation', 'usedFor', 'capableOf'] as const;

/** From an activity to a thing that takes part in it, or to its place or time. */
export const ROLE_RELATIONS = ['hasAgent', 'hasParticipant', 'hasInstrument', 'hasLocation', 'hasTime'] as const;

/** From one activity to another. */
export const EDGE_RELATIONS = ['next', 'hasStep', 'typeOf', 'similarTo'] as const;

/** Those that only an activity has. */
export const ACTIVITY_RELATIONS: readonly Relation[] = [...ROLE_RELATIONS, ...EDGE_RELATIONS];

export const RELATIONS = [
  ...PROPERTY_RELATIONS,
  ...PART_RELATIONS,
  'exceeds',
  ...THING_RELATIONS,
  ...ROLE_RELATIONS,
  ...EDGE_RELATIONS,
] as const;

export type PropertyRelation = (typeof PROPERTY_RELATIONS)[number];

export type RoleRelation = (typeof ROLE_RELATIONS)[number];
export type Relation = (typeof RELATIONS)[number];
