/** What an activity brings about. */
import { wordSet } from '../../src/core/collections.js';
import type { Clause } from '../../src/language/clause.js';
import { isGeneral } from '../mining/cues.js';
import { eventsOf, obliquesOf } from '../mining/events.js';
import type { Mention } from '../mining/mentions.js';
import { changesOf, statesOf } from '../mining/states.js';
import { aimsIn } from './goals.js';
import { linkedTasks, type Passage, sayOfTask, subjectTasks, type Task, tasksAt } from './tasks.js';

const CAUSING_VERBS = wordSet('cause bring produce create lead result give');
const MAKING_VERBS = wordSet('make leave keep get turn');
/** What an activity does with these is no effect of it. */
const OTHER_VERBS = wordSet('take need require call involve last happen use cost start begin end mean');

function add(
  { view }: Passage,
  clause: Clause,
  tasks: readonly Task[],
  values: readonly (Mention | undefined)[],
  rule: string,
): void {
  const isSure = clause.modal === '' || clause.modal === 'will';
  for (const task of tasks)
    for (const value of values)
      sayOfTask(view, task, value, {
        list: 'hasEffect',
        rule: isSure ? rule : `may ${rule}`,
        weight: isSure ? 1 : 0.4,
      });
}

/** "Touching nettles causes a rash", "running makes you tired", "boiling water kills germs". */
function readCausing(passage: Passage, clause: Clause, causes: readonly Task[]): void {
  const { view } = passage;
  const { verb } = clause;
  const [inner] = view
    .heads(clause, 'clause')
    .flatMap((head) => (head > clause.predicate && view.clauseAt(head)) || []);
  if (inner && /^(make|cause|help)$/.test(verb))
    add(passage, clause, causes, [...aimsIn(view, inner), ...changesOf(view, inner)].slice(0, 1), 'makes do');
  else if (CAUSING_VERBS.has(verb)) {
    const heads = clause.arguments.filter(
      ({ role, preposition }) => role === 'object' || /^(to|in)$/.test(preposition),
    );
    add(
      passage,
      clause,
      causes,
      heads.map(({ head }) => view.noun(head)),
      'causes',
    );
  } else if (MAKING_VERBS.has(verb)) add(passage, clause, causes, statesOf(view, clause), 'makes');
  else if (!OTHER_VERBS.has(verb))
    add(
      passage,
      clause,
      causes,
      eventsOf(view, clause).filter(({ parts }) => parts.object !== ''),
      'doing does',
    );
}

/** "Cavities are caused by eating sweets", "blisters come from walking". */
function readCaused(passage: Passage, clause: Clause): void {
  const { view } = passage;
  const preposition =
    clause.passive && clause.verb === 'cause' ? 'by' : /^(result|come)$/.test(clause.verb) ? 'from' : '';
  const clausal = preposition ? linkedTasks(passage, clause, new RegExp(`^${preposition}$`)) : [];
  const nominal =
    preposition === 'by'
      ? view.heads(clause, 'subject')
      : obliquesOf(view, clause).flatMap((oblique) =>
          oblique.preposition === preposition && preposition ? oblique.head : [],
        );
  const causes = [...clausal, ...nominal.flatMap((head) => tasksAt(passage, head))];
  add(
    passage,
    clause,
    causes,
    view.surfaceSubjects(clause).map((head) => view.noun(head)),
    'caused by',
  );
}

/** What the sentences after a task's steps say is so. */
function readOutcome(passage: Passage, clause: Clause, task: Task): void {
  const { view } = passage;
  const states = statesOf(view, clause);
  add(passage, clause, [task], states, 'afterwards');
  if (states.length > 0 || clause.negated) return;
  add(passage, clause, [task], changesOf(view, clause), 'then it does');
  // "You have burned some calories."
  const isPerfect = view.tokens[clause.predicate].xpos === 'VBN' && !clause.passive;
  if (isPerfect && view.heads(clause, 'subject').some((head) => view.isPerson(head)))
    add(passage, clause, [task], eventsOf(view, clause).slice(0, 1), 'has done');
}

function readClause(passage: Passage, clause: Clause): void {
  const { view, task, phase } = passage;
  if (
    clause.context === 'question' ||
    clause.context === 'reported' ||
    clause.tense === 'past' ||
    /^(must|should)$/.test(clause.modal)
  )
    return;
  const subjects = subjectTasks(passage, clause);
  // After the steps, the "it" of "it becomes brown" is what was cooked.
  const isOfObject =
    phase === 'outcome' && view.surfaceSubjects(clause).some((head) => view.tokens[head].lemma === 'it');
  if (subjects && !isOfObject) {
    if (!clause.copular && !clause.negated && !clause.context && !clause.passive)
      readCausing(passage, clause, subjects);
    return;
  }
  const main = view.firstConjunct(clause);
  if (
    main.marker !== '' ||
    view.tokens[main.predicate].deprel.startsWith('acl') ||
    clause.imperative ||
    (main.tense === 'none' && main.modal === '')
  )
    return;
  if (!clause.negated && !clause.context) readCaused(passage, clause);
  if (task && phase === 'outcome' && !clause.context) readOutcome(passage, clause, task);
  else if (!task) {
    const earlier = linkedTasks(passage, clause, /^(after|once|if|when)$/).filter(({ register }) =>
      isGeneral(register),
    );
    if (earlier.length > 0)
      add(passage, clause, earlier, [...statesOf(view, clause), ...changesOf(view, clause)], 'after doing');
  }
}

export function readEffects(passage: Passage): void {
  for (const clause of passage.view.clauses) readClause(passage, clause);
}
