import type { Lexicon } from '../../lexicon/lexicon.js';

const ANIMATE = ['person.n.01', 'animal.n.01', 'people.n.01', 'spiritual_being.n.01', 'imaginary_being.n.01'];

/** VerbNet's selectional restrictions, as the synsets below which they hold. Those left out restrict nothing. */
const RESTRICTIONS: Record<string, string[]> = {
  animate: ANIMATE,
  human: ['person.n.01', 'people.n.01'],
  animal: ['animal.n.01'],
  biotic: ['living_thing.n.01'],
  organization: ['social_group.n.01'],
  int_control: [...ANIMATE, 'social_group.n.01', 'machine.n.01', 'vehicle.n.01', 'natural_phenomenon.n.01'],
  force: ['natural_phenomenon.n.01'],
  concrete: ['physical_entity.n.01'],
  abstract: ['abstraction.n.06'],
  location: ['location.n.01', 'object.n.01', 'body_of_water.n.01', 'body_part.n.01'],
  solid: ['object.n.01', 'solid.n.01', 'body_part.n.01'],
  substance: ['matter.n.03'],
  comestible: ['food.n.01', 'food.n.02'],
  body_part: ['body_part.n.01', 'body_covering.n.01'],
  garment: ['clothing.n.01'],
  machine: ['device.n.01', 'vehicle.n.01'],
  vehicle: ['conveyance.n.03'],
  communication: ['communication.n.02'],
  currency: ['possession.n.02', 'medium_of_exchange.n.01', 'monetary_unit.n.01'],
  sound: ['sound.n.04', 'auditory_communication.n.01'],
  eventive: ['event.n.01'],
};
const NAMES = Object.keys(RESTRICTIONS);
/** Set for every synset whose kinds have been worked out, so that none of them is 0. */
const KNOWN = 1 << NAMES.length;

/** Sets of kinds, a bit for each restriction. */
export interface Demand {
  anyOf: number;
  noneOf: number;
}

export function demandOf(restrictions: readonly string[]): Demand {
  const bits = (sign: string): number =>
    NAMES.reduce((all, name, bit) => (restrictions.includes(sign + name) ? all | (1 << bit) : all), 0);
  return { anyOf: bits('+'), noneOf: bits('-') };
}

export type Verdict = 'met' | 'broken' | 'open';

/** Tests noun senses against selectional restrictions, through their hypernyms. */
export class Restrictions {
  private readonly tops: number[][];
  private readonly kinds: Int32Array;

  constructor(private readonly lexicon: Lexicon) {
    this.tops = Object.values(RESTRICTIONS).map((ids) => ids.map((id) => lexicon.byId(id)));
    this.kinds = new Int32Array(lexicon.size);
  }

  judge(synset: number, { anyOf, noneOf }: Demand): Verdict {
    if (synset < 0 || (anyOf | noneOf) === 0 || this.lexicon.pos(synset) !== 'n') return 'open';
    this.kinds[synset] ||= this.tops.reduce(
      (kinds, tops, bit) => (tops.some((top) => this.lexicon.isA(synset, top)) ? kinds | (1 << bit) : kinds),
      KNOWN,
    );
    const kinds = this.kinds[synset];
    return (anyOf === 0 || (kinds & anyOf) !== 0) && (kinds & noneOf) === 0 ? 'met' : 'broken';
  }
}
