// Judges from the KB what a story does not say: the effects, tools, places and steps of its deeds, and what things are like.
import type { StoredFact } from '../../store/store.js';
import type { Background } from '../knowledge/background.js';
import { type Deed, type Expectation, isOfObject } from '../knowledge/precedents.js';
import { portionOf } from '../reading/naming.js';
import type { Matcher } from '../record/matching.js';
import type { Query, Term } from '../record/query.js';
import type { Told } from '../record/record.js';
import { type Part, partsWith } from '../record/statement.js';
import type { Ruling } from '../record/verdicts.js';
import { isPlacing } from '../record/whereabouts.js';
import { SAME, type Word } from '../record/words.js';
import { type Doing, doingsOf } from './deeds.js';
import { wordsOfTerm } from './untold.js';

const BECOMING = /^(be|get|become|feel|look|turn|go|stay|seem|come)$/;
const USING = /^(use|have|need|wear|hold|bring|carry|take)$/;
const LIQUIDS = ['water', 'rain', 'juice', 'liquid', 'body of water'];
const WETTING = /^(spill|pour|splash|tip|drip|spray|knock|drop|fall|jump|dive|dip|swim|wade|stand|step|slip|throw)$/;
const MIN_THING = 0.68;
const MIN_NOUN_OR_VERB = 0.85;
const TYPICAL = 6;

export class PresumingJudge {
  private readonly subject?: Term;
  private readonly doings: Required<Doing>[];

  constructor(
    private readonly background: Background,
    private readonly matcher: Matcher,
    private readonly query: Query,
  ) {
    this.subject = this.term('subject') ?? (query.main.clause.passive ? this.term('object') : undefined);
    this.doings = doingsOf(matcher.record);
  }

  /** What the latest deed that bears on a state has left it as. */
  byEffect(): Ruling | undefined {
    const { query, background } = this;
    const state = this.state();
    if (
      !state ||
      !this.subject ||
      query.anchor?.side === 'before' ||
      query.line.times.some(({ edge }) => edge === 'start')
    )
      return undefined;
    for (const { deed, told } of this.doings.toReversed()) {
      const isWet = this.isWetted(told) ? this.agrees(state, { lemma: 'wet', pos: 'a' }) : undefined;
      if (isWet !== undefined)
        return {
          holds: isWet,
          isCertain: false,
          told,
          lines: [told.line],
          remark: 'Presumed. A liquid wets what it touches.',
        };
      for (const effect of [deed, ...this.usesOfHolder(deed, told)].flatMap((each) =>
        background.expect(each, 'effects'),
      )) {
        const holds = this.bearsOn(effect, told) ? this.compare(state, effect) : undefined;
        if (holds !== undefined) return this.presume(holds, effect.fact, told);
      }
      // To scrub is to clean, and to clean is to make clean.
      const results = this.isIn(told, 'object') ? this.matcher.record.thesaurus.resultsOf(told.clause.verb) : [];
      const holds = results.map((result) => this.agrees(state, result)).find((each) => each !== undefined);
      const remark = `Presumed, from what it is to ${told.clause.verb} a thing.`;
      if (holds !== undefined) return { holds, isCertain: false, told, lines: [told.line], remark };
    }
    return undefined;
  }

  /** By anything else that goes with a deed or a thing. */
  byCustom(): Ruling | undefined {
    if (this.query.main.standing === 'supposed' || this.query.anchor) return undefined;
    return this.byPrecondition() ?? this.byTool() ?? this.byPlace() ?? this.byStep() ?? this.byKind();
  }

  /** To put a shirt in a washing machine is to wash it. */
  private usesOfHolder({ object }: Deed, { parts, line }: Told): Deed[] {
    const holders = parts
      .filter(({ preposition }) => /^(in|into)$/.test(preposition))
      .map(({ head }) => line.tokens[head]);
    return holders
      .filter(
        ({ entry, lemma }) =>
          object !== '' && this.matcher.record.thesaurus.isKindOf({ lemma: entry || lemma }, 'appliance'),
      )
      .flatMap(({ entry, lemma }) => this.background.ofThing(entry || lemma, 'uses').slice(0, 2))
      .flatMap(({ form }) => (form?.kind === 'activity' ? { verb: form.verb.name, link: '', object } : []));
  }

  /** A liquid goes onto the thing, or the thing into a liquid. */
  private isWetted(told: Told): boolean {
    const { thesaurus } = this.matcher.record;
    const isLiquid = ({ head }: Part): boolean => {
      const noun = told.line.tokens[Math.max(head, portionOf(told.line, head))].lemma;
      return LIQUIDS.some((kind) => noun === kind || thesaurus.isKindOf({ lemma: noun }, kind));
    };
    const isAsked = ({ head }: Part): boolean =>
      this.subject !== undefined && this.matcher.likenessAt(this.subject, told, head) >= SAME;
    const contacts = told.parts.filter(({ preposition }) => /^(in|into|on|onto|over|down|under)$/.test(preposition));
    const themes = partsWith(told, partsWith(told, 'object').length > 0 ? 'object' : 'subject');
    if (!WETTING.test(told.clause.verb)) return false;
    return (themes.some(isLiquid) && contacts.some(isAsked)) || (themes.some(isAsked) && contacts.some(isLiquid));
  }

