/** What an activity needs: its tools, and what must hold before it. */
import { wordSet } from '../../src/core/collections.js';
import type { Clause } from '../../src/language/clause.js';
import { eventsOf, obliquesOf } from '../mining/events.js';
import type { SentenceView } from '../mining/sentence-view.js';
import { stateMention, statesIn, statesOf } from '../mining/states.js';
import { linkedTasks, type Passage, sayOfTask, subjectTasks, type Task, tasksAt } from './tasks.js';

const NEEDING_VERBS = wordSet('need require');
/** "It takes a bed and a storybook", "the job calls for a ladder". */
const DEMANDING_VERBS = wordSet('take need require call involve demand');
const BRINGING_VERBS = wordSet('bring carry gather');
const EQUIPMENT = wordSet('tool equipment gear supply kit ingredient essential need requirement');
/** "A towel is handy", "a ladder helps". */
const NEEDED = wordSet('need require necessary essential handy useful helpful enough help');
const OBLIGING_MODALS = wordSet('must should ought');
const BEFOREHAND = wordSet('first already beforehand before');
const OCCASION = /^(when|whenever|because|once|after)$/;
const PURPOSE = /^(in order )?to$|^for$|^before$/;

/** A tool is an instrument. What else is needed is a thing to have. */
function addNeed(view: SentenceView, tasks: readonly Task[], head: number, rule: string, mayBeTool = true): void {
  const noun = view.noun(head);
  if (!noun || view.is(noun, 'period') || view.tree.hasWord(head, wordSet('no'))) return;
  const isTool =
    mayBeTool &&
    view.is(noun, 'instrument', 0.1) &&
    !view.is(noun, 'food') &&
    !view.is(noun, 'credential', 0.5) &&
    !view.is(noun, 'building', 0.5);
  for (const task of tasks) {
    // "A charged battery" says what must be so.
    for (const state of statesIn(view, head))
      sayOfTask(view, task, state, { list: 'hasPrecondition', rule: 'needs such', weight: 0.7 });
    if (isTool && noun.word === task.parts.object) continue;
    if (isTool) sayOfTask(view, task, noun, { list: 'hasInstrument', rule });
    else
      sayOfTask(view, task, stateMention({ aspect: 'possession', value: noun.word }, noun), {
        list: 'hasPrecondition',
        rule,
      });
    if (isTool && task.register === 'titled')
      view.say({ ...noun, register: 'generic' }, task, { list: 'usedFor', rule: 'tool of task' });
    if (!isTool && (view.is(noun, 'food') || view.is(noun, 'living')))
      sayOfTask(view, task, noun, { list: 'hasParticipant', rule });
  }
}

/** The heads of the things that a clause says are needed. */
function neededIn(passage: Passage, clause: Clause): number[] {
  const { view } = passage;
  const { tokens } = view;
  const { verb, copular, passive, predicate } = clause;
  const subjects = view.surfaceSubjects(clause);
  const listed = (heads: number[]): number[] => [...new Set(heads.flatMap((head) => view.withConjuncts(head)))];
  if (copular && subjects.some((head) => EQUIPMENT.has(tokens[head].lemma) || tokens[head].lemma === 'all'))
    return listed([predicate]);
  if (copular && EQUIPMENT.has(tokens[predicate].lemma)) return subjects;
  const isAlone = view.heads(clause, 'clause').length === 0 && (passive || view.heads(clause, 'object').length === 0);
  if (
    NEEDED.has(copular ? tokens[predicate].lemma : verb) &&
    (passive || !NEEDING_VERBS.has(verb)) &&
    (isAlone || passive)
  )
    return subjects;
  const isByPeople = clause.imperative || subjects.some((head) => view.isPerson(head));
  if (
    NEEDING_VERBS.has(verb) ||
    (DEMANDING_VERBS.has(verb) && subjectTasks(passage, clause)) ||
    (BRINGING_VERBS.has(verb) && isByPeople && passage.phase === 'setup')
  ) {
    const called = clause.arguments.filter(({ preposition }) => verb === 'call' && preposition === 'for');
    return listed([...view.heads(clause, 'object'), ...called.map(({ head }) => head)]);
  }
  return [];
}

