// Answers from the KB what a story leaves unsaid: a deed's tools, place, length and reason, and a thing's properties.
import { maxBy } from '../../core/collections.js';
import type { Term as KbTerm } from '../../core/term.js';
import { headOf } from '../../lexicon/noun-phrase.js';
import type { StoredFact } from '../../store/store.js';
import type { Background } from '../knowledge/background.js';
import type { Expectation } from '../knowledge/precedents.js';
import type { Finding } from '../record/finding.js';
import type { Matcher } from '../record/matching.js';
import { clauseText } from '../record/phrases.js';
import { KIND_WORDS, type Query, termOf } from '../record/query.js';
import type { Told } from '../record/record.js';
import { statementsOf } from '../record/statement.js';
import { asksInstrument } from '../record/things.js';
import { isPlacing } from '../record/whereabouts.js';
import { SAME, type Word } from '../record/words.js';
import { type Doing, doingsAsked, doingsOf } from './deeds.js';

const HOLDERS = ['container', 'furniture', 'appliance', 'utensil', 'tableware', 'scale', 'paper'];
const SURROUNDINGS = ['furniture', 'structure', 'clothing'];
const MIN_TOOL = 0.35;
/** A second tool is named too if it has this share of the first's weight. */
const CLOSE = 0.6;
const MIN_PLACE_SHARE = 0.3;
const MIN_ECHO = 0.75;

/** The words by which a story would tell of a state, an activity or a thing. */
export function wordsOfTerm({ name, form }: KbTerm): Word[] {
  const noun = (term: KbTerm | null): Word[] =>
    term ? [{ lemma: headOf(term.name), pos: 'n', phrase: term.name }] : [];
  if (form?.kind === 'activity')
    return [{ lemma: form.verb.name, pos: 'v' }, ...form.arguments.flatMap(({ term }) => noun(term))];
  if (form?.kind !== 'state') return noun({ id: '', name });
  return [
    ...(form.aspect === 'property' && form.value ? [{ lemma: form.value.name, pos: 'a' as const }] : noun(form.value)),
    ...noun(form.holder),
  ];
}

export class Presumer {
  constructor(
    private readonly background: Background,
    private readonly matcher: Matcher,
    private readonly query: Query,
  ) {}

  find(): Finding | undefined {
    const { asks, sought, main, negated } = this.query;
    if (negated) return undefined;
    if (main.clause.copular) return asks === 'what' || asks === 'how' ? this.property() : undefined;
    if (asks === 'why') return this.reason();
    if (asks === 'how long') return this.duration();
    if (asks === 'where' && this.query.line.clauses.length > 1) return undefined;
    if (asks === 'where')
      return sought || /^(put|go|get|take|leave|buy|find|keep|store|place)$/.test(main.clause.verb)
        ? undefined
        : this.place();
    const isHolder = sought?.role === 'oblique' && (isPlacing(sought.preposition) || sought.preposition === 'from');
    const isTool = asksInstrument(this.query) || isHolder || (sought?.role === 'subject' && this.noun !== undefined);
    return asks === 'what' && isTool ? this.tool(isHolder) : undefined;
  }

  private get noun(): string | undefined {
    return this.query.focus.findLast((word) => !KIND_WORDS.has(word));
  }

  private presume(answer: string[], fact: StoredFact, told?: Told, ...others: Told[]): Finding {
    const lines = [...new Set([...others, ...(told ? [told] : [])].map(({ line }) => line))];
    return { answer, confidence: 1, lines, presumption: this.background.say(fact) };
  }

  private isMentioned({ name }: KbTerm): boolean {
    return this.matcher.record.find({ lemma: headOf(name), pos: 'n' }).some(({ weight }) => weight >= 0.9);
  }

  private isNew({ name }: KbTerm): boolean {
    return !this.query.terms.some(({ word }) => word.pos !== 'v' && word.lemma === name);
  }

  /** The first of the deeds asked about of which something is known. */
  private first(list: (doing: Doing) => Expectation[]): { entries: Expectation[]; told?: Told } | undefined {
    const lists = doingsAsked(this.matcher, this.query).map((doing) => ({
      entries: list(doing).filter((entry) => this.isNew(entry)),
      told: doing.told,
    }));
    return (
      lists.find(({ entries }) => entries[0]?.isBorrowed === false) ?? lists.find(({ entries }) => entries.length > 0)
    );
  }

