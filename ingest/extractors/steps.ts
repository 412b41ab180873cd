/** Which activities a text mentions, which are the steps of its task, and which follows which. */
import type { Visual } from '../../src/core/activity.js';
import { groupBy } from '../../src/core/collections.js';
import { type Timing, timeClauses } from '../../src/language/timing.js';
import { digest } from '../../src/store/digest.js';
import type { Register } from '../mining/cues.js';
import { type Event, eventsOf } from '../mining/events.js';
import type { SentenceView } from '../mining/sentence-view.js';
import { isTold, sceneOf } from './roles.js';
import { type Passage, sayOfTask, type Task } from './tasks.js';

interface Told extends Event, Timing {
  view: SentenceView;
  isStep: boolean;
}

/** An account with fewer steps is a remark, and one with more a whole manual. */
const STEPS = { least: 2, most: 60 };
const ACCOUNT_ID_LENGTH = 6;
const NOTHING = { word: '', senses: [] };

/** The step of "use a knife to cut the bread" is the cutting. */
function deedOf(view: SentenceView, event: Event): Event {
  const { verb, predicate } = event.clause;
  const purpose = view.clauses.find(
    (other) => other.marker === 'to' && view.hostOf(other.predicate)?.predicate === predicate,
  );
  const [deed] = verb === 'use' && purpose ? eventsOf(view, purpose) : [];
  return deed ? { ...deed, clause: event.clause } : event;
}

function toldIn({ view, steps }: Passage): Told[] {
  const { document, tree, clauses, number } = view;
  const told = clauses.filter((clause) => isTold(view, clause)).map((clause) => eventsOf(view, clause));
  if (told.every((events) => events.length === 0)) return [];
  // A general truth by itself is in no order.
  const isOrdered =
    steps.length > 0 ||
    clauses.length > 1 ||
    clauses[0].tense !== 'present' ||
    view.tokens.some(({ lemma }) => lemma === 'then');
  const timings = isOrdered ? timeClauses(tree, clauses, number) : undefined;
  const scene = sceneOf(view);
  const shown =
    document.kind === 'caption' && document.image ? { image: document.image } : scene?.plays && { plays: scene.plays };
  for (const event of told.flat()) {
    const mentioned = { ...event, register: 'passing' } as const;
    view.say(mentioned, NOTHING, { list: 'mention', rule: '' });
    const visual = shown && ({ source: document.source, document: document.id, ...shown } satisfies Visual);
    if (visual) view.say(mentioned, { word: JSON.stringify(visual), senses: [] }, { list: 'visual', rule: '' });
  }
  // "Swim", after "swim in lake", is the same event over again, and of a list of objects the first will do.
  return told.flatMap(([event]) => {
    const timing = event && timings?.get(event.clause.predicate);
    return timing?.advances ? { ...deedOf(view, event), ...timing, view, isStep: steps.includes(event.clause) } : [];
  });
}

function addSuccession(earlier: Told, later: Told, register: Register, rule: string): void {
  const isShared = earlier.parts.object !== '' && earlier.parts.object === later.parts.object;
  later.view.say({ ...earlier, register }, later, { list: 'next', rule: isShared ? `${rule}, same object` : rule });
}

/** Each step with its place in the account, and the account's order as lessons for `order`. */
function readAccount(task: Task, steps: readonly Told[]): void {
  if (steps.length < STEPS.least || steps.length > STEPS.most) return;
  const account = digest(steps.map(({ word }) => word)).slice(0, ACCOUNT_ID_LENGTH);
  steps.forEach((step, at) => {
    const note = `${account} ${at} ${steps.length}`;
    if (step.word !== task.word && !/^(use|repeat)$/.test(step.parts.verb))
      sayOfTask(step.view, task, step, { list: 'hasStep', rule: step.clause.imperative ? 'order' : 'told', note });
    if (at > 0) addSuccession(steps[at - 1], step, 'qualified', 'next step');
  });
  steps[0].view.claims.addOrder(
    steps.map(({ parts }) => parts),
    1,
    steps[0].view.sentence,
  );
}

/** "After you wash the dishes, you dry them": a connective states the order, which a story only suggests. */
function readSuccessions(told: readonly Told[]): void {
  told.forEach((later, at) => {
    const earlier = told[at - 1];
    if (!earlier || (earlier.isStep && later.isStep) || earlier.clause === later.clause) return;
    const gap = later.view.number - earlier.view.number;
    const isStated = (gap <= 0 && (earlier.placed || later.placed)) || (gap === 1 && later.tie === 'then');
    const isRule = earlier.view.isHabitual(earlier.clause) && later.view.isHabitual(later.clause);
    if (isStated) addSuccession(earlier, later, isRule ? 'generic' : 'passing', 'connective');
    else if (
      gap <= 1 &&
      earlier.clause.tense === 'past' &&
      later.clause.tense === 'past' &&
      earlier.parts.object &&
      later.parts.object
    )
      addSuccession(earlier, later, 'passing', 'told next');
  });
}

/** The passages are those of one section. */
export function readSteps(passages: readonly Passage[]): void {
  for (const [task, own] of groupBy(passages, (passage) => passage.task)) {
    const told = own.flatMap(toldIn).sort((a, b) => a.time - b.time);
    if (task) own[0].view.say(task, NOTHING, { list: 'mention', rule: '' });
    if (task)
      readAccount(
        task,
        told.filter(({ isStep }) => isStep),
      );
    readSuccessions(told);
  }
}
