/** What the built-in extractors tell the engine of each observation, in its `detail`. */
import { ensure } from '../../src/core/collections.js';
import type { PropertyRelation, Relation } from '../../src/core/relations.js';

/** The one kind of observation that the engine reads. */
export const CLAIM = 'claim';
/** A fact of Tacit's own export, as JSON. */
export const WHOLE = 'fact';
/** Why an imported row gave nothing. */
export const DROPPED = 'dropped';

/** The rule of WordNet's own links between parts and wholes. */
export const WORDNET_RULE = 'wordnet link';

/** How a sentence speaks of a thing or an activity, with what one sighting of it weighs. */
export const REGISTERS = {
  /** "It is yellow", under the heading "Lemon". */
  titled: 3,
  /** "Lemon: a yellow oval fruit". */
  definition: 2,
  /** "Lemons are yellow". */
  generic: 1.5,
  /** A row of another KB. */
  imported: 1,
  /** "Some lemons are green", "ripe lemons are yellow". */
  qualified: 0.7,
  /** "The yellow lemon", in an article on lemons. */
  topic: 0.6,
  /** "A yellow lemon on a plate", under a photograph. */
  caption: 0.3,
  /** "The lemon was yellow", where that is nearly all that the document says. */
  remark: 0.25,
  /** "She cut the yellow lemon". */
  passing: 0.2,
} as const;

export type Register = keyof typeof REGISTERS;

/** Whether the register speaks of the whole kind, so that a denial in it is worth keeping. */
export function isGeneral(register: Register): boolean {
  return REGISTERS[register] >= REGISTERS.imported;
}

/** The relation that is claimed. Which of the property relations it is depends on the adjective's sense. */
export type List = Exclude<Relation, PropertyRelation> | 'property';
/** What is observed of an activity and is no fact: that it is mentioned, a picture of it, its place in an account. */
export type Aside = 'mention' | 'visual' | 'order';

export interface Cue {
  list: List | Aside;
  /** The construction that was read. The scorer learns how reliable each is. */
  rule: string;
  register: Register;
  /** A dimension, a number of parts, a step's place in its account, or the attribute that an adjective is said to be. */
  note: string;
}

export const writeCue = ({ list, rule, register, note }: Cue): string => `${list}|${rule}|${register}|${note}`;

const MAX_KEPT = 100_000;
const known = new Map<string, Cue>();

export function readCue(detail: string): Readonly<Cue> {
  if (known.size > MAX_KEPT) known.clear();
  return ensure(known, detail, () => {
    const [list, rule, register, note] = detail.split('|');
    return { list, rule, register, note } as Cue;
  });
}
