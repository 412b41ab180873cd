// Answers "when", "how long", "how often", "how many", "how much" and "how old".
import { isActor } from '../knowledge/world.js';
import type { Line } from '../reading/text.js';
import { NUMBER, numberOf, WEEK } from '../reading/times.js';
import { bestFinding, type Finding, type Offer } from './finding.js';
import type { Match, Matcher } from './matching.js';
import { clauseText, phraseWords, subtree, textOf } from './phrases.js';
import { type Query, termOf } from './query.js';
import type { Told } from './record.js';
import { partsWith } from './statement.js';
import { remainder } from './tally.js';
import { SAME, wordOf } from './words.js';

const ROUGHLY = '(?:(?:about|around|nearly|almost|over|under|only|just|at least|less than|more than|a little over) )?';
const AMOUNT = `(?:${NUMBER}(?:[ -](?:and a half|(?:to |or )?${NUMBER}))*|a quarter of an?|half an?|a couple(?: of)?|a few|several|many|an?)`;
const UNIT = '(?:second|minute|min|hour|day|night|evening|week|fortnight|month|year)s?';
const DAY_PART = '(?:morning|afternoon|evening|night)';
const SEASON = 'spring|summer|autumn|fall|winter';
const MONTH = '(?:January|February|March|April|May|June|July|August|September|October|November|December)';
const pattern = (...choices: string[]): RegExp => new RegExp(`(?<![\\w$£€])(?:${choices.join('|')})(?!\\w)`, 'gi');

const DURATION = pattern(
  `${ROUGHLY}${AMOUNT} (?:(?:more|whole|long|full) )?${UNIT}(?: and a half)?(?! (?:ago|old|later))`,
  `(?:all|the whole|the entire) (?:${DAY_PART}|day|week(?:end)?|summer|winter|year)`,
  '(?<=for )(?:hours|days|weeks|months|years|a (?:long |little |short )?(?:while|time))',
  'overnight',
);
const FREQUENCY = pattern(
  `(?:once|twice|${AMOUNT} times)(?: (?:a|per|each|every) ${UNIT})`,
  `(?:every|each) (?:other |single |${AMOUNT} )?(?:${UNIT}|${DAY_PART}|weekend|summer|${WEEK.join('|')})(?: ${DAY_PART})?`,
  `twice|${AMOUNT} times|daily|weekly|monthly|everyday`,
);
const MONEY = pattern(`[$£€] ?${NUMBER}`, `${AMOUNT} (?:dollar|pound|euro|cent|buck|penny|pence)s?`);
const AGE = pattern(
  `${AMOUNT}[ -](?:year|month)s?[ -]old`,
  `(?<=(?:turned|turning|aged?|was|is|am) )${NUMBER}(?= ?[.,]| and| when)`,
  `\\w+(?:th|st|nd|rd)(?= birthday)`,
);
const EXTENT = pattern(
  `${ROUGHLY}${AMOUNT} (?:degree|mile|kilometre|kilometer|metre|meter|inch|inche|foot|feet|block|pound|kilo|gallon)s?`,
);
const CLOCK = pattern(
  `(?:half past|(?:a )?quarter (?:past|to)) ${NUMBER}`,
  `${NUMBER}(?::\\d\\d)? ?(?:o'clock|[ap]\\.?m\\b\\.?)|\\d{1,2}:\\d\\d|noon|midnight|dawn|dusk|sunset|sunrise`,
  `(?<=(?:at|until|by|around) )${NUMBER}(?= ?[.,]| (?:and|in|on|the|he|she|they|we|I) )`,
);
const DAY = pattern(`(?:(?:last|next|this|every) )?(?:${WEEK.join('|')})s?(?: ${DAY_PART})?`);
const DATE = pattern(
  `(?:yesterday|today|tomorrow)(?: ${DAY_PART})?|tonight`,
  `(?:last|next|this|that|the same|the following|the next|every) (?:${DAY_PART}|day|week(?:end)?|month|year|${SEASON})`,
  `(?:early in the|in the|all) (?:${DAY_PART}|${SEASON})|(?<=(?:at|over) )(?:breakfast|lunch|dinner|supper|bedtime)`,
  `${AMOUNT} ${UNIT} (?:ago|later)|at night`,
  `(?<=(?:in|on|of|last|next|every|year) )(?:${MONTH}(?: \\d+\\w*)?|(?:1[89]|20)\\d\\d|spring|summer|autumn|winter|Christmas|Halloween)`,
);
/** What answers "what time", "which day" and so on. */
const BY_NOUN = new Map([
  ['time', [CLOCK, pattern(DAY_PART)]],
  ['day', [DAY]],
  ['month', [new RegExp(`\\b${MONTH}\\b`, 'g')]],
  ['year', [pattern('(?:1[89]|20)\\d\\d')]],
  ['season', [pattern(SEASON)]],
  ['date', [DATE]],
]);
/** What a phrase counts for if it stands in another clause of the sentence. */
const ELSEWHERE = 0.85;

