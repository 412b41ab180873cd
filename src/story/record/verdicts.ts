// Judges a statement or a yes/no question by what the story says in so many words.
import { maxBy, wordSet } from '../../core/collections.js';
import { LIGHT_VERBS } from '../../lexicon/word-classes.js';
import { timeOf } from '../reading/narrative.js';
import type { Line } from '../reading/text.js';
import { fallsWithin } from '../reading/times.js';
import type { Matcher } from './matching.js';
import type { Query, Term } from './query.js';
import { CARRIED_OUT, type Told } from './record.js';
import { deprelOf, partsWith, type Role } from './statement.js';
import { SAME, wordOf } from './words.js';

export interface Ruling {
  /** Undefined if the story speaks of it and leaves it open. */
  holds?: boolean;
  /** The story says so outright. */
  isCertain: boolean;
  told?: Told;
  lines: Line[];
  remark?: string;
}

const ATTEMPTED = wordSet('try mean want hope plan intend go attempt');
const BELIEVING = wordSet('think believe claim suppose guess dream pretend imagine suspect hope fear insist lie');
const HEDGED = 0.72;
const MIN_PARAPHRASE = 0.55;
const MIN_VERB = 0.55;
/** A question on order takes both events for granted, so a loose fit finds them. */
const MIN_PRESUPPOSED = 0.35;

/** "In the attic or the cellar" tells of neither. */
const isChoice = ({ line, roles, clause }: Told): boolean =>
  !clause.negated && [...roles.keys()].some((word) => /^(or|either)$/.test(line.tokens[word].lemma));

function sameRole(asked: Role | undefined, told: Role, statement: Told, query: Query): number {
  if (asked === told || asked === undefined || asked === 'modifier') return 1;
  if (asked !== 'subject' && told !== 'subject') return 1;
  // "Did the vase break?" is answered by "broke the vase", and "was it broken?" by "it broke".
  if (asked === 'subject')
    return Number(partsWith(query.main, 'object').length === 0 && (told === 'object' || query.main.clause.copular));
  return Number(partsWith(query.main, 'subject').length === 0 && partsWith(statement, 'object').length === 0);
}

export class Judge {
  /** The words that a clause must have to say the same. */
  private readonly needed: Term[];

  constructor(
    private readonly matcher: Matcher,
    private readonly query: Query,
  ) {
    const isDate = ({ token }: Term): boolean => token < 0;
    const isChained = ({ role, word }: Term): boolean =>
      role === undefined && word.pos === 'v' && CARRIED_OUT.has(word.lemma);
    this.needed = query.terms.filter((term) => !isDate(term) && !isChained(term) && !term.isOpen);
  }

  /** Of the question as if it had no "not". */
  rule(): Ruling | undefined {
    if (!this.needed.some(({ role }) => role !== 'subject')) return undefined;
    const same = this.matcher.record.told.filter((told) => this.missing(told).length === 0);
    const latest = maxBy(same, ({ moment }) => moment);
    if (latest && isChoice(latest) && (this.query.main.clause.tense === 'present' || same.every(isChoice)))
      return { isCertain: false, lines: [latest.line], remark: 'That leaves it open.' };
    const loosely = (): Ruling | undefined => {
      const event = this.query.anchor && this.matcher.locate(this.query.terms, MIN_PRESUPPOSED + 0.1);
      return event && !event.clause.negated && !this.query.main.clause.copular && this.query.anchor?.side !== 'when'
        ? this.byOrder([event])
        : undefined;
    };
    // That it was done once does not say that it will be again.
    const isFuture = this.query.main.clause.tense === 'future';
    return (isFuture ? undefined : this.byFacts(same)) ?? this.byPlans(same) ?? loosely() ?? this.byContrast();
  }

  /** A looser reading: a clause has the question's verb or the like, and the sentences beside it have the rest. */
  paraphrase(): Ruling | undefined {
    const { query, matcher, needed } = this;
    const head = needed.find(({ role }) => role === 'verb' || role === 'complement');
    const isPlain =
      !query.anchor &&
      query.main.standing !== 'supposed' &&
      query.line.clauses.every(({ marker }) => /^(to|)$/.test(marker));
    if (!head || !isPlain || query.line.times.some(({ edge }) => !edge)) return undefined;
    const [{ told, score }] = matcher.rank({ ...query, negated: false });
    const isLight = (term: Term): boolean => LIGHT_VERBS.has(term.word.lemma) || term.word.lemma === 'use';
    const isNear = (term: Term): boolean =>
      term.occurrences.some(({ weight, line }) => weight >= SAME && Math.abs(line.number - told.line.number) <= 1);
    const fits = (term: Term): boolean => {
      if (term === head) return isLight(term) || matcher.within(term, told) >= MIN_VERB;
      if (term.role === 'subject')
        return matcher.within(term, told, (role) => Number(role === 'subject' || term.word.pos === 'n')) >= HEDGED;
      return isLight(head) && term.role === 'object'
        ? matcher.within(term, told) >= HEDGED
        : isLight(term) || isNear(term);
    };
    if (score < MIN_PARAPHRASE || !needed.some((term) => term.role !== 'subject' && !isLight(term))) return undefined;
    if (!needed.every(fits) || told.clause.negated || this.isUndone(told) || isChoice(told)) return undefined;
    if (told.standing === 'supposed' && !this.matcher.record.isCarriedOut(told)) return undefined;
    return {
      holds: true,
      isCertain: false,
      told,
      lines: [told.line],
      remark: 'That says much the same in other words.',
    };
  }

