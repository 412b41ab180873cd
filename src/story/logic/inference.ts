// Runs the solver: once for common sense, once for logic, and first for the clash if there is one.
import { TacitError } from '../../core/errors.js';
import type { Literal } from '../knowledge/world.js';
import type { Meaning } from '../reading/meaning.js';
import type { Narrative } from '../reading/narrative.js';
import type { Telling } from '../reading/schedule.js';
import { ruleWarnings } from '../reasoner/rules.js';
import { type Budget, theory, type Witness } from '../reasoner/solver.js';
import { type LogicTerm, parseTerm } from '../reasoner/terms.js';
import { holds, opposite, visible } from './queries.js';

export interface Untold {
  literal: Literal;
  time: number;
  /** `implied` if logic demands it, `implicature` if every simplest account has it, and `guess` if only some do. */
  status: 'implied' | 'implicature' | 'guess';
}

export interface Inference {
  /** The numbers of the sentences that clash. */
  conflict: number[];
  /** What holds in one of the simplest accounts, in all of those, and in every account that logic allows. */
  account: LogicTerm[];
  assumed: Set<string>;
  entailed: Set<string>;
  untold: Untold[];
}

export interface Problem {
  program: string;
  sentences: number[];
  untold: Map<string, Literal>;
  /** Whether any question needs a logical truth. */
  hasStatements: boolean;
}

/** How many time points back the change that an untold event makes is sought. It keeps long stories linear. */
const LOOK_BACK = 100;

const THEORY = ['event-calculus', 'world', 'background', 'narrative'];

/** What a story's program may hold beside the theory's own predicates. */
const VOCABULARY = 'entity(I,S,N). act(E,V,S,O). sense(I,S). name(T,N). denied(S,R,O,P). loose(X). offer(L,C,T).';

export const storyRuleWarnings = (rules: string): string[] => ruleWarnings(rules, withTheory('', VOCABULARY));

export const withTheory = (rules: string, story: string): string => [rules, ...THEORY.map(theory), story].join('\n');

/** Core-guided search suits these programs: they have many cheap choices, nearly all independent. */
const OPTIONS = ['--opt-mode=optN', '--opt-strategy=usc', '--enum-mode=cautious'];

/** The meaning that the simplest account gives each clause that it believes. */
export function chosenMeanings({ tellings }: Narrative, { account }: Inference): Map<Telling, Meaning> {
  const events = account.filter(({ name, args }) => name === 'happens' && args[0].name === 'told');
  return new Map(
    events.map(({ args: [event] }) => {
      const [telling, meaning] = event.args.map(({ name }) => Number(name));
      return [tellings[telling], tellings[telling].meanings[meaning]];
    }),
  );
}

export async function infer(
  { solve }: Budget,
  { program, sentences, untold: literals, hasStatements }: Problem,
): Promise<Inference> {
  const run = (...facts: string[]): Promise<Witness[]> =>
    solve({ program: `${program}\n${facts.map((fact) => `${fact}.`).join('\n')}`, models: 0, options: OPTIONS });
  const consequences = (witnesses: Witness[]): Set<string> => new Set(witnesses.at(-1)?.Value);
  /** Those that some smallest repair drops. */
  const doubted = async (kept: number[]): Promise<number[]> => {
    const witnesses = await run('repair', ...kept.map((number) => `:- doubted(${number})`));
    const believed = consequences(witnesses);
    return witnesses.length === 0 ? [] : sentences.filter((number) => !believed.has(`believed(${number})`));
  };

  let conflict: number[] = [];
  let witnesses = await run('commonsense');
  if (witnesses.length === 0) {
    conflict = await doubted([]);
    // One sentence may clash with several, which no smallest repair would name.
    if (conflict.length === 1) conflict = [...conflict, ...(await doubted(conflict))].sort((a, b) => a - b);
    witnesses = await run('commonsense', ...conflict.map((number) => `doubted(${number})`));
    if (witnesses.length === 0) throw new TacitError('BAD_INPUT', 'The rules cannot hold, whatever the story says');
  }
  const assumed = consequences(witnesses);
  const cheapest = witnesses.find(({ Costs }) => String(Costs) === String(witnesses.at(-1)?.Costs)) as Witness;
  const account = cheapest.Value.map(parseTerm);
  const happenings = account.filter(({ name }) => name === 'happens');
  const untold = happenings
    .flatMap(({ text, args: [event, time] }): Untold[] => {
      const literal = event.name === 'untold' && literals.get(event.args[0].text);
      return literal ? [{ literal, time: Number(time.name), status: assumed.has(text) ? 'implicature' : 'guess' }] : [];
    })
    .sort((a, b) => a.time - b.time);
  if (!hasStatements && untold.length === 0) return { conflict, account, assumed, entailed: new Set(), untold };

  // Pronouns and verbs keep the readings that common sense gave them.
  const readings = happenings
    .filter(({ text, args }) => args[0].name === 'told' && assumed.has(text))
    .map(({ text, args: [event] }) => `:- told(${event.args[0].name},_), not ${text}`);
  const changes = untold.map(({ literal, time }, at) => {
    const earlier = untold.findLast((other) => other.literal === literal && other.time < time)?.time ?? -1;
    const change = visible(literal);
    return `yes(untold(${at})) :- T = ${Math.max(earlier + 1, time - LOOK_BACK)}..${time}, gap(T), ${holds(opposite(change), 'T')}, ${holds(change, 'T+1')}`;
  });
  const entailed = consequences(
    await run('logical', ...(conflict.length > 0 ? ['repair'] : []), ...readings, ...changes),
  );
  for (const [at, event] of untold.entries()) if (entailed.has(`yes(untold(${at}))`)) event.status = 'implied';
  return { conflict, account, assumed, entailed, untold };
}