/** Whether a clause says that something has to be so. */
function isObliged(view: SentenceView, clause: Clause): boolean {
  const main = view.firstConjunct(clause);
  const parent = view.clauseAt(main.parent);
  if (OBLIGING_MODALS.has(clause.modal)) return true;
  if (main.marker === 'to') return parent !== undefined && /^(have|need|ought)$/.test(parent.verb) && !parent.negated;
  const sure =
    view.tokens[main.parent]?.lemma === 'sure' || view.tree.hasWord(Math.max(0, main.parent), wordSet('sure'));
  return main.parent >= 0 && sure;
}

/** "The shirt must be clean", "you have to buy a ticket first". */
function readObligation(passage: Passage, clause: Clause, tasks: readonly Task[], isBefore: boolean): void {
  const { view } = passage;
  const states = statesOf(view, clause);
  const isEarlier =
    isBefore || view.tokens.some(({ lemma }) => BEFOREHAND.has(lemma)) || view.tokens[clause.predicate].xpos === 'VBN';
  const deeds =
    states.length === 0 &&
    !clause.negated &&
    !clause.passive &&
    view.heads(clause, 'subject').every((head) => view.isPerson(head))
      ? eventsOf(view, clause).slice(0, 1)
      : [];
  for (const task of tasks) {
    for (const state of states) sayOfTask(view, task, state, { list: 'hasPrecondition', rule: 'must be' });
    for (const deed of deeds)
      sayOfTask(view, task, deed, { list: 'hasPrecondition', rule: isEarlier ? 'must first' : 'must do' });
  }
}

/** "You can't board a plane without a ticket", "kites can only be flown when there is wind". */
function readRestriction(passage: Passage, clause: Clause): void {
  const { view } = passage;
  const isOnly = view.tokens.some(({ lemma }) => lemma === 'only') && !clause.negated;
  const isImpossible = clause.negated && /^(can|will)$/.test(clause.modal);
  if (!isOnly && !isImpossible) return;
  const tasks = eventsOf(view, clause)
    .slice(0, 1)
    .map((event): Task => ({ ...event, register: 'generic' }));
  for (const { head, preposition } of obliquesOf(view, clause))
    if (preposition === (isOnly ? 'with' : 'without')) addNeed(view, tasks, head, 'not without', false);
  const markers = isOnly ? /^(only )?(when|if|after|once)$/ : /^(without|unless|until)$/;
  for (const other of view.clauses.filter(
    ({ marker, predicate }) => markers.test(marker) && view.hostOf(predicate) === clause,
  ))
    readObligation(passage, other.marker === 'without' ? { ...other, negated: false } : other, tasks, true);
}

export function readNeeds(passage: Passage): void {
  const { view, task, phase } = passage;
  for (const clause of view.clauses) {
    if (clause.context === 'question' || clause.context === 'reported' || clause.tense === 'past') continue;
    if (clause.marker === '') readRestriction(passage, clause);
    const main = view.firstConjunct(clause);
    const parent = view.clauseAt(main.parent);
    const governor = parent && (main.marker === 'to' || parent.verb === 'make') ? parent : clause;
    const tied = (markers: RegExp): Task[] =>
      [...new Set([governor, clause])]
        .flatMap((host) => linkedTasks(passage, host, markers))
        .filter((other) => !('clause' in other) || other.clause !== main);
    // "Before painting a wall, wash it".
    const isObligatory = isObliged(view, clause) || (clause.imperative && !task && tied(/^before$/).length > 0);
    const needed = clause.negated || isObligatory ? [] : neededIn(passage, clause);
    const own = task && phase === 'setup' ? [task] : [];
    if (isObligatory)
      readObligation(passage, clause, own.length > 0 ? own : tied(PURPOSE), tied(/^before$/).length > 0);
    else if (needed.length > 0) {
      // Under a heading, "a cloth to wipe the table" is still needed for the task.
      const purposes = obliquesOf(view, clause).filter(({ preposition }) => preposition === 'for');
      const named = [
        ...(subjectTasks(passage, clause) ?? []),
        ...tied(PURPOSE),
        ...purposes.flatMap(({ head }) => tasksAt(passage, head)),
      ];
      const tasks = [...own, ...named.filter(({ word }) => word !== own[0]?.word)];
      for (const head of needed) addNeed(view, tasks, head, 'needs');
    } else if (
      own.length > 0 &&
      OCCASION.test(main.marker) &&
      !clause.context &&
      !/^(make|leave|keep|have|want)$/.test(clause.verb)
    ) {
      // "Hair is washed when it is greasy."
      for (const state of statesOf(view, clause))
        sayOfTask(view, own[0], state, { list: 'hasPrecondition', rule: 'done when' });
    }
  }
}