export const asksTime = ({ asks, focus }: Query): boolean =>
  asks === 'when' || (asks === 'what' && focus.some((word) => BY_NOUN.has(word)));

/** Whether a clause's words take in a place of its sentence's text. */
function covers({ line, roles }: Told, index: number): boolean {
  const offset = line.offset + index;
  const next = line.tokens.findIndex(({ end }) => end > offset);
  return roles.has(next) || (line.tokens[next]?.start > offset && roles.has(next - 1));
}

export class MeasureFinder {
  constructor(
    private readonly matcher: Matcher,
    private readonly query: Query,
  ) {}

  find(): Finding | undefined {
    const { matcher, query } = this;
    const { asks, focus } = query;
    if (asks === 'how many' && focus[0] !== 'time' && !new RegExp(`^${UNIT}$`).test(focus[0])) return this.count();
    // "How long did it take?" may name nothing that the story does.
    const terms = query.terms.filter(({ word }) => asks !== 'how long' || !/^(take|last|spend)$/.test(word.lemma));
    const matches = matcher.rank(query, terms);
    if (asksTime(query)) {
      const [kind] = BY_NOUN.get(focus[0]) ?? [];
      return bestFinding(matches, ({ told }) => this.times(told)) ?? (kind && this.phrase(matches, kind));
    }
    if (asks === 'how often' || focus[0] === 'time')
      return this.phrase(matches, asks === 'how much' ? DURATION : FREQUENCY);
    if (asks === 'how long' || asks === 'how many') return this.phrase(matches, DURATION);
    if (asks === 'how much')
      return focus.length > 0 && focus[0] !== 'money' ? this.count() : this.phrase(matches, MONEY);
    return this.phrase(matches, focus[0] === 'old' ? AGE : EXTENT);
  }

  private phrasesOf(told: Told, kind: RegExp, line: Line = told.line): Offer[] {
    return [...line.text.matchAll(kind)]
      .filter(([text]) => !this.query.line.text.toLowerCase().includes(text.toLowerCase()))
      .map(({ 0: text, index }) => ({
        answer: [index === 0 && !/^\w+day\b/.test(text) ? text.toLowerCase() : text],
        fit: line === told.line && covers(told, index) ? 1 : ELSEWHERE,
        line,
      }));
  }

  /** A story seldom has more than one or two such phrases, so a loose fit will do. */
  private phrase(matches: Match[], kind: RegExp): Finding | undefined {
    const offers = matches.map(({ told, score }) => ({ told, score, offers: this.phrasesOf(told, kind) }));
    const having = offers.filter((each) => each.offers.length > 0);
    const rarity = 1 + 0.8 / new Set(having.map(({ told }) => told.line)).size;
    const isVague = this.query.terms.every(({ weight }) => weight <= 0.5);
    return bestFinding(
      having.map(({ told, score }) => ({ told, score: (isVague ? Math.max(score, 0.3) : score) * rarity })),
      ({ told }) => this.phrasesOf(told, kind),
    );
  }

