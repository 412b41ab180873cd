/** Why an activity is done, what it brings about, how long it takes and what it is like. */
import { wordSet } from '../../src/core/collections.js';
import type { Clause } from '../../src/language/clause.js';
import { amountsIn } from '../../src/lexicon/quantities.js';
import { isGeneral } from '../mining/cues.js';
import { eventsOf, gerundAt, obliquesOf } from '../mining/events.js';
import { type Mention, phraseMention } from '../mining/mentions.js';
import type { SentenceView } from '../mining/sentence-view.js';
import { conditionAt, statesOf } from '../mining/states.js';
import { isOfTask, linkedTasks, type Passage, sayOfTask, subjectTasks, type Task, tasksIn } from './tasks.js';

const WANTING_VERBS = wordSet('want hope wish need aim like');
const AIMS = wordSet('aim goal point purpose idea reason');
const CAUSING_VERBS = wordSet('cause bring produce create lead result');
/** After these, "to" begins no purpose. */
const CONTROL_VERBS = wordSet(
  'want need have try like love hope learn begin start use decide plan seem tend ask tell get come continue choose prefer take be forget remember know',
);
const LASTING_VERBS = wordSet('take last need require spend allow');

/** The states, or else the activities, that a clause and those joined to it tell of. */
function conditionsIn(view: SentenceView, first: Clause, task: Task): Mention[] {
  const isItself = (head: number): boolean => view.tokens[head].upos === 'PRON' && !view.noun(head);
  return view.clauses
    .filter((clause) => view.firstConjunct(clause) === first)
    .flatMap((clause) => {
      const states = statesOf(view, clause);
      if (states.length > 0 || clause.negated || clause.passive) return states;
      const isDoer = view.heads(clause, 'subject').every((head) => view.isPerson(head)) || clause.marker.endsWith('to');
      const events = isDoer && !view.heads(clause, 'object').some(isItself) ? eventsOf(view, clause) : [];
      return events.filter(({ word, parts }, at) => word !== task.word && (parts.object !== '' || at === 0));
    });
}

/** The activities whose reason a subordinate clause gives. */
function explainedBy(passage: Passage, clause: Clause): Task[] {
  const { view, task, phase } = passage;
  let host = view.tokens[clause.predicate].head;
  while (host >= 0 && !view.clauseAt(host)) host = view.tokens[host].head;
  const parent = view.clauseAt(host);
  if (!parent || parent.negated || parent.context) return [];
  const isControlled = clause.marker === 'to' && CONTROL_VERBS.has(parent.verb) && !isOfTask(passage, parent);
  if (isControlled || (parent.copular && clause.marker === 'to')) return [];
  const own = tasksIn(passage, parent).slice(0, 1);
  return task && phase === 'setup' && own[0] !== task ? [task, ...own] : own;
}

function readGoals(passage: Passage, clause: Clause): void {
  const { view, task, phase } = passage;
  const { marker, predicate } = clause;
  if (view.firstConjunct(clause) !== clause) return;
  const add = (tasks: readonly Task[], goal: Clause, rule: string): void => {
    for (const about of tasks)
      for (const value of conditionsIn(view, goal, about))
        sayOfTask(view, about, value, { list: 'hasGoal', rule: about === task || !task ? rule : `step ${rule}` });
  };
  const [wanted] =
    WANTING_VERBS.has(clause.verb) && !clause.negated
      ? view.heads(clause, 'clause').flatMap((head) => view.clauseAt(head) ?? [])
      : [];
  const isAim = view.tree.children(predicate, 'nsubj').some((head) => AIMS.has(view.tokens[head].lemma));
  if (isAim && task)
    add([task], view.heads(clause, 'clause').flatMap((head) => view.clauseAt(head) ?? [])[0] ?? clause, 'aim is');
  else if (wanted && /^(because|when|if|since)$/.test(marker)) add(explainedBy(passage, clause), wanted, 'wants to');
  else if (/^(in order |so as )?to$/.test(marker) && predicate > view.tokens[predicate].head)
    add(explainedBy(passage, clause), clause, 'in order to');
  else if (/^so( that)?$/.test(marker) && phase !== 'outcome') add(explainedBy(passage, clause), clause, 'so that');
  // "People jog for exercise".
  for (const { head, preposition } of isOfTask(passage, clause) && task && !clause.negated
    ? obliquesOf(view, clause)
    : []) {
    const noun = preposition === 'for' ? view.noun(head) : undefined;
    if (noun && !view.is(noun, 'concrete') && !view.is(noun, 'time'))
      sayOfTask(view, task as Task, noun, { list: 'hasGoal', rule: 'for noun' });
  }
}