  private likeness(term: Term, told: Told): number {
    const own = (each: Told): number =>
      this.matcher.within(term, each, (role) => sameRole(term.role, role, each, this.query));
    const { record } = this.matcher;
    const others =
      term.role === undefined
        ? record.of(told.line)
        : term.role === 'verb' || term.role === 'subject'
          ? []
          : this.matcher.chainOf(told);
    return Math.max(own(told), ...others.map(own));
  }

  private missing(told: Told): Term[] {
    return this.needed.filter(
      (term) => this.likeness(term, told) < HEDGED || (term.role === 'verb' && this.isUndone(told)),
    );
  }

  /** "Turned off" is not "turned on". */
  private isUndone({ clause }: Told): boolean {
    const particles = [clause.particle, this.query.main.clause.particle].sort().join();
    return /^(off,on|down,up|in,out)$/.test(particles);
  }

  private isOnTime(told: Told): boolean | undefined {
    const { line, main } = this.query;
    const asked = timeOf(line, main.clause);
    if (!asked || asked.edge) return true;
    const { record } = this.matcher;
    const dated = record.told.findLast(
      (each) => each.moment <= told.moment && (timeOf(each.line, each.clause)?.weekdays.length ?? 0) > 0,
    );
    const time =
      timeOf(told.line, told.clause) ??
      (asked.weekdays.length > 0 && dated ? timeOf(dated.line, dated.clause) : undefined);
    if (!time || time.weekdays.length > 0 !== asked.weekdays.length > 0)
      return time && fallsWithin(time, asked) ? true : undefined;
    return fallsWithin(time, asked);
  }

  private byFacts(same: Told[]): Ruling | undefined {
    const { query, matcher } = this;
    const facts = same.filter((told) => told.standing !== 'supposed' && this.isDenialOf(told) !== undefined);
    const narrated = facts.filter(({ standing }) => standing !== 'reported');
    const candidates = narrated.length > 0 ? narrated : facts;
    const onTime = candidates.filter((told) => this.isOnTime(told));
    const isNow = query.main.clause.tense === 'present' || query.line.times.some(({ edge }) => edge === 'end');
    const told = maxBy(onTime, (each) => each.moment + (isNow || each.clause.negated ? 0 : 1e6));
    if (!told) {
      const other = candidates.find((each) => this.isOnTime(each) === false && !each.clause.negated);
      return other && { holds: false, isCertain: false, lines: [other.line], remark: 'That was at another time.' };
    }
    const ruling = { told, lines: [told.line] };
    if (told.standing === 'reported') {
      const source = matcher.record.parentOf(told)?.clause.verb ?? '';
      if (BELIEVING.has(source) || told.clause.stance)
        return { ...ruling, isCertain: false, remark: 'That is only thought or claimed.' };
      return {
        ...ruling,
        holds: !told.clause.negated,
        isCertain: false,
        remark: 'That is only reported, but nothing speaks against it.',
      };
    }
    if (query.anchor && !told.clause.negated) return this.byOrder(onTime.filter(({ clause }) => !clause.negated));
    const isExact = this.needed.every((term) => this.likeness(term, told) > 0.85);
    const persists = isNow && query.main.clause.tense !== told.clause.tense;
    return { ...ruling, holds: !told.clause.negated, isCertain: isExact && !persists };
  }

  /** "Did not buy the red one" does not deny buying. Undefined if a denial says more than the question. */
  private isDenialOf(told: Told): boolean | undefined {
    if (!told.clause.negated) return false;
    const { tokens } = told.line;
    const isCovered = ({ head }: { head: number }): boolean =>
      tokens[head].upos === 'PRON' || this.matcher.isAsked(this.query.terms, told, head);
    return partsWith(told, 'object', 'complement').every(isCovered) ? true : undefined;
  }

  private byOrder(events: Told[]): Ruling {
    const { side, terms } = this.query.anchor as NonNullable<Query['anchor']>;
    const { record } = this.matcher;
    // The story may use the very words: "before leaving", "an hour before the deadline".
    for (const event of side === 'when' ? [] : events) {
      const clauses = record
        .childrenOf(event)
        .filter(
          (child) =>
            this.matcher.score(terms, child) >= MIN_PRESUPPOSED &&
            terms.some((term) => !term.isOpen && this.matcher.within(term, child) > 0.4),
        );
      const phrases = event.parts.filter(({ head }) => this.matcher.isAsked(terms, event, head));
      const said = [
        ...phrases.map(({ preposition }) => preposition),
        ...clauses.map(({ clause }) => clause.marker),
      ].find((word) => /^(before|after)$/.test(word));
      if (said) return { holds: said === side, isCertain: false, lines: [event.line] };
    }
    const anchor = this.matcher.locate(terms, MIN_PRESUPPOSED);
    const others = events.filter((each) => each !== anchor);
    if (!anchor || others.length === 0)
      return { isCertain: false, lines: [events[0].line], remark: 'It is not clear when that was.' };
    const fits = ({ moment, line }: Told): boolean =>
      side === 'when' ? Math.abs(line.number - anchor.line.number) <= 1 : moment > anchor.moment === (side === 'after');
    const told = others.find(fits) ?? others[0];
    const lines = [...new Set([told.line, anchor.line])];
    if (side === 'when') return { holds: fits(told) || undefined, isCertain: false, lines };
    return {
      holds: fits(told),
      isCertain: false,
      lines,
      remark: `The one came ${told.moment > anchor.moment ? 'after' : 'before'} the other.`,
    };
  }

