/** Tells which activity a clause is about: the one that it is tied to, or else the task of its section. */
import { wordSet } from '../../src/core/collections.js';
import type { Clause } from '../../src/language/clause.js';
import { isComplete, withoutOblique } from '../../src/lexicon/activity-phrase.js';
import { headOf } from '../../src/lexicon/noun-phrase.js';
import type { Holder, Saying } from '../mining/claims.js';
import { eventsOf, gerundAt } from '../mining/events.js';
import { type ActivityMention, activityMention, type Mention } from '../mining/mentions.js';
import type { SentenceView } from '../mining/sentence-view.js';

export type Task = ActivityMention & Holder;

/** Where a sentence stands in an account of a task: before its steps, among them, or after. */
export type Phase = 'setup' | 'steps' | 'outcome';

/** A sentence, with the task that its heading or an earlier sentence has named. */
export interface Passage {
  view: SentenceView;
  task: Task | undefined;
  phase: Phase;
  /** The clauses that are steps of the task. */
  steps: Clause[];
}

const PRO_NOUNS = wordSet('it this that job task chore process work');
const HAPPENING = wordSet('happen occur');
const SEQUENCE_WORDS = wordSet('first then next finally afterwards lastly');
const OUTCOME =
  /^(afterwards?|as a result|in the end|at the end|by the end|now|soon|when (it is|you are) (done|finished|over)|the result)\b/i;

/** What is said of pouring wine into a glass also counts for pouring wine. */
export function sayOfTask(view: SentenceView, task: Task, value: Mention | undefined, saying: Saying): void {
  view.say(task, value, saying);
  const general = withoutOblique(task.parts);
  if (task.parts.preposition && isComplete(view.lexicon, general))
    view.say({ ...activityMention(general), senses: task.senses, register: task.register }, value, {
      ...saying,
      weight: 0.6 * (saying.weight ?? 1),
    });
}

/** Whether a clause tells of the task itself: "workers iron a shirt", "it is done", "this happens". */
export function isOfTask({ view, task }: Passage, clause: Clause): boolean {
  if (!task) return false;
  const isProNoun = (head: number): boolean =>
    PRO_NOUNS.has(view.tokens[head].lemma) || view.tokens[head].form.endsWith('ing');
  if (clause.verb === 'do')
    return (
      view.heads(clause, 'object').every(isProNoun) ||
      view.heads(clause, 'object').some((head) => view.noun(head)?.word === task.parts.object)
    );
  const takesPlace =
    clause.verb === 'take' && view.heads(clause, 'object').some((head) => view.tokens[head].lemma === 'place');
  if (HAPPENING.has(clause.verb) || takesPlace) return true;
  if (clause.verb !== task.parts.verb) return false;
  const objects = view.heads(clause, 'object').map((head) => view.noun(head)?.word);
  return (
    objects.length === 0 || objects.some((word) => word === undefined || headOf(word) === headOf(task.parts.object))
  );
}

/** The activities that a clause tells of, as something that is said of. */
export function tasksIn(passage: Passage, clause: Clause): Task[] {
  const { view, task } = passage;
  if (task && isOfTask(passage, clause)) return [task];
  const isGerund = clause.tense === 'none' && view.clauseAt(clause.parent)?.tense === 'present';
  const register =
    view.isHabitual(clause) || isGerund ? 'generic' : view.document.kind === 'caption' ? 'caption' : 'passing';
  return eventsOf(view, clause)
    .slice(0, 2)
    .map((event) => ({ ...event, register }));
}

/** The activities that a phrase in -ing or an infinitive names, whether the parser took it for a clause or for a noun's. */
export function tasksAt(passage: Passage, head: number, register: Task['register'] = 'generic'): Task[] {
  const { view, task } = passage;
  const inner = view.clauseAt(head);
  const [named] = inner ? (inner.negated ? [] : eventsOf(view, inner)) : [gerundAt(view, head)];
  if (task && (inner ? isOfTask(passage, inner) : task.parts.verb === named?.parts.verb)) return [task];
  return named ? [{ ...named, register }] : [];
}

/** The activity that is a clause's subject: "baking bread takes an hour". Null if its subject is something else. */
export function subjectTasks(passage: Passage, clause: Clause): Task[] | null {
  const { view, task } = passage;
  const { tokens, tree } = view;
  const { predicate, tense, modal } = view.firstConjunct(clause);
  const subject = tree.dependents[predicate].find((word) => /^([cn]subj|expl)/.test(tokens[word].deprel));
  if (subject === undefined) return null;
  const register = tense === 'past' && modal === '' ? 'passing' : 'generic';
  const named = tasksAt(passage, subject, register);
  if (named.length > 0 || view.clauseAt(subject)) return named;
  if (!PRO_NOUNS.has(tokens[subject].lemma) || tokens[predicate].deprel === 'acl:relcl') return null;
  const [later] = tree.children(predicate, 'csubj');
  if (later !== undefined) return tasksAt(passage, later, register);
  // Among the steps, "this" is the step before.
  return task && passage.phase !== 'steps' ? [task] : null;
}