function readEffects(passage: Passage, clause: Clause): void {
  const { view, task, phase } = passage;
  const add = (tasks: readonly Task[], values: readonly (Mention | undefined)[], rule: string): void => {
    const weight = clause.modal === '' || clause.modal === 'will' ? 1 : 0.4;
    for (const about of tasks)
      for (const value of values)
        sayOfTask(view, about, value, { list: 'hasEffect', rule: weight < 1 ? `may ${rule}` : rule, weight });
  };
  if (
    clause.context === 'question' ||
    clause.context === 'reported' ||
    clause.tense === 'past' ||
    /^(must|should)$/.test(clause.modal)
  )
    return;
  const causes = clause.copular || clause.negated || clause.context ? null : subjectTasks(passage, clause);
  if (causes && CAUSING_VERBS.has(clause.verb)) {
    const heads = clause.arguments.filter(
      ({ role, preposition }) => role === 'object' || /^(to|in)$/.test(preposition),
    );
    if (view.heads(clause, 'clause').length === 0)
      add(
        causes,
        heads.map(({ head }) => view.noun(head)),
        'causes',
      );
    return;
  }
  if (causes && /^(make|leave|keep|get|turn)$/.test(clause.verb)) {
    add(causes, statesOf(view, clause), 'makes');
    return;
  }
  const main = view.firstConjunct(clause);
  if (main.marker !== '' || view.tokens[main.predicate].deprel.startsWith('acl') || clause.imperative) return;
  const earlier = linkedTasks(passage, clause, /^(after|once|if|when)$/).filter(({ register }) => isGeneral(register));
  const isOutcome = task !== undefined && phase === 'outcome' && !clause.context;
  // "The dishes are clean" is what comes of it, but "it is a chore" is what it is like.
  if (isOutcome && !subjectTasks(passage, clause)) {
    add([task], statesOf(view, clause), 'afterwards');
    // "You have burned some calories."
    const isPerfect = view.tokens[clause.predicate].xpos === 'VBN' && !clause.passive && !clause.negated;
    if (isPerfect && view.heads(clause, 'subject').some((head) => view.isPerson(head)))
      add([task], eventsOf(view, clause).slice(0, 1), 'has done');
  } else if (!task) add(earlier, statesOf(view, clause), 'after doing');
}

function readDuration(passage: Passage): void {
  const { view, task, phase } = passage;
  const clause = view.clauses.find(
    ({ verb, negated, context }) => LASTING_VERBS.has(verb) && !negated && context !== 'question',
  );
  const isOver = task !== undefined && phase === 'outcome' && view.number === view.section.end - 1;
  const [amount] =
    clause || isOver
      ? amountsIn(view.tokens).filter(({ unit, at }) => unit === 's' && at > (clause?.predicate ?? 0))
      : [];
  if (!amount) return;
  const named = clause && (subjectTasks(passage, clause) ?? []).concat(linkedTasks(passage, clause, /^to$/));
  // "The paint lasts five years" is not how long painting takes.
  const isOfThing =
    clause?.verb === 'last' && view.surfaceSubjects(clause).some((head) => view.is(view.noun(head), 'concrete', 0.6));
  const tasks = task?.register === 'titled' && (phase !== 'steps' || isOver) && !isOfThing ? [task] : (named ?? []);
  const quantity = phraseMention({ kind: 'quantity', low: amount.low, high: amount.high });
  for (const about of tasks)
    sayOfTask(view, about, quantity, { list: 'hasDuration', rule: clause ? 'takes' : 'closing amount' });
}

/** "Climbing rocks is dangerous", "it is fun to ski", "skiing is a dangerous sport". */
function readTraits(passage: Passage, clause: Clause): void {
  const { view } = passage;
  const { predicate, negated } = clause;
  if (!clause.copular || clause.context) return;
  const isBare = view.tree
    .children(view.firstConjunct(clause).predicate, 'nsubj')
    .some((head) => view.tokens[head].upos === 'PRON');
  const hasOwn = view.tree.children(predicate, 'csubj').length > 0;
  const tasks = isBare && !hasOwn && passage.phase !== 'setup' ? [] : (subjectTasks(passage, clause) ?? []);
  const isAdjective = view.tokens[predicate].upos === 'ADJ' || view.tokens[predicate].lemma === 'fun';
  for (const word of isAdjective ? [predicate] : view.tree.children(predicate, 'amod')) {
    const adjective = view.tokens[word].xpos === 'JJ' && !gerundAt(view, word) ? conditionAt(view, word) : undefined;
    for (const task of tasks) sayOfTask(view, task, adjective, { list: 'property', rule: 'doing is', negated });
  }
}

export function readOutcomes(passage: Passage): void {
  for (const clause of passage.view.clauses) {
    readGoals(passage, clause);
    readEffects(passage, clause);
    readTraits(passage, clause);
  }
  readDuration(passage);
}
