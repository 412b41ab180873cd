/** What stands at the ends of facts. A term that is no WordNet sense carries its structure, so nobody parses its name. */

export interface Term {
  /** `lemon.n.01`, `air_fryer.term`, `climb_mountain.act`, `dish_is_clean.state`, `600-1800s.quantity`. */
  id: string;
  /** The plain words that its evidence uses most. */
  name: string;
  /** Absent for a sense, and for the activities of a KB of format 1. */
  form?: Form;
}

export type Form = CoinedForm | ActivityForm | StateForm | QuantityForm;

/** A word or compound that WordNet lacks. */
export interface CoinedForm {
  kind: 'coined';
  /** The id of the sense that its head or the text places it under. */
  under: string | null;
}

export type ArgumentRole = 'theme' | 'destination' | 'source' | 'recipient' | 'result' | 'oblique';

export interface ActivityArgument {
  role: ArgumentRole;
  /** Empty for a direct object. */
  preposition: string;
  term: Term;
}

export interface ActivityForm {
  kind: 'activity';
  verb: Term;
  /** "off" in "turn off light". Empty for none. */
  particle: string;
  /** In the order of the name. */
  arguments: ActivityArgument[];
}

/** "Dish is clean", "shirt is in closet", "have ticket", "wrinkle is gone", "bell rings". */
export interface StateForm {
  kind: 'state';
  aspect: 'property' | 'place' | 'possession' | 'existence' | 'change';
  /** Of whom or what it holds. Null for whoever does the activity. */
  holder: Term | null;
  /** That of a place, or the particle of a change. Otherwise empty. */
  preposition: string;
  /** An adjective or participle, a place, what is had, or the verb of a change. Null for existence. */
  value: Term | null;
  negated: boolean;
}

export type Unit = 's' | 'm' | 'kg' | 'km/h';

export interface QuantityForm {
  kind: 'quantity';
  low: number;
  high: number;
  unit: Unit;
}

/** A `thing` is a noun's sense or a coined term. */
export type TermKind = 'thing' | 'adjective' | 'verb' | 'adverb' | 'activity' | 'state' | 'quantity';

const SUFFIXES = { coined: '.term', activity: '.act', state: '.state', quantity: '.quantity' } as const;
const SENSE_KINDS: Record<string, TermKind> = { n: 'thing', a: 'adjective', s: 'adjective', v: 'verb', r: 'adverb' };

/** The id of the coined term, activity or state that has this name. */
export const idOfName = (kind: 'coined' | 'activity' | 'state', name: string): string =>
  name.replaceAll(' ', '_') + SUFFIXES[kind];

export const isActivityId = (id: string): boolean => id.endsWith(SUFFIXES.activity);
export const isCoinedId = (id: string): boolean => id.endsWith(SUFFIXES.coined);

/** Undefined for what is no term's id. */
export function kindOf(id: string): TermKind | undefined {
  if (isActivityId(id)) return 'activity';
  if (isCoinedId(id)) return 'thing';
  if (id.endsWith(SUFFIXES.state)) return 'state';
  if (id.endsWith(SUFFIXES.quantity)) return 'quantity';
  return SENSE_KINDS[/\.([nvasr])\.\d+$/.exec(id)?.[1] ?? ''];
}

/** The term alone, without whatever else an entry or a concept carries. */
export const termOf = ({ id, name, form }: Term): Term => (form ? { id, name, form } : { id, name });

export function coinedTerm(name: string, under: string | null): Term {
  return { id: idOfName('coined', name), name, form: { kind: 'coined', under } };
}

/** `sense` tells apart a name's second meaning, by the id of its object's sense: `take_bow@bow.n.04.act`. */
export function activityTerm(verb: Term, particle: string, roles: ActivityArgument[], sense?: string): Term {
  const words = [verb.name, particle, ...roles.flatMap(({ preposition, term }) => [preposition, term.name])];
  const name = words.filter(Boolean).join(' ');
  const id = idOfName('activity', sense === undefined ? name : `${name}@${sense}`);
  return { id, name, form: { kind: 'activity', verb, particle, arguments: roles } };
}

export const thirdPerson = (verb: string): string =>
  verb
    .replace(/(?<=[^aeiou])y$/, 'ie')
    .replace(/(?<=[sxzo]|[cs]h)$/, 'e')
    .concat('s');

function stateName({ aspect, holder, preposition, value, negated }: Omit<StateForm, 'kind'>): string {
  if (aspect === 'change') {
    const verb = negated ? `does not ${value?.name}` : thirdPerson(value?.name ?? '');
    return [holder?.name, verb, preposition].filter(Boolean).join(' ');
  }
  if (aspect === 'existence') return negated ? `${holder?.name} is gone` : `${holder?.name} is there`;
  const verb = aspect === 'possession' ? (holder ? 'has' : 'have') : holder ? 'is' : 'be';
  const denial = negated ? (aspect === 'possession' ? 'no' : 'not') : '';
  const words = denial === 'not' && !holder ? [denial, verb] : [holder?.name, verb, denial];
  return [...words, preposition, value?.name].filter(Boolean).join(' ');
}

export function stateTerm(state: Omit<StateForm, 'kind'>): Term {
  const name = stateName(state);
  return { id: idOfName('state', name), name, form: { kind: 'state', ...state } };
}

/** The units in which an amount is named, largest first, each with its worth. */
const NAMED_UNITS: Record<Unit, [name: string, worth: number][]> = {
  s: [
    ['year', 31_536_000],
    ['month', 2_592_000],
    ['week', 604_800],
    ['day', 86_400],
    ['hour', 3600],
    ['minute', 60],
    ['second', 1],
  ],
  m: [
    ['kilometer', 1000],
    ['meter', 1],
    ['centimeter', 0.01],
    ['millimeter', 0.001],
  ],
  kg: [
    ['tonne', 1000],
    ['kilogram', 1],
    ['gram', 0.001],
    ['milligram', 0.000_001],
  ],
  'km/h': [['km/h', 1]],
};

const significant = (amount: number): number => Number(amount.toPrecision(2));

/** Six weeks are not called 1.4 months. */
function inUnits(amount: number, unit: Unit): { number: number; word: string; amount: number } {
  const units = NAMED_UNITS[unit];
  const [word, worth] =
    units.find(
      ([, size]) => amount >= 0.95 * size && (unit !== 's' || amount >= 2 * size || Math.abs(amount / size - 1) < 0.05),
    ) ?? units[units.length - 1];
  const number = significant(amount / worth);
  return { number, word, amount: Number((number * worth).toPrecision(8)) };
}

/** A range, rounded to two figures: "10 to 30 minutes", "45 seconds to 2 minutes", "25 centimeters". */
export function quantityTerm(least: number, most: number, unit: Unit): Term {
  const [low, high] = [inUnits(least, unit), inUnits(most, unit)];
  const spell = ({ number, word }: typeof low): string =>
    `${number} ${word}${number === 1 || word === unit ? '' : 's'}`;
  const isExact = low.amount === high.amount;
  return {
    id: `${isExact ? '' : `${low.amount}-`}${high.amount}${unit.replace('/', '')}${SUFFIXES.quantity}`,
    name: isExact ? spell(high) : `${low.word === high.word ? low.number : spell(low)} to ${spell(high)}`,
    form: { kind: 'quantity', low: low.amount, high: high.amount, unit },
  };
}

/** The middle of a range on a scale of ratios. */
export const middleOf = ({ low, high }: Pick<QuantityForm, 'low' | 'high'>): number => Math.sqrt(low * high);
