/** Which thematic role an argument has, given its place in the clause, its PropBank label and the verb's class. */
import type { VerbClass } from '../../lexicon/verbnet.js';
import type { Argument } from '../clause.js';
import { CORE_LABELS, LABELS, positionsOf } from './labels.js';
import { type Demand, demandOf } from './restrictions.js';

export interface Role {
  name: string;
  demand: Demand;
}

const unrestricted = (name: string): Role => ({ name, demand: demandOf([]) });
const rolesByKey = (names: Record<string, string>): Map<string, Role> =>
  new Map(Object.entries(names).map(([key, name]) => [key, unrestricted(name)]));

/** What the labels mean where no class says more. The first two are Dowty's (1991) proto-roles. */
const ROLE_OF_LABEL = rolesByKey({
  ARG0: 'Agent',
  ARG1: 'Patient',
  'ARGM-LOC': 'Location',
  'ARGM-TMP': 'Time',
  'ARGM-MNR': 'Manner',
  'ARGM-DIR': 'Trajectory',
  'ARGM-GOL': 'Goal',
  'ARGM-PRP': 'Purpose',
  'ARGM-CAU': 'Cause',
  'ARGM-COM': 'Co-Agent',
  'ARGM-EXT': 'Extent',
  'ARGM-PRD': 'Attribute',
  'ARGM-PRR': 'Eventuality',
  'ARGM-ADV': 'Circumstance',
});
/** The higher numbered labels mean something else for each verb, so the preposition or position is a better guide. */
const ROLE_OF_LINK = rolesByKey({
  indirect: 'Recipient',
  complement: 'Attribute',
  clause: 'Eventuality',
  to: 'Goal',
  into: 'Destination',
  onto: 'Destination',
  from: 'Source',
  'out of': 'Source',
  off: 'Source',
  with: 'Instrument',
  for: 'Beneficiary',
  about: 'Topic',
  as: 'Attribute',
  in: 'Location',
  on: 'Location',
  at: 'Location',
});
const THEME = unrestricted('Theme');
const ATTRIBUTE = unrestricted('Attribute');
/** PropBank calls both "with a knife" and "with care" manner. What it is done with tells them apart. */
export const INSTRUMENT: Role = { name: 'Instrument', demand: demandOf(['+concrete']) };
/** A class that lists the very preposition knows better than these labels what the phrase is. */
const VAGUE_LABELS = new Set(['ARGM-MNR', 'ARGM-DIR', 'ARGM-GOL', 'ARGM-COM']);

/** "The soup is hot": the subject has the role of a theme, and the rest says what it is like. */
export function copularRole(argument: Argument, label: number): Role {
  if (label >= CORE_LABELS) return plainRole(argument, label);
  if (argument.role === 'subject') return THEME;
  return ROLE_OF_LINK.get(argument.preposition) ?? ATTRIBUTE;
}

export function plainRole({ role, preposition }: Argument, label: number): Role {
  return ROLE_OF_LABEL.get(LABELS[label]) ?? ROLE_OF_LINK.get(preposition || role) ?? THEME;
}

const SUBJECT = positionsOf(['subject']);

/** One VerbNet class, made ready for linking. */
export class Linking {
  readonly id: string;
  private readonly roles: (Role & { label: string })[];
  private readonly shapes: number[];

  constructor(private readonly verbClass: VerbClass) {
    this.id = verbClass.id;
    this.roles = verbClass.roles.map(({ name, restrictions, label }) => ({
      name,
      label,
      demand: demandOf(restrictions),
    }));
    this.shapes = verbClass.frames.map(({ slots }) => positionsOf(slots.map(({ position }) => position)) | SUBJECT);
  }

  /** Whether some frame has just these complements. A subject may go unsaid, and obliques come and go. */
  fits(positions: number): boolean {
    return this.shapes.includes(positions | SUBJECT);
  }

  roleOf(argument: Argument, label: number): Role {
    const name = LABELS[label];
    if (label >= CORE_LABELS)
      return (VAGUE_LABELS.has(name) && this.framed(argument, true)[0]) || plainRole(argument, label);
    const listed = this.framed(argument, true);
    const framed = listed.length > 0 ? listed : this.framed(argument, false);
    const labelled = (role: { label: string }): boolean => role.label === name;
    // A subject or an object takes the role that its label names, and an oblique the one that its preposition does.
    const oblique = argument.role === 'oblique' ? listed[0] : undefined;
    return framed.find(labelled) ?? oblique ?? this.roles.find(labelled) ?? framed[0] ?? plainRole(argument, label);
  }

  /** The roles that the frames give to the argument's position: by its own preposition, or else by any. */
  private framed({ role, preposition }: Argument, listed: boolean): (Role & { label: string })[] {
    const found: (Role & { label: string })[] = [];
    for (const { slots } of this.verbClass.frames) {
      for (const slot of slots) {
        if (slot.position !== role || (listed ? !slot.prepositions?.includes(preposition) : slot.prepositions))
          continue;
        const own = this.roles.find(({ name }) => name === slot.role);
        if (own && !found.includes(own)) found.push(own);
      }
    }
    return found;
  }
}
