import { ensure } from '../../src/core/collections.js';
import type { Observation } from './miner.js';

/** How a sentence speaks of a thing, with what one sighting of it weighs. */
export const REGISTERS = {
  /** "Lemon: a yellow oval fruit". */
  definition: 3,
  /** "Lemons are yellow". */
  generic: 2,
  /** "Some lemons are green", "ripe lemons are yellow". */
  qualified: 0.8,
  /** "The yellow lemon", in an article on lemons. */
  topic: 0.8,
  /** "A yellow lemon on a plate", under a photograph. */
  caption: 0.4,
  /** "She cut the yellow lemon". */
  passing: 0.3,
} as const;

export type Register = keyof typeof REGISTERS;

/** Whether the register speaks of the whole kind, so that a denial in it is worth keeping. */
export function isGeneral(register: Register): boolean {
  return register === 'definition' || register === 'generic';
}

/** What an observation's `detail` says: the construction, the register, and anything else that its miner noted. */
export interface Cue {
  pattern: string;
  register: Register;
  note: string;
  /** The same document also joins these two words in another way, and is counted there. */
  repeated: boolean;
}

export function writeCue(pattern: string, register: Register, note = ''): string {
  return `${pattern}|${register}|${note}`;
}

/** Millions of tallies share a few thousand details. */
const knownCues = new Map<string, Cue>();

export function readCue(detail: string): Readonly<Cue> {
  return ensure(knownCues, detail, () => {
    const [pattern, register, note, repeated] = detail.split('|');
    return { pattern, register: register as Register, note, repeated: repeated !== undefined };
  });
}

/** Marks all but the weightiest way in which one document joins two words, so that documents can be summed over cues. */
export function markRepeats(observations: readonly Observation[]): Observation[] {
  const counted = new Map<string, Observation>();
  const pairOf = ({ kind, subject, object }: Observation): string =>
    subject < object ? `${kind}|${subject}|${object}` : `${kind}|${object}|${subject}`;
  for (const observation of observations) {
    const pair = pairOf(observation);
    if (observation.weight > (counted.get(pair)?.weight ?? 0)) counted.set(pair, observation);
  }
  return observations.map((observation) => {
    const { subject, detail } = counted.get(pairOf(observation)) as Observation;
    const isCounted = subject === observation.subject && detail === observation.detail;
    return isCounted ? observation : { ...observation, detail: `${observation.detail}|repeated` };
  });
}
