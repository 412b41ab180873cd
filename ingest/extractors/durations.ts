/** How long an activity takes. */
import { wordSet } from '../../src/core/collections.js';
import type { Clause } from '../../src/language/clause.js';
import { type Amount, amountsIn } from '../../src/lexicon/quantities.js';
import { phraseMention } from '../mining/mentions.js';
import { isOfTask, linkedTasks, type Passage, sayOfTask, subjectTasks, type Task, tasksIn } from './tasks.js';

const LASTING_VERBS = wordSet('take last need require spend allow');

/** "Baking bread takes an hour", "it takes ten minutes to boil an egg", "allow an hour for packing". */
function timedBy(passage: Passage, clause: Clause): Task[] {
  const { view, task, phase } = passage;
  const subjects = subjectTasks(passage, clause) ?? [];
  const named = [...linkedTasks(passage, clause, clause.verb === 'spend' ? /^(|on)$/ : /^(to|for)$/), ...subjects];
  // "The paint lasts five years" is not how long painting takes.
  const isOfThing =
    clause.verb === 'last' && view.surfaceSubjects(clause).some((head) => view.is(view.noun(head), 'artifact', 0.6));
  const isLast = view.number === view.section.end - 1;
  const isOfTitle = task?.register === 'titled' && (phase !== 'steps' || isLast) && (isLast || !isOfThing);
  return isOfTitle ? [task] : named.slice(0, 1);
}

export function readDurations(passage: Passage): void {
  const { view, task, phase } = passage;
  const amounts = amountsIn(view.tokens).filter(
    ({ unit, at }) => unit === 's' && !/^(ago|old|later|before|after)$/.test(view.tokens[at + 1]?.lemma),
  );
  const add = (tasks: readonly Task[], { low, high }: Amount, rule: string): void => {
    for (const about of tasks)
      sayOfTask(view, about, phraseMention({ kind: 'quantity', low, high }), { list: 'hasDuration', rule });
  };
  const clause = view.clauses.find(({ verb }) => LASTING_VERBS.has(verb) && amounts.length > 0);
  const stated = amounts.find(({ at }) => at > (clause?.predicate ?? Infinity));
  if (clause && stated) {
    if (!clause.negated && !clause.context && (clause.tense !== 'past' || clause.imperative))
      add(timedBy(passage, clause), stated, 'takes');
    return;
  }
  if (task && phase === 'outcome' && view.number === view.section.end - 1 && amounts.length > 0)
    add([task], amounts[0], 'closing amount');
  // "Boil the eggs for ten minutes", "you can pitch a tent in five minutes".
  for (const amount of amounts) {
    const host = view.hostOf(amount.at);
    const preposition = view.tree.marking(amount.at, 'case');
    if (
      !host ||
      host.negated ||
      !view.isHabitual(host) ||
      !(preposition === 'for' || (preposition === 'in' && host.modal === 'can'))
    )
      continue;
    if (isOfTask(passage, host) || host.imperative || view.heads(host, 'subject').some((head) => view.isPerson(head)))
      add(tasksIn(passage, host).slice(0, 1), amount, 'for a time');
  }
}