  /** The deed's own tools count most, and then those that like deeds agree on, or that the story has at hand. */
  private tool(isHolder: boolean): Finding | undefined {
    const { background, noun, matcher } = this;
    const { thesaurus } = matcher.record;
    const isA = ({ name }: KbTerm, kinds: string[]): boolean =>
      kinds.some((kind) => [name, headOf(name)].some((lemma) => thesaurus.isKindOf({ lemma }, kind)));
    const wanted = noun && !/^(tool|equipment|thing|item)$/.test(noun) ? [noun] : undefined;
    const doings = doingsAsked(matcher, this.query);
    const votes = new Map<string, { entry: Expectation; weight: number }>();
    for (const { deed } of doings) {
      const entries = [...background.instruments(deed), ...(isHolder ? background.expect(deed, 'locations') : [])];
      entries.forEach((entry, place) => {
        if (!this.isNew(entry) || (wanted && !isA(entry, wanted))) return;
        const own = entry.isBorrowed
          ? 0
          : (deed.object || doings.every((each) => !each.deed.object) ? 1 : 0.2) / (1 + place / 2);
        const suits = wanted || (isHolder ? isA(entry, HOLDERS) : !isA(entry, SURROUNDINGS));
        const isNamed = thesaurus.toolsOf(deed.verb).some((tool) => entry.name.endsWith(tool));
        const isImplement = isA(entry, isHolder ? ['container', 'utensil', 'seat'] : ['implement', 'device']);
        const weight =
          (own + entry.share) *
          (isImplement ? 1.5 : 1) *
          (suits ? 1 : 0.2) *
          (this.isMentioned(entry) || isNamed ? 1.5 : 1);
        if (weight > (votes.get(headOf(entry.name))?.weight ?? 0)) votes.set(headOf(entry.name), { entry, weight });
      });
    }
    const [best, next] = [...votes.values()].sort((a, b) => b.weight - a.weight);
    const told = doings[0]?.told;
    const [named] =
      isHolder || wanted
        ? []
        : doings.flatMap(({ deed }) =>
            thesaurus
              .toolsOf(deed.verb)
              .filter(
                (tool) =>
                  tool === deed.verb || background.ofThing(tool, 'uses').some(({ fact }) => fact.origin !== 'inferred'),
              ),
          );
    if (best?.weight >= (named ? 2 * MIN_TOOL : MIN_TOOL)) {
      const tools = next?.weight >= CLOSE * best.weight ? [best, next] : [best];
      return this.presume([tools.map(({ entry }) => entry.name).join(' or ')], best.entry.fact, told);
    }
    return named
      ? {
          answer: [named],
          confidence: 1,
          lines: told ? [told.line] : [],
          presumption: 'The tool is named after the deed.',
        }
      : undefined;
  }

  private place(): Finding | undefined {
    const found = this.first(({ deed }) => this.background.expect(deed, 'locations'));
    const place = found && (found.entries.find((entry) => this.isMentioned(entry)) ?? found.entries[0]);
    const isSure =
      place &&
      (this.isMentioned(place) ||
        (!place.isBorrowed &&
          place.share >= MIN_PLACE_SHARE &&
          (place.activity.object || this.matcher.record.narrator)));
    return isSure ? this.presume([place.name], place.fact, found.told) : undefined;
  }

  /** The deed whose steps and tools the story has most of: what "it" is in "how long did it take?" */
  private topic(): Doing | undefined {
    const weigh = ({ deed }: Doing): number =>
      [...this.background.expect(deed, 'plan'), ...this.background.instruments(deed, false)].filter((entry) =>
        wordsOfTerm(entry).every((word) => this.matcher.record.find(word).some(({ weight }) => weight >= 0.9)),
      ).length;
    const best = maxBy(doingsOf(this.matcher.record), weigh);
    return best && (weigh(best) > 1 || doingsOf(this.matcher.record).filter(({ deed }) => deed.object).length === 1)
      ? best
      : undefined;
  }

  private duration(): Finding | undefined {
    const { query, matcher } = this;
    const main = statementsOf(query.line).find(({ clause }) => !/^(take|spend|last)$/.test(clause.verb));
    const isVague = !main && query.terms.every(({ word }) => word.pos !== 'n');
    const doings = main ? doingsAsked(matcher, { ...query, main }) : isVague ? [this.topic()] : [];
    for (const doing of doings) {
      const fact = doing && this.background.duration(doing.deed);
      if (fact) return this.presume([fact.object.name], fact, doing.told);
    }
    return undefined;
  }

  /** A goal or a need of the deed, by preference one that the story tells of. */
  private reason(): Finding | undefined {
    const { background, matcher } = this;
    const doings = doingsAsked(matcher, this.query);
    for (const { deed, told } of doings)
      for (const entry of [...background.expect(deed, 'goals'), ...background.expect(deed, 'preconditions')]) {
        if (entry.form?.kind === 'state' && entry.form.aspect !== 'property') continue;
        const words = wordsOfTerm(entry);
        const terms = words.map((word) => termOf(matcher.record, word, 1, -1, 'modifier'));
        const echo = words.some(({ pos }) => pos !== 'n') ? matcher.locate(terms, MIN_ECHO) : undefined;
        const isReason =
          echo &&
          told &&
          echo.moment < told.moment &&
          matcher.within(terms[0], echo) >= SAME &&
          !matcher.isAsked(this.query.terms, echo, echo.clause.predicate);
        if (isReason) return this.presume([clauseText(echo)], entry.fact, told, echo);
      }
    const found = this.first(({ deed }) =>
      background
        .expect(deed, 'goals')
        .filter(({ isBorrowed, fact }) => !isBorrowed && deed.object !== '' && fact.origin !== 'inferred'),
    );
    const goal = found?.entries[0];
    if (!goal) return undefined;
    const { form, name } = goal;
    const opening =
      form?.kind === 'state' && form.holder
        ? 'so that the'
        : form?.kind === 'state' || form?.kind === 'activity'
          ? 'to'
          : 'for';
    return this.presume([`${opening} ${name}`], goal.fact, found.told);
  }

  /** "What colour was the lemon?" */
  private property(): Finding | undefined {
    const { noun, query } = this;
    const thing = query.terms.find(
      ({ role, word, occurrences }) =>
        role === 'subject' && word.pos === 'n' && occurrences.some(({ weight }) => weight >= 0.9),
    );
    if (!thing || !noun) return undefined;
    const relation = `has${noun.replace('colour', 'color').replace(/^./, (first) => first.toUpperCase())}`;
    const values = this.background
      .ofThing(thing.word.lemma, 'properties')
      .filter(({ fact }) => fact.relation === relation);
    // Cars come in all colours.
    const told = this.matcher.locate([thing]);
    return values.length > 0 && values.length <= 2 ? this.presume([values[0].name], values[0].fact, told) : undefined;
  }
}
