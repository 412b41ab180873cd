/** Who does an activity, with what, where and when. */
import { wordSet } from '../../src/core/collections.js';
import type { Scene } from '../../src/core/document.js';
import type { Clause } from '../../src/language/clause.js';
import { headOf, nounForms } from '../../src/lexicon/noun-phrase.js';
import type { List } from '../mining/cues.js';
import { type Oblique, obliquesOf } from '../mining/events.js';
import { type Mention, usualMention } from '../mining/mentions.js';
import type { SentenceView } from '../mining/sentence-view.js';
import { isOfTask, type Passage, sayOfTask, type Task, tasksIn } from './tasks.js';

const PLACING = wordSet('in at on inside within near by under beside along outside aboard');
const TIMING = wordSet('in at on during throughout');
/** "For dinner" tells when, but "for the winter" tells why. */
const AROUND_A_MEAL = wordSet('for after before');
/** These date an event from the moment of speaking, or say how often. */
const NO_TYPICAL_TIME = wordSet(
  'today yesterday tomorrow tonight past future century decade date life age beginning start day',
);
/** They fit every activity, or say no more than a doer's sex. */
const ANYONE = wordSet('person people human individual adult man woman lady guy gentleman folk wife housewife husband');
const CHILDREN = wordSet('boy girl');
const MODALS = wordSet('can will should');

type Filler = [list: List, noun: Mention, rule: string];

function roleOfOblique(view: SentenceView, { head, preposition }: Oblique): Filler | undefined {
  const noun = view.described(head);
  if (!noun) return undefined;
  if (view.is(noun, 'time', 0.5)) {
    const dates =
      TIMING.has(preposition) || preposition === '' || (AROUND_A_MEAL.has(preposition) && view.is(noun, 'occasion'));
    return dates && !NO_TYPICAL_TIME.has(noun.word) && view.tree.child(head, 'nummod') < 0
      ? ['hasTime', noun, 'when']
      : undefined;
  }
  if (preposition === 'with' || preposition === 'using') {
    if (view.is(noun, 'instrument') && !view.is(noun, 'living', 0.5)) return ['hasInstrument', noun, 'with'];
    return view.is(noun, 'concrete') ? ['hasParticipant', noun, 'with'] : undefined;
  }
  if (preposition === 'by' && view.tree.child(head, 'det') < 0)
    return view.is(noun, 'instrument') ? ['hasInstrument', noun, 'by'] : undefined;
  if (!PLACING.has(preposition)) return undefined;
  return view.is(noun, 'site')
    ? ['hasLocation', noun, 'in']
    : preposition === 'on' && view.is(noun, 'equipment')
      ? ['hasInstrument', noun, 'in']
      : undefined;
}

/** A clause's obliques, and those that the parser hung on them: "at home in the morning, with a mirror". */
function allObliques(view: SentenceView, clause: Clause): Oblique[] {
  const { tree, tokens } = view;
  const found = obliquesOf(view, clause);
  for (const { head } of found) {
    for (const word of tree.dependents[head]) {
      const preposition = tokens[word].deprel === 'nmod' ? tree.marking(word, 'case') : '';
      if (preposition === '' || preposition === 'of' || found.some((other) => other.head === word)) continue;
      found.push(
        ...view
          .withConjuncts(word)
          .map((other) => ({ head: other, preposition: tree.marking(other, 'case') || preposition })),
      );
    }
  }
  return found;
}

function fillersOf(view: SentenceView, clause: Clause): Filler[] {
  const fillers = allObliques(view, clause).flatMap((oblique) =>
    [roleOfOblique(view, oblique) ?? []].filter((filler) => filler.length > 0),
  ) as Filler[];
  for (const head of view.heads(clause, 'subject')) {
    const noun = view.isStandIn(head) ? view.described(head) : view.noun(head);
    if (!noun || ANYONE.has(noun.word) || (CHILDREN.has(noun.word) && !view.claims.isBrief)) continue;
    if (view.is(noun, 'agent')) fillers.push(['hasAgent', noun, 'subject']);
    // "Mended by the river", "cut by a knife".
    else if (clause.passive && view.is(noun, 'place')) fillers.push(['hasLocation', noun, 'by']);
    else if (clause.passive && view.is(noun, 'instrument')) fillers.push(['hasInstrument', noun, 'by']);
  }
  // "She cut it using a knife", "they use a scale".
  const using = view.clauses.filter(
    (other) =>
      other.verb === 'use' &&
      !other.negated &&
      (other === clause || (other.parent === clause.predicate && other.tense === 'none' && !other.passive)),
  );
  for (const head of using.flatMap((other) => view.heads(other, 'object'))) {
    const noun = view.noun(head);
    if (noun) fillers.push([view.is(noun, 'instrument') ? 'hasInstrument' : 'hasParticipant', noun, 'use']);
  }
  // "She went to the bakery to buy bread".
  const parent = view.clauseAt(clause.parent);
  for (const { head, preposition } of parent?.verb === 'go' ? parent.arguments : []) {
    const noun = /^(in)?to$/.test(preposition) ? view.noun(head) : undefined;
    if (noun && view.is(noun, 'place')) fillers.push(['hasLocation', noun, 'go to']);
  }
  return fillers;
}

