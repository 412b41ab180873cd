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

  roleOf(argument: Argument, label: number, positions: number): Role {
    const name = LABELS[label];
    const labelled = (role: LabelledRole): boolean => role.label === name;
    const first = (roles: LabelledRole[]): Role | undefined => roles.find(labelled) ?? roles[0];
    const { role: position, preposition } = argument;
    const listed =
      position === 'oblique' ? this.framed((slot) => slot.prepositions?.includes(preposition) ?? false) : [];
    if (label >= CORE_LABELS) return (VAGUE_LABELS.has(name) && listed[0]) || plainRole(argument, label);
    const placed = (slot: FrameSlot): boolean => slot.position === position && !slot.prepositions;
    // The frames that fit know best: he is the Agent of "he began to run", whatever PropBank calls him.
    const fitting =
      position === 'oblique'
        ? listed
        : this.framed((slot, frame) => placed(slot) && this.shapes[frame] === (positions | SUBJECT));
    return first(fitting) ?? this.roles.find(labelled) ?? first(this.framed(placed)) ?? plainRole(argument, label);
  }

  /** The roles of the frames' slots that pass a test, in the order of the frames. */
  private framed(passes: (slot: FrameSlot, frame: number) => boolean): LabelledRole[] {
    const found: LabelledRole[] = [];
    this.verbClass.frames.forEach(({ slots }, frame) => {
      for (const slot of slots) {
        const role = passes(slot, frame) && this.roles.find(({ name }) => name === slot.role);
        if (role) found.push(role);
      }
    });
    return found;
  }
}