  private times(told: Told): Offer[] {
    const { record } = this.matcher;
    const { focus } = this.query;
    const kinds = focus.flatMap((word) => BY_NOUN.get(word) ?? []);
    if (kinds.length === 0) kinds.push(DAY, CLOCK, DATE);
    const own = kinds.flatMap((kind, at) =>
      this.phrasesOf(told, kind).map((offer) => ({ ...offer, fit: offer.fit * (1.1 - at / 20) })),
    );
    // What is undated happens at the last time that was given.
    const dated = record.lines
      .slice(0, told.line.number - 1)
      .findLast(({ text }) => kinds.some((kind) => text.match(kind)));
    const inherited = kinds
      .flatMap((kind) => (dated ? this.phrasesOf(told, kind, dated) : []))
      .map((offer) => ({ ...offer, fit: focus.length > 0 ? 0.85 : 0.62, presumption: 'No later time is given.' }));
    if (focus.length > 0) return [...own, ...inherited];
    const parent = record.parentOf(told);
    const siblings =
      parent && told.line.tokens[told.clause.predicate].deprel !== 'advcl' ? record.childrenOf(parent) : [];
    const clauses = [...record.childrenOf(told), ...siblings]
      .filter((each) => each !== told && /^(after|before|when|once|while|as soon as|until)$/.test(each.clause.marker))
      .filter(
        (each) =>
          !this.query.terms.some(
            (term) =>
              term.role === 'verb' &&
              [each, ...this.matcher.chainOf(each)].some((part) => this.matcher.within(term, part) === 1),
          ),
      )
      .map((each) => ({ answer: [clauseText(each, { marker: true })], fit: 1 }));
    const phrases = told.parts
      .filter(({ preposition }) => /^(after|before|during)$/.test(preposition))
      .map(({ head }) => ({ answer: [textOf(told.line, subtree(told.line, head))], fit: 1 }));
    const fit = 0.6 + 0.4 * this.matcher.verbFit(this.query, told);
    return [...own, ...inherited, ...clauses, ...phrases].map((offer) => ({ ...offer, fit: offer.fit * fit }));
  }

  private count(): Finding | undefined {
    const { matcher, query } = this;
    const noun = termOf(matcher.record, { lemma: query.focus.at(-1) ?? 'thing', pos: 'n' }, 1, -1, 'modifier');
    const others = query.focus
      .slice(0, -1)
      .map((lemma) => termOf(matcher.record, { lemma, pos: 'a' }, 0.6, -1, 'modifier'));
    const isPeople = /^(people|person)$/.test(noun.word.lemma);
    const matches = matcher.rank(query, [...query.terms, ...others, ...(isPeople ? [] : [noun])]);
    return (
      remainder(matcher, query, noun) ??
      bestFinding(matches, ({ told }) => {
        const { line } = told;
        const isCounted = (word: number): boolean =>
          noun.occurrences.some((each) => each.line === line && each.token === word && each.weight >= SAME);
        const numbers = [...told.roles.keys()].flatMap((word): Offer[] => {
          const { upos, deprel, head } = line.tokens[word];
          if (upos !== 'NUM' || deprel === 'compound' || matcher.isAsked(query.terms, told, word)) return [];
          const number = numberOf(textOf(line, [word, ...line.tree.children(word, 'compound')]));
          const counted =
            deprel === 'nummod' ? [head, ...line.tree.children(head, 'nmod')] : line.tree.children(word, 'nmod');
          const fit = counted.some(isCounted)
            ? 1.2
            : counted.length === 0 && number !== 1
              ? told.roles.get(word) === query.sought?.role
                ? 1.25
                : 0.9
              : 0.3;
          const isAmount = query.asks === 'how much' && deprel === 'nummod';
          return [
            { answer: [isAmount ? textOf(line, phraseWords(line, head)) : `${number ?? line.tokens[word].form}`], fit },
          ];
        });
        return [...numbers, ...this.listed(told, isPeople, isCounted)];
      })
    );
  }

  /** Those that a clause names one by one. */
  private listed(told: Told, isPeople: boolean, isCounted: (word: number) => boolean): Offer[] {
    const { record } = this.matcher;
    const role = this.query.sought?.role ?? 'object';
    const parts = partsWith(told, role === 'complement' ? 'subject' : role);
    const entities = parts.flatMap(({ head }) => record.entitiesAt(told.line, head));
    const fits = isPeople
      ? entities.every((entity) => isActor(entity) && entity.name !== 'we')
      : parts.every(
          ({ head }) =>
            isCounted(head) || record.thesaurus.isKindOf(wordOf(told.line.tokens[head]), this.query.focus.at(-1) ?? ''),
        );
    if (this.query.asks !== 'how many' || entities.length === 0 || !fits || entities.some(({ count }) => !count))
      return [];
    const total = entities.reduce((sum, { count = 0 }) => sum + count, 0);
    return [{ answer: [`${total}`], fit: total > 1 ? 0.95 : isPeople ? 0.75 : 0.5 }];
  }
}
