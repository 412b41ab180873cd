// Checks what a user asks for, before any document is read.
import type { DocumentId } from '../core/document.js';
import { TacitError } from '../core/errors.js';
import { parsePattern } from './pattern.js';
import { parseLine, parseScenarioFile, type ScenarioFile } from './scenario-file.js';

/** The text of a seed file or of a patterns file, with the name that errors call it by. */
export type Seeds = string | { name: string; text: string };

export interface PatternOptions {
  seeds?: Seeds;
  /** The most rounds, 80 by default. With 0, the given patterns are applied as they are. */
  rounds?: number;
  /** The seeds of other scenarios, which learn against this one. */
  rivals?: readonly Seeds[];
  /** Patterns that are not to be learnt, or kept if `seeds` has them. */
  vetoes?: readonly string[];
  /** The ids of documents that are known to be relevant, to learn from with or without seeds (Riloff 1996). */
  relevant?: readonly DocumentId[];
  /** False grades documents by patterns alone. */
  words?: boolean;
  /** The most threads that parse. All the cores by default. */
  workers?: number;
}

export interface Plan {
  scenario: ScenarioFile;
  rivals: ScenarioFile[];
  relevant: readonly string[];
  rounds: number;
  words: boolean;
}

const DEFAULT_ROUNDS = 80;
const MAX_ROUNDS = 1000;
const MAX_RIVALS = 20;

function readSeeds(seeds: Seeds, unnamed: string, required: boolean): ScenarioFile {
  const { name, text } = typeof seeds === 'string' ? { name: unnamed, text: seeds } : seeds;
  if (typeof text !== 'string')
    throw new TacitError('USAGE', `${unnamed}: give the text of a seed file, as one string`);
  const file = parseScenarioFile(text, name);
  if (file.rules.length > 0 || !required) return file;
  throw new TacitError('BAD_INPUT', `${name}: there is no seed. Expected lines such as "<person> resign|retire *"`);
}

export function makePlan(options: PatternOptions): Plan {
  const { seeds = '', rounds = DEFAULT_ROUNDS, rivals = [], vetoes = [], relevant = [], words = true } = options;
  if (!Number.isInteger(rounds) || rounds < 0 || rounds > MAX_ROUNDS)
    throw new TacitError('USAGE', `The number of rounds must be a whole number from 0 to ${MAX_ROUNDS}`);
  if (rivals.length > MAX_RIVALS) throw new TacitError('LIMIT', `There may be at most ${MAX_RIVALS} rivals`);
  const scenario = readSeeds(seeds, 'Seeds', relevant.length === 0);
  const given = [...scenario.vetoes, ...vetoes.map((veto) => parseLine('Veto', veto, parsePattern))];
  scenario.vetoes = [...new Map(given.map((veto) => [veto.text, veto])).values()];
  return {
    scenario,
    rivals: rivals.map((rival, at) => readSeeds(rival, `Rival ${at + 1}`, true)),
    relevant: relevant.map(String),
    rounds,
    words,
  };
}
