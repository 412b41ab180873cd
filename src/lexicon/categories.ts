import type { Lexicon } from './lexicon.js';

/** A category is what lies under some of WordNet's senses or in some of its files, less what follows a minus. */
const DEFINITIONS = {
  /** What can be seen or touched. WordNet files chemical substances under "relation" too. */
  concrete:
    'object.n.01 matter.n.03 thing.n.12 organism.n.01 noun.food noun.artifact noun.substance vegetation.n.01 currency.n.01',
  person: 'person.n.01 noun.person homo.n.02',
  animal: 'animal.n.01 -homo.n.02',
  plant: 'plant.n.02 fungus.n.01 alga.n.01 vegetation.n.01',
  food: 'food.n.01 food.n.02 edible_fruit.n.01 edible_seed.n.01 noun.food',
  seasoning: 'flavorer.n.01 pepper.n.04 capsicum.n.01',
  produce: 'produce.n.01',
  artifact: 'artifact.n.01 noun.artifact coin.n.01',
  /** Of a person or an animal. */
  bodyPart:
    'body_part.n.01 body_covering.n.01 noun.body feather.n.01 carapace.n.01 scale.n.10 shell.n.10 hide.n.02 tusk.n.02',
  plantPart: 'plant_part.n.01 peel.n.02 bark.n.01 husk.n.02 shell.n.05 rind.n.01',
  substance: 'substance.n.01 substance.n.04 noun.substance fluid.n.01 solid.n.01 -noun.food',
  /** What things are made of. */
  material:
    'plant_material.n.01 animal_material.n.01 fiber.n.01 paper.n.01 rock.n.02 earth.n.02 rubber.n.01 rubber.n.02 foam.n.02 fiberglass.n.01 graphite.n.01 diamond.n.02 wrought_iron.n.01 metallic_element.n.01 alloy.n.01 plastic.n.01 glass.n.01 fabric.n.01 building_material.n.01 ceramic.n.01 paving_material.n.01 wax.n.01 polymer.n.01 porcelain.n.01 earthenware.n.01 wicker.n.01 -noun.food',
  structure: 'structure.n.01 facility.n.01 way.n.06 establishment.n.04 workplace.n.01',
  landscape:
    'geological_formation.n.01 body_of_water.n.01 land.n.04 land.n.02 vegetation.n.01 geographical_area.n.01 sky.n.01',
  location: 'location.n.01',
  container: 'container.n.01 furniture.n.01 home_appliance.n.01 shelf.n.01 -wheeled_vehicle.n.01',
  vehicle: 'conveyance.n.03',
  /** Made things that stand alone, and are hardly ever a part of another. */
  freestanding:
    'conveyance.n.03 building.n.01 musical_instrument.n.01 tableware.n.01 garment.n.01 table.n.02 chair.n.01 bed.n.01 sofa.n.01',
  group: 'group.n.01 -taxonomic_group.n.01',
  weather: 'atmospheric_phenomenon.n.01 fire.n.03 light.n.01',
  sound: 'sound.n.04 sound.n.01 music.n.01 voice.n.02 utterance.n.01',
  time: 'time_period.n.01',
  event: 'event.n.01',
} as const;

export type Category = keyof typeof DEFINITIONS;

const CATEGORIES = Object.keys(DEFINITIONS) as Category[];
const BITS = Object.fromEntries(CATEGORIES.map((category, place) => [category, 1 << place])) as Record<
  Category,
  number
>;
/** Marks a synset whose categories have been worked out. */
const KNOWN = 1 << CATEGORIES.length;

/** Several categories as one number, for `Categories.any`. */
export function maskOf(...categories: Category[]): number {
  return categories.reduce((mask, category) => mask | BITS[category], 0);
}

/** Coarse types of noun senses. A sense may have several: a lemon is food and a part of a plant. */
export class Categories {
  private readonly masks: Int32Array;
  private readonly included = new Map<number | string, number>();
  private readonly excluded = new Map<number | string, number>();

  constructor(private readonly lexicon: Lexicon) {
    this.masks = new Int32Array(lexicon.size);
    for (const category of CATEGORIES) {
      for (const item of DEFINITIONS[category].split(' ')) {
        const name = item.replace(/^-/, '');
        const key = name.startsWith('noun.') ? name : synsetOf(lexicon, name);
        const table = name === item ? this.included : this.excluded;
        table.set(key, (table.get(key) ?? 0) | BITS[category]);
      }
    }
  }

  is(synset: number, category: Category): boolean {
    return this.any(synset, BITS[category]);
  }

  any(synset: number, mask: number): boolean {
    if (this.masks[synset] === 0) {
      const keys = [synset, this.lexicon.lexname(synset), ...this.lexicon.ancestors(synset)];
      const union = (table: Map<number | string, number>): number =>
        keys.reduce((bits: number, key) => bits | (table.get(key) ?? 0), 0);
      this.masks[synset] = KNOWN | (union(this.included) & ~union(this.excluded));
    }
    return (this.masks[synset] & mask) !== 0;
  }
}

/** The synset of an id that code or seeds name, where a wrong id is a bug. */
export function synsetOf(lexicon: Lexicon, id: string): number {
  const synset = lexicon.byId(id);
  if (synset < 0) throw new Error(`WordNet has no sense ${id}`);
  return synset;
}

/** Makes something once for each lexicon, when it is first asked for. */
export function perLexicon<Value>(make: (lexicon: Lexicon) => Value): (lexicon: Lexicon) => Value {
  const values = new WeakMap<Lexicon, Value>();
  return (lexicon) => {
    if (!values.has(lexicon)) values.set(lexicon, make(lexicon));
    return values.get(lexicon) as Value;
  };
}

export const categoriesOf = perLexicon((lexicon) => new Categories(lexicon));
