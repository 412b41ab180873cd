import { compareText } from '../../core/fact.js';
import { deedOf } from '../knowledge/background.js';
import type { Act } from '../knowledge/world.js';
import { chosenMeanings, type Inference } from '../logic/inference.js';
import { timeOfStep } from '../logic/offers.js';
import { eventId, type Translation } from '../logic/program.js';
import { isPartOfParent } from '../reading/frames.js';
import type { Mentions, Referent } from '../reading/mentions.js';
import { momentsOf } from '../reading/narrative.js';
import { pronounId } from '../reading/rulings.js';
import type { Telling } from '../reading/schedule.js';
import type { PronounChoice, TimelineEntry } from '../results.js';
import type { Trace } from './trace.js';
import { capitalize, happening, listed, stating } from './wording.js';

type Placed = Pick<Telling, 'line' | 'clause' | 'time'>;

/** The words of a clause, without those of the clauses that are told apart from it. */
function ownWords({ line, clause }: Placed): number[] {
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
          ((/^(cc|mark)$/.test(tokens[word].deprel) && !/^(if|unless|to|without)$/.test(tokens[word].lemma)) ||
            tokens[word].xpos === 'WRB')
        ),
    )
    .sort((a, b) => a - b);
}

const labelOf = ({ entities }: Referent): string => listed(entities.map(({ label }) => label));

function pronounsOf(placed: Placed, mentions: Mentions): PronounChoice[] {
  const { line, clause } = placed;
  return ownWords(placed).flatMap((word) => {
    const token = line.tokens[word];
    const [referent, ...others] = mentions.ofResolvedPronoun(line, word);
    if (!referent) return [];
    // In "a quilt was in it", the quilt is no alternative.
    const taken = clause.arguments.flatMap(({ head }) => (head === word ? [] : mentions.entitiesAt(line, head)));
    const isFree = ({ entities: [first] }: Referent): boolean =>
      token.deprel === 'nmod:poss' ? first !== mentions.entitiesAt(line, token.head)[0] : !taken.includes(first);
    const alternatives = others.filter(isFree).map(labelOf);
    return { id: pronounId(line, token), word: token.form, means: labelOf(referent), alternatives };
  });
}

/** A clause in its own words, with a subject that it leaves out put back. */
function wordsOf(telling: Placed, mentions: Mentions): string {
  const { line, clause, time } = telling;
  const { tokens } = line;
  const words = ownWords(telling);
  const text = words
    .map((word, at) => (at > 0 && tokens[words[at - 1]].end < tokens[word].start ? ' ' : '') + tokens[word].form)
    .join('');
  const role = clause.passive ? 'object' : 'subject';
  const understood = clause.arguments.filter((each) => each.role === role && each.understood);
  const isPronounKept = words.some((word) => /^W(P|DT)$/.test(tokens[word].xpos));
  const labels = understood.flatMap(({ head }) => mentions.entitiesAt(line, head).map(({ label }) => label));
  const subjects = isPronounKept ? '' : listed([...new Set(labels)]);
  return capitalize(
    [subjects, text, time?.text.replace(/\b\w+(?<!mid|to|yester|^)day\b/g, capitalize)].filter(Boolean).join(' '),
  );
}

function effectsOf({ causes, needs, places, stative }: Act): string[] {
  const said =
    causes.length === 0 ? needs.filter(({ relation }) => stative || relation !== 'near') : [...places, ...causes];
  return said
    .filter(({ relation, state }) => !/^(sold|lent)$/.test(state ?? '') && (relation !== 'away' || causes.length === 1))
    .map(stating);
}

/** Something is done to a thing, and the story does not say with what. */
const isHandiwork = ({ object, others, causes }: Act): boolean =>
  object !== undefined && others.length === 0 && causes.every(({ relation }) => relation === 'is');

/** The KB's first effect on what an act is known to change. The rest are for questions to bring up. */
function presumedEffects(trace: Trace, time: number, acts: Act[]): string[] {
  const changed = acts.flatMap(({ causes }) =>
    causes.flatMap(({ relation, thing }) => (relation === 'is' ? thing : [])),
  );
  const first = trace.presumedAt(time, acts).find(({ literal }) => literal.positive && changed.includes(literal.thing));
  return first ? [`presumably, ${stating(first.literal)}`] : [];
}

export interface Solved {
  chapter: Translation;
  inference: Inference;
  trace: Trace;
}

type Timed = Omit<TimelineEntry, 'step'> & { time: number };

function entriesOf({ chapter, inference, trace }: Solved, conflict: number[], mentions: Mentions): Timed[] {
  const { narrative, background } = chapter;
  const { assumed, untold } = inference;
  const chosen = chosenMeanings(narrative, inference);
  const entryOf = (placed: Placed, status: TimelineEntry['status']) => ({
    status: conflict.includes(placed.line.number) ? ('clashing' as const) : status,
    sentence: placed.line.number,
    text: wordsOf(placed, mentions),
    effects: [] as string[],
    presumed: [] as string[],
    pronouns: pronounsOf(placed, mentions),
  });
  const told = narrative.tellings.map((telling, number) => {
    const reading = chosen.get(telling);
    const time = timeOfStep(telling.step);
    // The theory has set it aside, as a misreading or as one side of a contradiction.
    if (!reading && !conflict.includes(telling.line.number)) return { time, ...entryOf(telling, 'told') };
    const { acts } = reading ?? telling.meanings[0];
    const isSettled = !reading || assumed.has(`happens(${eventId(number, telling.meanings.indexOf(reading))},${time})`);
    const ties = telling.meanings.filter(({ probability }) => probability === telling.meanings[0].probability);
    const effects =
      !isSettled && ties.length > 1
        ? [ties.map((tie) => listed(tie.acts.flatMap(effectsOf))).join(', or ')]
        : acts.flatMap(effectsOf);
    return {
      time,
      ...entryOf(telling, 'told'),
      effects: [...new Set([...effects, ...presumedEffects(trace, time, acts)])],
      presumed: [
        ...new Set(
          acts.filter(isHandiwork).flatMap((act) => background.instruments(deedOf(act), false)[0]?.name ?? []),
        ),
      ],
    };
  });
  const moments = momentsOf(narrative);
  const asides = narrative.asides
    // What is wanted or said stands among the words of "wanted" and "said".
    .filter(({ line, clause }) => clause.parent < 0 || !/^[xc]comp$/.test(line.tokens[clause.predicate].deprel))
    .map((aside) => ({ time: timeOfStep(moments.get(aside.clause) as number), ...entryOf(aside, aside.standing) }));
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
  const entries = [...told, ...asides, ...inferred].sort((a, b) => a.time - b.time);
  for (const { name, args } of trace.atoms
    .filter((atom) => atom.name === 'passes')
    .sort((a, b) => compareText(a.text, b.text))) {
    const effects = entries.find(({ time }) => `${time}` === args[2].name)?.effects as string[] | undefined;
    effects?.push(`${trace.entity(args[0])?.label} ${name} ${trace.entity(args[1])?.label}`);
  }
  return entries;
}

export function timelineOf(chapters: Solved[], conflict: number[], mentions: Mentions): TimelineEntry[] {
  let step = 0;
  return chapters.flatMap((solved) =>
    entriesOf(solved, conflict, mentions).map(({ time, ...entry }, at, all) => {
      if (time !== all[at - 1]?.time) step++;
      return { step, ...entry };
    }),
  );
}