/** A scene's heading holds for all that happens in it. */
function settingOf(view: SentenceView, { place, time }: Scene): Filler[] {
  const named = (form: string): Mention | undefined =>
    usualMention(view.lexicon, nounForms(view.lexicon, form)[0] ?? '', 'n');
  const words = place.split(' ');
  const [where, when] = [
    named(words.slice(-2).join(' ')) ?? named(words.at(-1) ?? ''),
    named(time === 'day' ? 'daytime' : time),
  ];
  const fillers: Filler[] = where && view.is(where, 'place') ? [['hasLocation', where, 'scene']] : [];
  return when && view.is(when, 'period') ? [...fillers, ['hasTime', when, 'scene']] : fillers;
}

export const sceneOf = ({ document, sentence }: SentenceView): Scene | undefined =>
  document.scenes?.findLast(({ start }) => start <= sentence.start);

/** Whether the text presents what the clause says as done, on one occasion or as a rule. */
export function isTold(view: SentenceView, clause: Clause): boolean {
  if (clause.negated || (clause.passive && clause.tense === 'none')) return false;
  if (clause.context === null) return clause.modal === '' || MODALS.has(clause.modal);
  // Who "took a knife to cut it" is taken to have cut it. Who wanted to is not.
  const parent = view.clauseAt(clause.parent);
  const isPurpose = clause.marker.endsWith('to') && view.tokens[clause.predicate].deprel === 'advcl';
  return (
    clause.context === 'hypothetical' &&
    isPurpose &&
    parent !== undefined &&
    !parent.negated &&
    !parent.context &&
    !parent.passive
  );
}

export function readRoles(passage: Passage): void {
  const { view, task, phase } = passage;
  const scene = sceneOf(view);
  const add = (about: Task, fillers: readonly Filler[], prefix = ''): void => {
    for (const [list, noun, rule] of fillers) {
      if (
        noun.word === about.parts.object ||
        noun.word === about.parts.oblique ||
        noun.word === headOf(about.parts.object)
      )
        continue;
      sayOfTask(view, about, noun, { list, rule: prefix + rule, weight: prefix === 'step ' ? 0.3 : 1 });
      if (list === 'hasInstrument' && about.register === 'titled' && prefix !== 'step ')
        view.say({ ...noun, register: 'generic' }, about, { list: 'usedFor', rule: 'tool of task' });
    }
  };
  for (const clause of view.clauses) {
    if (!isTold(view, clause)) continue;
    const fillers = fillersOf(view, clause);
    // Where a thing lies or is found is no activity's place.
    const isDone =
      clause.imperative ||
      isOfTask(passage, clause) ||
      (clause.passive
        ? !view.section.thing
        : view.heads(clause, 'subject').some((head) => view.isPerson(head) || view.is(view.described(head), 'living')));
    if (isDone && (clause.verb !== 'use' || isOfTask(passage, clause)))
      for (const about of tasksIn(passage, clause)) add(about, [...fillers, ...(scene ? settingOf(view, scene) : [])]);
    if (!task || isOfTask(passage, clause)) continue;
    // Before the steps, whatever people are said to do is the task in other words.
    const isMain = view.firstConjunct(clause).parent < 0 || view.tokens[clause.predicate].deprel === 'conj';
    const isByPeople = clause.passive || view.heads(clause, 'subject').some((head) => view.isPerson(head));
    if (phase === 'setup' && isMain && isByPeople && !clause.copular) add(task, fillers, 'setup ');
    else if (passage.steps.includes(clause))
      add(
        task,
        fillers.filter(([list, , rule]) => list === 'hasInstrument' && rule !== 'in'),
        'step ',
      );
  }
}