  private term(role: string): Term | undefined {
    return this.query.terms.findLast((term) => term.role === role);
  }

  private presume(holds: boolean, fact: StoredFact, told?: Told): Ruling {
    return {
      holds,
      isCertain: false,
      told,
      lines: told ? [told.line] : [],
      remark: `Presumed. ${this.background.say(fact)}`,
    };
  }

  /** "Clean" in "is it clean?", "did it get clean?" and "is it cleaner now?", and "broken" in "did it break?" */
  private state(): Word | undefined {
    const { main, terms, line } = this.query;
    const { clause } = main;
    const { lexicon } = this.matcher.record.thesaurus;
    const complement = line.tokens[terms.find(({ role }) => role === 'complement')?.token ?? -1];
    const isNoun = complement && line.tree.child(line.tokens.indexOf(complement), 'det') >= 0;
    const adjectives = complement && !isNoun ? lexicon.baseForms(complement.form, 'a') : [];
    const lemma = adjectives.find((each) => each !== complement.form) ?? adjectives[0];
    if (lemma && BECOMING.test(clause.verb)) return { lemma, pos: 'a' };
    const isAgentless = clause.passive && partsWith(main, 'subject').length === 0;
    return isAgentless ? { lemma: line.tokens[clause.predicate].form.toLowerCase(), pos: 'a' } : undefined;
  }

  private isIn(told: Told, role: string): boolean {
    const { subject } = this;
    return (
      subject !== undefined &&
      this.matcher.within(subject, told, (each) => Number(each === role)) >= MIN_THING &&
      (!subject.isOpen || role === 'subject')
    );
  }

  private isLike(term: Term | undefined, word: Word | undefined): boolean {
    return (
      term !== undefined &&
      word !== undefined &&
      this.matcher.record.thesaurus.likeness(term.word, word) >= (word.pos === 'a' ? SAME : MIN_NOUN_OR_VERB)
    );
  }

  /** Whether a state of the KB is one of what the question asks about. */
  private bearsOn(entry: Expectation, told: Told): boolean {
    const { form } = entry;
    if (form?.kind !== 'state') return false;
    if (!form.holder) return !entry.isBorrowed && this.isIn(told, 'subject');
    if (isOfObject(entry, entry.activity)) return this.isIn(told, 'object');
    return !entry.isBorrowed && this.isLike(this.subject, wordsOfTerm(form.holder)[0]);
  }

  private agrees(state: Word, other: Word): boolean | undefined {
    const { thesaurus } = this.matcher.record;
    if (thesaurus.areOpposed(state, other)) return false;
    return thesaurus.likeness(state, other) >= SAME || undefined;
  }

  private compare(state: Word, { form }: Expectation): boolean | undefined {
    if (form?.kind !== 'state') return undefined;
    if (form.aspect === 'existence')
      return /^(left|gone)$/.test(state.lemma) ? (state.lemma === 'gone') === form.negated : undefined;
    const agrees =
      form.aspect === 'property' && form.value ? this.agrees(state, { lemma: form.value.name, pos: 'a' }) : undefined;
    return agrees === undefined || (form.negated && !agrees) ? undefined : agrees !== form.negated;
  }

  private search(
    list: (doing: Required<Doing>) => Expectation[],
    fits: (entry: Expectation, told: Told) => boolean,
  ): Ruling | undefined {
    for (const doing of this.doings) {
      const entry = list(doing).find((each) => fits(each, doing.told));
      if (entry) return this.presume(true, entry.fact, doing.told);
    }
    return undefined;
  }

  /** Whether a clause is the doing of whoever is asked about. */
  private isBySubject(told: Told): boolean {
    return !this.subject || this.subject.isOpen || this.isIn(told, 'subject');
  }

  private byPrecondition(): Ruling | undefined {
    const state = this.query.main.clause.tense === 'present' ? undefined : this.state();
    return (
      state &&
      this.search(
        ({ deed }) => this.background.expect(deed, 'preconditions'),
        (entry, told) => this.bearsOn(entry, told) && this.compare(state, entry) === true,
      )
    );
  }