/** The activities of the subordinate clauses that one of some markers ties to a clause, wherever the parser hangs them. */
export function linkedTasks(passage: Passage, clause: Clause, markers: RegExp): Task[] {
  const { view } = passage;
  const own = [clause, view.firstConjunct(clause)];
  const register = clause.tense === 'past' && clause.modal === '' ? 'passing' : 'generic';
  return view.clauses
    .filter(
      (other) =>
        markers.test(other.marker) && !own.includes(other) && own.some((host) => host === view.hostOf(other.predicate)),
    )
    .filter(
      (other) =>
        other.tense === 'none' || other.passive || view.heads(other, 'subject').every((head) => view.isPerson(head)),
    )
    .flatMap(({ predicate, tense }) => tasksAt(passage, predicate, tense === 'past' ? 'passing' : register));
}

function isStep(view: SentenceView, clause: Clause, hasBegun: boolean): boolean {
  const main = view.firstConjunct(clause);
  const { deprel, head } = view.tokens[main.predicate];
  if (head >= 0 && !view.clauseAt(head) && view.tokens[head].head >= 0) return false;
  if (clause.negated || clause.copular || (deprel !== 'root' && deprel !== 'parataxis' && deprel !== 'conj'))
    return false;
  if (clause.imperative || main.imperative) return true;
  if (clause.context || clause.passive || !/^(|will)$/.test(clause.modal)) return false;
  const isDoer = view.heads(clause, 'subject').some((word) => /^(you|I|we)$/.test(view.tokens[word].lemma));
  const isInOrder = view.tokens.slice(0, clause.predicate).some(({ lemma }) => SEQUENCE_WORDS.has(lemma));
  const isListed = view.document.steps?.some(
    ({ start, end }) => start <= view.sentence.start && view.sentence.start < end,
  );
  return (isDoer && (isInOrder || (hasBegun && clause.tense === 'past'))) || isListed === true;
}

/** "Changing a tire is easy", "to change a tire, …" and "I decided to bake a cake" name the task of what follows. */
function taskOpenedBy(passage: Passage): Task | undefined {
  const { view } = passage;
  const root = view.clauses.find(({ predicate }) => view.tokens[predicate].head < 0);
  if (!root || root.negated || view.section.thing || view.headword) return undefined;
  const opening = view.clauses.find(
    ({ marker, predicate }) => marker.endsWith('to') && predicate <= 3 && predicate < root.predicate,
  );
  const isIntended = /^(decide|want|need|plan)$/.test(root.verb) && root.tense === 'past';
  const [intended] = isIntended ? view.heads(root, 'clause').flatMap((head) => view.clauseAt(head) ?? []) : [];
  const [task] = subjectTasks(passage, root) ?? (opening || intended ? tasksIn(passage, opening ?? intended) : []);
  return task?.parts.object ? { ...task, register: intended ? 'qualified' : 'generic' } : undefined;
}

/** The sentences of one section, each with its task and its phase. */
export function passagesOf(views: readonly SentenceView[]): Passage[] {
  const titled = views[0].section.task;
  const { text } = views[0].document;
  let task: Task | undefined = titled && { ...titled, register: 'titled' };
  let phase: Phase = 'setup';
  // An entry without steps still ends with what comes of the task.
  const isBrief = titled !== undefined && views.length > 3;
  const passages = views.map((view, at): Passage => {
    const opensParagraph = at === 0 || /\n\s*\n/.test(text.slice(views[at - 1].sentence.end, view.sentence.start));
    if (!titled && opensParagraph && (at === 0 || view.document.kind !== 'howto')) {
      task = taskOpenedBy({ view, task: undefined, phase, steps: [] });
      phase = 'setup';
    }
    const isOutcome = OUTCOME.test(text.slice(view.sentence.start, view.sentence.end));
    const steps = task
      ? view.clauses.filter(
          (clause) => isStep(view, clause, task?.register === 'qualified') && (clause.imperative || !isOutcome),
        )
      : [];
    if (steps.length > 0) phase = 'steps';
    else if (isOutcome || phase === 'steps' || (isBrief && at >= views.length - 2)) phase = 'outcome';
    return { view, task, phase, steps };
  });
  // What lies between two steps is an aside to them.
  for (let at = passages.length - 2; at >= 0; at--) {
    const [here, after] = [passages[at], passages[at + 1]];
    if (here.phase === 'outcome' && after.phase === 'steps' && here.task === after.task) here.phase = 'steps';
  }
  return passages;
}
