/** Which thematic role an argument has, given its place in the clause, its PropBank label and the verb's class. */
import type { FrameSlot, VerbClass } from '../../lexicon/verbnet.js';
import type { Argument } from '../clause.js';
import { CORE_LABELS, LABELS, positionsOf } from './labels.js';
import { type Demand, demandOf } from './restrictions.js';

export interface Role {
  name: string;
  demand: Demand;
}

type LabelledRole = Role & { label: string };

/** A slot of a frame, with its role and the positions that the frame has. */
type LinkedSlot = Pick<FrameSlot, 'position' | 'prepositions'> & { role: LabelledRole; shape: number };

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
  'C-ARG1': 'Eventuality',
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
  for: 'Beneficiary',
  about: 'Topic',
  as: 'Attribute',
  in: 'Location',
  on: 'Location',
  at: 'Location',
});
const THEME = unrestricted('Theme');
const ATTRIBUTE = unrestricted('Attribute');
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
  const linked = preposition === 'with' ? INSTRUMENT : ROLE_OF_LINK.get(preposition || role);
  return ROLE_OF_LABEL.get(LABELS[label]) ?? linked ?? THEME;
}

const SUBJECT = positionsOf(['subject']);

/** One VerbNet class, made ready for linking. */
export class Linking {
  readonly id: string;
  private readonly roles: LabelledRole[];
  private readonly shapes: number[];
  /** In the order of the frames. */
  private readonly slots: LinkedSlot[];

  constructor(verbClass: VerbClass) {
    this.id = verbClass.id;
    this.roles = verbClass.roles.map(({ name, restrictions, label }) => ({
      name,
      label,
      demand: demandOf(restrictions),
    }));
    this.shapes = verbClass.frames.map(({ slots }) => positionsOf(slots.map(({ position }) => position)) | SUBJECT);
    this.slots = verbClass.frames.flatMap(({ slots }, frame) =>
      slots.flatMap(({ position, prepositions, role: name }) => {
        const role = this.roles.find((other) => other.name === name);
        return role ? { position, prepositions, role, shape: this.shapes[frame] } : [];
      }),
    );
  }

  /** Whether some frame has just these complements. A subject may go unsaid, and obliques come and go. */
  fits(positions: number): boolean {
    return this.shapes.includes(positions | SUBJECT);
  }

  roleOf(argument: Argument, label: number, positions: number): Role {
    const name = LABELS[label];
    const { role: position, preposition } = argument;
    const listed = (slot: LinkedSlot): boolean => slot.prepositions?.includes(preposition) ?? false;
    if (label >= CORE_LABELS) {
      const isVague = position === 'oblique' && VAGUE_LABELS.has(name);
      return (isVague && this.slots.find(listed)?.role) || plainRole(argument, label);
    }
    const placed = (slot: LinkedSlot): boolean => slot.position === position && !slot.prepositions;
    // The frames that fit know best: he is the Agent of "he began to run", whatever PropBank calls him.
    const fitting =
      position === 'oblique' ? listed : (slot: LinkedSlot) => slot.shape === (positions | SUBJECT) && placed(slot);
    return (
      this.framed(name, fitting) ??
      this.roles.find((role) => role.label === name) ??
      this.framed(name, placed) ??
      plainRole(argument, label)
    );
  }

  /** Of the roles of the slots that pass a test, the first with this label, or else the first. */
  private framed(label: string, passes: (slot: LinkedSlot) => boolean): Role | undefined {
    return (this.slots.find((slot) => slot.role.label === label && passes(slot)) ?? this.slots.find(passes))?.role;
  }
}