  private byTool(): Ruling | undefined {
    const { background, query, matcher } = this;
    const { main } = query;
    const isUse = USING.test(main.clause.verb);
    const phrase = main.parts.find(({ preposition }) => preposition === 'with');
    const tool = isUse ? this.term('object') : query.terms.find(({ token }) => token === phrase?.head);
    const verb = query.terms.find(({ word, role }) => word.pos === 'v' && (!isUse || role !== 'verb'));
    if (!tool || query.terms.some((term) => term.role === 'modifier' && term.word.pos === 'a')) return undefined;
    const namesake = this.doings.find(
      ({ deed, told }) =>
        matcher.record.thesaurus.toolsOf(deed.verb).includes(tool.word.lemma) && this.isBySubject(told),
    );
    if (namesake)
      return {
        holds: true,
        isCertain: false,
        lines: [namesake.told.line],
        remark: 'Presumed. The tool is named after the deed.',
      };
    return this.search(
      ({ deed }) => [
        ...background.instruments(deed).filter(({ isBorrowed }, at) => at < (isBorrowed ? TYPICAL / 2 : TYPICAL)),
        ...background
          .expect(deed, 'preconditions')
          .filter(
            ({ form, isBorrowed }) =>
              !isBorrowed && form?.kind === 'state' && /^(possession|existence)$/.test(form.aspect) && !form.negated,
          ),
      ],
      (entry, told) =>
        this.isLike(tool, wordsOfTerm(entry)[0]) &&
        (!tool.word.phrase || entry.name === tool.word.phrase) &&
        (main.clause.passive || this.isBySubject(told)) &&
        (!verb || matcher.within(verb, told) >= 0.55),
    );
  }

  private byPlace(): Ruling | undefined {
    const { main, terms } = this.query;
    const phrase = main.parts.find(({ preposition }) => isPlacing(preposition));
    const place = terms.find(({ token }) => token === phrase?.head);
    const verb = this.term('verb');
    if (main.clause.tense === 'present') return undefined;
    return this.search(
      ({ deed }) => this.background.expect(deed, 'locations').slice(0, 1),
      (entry, told) =>
        !entry.isBorrowed &&
        this.isLike(place, wordsOfTerm(entry)[0]) &&
        this.isBySubject(told) &&
        (!verb || this.matcher.within(verb, told) >= SAME),
    );
  }

  private byStep(): Ruling | undefined {
    const { background } = this;
    const asked = this.query.terms.filter(
      ({ role, word }) => role !== 'subject' && !/^(need|have|remember)$/.test(word.lemma),
    );
    const verb = this.term('verb');
    if (!verb) return undefined;
    return this.search(
      ({ deed }) => [
        ...background.expect(deed, 'plan'),
        ...background.expect(deed, 'preconditions').filter(({ isBorrowed }) => !isBorrowed),
      ],
      (entry, told) => {
        const words = entry.form?.kind === 'activity' ? wordsOfTerm(entry) : [];
        const isCovered = (term: Term): boolean =>
          words.some((word) => this.isLike(term, word)) ||
          (term.role !== 'object' && this.matcher.within(term, told) >= SAME);
        return (
          this.isLike(verb, words[0]) &&
          asked.every(isCovered) &&
          (asked.length > 1 || words.length === 1) &&
          (this.query.main.clause.passive || this.isBySubject(told))
        );
      },
    );
  }

  /** A story's lemon is sour and a fruit, and its bicycle has wheels. */
  private byKind(): Ruling | undefined {
    const { subject, matcher, background, query } = this;
    const told = subject && matcher.locate([subject]);
    const value = this.term(query.main.clause.verb === 'have' ? 'object' : 'complement');
    if (!subject || !told || !value || query.terms.length > 2 || /\bstill\b/.test(query.line.text)) return undefined;
    const mention = [...told.roles.keys()].find((word) => matcher.isAsked([subject], told, word));
    const [entity] = mention === undefined ? [] : matcher.record.entitiesAt(told.line, mention);
    const nouns = [...(entity?.words ?? [])].filter(
      (word) => !entity.qualifiers?.includes(word) && !(entity.named && entity.name.toLowerCase().includes(word)),
    );
    const kind =
      value.role === 'complement' &&
      value.word.pos === 'n' &&
      nouns.find((lemma) => matcher.record.thesaurus.isKindOf({ lemma }, value.word.lemma));
    if (kind)
      return {
        holds: true,
        isCertain: false,
        told,
        lines: [told.line],
        remark: `“${kind}” names a kind of ${value.word.lemma}.`,
      };
    // What a thing is like for a while, such as clean or hot, is the story's to tell.
    const entries = nouns
      .flatMap((noun) => background.ofThing(noun, value.role === 'object' ? 'parts' : 'properties').slice(0, TYPICAL))
      .filter(({ fact }) => !/^has(State|Size|Length|Feeling|Quality|Beauty|Appearance)$/.test(fact.relation));
    const entry = entries.find(({ name }) => this.isLike(value, { lemma: name, pos: value.word.pos }));
    return entry && this.presume(true, entry.fact, told);
  }
}
