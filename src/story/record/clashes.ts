// Finds an event that a story both tells and denies.
import { groupBy } from '../../core/collections.js';
import { timeOf } from '../reading/narrative.js';
import type { StoryRecord, Told } from './record.js';
import { deprelOf, type Part } from './statement.js';

/** These let time pass, so that what was not so may come to be. */
const PASSING =
  /\b(then|later|again|after\w*|finally|eventually|first|until|till|yet|next|now|soon|still|anymore|longer|more|since|once|when|before|last|always|usually)\b/i;

const isNever = ({ line, clause }: Told): boolean =>
  line.tree.dependents[clause.predicate].some((word) => line.tokens[word].lemma === 'never');

/** Whether the event has every participant that the denial names. */
function isCaseOf(record: StoryRecord, event: Told, denial: Told): boolean {
  const same = (mine: Part, theirs: Part): boolean => {
    if (mine.role !== theirs.role || mine.preposition !== theirs.preposition) return false;
    const [token, other] = [denial.line.tokens[mine.head], event.line.tokens[theirs.head]];
    if (/^(any|no)(thing|one|body)$/.test(token.lemma)) return mine.role !== 'subject';
    const [entity] = record.entitiesAt(denial.line, mine.head);
    const isAny = denial.line.tree.dependents[mine.head].every(
      (word) => /^(a|an|any|no)$/.test(denial.line.tokens[word].lemma) || denial.line.tokens[word].deprel === 'case',
    );
    const isSame = entity !== undefined && record.entitiesAt(event.line, theirs.head).includes(entity);
    return isSame || (token.upos !== 'PRON' && token.lemma === other.lemma && (isAny || !entity));
  };
  const hasManner = denial.line.tree
    .children(denial.clause.predicate, 'advmod')
    .some((word) => !/^(not|never|ever|even)$/.test(denial.line.tokens[word].lemma));
  return (
    !hasManner && denial.parts.every((part) => part.role !== 'clause' && event.parts.some((other) => same(part, other)))
  );
}

function isAtOneTime(record: StoryRecord, event: Told, denial: Told): boolean {
  const [when, whenNot] = [event, denial].map(({ line, clause }) => timeOf(line, clause));
  const isAnchored = (told: Told): boolean =>
    record
      .childrenOf(told)
      .some((child) => deprelOf(child) === 'advcl' && !/^(because|to|)$/.test(child.clause.marker));
  if (isAnchored(denial)) return false;
  // "Had never flown" leaves room for a first flight.
  if (isNever(denial) && !whenNot)
    return (
      !/\b(again|before|until)\b/.test(denial.line.text) &&
      (event.moment < denial.moment
        ? denial.clause.tense !== 'pastPerfect' || event.clause.tense === 'pastPerfect'
        : denial.clause.tense === 'past')
    );
  if (when && whenNot) return when.text === whenNot.text && !/\b(next|following)\b/.test(when.text);
  if (when || whenNot || event.clause.tense !== denial.clause.tense || isAnchored(event)) return false;
  const [first, last] = [event.line.number, denial.line.number].sort((a, b) => a - b);
  const between = record.lines.slice(first, last);
  const passes =
    between.some(({ text, times }) => times.length > 0 || PASSING.test(text)) || PASSING.test(denial.line.text);
  return !passes && (event.moment < denial.moment || between.length <= 1);
}

/** The numbers of the sentences that clash. States are the theory's to judge, since they may change untold. */
export function clashesOf(record: StoryRecord): number[] {
  const events = record.told.filter(
    ({ clause }) =>
      !clause.copular &&
      !clause.generic &&
      clause.modal === '' &&
      !/^(be|have|do|know|want|like|feel|think)$/.test(clause.verb),
  );
  const numbers = [...groupBy(events, ({ clause }) => `${clause.verb} ${clause.particle}`).values()].flatMap((group) =>
    group
      .filter(({ standing, parts }) => standing === 'denied' && parts.some(({ role }) => role === 'subject'))
      .flatMap((denial) => {
        const event = group.find(
          (each) =>
            each.standing === 'told' &&
            each.line !== denial.line &&
            isCaseOf(record, each, denial) &&
            isAtOneTime(record, each, denial),
        );
        return event ? [event.line.number, denial.line.number] : [];
      }),
  );
  return [...new Set(numbers)];
}
