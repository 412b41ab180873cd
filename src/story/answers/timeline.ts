import { compareText } from '../../core/fact.js';
import type { Act } from '../knowledge/world.js';
import type { Inference } from '../logic/inference.js';
import { timeOfStep } from '../logic/offers.js';
import { isPartOfParent } from '../reading/frames.js';
import type { Mentions, Referent } from '../reading/mentions.js';
import type { Narrative } from '../reading/narrative.js';
import { pronounId } from '../reading/rulings.js';
import type { Telling } from '../reading/schedule.js';
import type { PronounChoice, TimelineEntry } from '../results.js';
import type { Trace } from './trace.js';
import { capitalize, happening, listed, stating } from './wording.js';

/** The words of a clause, without those of the clauses that are told apart from it. */
function ownWords({ line, clause }: Telling): number[] {
  const { tokens, tree, clauses } = line;
  const isOwn = (word: number): boolean =>
    !clauses.some(
      (other) => other.predicate === word && !isPartOfParent(line, other) && !/^[xc]comp$/.test(tokens[word].deprel),
    );
  const under = (word: number): number[] => [word, ...tree.dependents[word].filter(isOwn).flatMap(under)];
  return under(clause.predicate)
    .filter(
      (word) =>
        tokens[word].upos !== 'PUNCT' &&
        !(
          tokens[word].head === clause.predicate &&
          (/^(cc|mark)$/.test(tokens[word].deprel) || tokens[word].xpos === 'WRB')
        ),
    )
    .sort((a, b) => a - b);
}

const labelOf = ({ entities }: Referent): string => listed(entities.map(({ label }) => label));

/** The solver may have chosen a referent that was not the likeliest, which then shows in the act that it chose. */
function pronounsOf(telling: Telling, acts: Act[], mentions: Mentions): PronounChoice[] {
  return ownWords(telling).flatMap((word) => {
    const token = telling.line.tokens[word];
    const { form, deprel } = token;
    const referents = mentions.ofResolvedPronoun(telling.line, word);
    const parties = acts.flatMap(({ subject, object, source, goal, others, needs }) => {
      if (deprel === 'nsubj') return subject;
      if (deprel === 'obj') return object;
      return [object, source, goal, ...others, ...needs.map(({ other }) => other)];
    });
    const chosen = deprel !== 'nmod:poss' && referents.find(({ entities }) => parties.includes(entities[0]));
    const referent = chosen || referents[0];
    if (!referent) return [];
    // In "a quilt was in it", the quilt is no alternative.
    const isFree = ({ entities: [first] }: Referent): boolean =>
      deprel === 'nmod:poss' || !acts.some(({ subject, object, goal }) => [subject, object, goal].includes(first));
    const alternatives = referents.filter((other) => other !== referent && isFree(other)).map(labelOf);
    return { id: pronounId(telling.line, token), word: form, means: labelOf(referent), alternatives };
  });
}

/** A clause in its own words, with a subject that it leaves out put back. */
function wordsOf(telling: Telling, acts: Act[]): string {
  const {
    line: { tokens },
    clause,
    time,
  } = telling;
  const words = ownWords(telling);
  const text = words
    .map((word, at) => (at > 0 && tokens[words[at - 1]].end < tokens[word].start ? ' ' : '') + tokens[word].form)
    .join('');
  const isUnderstood = clause.arguments.some(({ role, understood }) => role === 'subject' && understood);
  const subjects = isUnderstood ? listed([...new Set(acts.flatMap(({ subject }) => subject?.label ?? []))]) : '';
  return capitalize([subjects, text, time?.text].filter(Boolean).join(' '));
}

function effectsOf({ causes, needs, places }: Act): string[] {
  const said = causes.length === 0 ? needs : [...places, ...causes];
  return said
    .filter(({ relation, state }) => !/^(sold|lent)$/.test(state ?? '') && (relation !== 'away' || causes.length === 1))
    .map(stating);
}

/** `instruments` has, for each telling, what it was probably done with. */
export function timelineOf(
  narrative: Narrative,
  { account, assumed, conflict, untold }: Inference,
  trace: Trace,
  instruments: string[][],
  mentions: Mentions,
): TimelineEntry[] {
  const chosen = new Map(
    account.flatMap(({ name, text, args: [event] }) =>
      name === 'happens' && event.name === 'told'
        ? [[Number(event.args[0].name), { meaning: Number(event.args[1].name), text }]]
        : [],
    ),
  );
  const told = narrative.tellings.flatMap((telling, number) => {
    const reading = chosen.get(number);
    if (!reading && !conflict.includes(telling.line.number)) return [];
    const { acts } = telling.meanings[reading?.meaning ?? 0];
    const time = timeOfStep(telling.step);
    const ties = telling.meanings.filter(({ probability }) => probability === telling.meanings[0].probability);
    const effects =
      reading && !assumed.has(reading.text) && ties.length > 1
        ? [ties.map((tie) => listed(tie.acts.flatMap(effectsOf))).join(', or ')]
        : acts.flatMap(effectsOf);
    const status = conflict.includes(telling.line.number) ? ('clashing' as const) : ('told' as const);
    return {
      time,
      status,
      sentence: telling.line.number,
      text: wordsOf(telling, acts),
      effects: [...new Set(effects)],
      presumed: [...new Set(instruments[number])],
      pronouns: pronounsOf(telling, acts, mentions),
    };
  });
  const inferred = untold
    .map(({ literal, time, status }) => ({
      time,
      status,
      sentence: null,
      text: capitalize(happening(literal, trace.doer(time))),
      effects: [stating(literal)],
      presumed: [],
      pronouns: [],
    }))
    .sort((a, b) => compareText(a.text, b.text));
  const entries = [...told, ...inferred].sort((a, b) => a.time - b.time);
  for (const { name, args } of trace.atoms
    .filter((atom) => atom.name === 'passes')
    .sort((a, b) => compareText(a.text, b.text))) {
    const effects = entries.find(({ time }) => `${time}` === args[2].name)?.effects as string[] | undefined;
    effects?.push(`${trace.entity(args[0])?.label} ${name} ${trace.entity(args[1])?.label}`);
  }
  const steps = new Map([...new Set(entries.map(({ time }) => time))].map((time, at) => [time, at + 1]));
  return entries.map(({ time, ...entry }) => ({ step: steps.get(time) as number, ...entry }));
}
