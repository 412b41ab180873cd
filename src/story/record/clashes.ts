// Finds an event that a story both tells and denies.
import { groupBy } from '../../core/collections.js';
import { LIGHT_VERBS } from '../../lexicon/word-classes.js';
import { timeOf } from '../reading/narrative.js';
import type { StoryRecord, Told } from './record.js';
import { deprelOf, type Part, partsWith } from './statement.js';
import { wordOf } from './words.js';

/** These let time pass, so that what was not so may come to be. */
const PASSING =
  /\b(then|later|again|after\w*|finally|eventually|first|until|till|yet|next|now|soon|still|anymore|longer|more|since|once|when|before|last|always|usually)\b/i;

/** These say that a habit is broken. */
const EXCEPTION =
  /\b(but|however|yet|though|first|this time|for once|today|tonight|until|again|before|except|finally)\b/i;
/** What is so of a state may change untold, unless it is said never to be. */
const STATIVE = /^(be|have|own|do|know|want|like|feel|think)$/;
const SYNONYM = 0.88;

const isNever = ({ line, clause }: Told): boolean =>
  line.tree.dependents[clause.predicate].some((word) => /^(never|ever)$/.test(line.tokens[word].lemma));

/** Whether the event has every participant that the denial names. */
function isCaseOf(record: StoryRecord, event: Told, denial: Told): boolean {
  const same = (mine: Part, theirs: Part): boolean => {
    if (mine.role !== theirs.role || mine.preposition !== theirs.preposition) return false;
    const [token, other] = [denial.line.tokens[mine.head], event.line.tokens[theirs.head]];
    if (/^(any|no)(thing|one|body)$/.test(token.lemma)) return mine.role !== 'subject' || denial.parts.length > 1;
    const [entity] = record.entitiesAt(denial.line, mine.head);
    const isAny = denial.line.tree.dependents[mine.head].every(
      (word) =>
        /^(a|an|any|no|single)$/.test(denial.line.tokens[word].lemma) || denial.line.tokens[word].deprel === 'case',
    );
    const isSame = entity !== undefined && record.entitiesAt(event.line, theirs.head).includes(entity);
    // Who never eats meat eats no steak.
    const isKind = isAny
      ? record.thesaurus.likeness(wordOf(token), wordOf(other)) >= SYNONYM
      : !entity && token.lemma === other.lemma;
    return isSame || (token.upos !== 'PRON' && isKind);
  };
  const hasManner = denial.line.tree
    .children(denial.clause.predicate, 'advmod')
    .some((word) => !/^(not|never|ever|even)$/.test(denial.line.tokens[word].lemma));
  return (
    !hasManner &&
    denial.parts
      .filter(({ head }) => denial.line.tokens[head].lemma !== 'life')
      .every((part) => part.role !== 'clause' && event.parts.some((other) => same(part, other)))
  );
}

function isAtOneTime(record: StoryRecord, event: Told, denial: Told): boolean {
  const [when, whenNot] = [event, denial].map(({ line, clause }) => timeOf(line, clause));
  const isAnchored = (told: Told): boolean =>
    record
      .childrenOf(told)
      .some((child) => deprelOf(child) === 'advcl' && !/^(because|to|)$/.test(child.clause.marker));
  if (isAnchored(denial)) return false;
  if (isNever(denial) && !whenNot) {
    const { tense } = denial.clause;
    // "Had never flown" leaves room for a first flight.
    if (event.moment > denial.moment)
      return tense !== 'pastPerfect' && ![denial, event].some(({ line }) => EXCEPTION.test(line.text));
    return !EXCEPTION.test(denial.line.text) && (tense !== 'pastPerfect' || event.clause.tense === 'pastPerfect');
  }
  if (STATIVE.test(denial.clause.verb)) return false;
  if (when && whenNot) return when.text === whenNot.text && !/\b(next|following)\b/.test(when.text);
  if (when || whenNot || event.clause.tense !== denial.clause.tense || isAnchored(event)) return false;
  const [first, last] = [event.line.number, denial.line.number].sort((a, b) => a - b);
  const between = record.lines.slice(first, last);
  const passes =
    between.some(({ text, times }) => times.length > 0 || PASSING.test(text)) || PASSING.test(denial.line.text);
  const intervenes = ({ clause, standing }: Told): boolean =>
    standing === 'told' && !clause.copular && !clause.passive && !STATIVE.test(clause.verb);
  return (
    !passes && (event.moment < denial.moment || !between.slice(0, -1).some((line) => record.of(line).some(intervenes)))
  );
}

/** "Has never been to Spain" denies going there. */
const verbOf = ({ clause, parts }: Told): string =>
  clause.verb === 'be' && parts.some(({ preposition }) => preposition === 'to') ? 'go' : clause.verb;

/** "Has no brother", and "her brother" all the same. */
function relativeDenied(record: StoryRecord, denial: Told): Told | undefined {
  const [subject] = record.entitiesAs(denial, 'subject');
  const nouns = partsWith(denial, 'object')
    .filter(({ head }) => denial.line.tree.children(head, 'amod').length === 0)
    .map(({ head }) => denial.line.tokens[head].lemma)
    .filter((lemma) => record.thesaurus.isKindOf({ lemma }, 'relative'));
  if (denial.clause.verb !== 'have' || denial.clause.tense !== 'present' || !subject) return undefined;
  const isTheirs = ({ line }: Told, { head }: Part): boolean =>
    nouns.includes(line.tokens[head].lemma) &&
    line.tree.children(head, 'nmod:poss').some((owner) => record.entitiesAt(line, owner).includes(subject));
  return record.told.find((told) => told.standing === 'told' && told.parts.some((part) => isTheirs(told, part)));
}

/** The numbers of the sentences that clash. States are the theory's to judge, since they may change untold. */
export function clashesOf(record: StoryRecord): number[] {
  const events = record.told.filter((told) => verbOf(told) !== 'be' && told.clause.modal === '');
  const byVerb = groupBy(
    events.filter(({ standing }) => standing === 'told'),
    verbOf,
  );
  const numbers = events
    .filter(({ standing, parts }) => standing === 'denied' && parts.some(({ role }) => role === 'subject'))
    .flatMap((denial) => {
      const [verb, { particle }] = [verbOf(denial), denial.clause];
      const isAlike = (other: string): boolean =>
        other === verb ||
        (denial.parts.length > 1 &&
          !LIGHT_VERBS.has(verb) &&
          record.thesaurus.likeness({ lemma: verb, pos: 'v' }, { lemma: other, pos: 'v' }) >= SYNONYM);
      const event = [...byVerb]
        .flatMap(([other, group]) => (isAlike(other) ? group : []))
        .find(
          (each) =>
            each.line !== denial.line &&
            each.clause.particle === particle &&
            isCaseOf(record, each, denial) &&
            isAtOneTime(record, each, denial),
        );
      const other = event ?? relativeDenied(record, denial);
      return other ? [other.line.number, denial.line.number] : [];
    });
  return [...new Set(numbers)];
}
