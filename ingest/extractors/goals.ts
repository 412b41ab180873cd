/** Why an activity is done. */
import { wordSet } from '../../src/core/collections.js';
import type { Clause } from '../../src/language/clause.js';
import { eventsOf, obliquesOf } from '../mining/events.js';
import type { Mention } from '../mining/mentions.js';
import type { SentenceView } from '../mining/sentence-view.js';
import { changesOf, statesOf } from '../mining/states.js';
import { isOfTask, type Passage, sayOfTask, type Task, tasksAt, tasksIn } from './tasks.js';

const WANTING_VERBS = wordSet('want hope wish need aim like');
export const AIMS = wordSet('aim goal point purpose idea reason job function role');
/** After these, "to" begins no purpose. */
const CONTROL_VERBS = wordSet(
  'want need have try like love hope learn begin start use decide plan seem tend ask tell get come continue choose prefer take be forget remember know',
);
const ENABLING_VERBS = wordSet('help let allow make');
const PURPOSE = /^(in order |so as )?to$/;

const innerClauses = (view: SentenceView, clause: Clause): Clause[] =>
  view.heads(clause, 'clause').flatMap((head) => view.clauseAt(head) ?? []);

/** The states, or else the activities, that a clause and those joined to it tell of. */
export function aimsIn(view: SentenceView, first: Clause): Mention[] {
  return view.clauses
    .filter((clause) => clause === first || view.firstConjunct(clause) === first)
    .flatMap((clause) => {
      // "To help them wake up".
      const [enabled] = ENABLING_VERBS.has(clause.verb) && !clause.negated ? innerClauses(view, clause) : [];
      if (enabled) return aimsIn(view, enabled);
      const states = statesOf(view, clause);
      if (states.length > 0 || clause.passive) return states;
      if (clause.negated) return changesOf(view, clause);
      const isDoer = view.heads(clause, 'subject').every((head) => view.isPerson(head)) || clause.marker.endsWith('to');
      const events = eventsOf(view, clause);
      const whole = events.filter(({ parts }) => parts.object !== '' || parts.oblique);
      return whole.length > 0 ? whole : isDoer ? events : [];
    });
}

/** The activities whose reason a subordinate clause gives. */
function explainedBy(passage: Passage, clause: Clause): Task[] {
  const { view, task, phase } = passage;
  const parent = view.hostOf(clause.predicate);
  if (!parent || parent.negated || (parent.context && !parent.imperative)) return [];
  const isOwn =
    clause.marker === 'to' && view.tokens[clause.predicate - 2]?.form !== ',' && clause.predicate > parent.predicate;
  if (
    isOwn &&
    (parent.copular ||
      (parent.passive && /^(design|intend|mean|make|build)$/.test(parent.verb)) ||
      (CONTROL_VERBS.has(parent.verb) && !isOfTask(passage, parent)))
  )
    return [];
  const own = tasksIn(passage, parent).slice(0, 1);
  return task && phase === 'setup' && own[0] !== task ? [task, ...own] : own;
}

/** "The point of stretching is to avoid injury". */
export function statedAim(view: SentenceView, clause: Clause): { owner: number; aim: Clause } | undefined {
  const { tokens, tree } = view;
  const subject = tree.children(clause.predicate, 'nsubj').find((head) => AIMS.has(tokens[head].lemma));
  const aim = clause.marker === 'to' ? clause : innerClauses(view, clause)[0];
  if (subject === undefined || !aim || clause.negated || (aim !== clause && clause.verb !== 'be')) return undefined;
  const owner = tree.dependents[subject].find((word) => /^(nmod|acl)/.test(tokens[word].deprel));
  return { owner: owner ?? -1, aim };
}

/** In "people polish shoes, so the leather looks new" the parser takes "so" for an adverb. */
function isLooseAim(passage: Passage, { predicate }: Clause): boolean {
  const { view, phase } = passage;
  const host = view.hostOf(predicate);
  const opens = (word: number): boolean => view.tokens[word].lemma === 'so' && view.tokens[word - 1]?.form === ',';
  return (
    phase === 'setup' && host !== undefined && view.tree.dependents[predicate].some(opens) && isOfTask(passage, host)
  );
}

function readClause(passage: Passage, clause: Clause): void {
  const { view, task, phase } = passage;
  const { marker } = clause;
  const add = (tasks: readonly Task[], values: readonly (Mention | undefined)[], rule: string): void => {
    for (const about of tasks)
      for (const value of values)
        sayOfTask(view, about, value, { list: 'hasGoal', rule: about === task || !task ? rule : `step ${rule}` });
  };
  const stated = statedAim(view, clause);
  const isWish = WANTING_VERBS.has(clause.verb) && !clause.negated && /^(because|when|if|since)$/.test(marker);
  if (stated)
    add(stated.owner < 0 ? (task ? [task] : []) : tasksAt(passage, stated.owner), aimsIn(view, stated.aim), 'aim is');
  else if (isWish) {
    const [wanted] = innerClauses(view, clause);
    const values = wanted ? aimsIn(view, wanted) : view.heads(clause, 'object').map((head) => view.noun(head));
    add(explainedBy(passage, clause), values, wanted ? 'wants to' : 'wants');
  } else if (PURPOSE.test(marker)) add(explainedBy(passage, clause), aimsIn(view, clause), 'in order to');
  else if ((/^so( that)?$/.test(marker) && phase !== 'outcome') || isLooseAim(passage, clause))
    add(explainedBy(passage, clause), aimsIn(view, clause), 'so that');
  // "People jog for exercise".
  const doing =
    clause.negated || clause.context || !view.isHabitual(clause) ? [] : tasksIn(passage, clause).slice(0, 1);
  for (const { head, preposition } of doing.length > 0 && !passage.steps.includes(clause)
    ? obliquesOf(view, clause)
    : []) {
    const noun = preposition === 'for' ? view.noun(head) : undefined;
    const isReason = !view.is(noun, 'period') && (!view.is(noun, 'concrete') || view.is(noun, 'occasion'));
    if (isReason && !doing[0].parts.link.endsWith('for')) add(doing, [noun], 'for noun');
  }
}

export function readGoals(passage: Passage): void {
  const { view } = passage;
  // In "to add flavor, not to speed it up" the second purpose is denied, and `aimsIn` passes it over.
  for (const clause of view.clauses)
    if (view.firstConjunct(clause) === clause || PURPOSE.test(clause.marker)) readClause(passage, clause);
}