  private byPlans(same: Told[]): Ruling | undefined {
    const { record } = this.matcher;
    const plans = same.filter(
      ({ standing, clause }) => standing === 'supposed' && !/^(question|conditional)$/.test(clause.context ?? ''),
    );
    const told =
      plans.findLast((each) => this.matcher.record.isCarriedOut(each)) ??
      plans.at(-1) ??
      same.find(({ standing }) => standing === 'supposed');
    if (!told) return undefined;
    const ruling = { isCertain: false, told, lines: [told.line] };
    const parent = record.parentOf(told);
    const isDenied = told.clause.negated || (deprelOf(told) === 'xcomp' && parent?.clause.negated === true);
    if (!plans.includes(told)) return { ...ruling, remark: 'That is only asked or supposed.' };
    if (this.query.main.standing === 'supposed') return { ...ruling, holds: !isDenied };
    if (told.clause.negated && told.clause.modal) return { ...ruling, holds: false };
    if (this.matcher.record.isCarriedOut(told))
      return { ...ruling, holds: !isDenied, remark: 'Nothing says that it was not carried out.' };
    const setback = parent && ATTEMPTED.has(parent.clause.verb) && record.setback(parent);
    if (setback)
      return {
        ...ruling,
        holds: false,
        lines: [...new Set([told.line, setback.line])],
        remark: 'It was meant, and came to nothing.',
      };
    if (told.clause.tense === 'future') return { ...ruling, holds: false, remark: 'That is yet to come.' };
    return { ...ruling, remark: 'That is only planned or wished.' };
  }

  /** The story tells the same with one thing otherwise: the opposite state, another number, another doer. */
  private byContrast(): Ruling | undefined {
    const { matcher, needed, query } = this;
    const { thesaurus } = matcher.record;
    for (const told of matcher.record.told.toReversed()) {
      const [term, ...more] = told.standing === 'supposed' ? [] : this.missing(told);
      if (
        !term ||
        more.length > 0 ||
        query.line.tokens[term.token]?.xpos === 'JJR' ||
        needed.length < 2 - Number(term.word.pos === 'a')
      )
        continue;
      const { tokens } = told.line;
      const words = [...told.roles].filter(
        ([word]) =>
          !matcher.isAsked(
            needed.filter((each) => each !== term),
            told,
            word,
          ),
      );
      const ruling = { isCertain: false, told, lines: [told.line] };
      const isState =
        term.role !== 'verb' || query.main.clause.passive || told.line.tokens[told.clause.predicate].deprel === 'root';
      if (
        isState &&
        term.word.pos !== 'n' &&
        words.some(([word]) => thesaurus.areOpposed(term.word, wordOf(tokens[word]))) &&
        (term.word.pos === 'a' ||
          /^(win|lose|pass|fail|like|love|hate|remember|forget|accept|refuse)$/.test(term.word.lemma))
      )
        return { ...ruling, holds: told.clause.negated, remark: 'That is the opposite.' };
      if (told.clause.negated) {
        if (
          term.role !== 'verb' &&
          term.role !== 'subject' &&
          words.some(
            ([word, role]) => role === term.role && /^(nothing|anything|nobody|anyone)$/.test(tokens[word].lemma),
          )
        )
          return { ...ruling, holds: false };
        continue;
      }
      const isRival = (word: number, role: Role): boolean => {
        if (/^\d/.test(term.word.lemma)) return tokens[word].upos === 'NUM';
        if (term.word.pos === 'a')
          return [term.word, wordOf(tokens[word])].every(
            (each) => each.pos === 'a' && thesaurus.isKindOf(each, 'color'),
          );
        const isOneDeed = partsWith(query.main, 'object').some(
          ({ head }) => query.line.tokens[query.line.tree.child(head, 'det')]?.lemma === 'the',
        );
        const [doer] = matcher.record.entitiesAt(told.line, word);
        return (
          term.role === 'subject' &&
          role === 'subject' &&
          isOneDeed &&
          doer !== undefined &&
          tokens[word].upos !== 'PRON' &&
          term.occurrences.some(({ weight }) => weight === 1)
        );
      };
      if (words.some(([word, role]) => isRival(word, role)))
        return { ...ruling, holds: false, remark: 'The story tells it otherwise.' };
    }
    return undefined;
  }
}
