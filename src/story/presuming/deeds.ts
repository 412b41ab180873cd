// The deeds that a story tells of and that a question names, in the KB's terms.
import { ensure } from '../../core/collections.js';
import { LIGHT_VERBS } from '../../lexicon/word-classes.js';
import type { Deed } from '../knowledge/precedents.js';
import { portionOf } from '../reading/naming.js';
import type { Matcher } from '../record/matching.js';
import type { Query } from '../record/query.js';
import type { StoryRecord, Told } from '../record/record.js';
import { partsWith, type Statement, statementsOf } from '../record/statement.js';
import { SAME } from '../record/words.js';

export interface Doing {
  deed: Deed;
  told?: Told;
}

/** Of a long story, the KB is asked only about the latest. */
const MAX_DEEDS = 150;

function deedsIn(record: StoryRecord, statement: Statement, gap = -1): Deed[] {
  const { line, clause, parts } = statement;
  if (clause.copular) return [];
  const verb = [clause.verb, clause.particle].filter(Boolean).join(' ');
  const objects = partsWith(statement, 'object').filter(({ head }) => head !== gap);
  const [oblique] = parts.filter(
    ({ role, head, attached, preposition }) =>
      role === 'oblique' &&
      head > clause.predicate &&
      head !== gap &&
      !attached &&
      /^(to|in|on|into|at|for)$/.test(preposition),
  );
  const deeds = (objects.length > 0 ? objects : oblique ? [oblique] : []).map(({ head, preposition }) => {
    const inner = portionOf(line, head);
    const token = line.tokens[inner < 0 ? head : inner];
    const [entity] = record.entitiesAt(line, inner < 0 ? head : inner);
    const noun =
      token.upos === 'NOUN'
        ? token.entry || token.lemma
        : [...(entity?.words ?? [])].find((word) => !entity.named || !entity.name.toLowerCase().includes(word));
    return { verb, link: noun ? preposition : '', object: noun?.toLowerCase() ?? '' };
  });
  return objects.length > 0 ? deeds : [...deeds, { verb, link: '', object: '' }];
}

const known = new WeakMap<StoryRecord, Required<Doing>[]>();

/** In order of time. A light verb with no object is no deed. */
export function doingsOf(record: StoryRecord): Required<Doing>[] {
  return ensure(known as Map<StoryRecord, Required<Doing>[]>, record, () =>
    record.told
      .filter((told) => !told.clause.negated && (told.standing !== 'supposed' || record.isCarriedOut(told)))
      .flatMap((told) => deedsIn(record, told).map((deed) => ({ deed, told })))
      .filter(({ deed }) => deed.object !== '' || !LIGHT_VERBS.has(deed.verb))
      .sort((a, b) => a.told.moment - b.told.moment)
      .slice(-MAX_DEEDS),
  );
}

/** What a question takes to have been done: as the story tells it, if it does, and in the question's own words. */
export function doingsAsked(matcher: Matcher, query: Query): Doing[] {
  const { record } = matcher;
  // In "what did she use to cut it", the cutting is the deed.
  const purpose =
    /^(use|need)$/.test(query.main.clause.verb) &&
    statementsOf(query.line).find(({ clause }) => clause.marker === 'to');
  const statement = purpose || query.main;
  const verb = query.terms.find(({ token }) => token === statement.clause.predicate);
  const own = deedsIn(record, statement, query.gap);
  const objects = query.terms.filter(({ token }) => partsWith(statement, 'object').some(({ head }) => head === token));
  const fits = (told: Told): boolean =>
    verb !== undefined &&
    matcher.likenessAt(verb, told, told.clause.predicate) >= (objects.length > 0 ? 0.55 : SAME) &&
    objects.every((term) => matcher.within(term, told) >= 0.68);
  const best = matcher.rank({ ...query, negated: false }).find(({ told }) => fits(told))?.told;
  const told = doingsOf(record).filter((doing) => doing.told === best);
  const [specific, bare] = [true, false].map((has) =>
    own.filter(({ object }) => (object !== '') === has).map((deed) => ({ deed, told: best })),
  );
  return [...specific, ...told, ...bare];
}
