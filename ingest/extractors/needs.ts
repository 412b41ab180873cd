/** What an activity needs: its tools, and what must hold before it. */
import { wordSet } from '../../src/core/collections.js';
import type { Clause } from '../../src/language/clause.js';
import { eventsOf } from '../mining/events.js';
import type { SentenceView } from '../mining/sentence-view.js';
import { stateMention, statesOf } from '../mining/states.js';
import { linkedTasks, type Passage, sayOfTask, subjectTasks, type Task } from './tasks.js';

const NEEDING_VERBS = wordSet('need require');
/** "It takes a bed and a storybook", "the job calls for a ladder". */
const DEMANDING_VERBS = wordSet('take need require call involve demand');
const BRINGING_VERBS = wordSet('bring carry gather');
const EQUIPMENT = wordSet('tool equipment gear supply kit ingredient essential need requirement');
/** "A towel is handy", "a ladder helps". */
const NEEDED = wordSet('need require necessary essential handy useful helpful enough help');
const OBLIGING_MODALS = wordSet('must should ought');
const BEFOREHAND = wordSet('first already beforehand before');
const PURPOSE = /^(in order )?to$|^for$|^before$/;

/** A tool is an instrument. What else is needed is a thing to have. */
function addNeed(view: SentenceView, tasks: readonly Task[], head: number, rule: string): void {
  const noun = view.noun(head);
  if (!noun || view.is(noun, 'period') || view.tree.hasWord(head, wordSet('no'))) return;
  const isTool =
    view.is(noun, 'instrument', 0.1) &&
    !view.is(noun, 'food') &&
    !view.is(noun, 'credential', 0.5) &&
    !view.is(noun, 'building', 0.5);
  for (const task of tasks) {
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
  return parent?.verb === 'make' && view.tree.hasWord(parent.predicate, wordSet('sure'));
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
    view.heads(clause, 'subject').some((head) => view.isPerson(head))
      ? eventsOf(view, clause).slice(0, 1)
      : [];
  for (const task of tasks) {
    for (const state of states) sayOfTask(view, task, state, { list: 'hasPrecondition', rule: 'must be' });
    for (const deed of deeds)
      sayOfTask(view, task, deed, { list: 'hasPrecondition', rule: isEarlier ? 'must first' : 'must do' });
  }
}

export function readNeeds(passage: Passage): void {
  const { view, task, phase } = passage;
  for (const clause of view.clauses) {
    if (clause.context === 'question' || clause.context === 'reported' || clause.tense === 'past') continue;
    const obliged = isObliged(view, clause);
    const needed = clause.negated || obliged ? [] : neededIn(passage, clause);
    const isOccasion =
      task !== undefined &&
      phase === 'setup' &&
      /^(when|whenever|because|once|after)$/.test(view.firstConjunct(clause).marker);
    if (!obliged && needed.length === 0 && !isOccasion) continue;
    const governor =
      (view.firstConjunct(clause).marker === 'to' && view.clauseAt(view.firstConjunct(clause).parent)) || clause;
    const tied = (markers: RegExp): Task[] =>
      [...new Set([governor, clause])]
        .flatMap((host) => linkedTasks(passage, { ...host }, markers))
        .filter((other) => !('clause' in other) || other.clause !== view.firstConjunct(clause));
    // Under a heading, "a cloth to wipe the table" is still needed for the task.
    const own = task && phase === 'setup' ? [task] : [];
    const named = [...(subjectTasks(passage, clause) ?? []), ...(own.length > 0 && obliged ? [] : tied(PURPOSE))];
    const tasks = [...own, ...named.filter(({ word }) => word !== own[0]?.word)];
    if (obliged) readObligation(passage, clause, tasks, tied(/^before$/).length > 0);
    else if (needed.length > 0) for (const head of needed) addNeed(view, tasks, head, 'needs');
    else if (!clause.context && !/^(make|leave|keep|have)$/.test(clause.verb)) {
      // "Hair is washed when it is greasy."
      for (const state of statesOf(view, clause))
        sayOfTask(view, own[0], state, { list: 'hasPrecondition', rule: 'done when' });
    }
  }
}
