import type { PropertyRelation } from '../core/relations.js';
import { type Categories, maskOf } from './categories.js';

const CONCRETE = maskOf('concrete');
const ANIMATE = maskOf('person', 'animal');
const PEOPLE = maskOf('person');
const PERCEIVED = maskOf('concrete', 'weather');

export interface Domain {
  /** The categories that may have the relation at all. Within them, propagation learns which things do. */
  allowed: number;
  /** Those of whom its adjectives are mostly figurative: a sweet child, a cold man. */
  barred?: number;
  /** Those of whom an adjective with several senses most likely has this one: a sour lemon does not smell sour. */
  favoured?: number;
  /** How readily the relation comes to mind: a lemon is sour and yellow before it is fresh. */
  salience: number;
  /** The words that name the relation in a sentence, as `observe` notes them. */
  attribute?: string;
}

export const DOMAINS: Record<PropertyRelation, Domain> = {
  hasAbility: { allowed: ANIMATE, salience: 0.7 },
  hasAppearance: { allowed: PERCEIVED, salience: 0.75, attribute: 'look' },
  hasBeauty: { allowed: PERCEIVED | maskOf('sound'), salience: 0.65 },
  hasColor: { allowed: PERCEIVED, favoured: CONCRETE, barred: PEOPLE, salience: 1, attribute: 'color' },
  evokesEmotion: { allowed: PERCEIVED | maskOf('sound', 'event'), salience: 0.65 },
  hasFeeling: { allowed: ANIMATE, salience: 0.5 },
  hasLength: { allowed: CONCRETE, favoured: CONCRETE, barred: PEOPLE, salience: 0.9 },
  hasMotion: { allowed: ANIMATE | maskOf('artifact', 'weather', 'landscape'), salience: 0.9 },
  hasQuality: { allowed: PERCEIVED, salience: 0.8 },
  hasSensitivity: { allowed: CONCRETE, salience: 0.6 },
  hasShape: { allowed: CONCRETE, favoured: CONCRETE, barred: PEOPLE, salience: 1, attribute: 'shape' },
  hasSize: { allowed: CONCRETE, salience: 0.9, attribute: 'size' },
  hasSmell: { allowed: PERCEIVED, salience: 0.9, attribute: 'smell' },
  hasSound: {
    allowed: PERCEIVED | maskOf('sound'),
    barred: maskOf('food', 'plant', 'plantPart', 'material'),
    salience: 0.9,
    attribute: 'sound',
  },
  hasState: { allowed: PERCEIVED, salience: 0.6 },
  hasStrength: { allowed: PERCEIVED, salience: 0.85 },
  hasTaste: {
    allowed: maskOf('food', 'plant', 'plantPart', 'substance'),
    favoured: maskOf('food'),
    salience: 1,
    attribute: 'taste',
  },
  hasTemperature: { allowed: PERCEIVED | maskOf('time'), favoured: CONCRETE, barred: PEOPLE, salience: 0.9 },
  hasWeight: { allowed: CONCRETE, favoured: CONCRETE, barred: maskOf('location'), salience: 0.9, attribute: 'weight' },
  hasTexture: { allowed: CONCRETE, favoured: CONCRETE, barred: PEOPLE, salience: 0.9, attribute: 'touch' },
};

export function admits(categories: Categories, relation: PropertyRelation, thing: number): boolean {
  const { allowed, barred = 0 } = DOMAINS[relation];
  return categories.any(thing, allowed) && !categories.any(thing, barred);
}
