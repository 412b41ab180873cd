/** Scores the assertions of one list, stated or suggested by kin, and picks those worth keeping. */

import { activityTerm } from '../../../src/core/activity.js';
import { factId, type Term } from '../../../src/core/fact.js';
import { logistic } from '../../../src/core/numbers.js';
import { largeness, scoreFloor } from '../../../src/core/things.js';
import { type Features, readModels } from '../calibration.js';
import { isEveryday } from './everyday.js';
import { expectationsOf } from './expectations.js';
import type { Assertion, Assertions, Experiment, Family, Note } from './family.js';
import { type Hint, Kin } from './kin.js';
import { clarifyNames } from './names.js';
import type { Pair } from './pairs.js';
import { type Background, Describer, describeExpectation, SCORES_PATH, Totals } from './scoring.js';
import { chooseSenses, isPhrase, isVague } from './senses.js';
import { Support } from './support.js';

const { max, min, sqrt } = Math;

/** Facts are inferred for everyday things, and for others that are mentioned this often. The rest inherit when asked about. */
const MIN_MENTIONS = 30;
const MIN_HINT = 0.15;
const ESSENTIAL_HINT = 0.3;
/** A value with these log-odds of being expected is tried, whatever the kin say. */
const MIN_EXPECTATION = -1.6;
/** What no sentence clearly states must score this much, however small the input. */
const MIN_UNCLEAR_SCORE = 0.6;
/** Scores below this are forgotten at once. */
const MIN_ESSENTIAL_SCORE = 0.15;
/** How far towards the most prominent a value moves when it is wholly expected. */
const EXPECTED_PROMINENCE = 0.6;
/** Text seldom names a thing's colour or material, so its silence leaves this much of what was expected. */
const EXPECTED_SHARE = 0.85;
/** In log-odds. Tales give snakes feathers. */
const FOREIGN_DOUBT = 2;
const REPEAT_DISCOUNT = 0.85;
const FACE_VALUE = { least: 0.35, range: 0.6 };
const TELLING = { base: 0.9, power: 0.25 };
const MIN_DENIAL_SCORE = 0.5;
/** The `largeness` from which an input has said enough for its silences to be filled. */
const LARGE = 0.8;
/** What an unopposed denial's strength is weighed against. */
const DENIAL_DOUBT = 0.8;

export interface Scored {
  assertion: Assertion;
  score: number;
  typicality: number;
  /** The assertions that suggest it, weightiest first. */
  premises: Assertion[];
}

export type Setting = Background & Experiment;

const strengthOf = (table: Assertions, thing: number, value: number): number =>
  table.get(thing)?.get(value)?.support?.strength ?? 0;

const lentBy = (hint: Hint): number =>
  max(hint.ancestor / 2, hint.namesake / 2, hint.neighbours, hint.kinds, hint.peers);

/** What is made of steel is made of metal. */
function broaden(assertions: Assertions, family: Family): void {
  for (const values of assertions.values()) {
    for (const narrow of [...values.values()]) {
      const broader = family.broader?.(narrow);
      if (!broader || isVague(broader.valueName) || !narrow.support || family.fit(narrow.thing, broader.value) === 0)
        continue;
      const { thing, thingName, certainty } = narrow;
      const broad = values.get(broader.value) ?? { ...broader, thing, thingName, certainty, belief: 0, narrower: [] };
      broad.support ??= new Support();
      broad.support.add(narrow.support, 1);
      broad.narrower?.push(narrow);
      values.set(broader.value, broad);
    }
  }
}

export class ScoredList {
  /** By thing, then by value. */
  readonly scores = new Map<number, Map<number, number>>();
  readonly kept: Scored[] = [];
  readonly kin: Kin;
  private readonly affirmed: Assertions;
  private readonly denied: Assertions;
  private readonly totals: Totals;
  private readonly describer: Describer;
  private readonly weights: ReadonlyMap<string, number>;
  private readonly largeness: number;
  private readonly isLarge: boolean;
  private readonly floor: number;

  constructor(
    pairs: readonly Pair[],
    readonly family: Family,
    private readonly setting: Setting,
  ) {
    const { census, lexicon } = setting;
    this.largeness = largeness(census.total);
    this.isLarge = this.largeness >= LARGE;
    const weighty = this.isLarge ? pairs.filter(({ support }) => support.strength >= family.least.strength) : pairs;
    ({ affirmed: this.affirmed, denied: this.denied } = chooseSenses(weighty, family, setting));
    if (this.isLarge) clarifyNames(this.affirmed, lexicon);
    broaden(this.affirmed, family);
    this.totals = new Totals(this.affirmed);
    this.kin = new Kin(
      setting.withoutKin ? new Map() : this.affirmed,
      census,
      lexicon,
      this.isLarge ? (family.commonplaces ?? 0) : 0,
      family.expectedAs,
    );
    this.describer = new Describer(setting);
    this.weights = new Map(Object.entries(readModels(SCORES_PATH)[family.list]));
    this.floor = scoreFloor(census.total, family.least.score);
    const isCommon = (thing: number): boolean =>
      (census.mentions(thing) >= MIN_MENTIONS || (this.isLarge && isEveryday(thing, setting, family))) &&
      family.isThing(thing);
    for (const thing of new Set([...this.affirmed.keys(), ...census.synsets().filter(isCommon)])) {
      const scored = this.scoreThing(thing, isCommon(thing));
      this.scores.set(
        thing,
        new Map(
          scored.flatMap(({ assertion, score }) => (score < MIN_ESSENTIAL_SCORE ? [] : [[assertion.value, score]])),
        ),
      );
      this.kept.push(...this.best(scored));
    }
  }

  /** The denials that outweigh what was said for the claim. */
  denials(): Scored[] {
    return [...this.denied.values()].flatMap((values) =>
      [...values.values()].flatMap((assertion) => {
        const strength = assertion.support?.strength ?? 0;
        const opposed = strengthOf(this.affirmed, assertion.thing, assertion.value);
        const score = (strength / (strength + opposed + DENIAL_DOUBT)) * assertion.certainty.value ** 0.25;
        const isKept = strength > opposed && assertion.support?.clear && score >= min(MIN_DENIAL_SCORE, this.floor);
        return isKept ? [{ assertion, score, typicality: 0.5, premises: [] }] : [];
      }),
    );
  }

  valueTerm({ value, valueName }: Assertion): Term {
    if (isPhrase(valueName)) return activityTerm(valueName.replace('+', ' '));
    return { id: this.setting.lexicon.id(value), name: valueName };
  }

  claim(assertion: Assertion): ReturnType<Family['claim']> {
    const thing = { id: this.setting.lexicon.id(assertion.thing), name: assertion.thingName };
    return this.family.claim(thing, this.valueTerm(assertion), assertion);
  }

  /** Scores what is said of a thing and, if it is common, what its kin suggest. */
  private scoreThing(thing: number, isCommon: boolean): Scored[] {
    const { family, setting } = this;
    const own = this.affirmed.get(thing) ?? new Map<number, Assertion>();
    const hints = this.kin.hints(thing, isCommon ? undefined : own);
    const assertions = [...own.values()];
    const thingName = setting.census.name(thing);
    const expected = family.expectedAs ? expectationsOf(setting.lexicon).of(thing) : new Map<string, number>();
    const examples = new Map<number, Assertion[]>();
    for (const [key, logOdds] of isCommon && this.isLarge ? expected : []) {
      const found = logOdds < MIN_EXPECTATION ? [] : this.kin.examples(thing, key);
      if (found.length > 0)
        examples.set(
          found[0].value,
          found.filter(({ value }) => value === found[0].value),
        );
    }
    const suggested = new Set(examples.keys());
    for (const [value, hint] of hints) {
      const lender = hint.lenders[0].assertion;
      const least = MIN_HINT * (family.essential?.includes(lender, thing) ? ESSENTIAL_HINT : 1);
      if (hint.realm > 0 || lentBy(hint) >= least) suggested.add(value);
    }
    for (const value of suggested) {
      if (own.has(value) || family.fit(thing, value) === 0 || this.isDenied(thing, value)) continue;
      const valueName = this.totals.usualName(value);
      assertions.push({ thing, value, thingName, valueName, certainty: { thing: 1, value: 1 }, belief: 0 });
    }
    return assertions.map((assertion) => {
      const hint = hints.get(assertion.value);
      const expectation = expected.get(family.expectedAs?.(assertion) ?? '');
      const score = this.score(assertion, hint, expectation, own);
      const lenders =
        assertion.support || score < MIN_ESSENTIAL_SCORE
          ? []
          : [...(hint?.lenders ?? []).map((lender) => lender.assertion), ...(examples.get(assertion.value) ?? [])];
      const typicality = this.typicality(assertion, hint, expectation);
      return { assertion, score, typicality, premises: assertion.narrower ?? lenders };
    });
  }

  private score(
    assertion: Assertion,
    hint: Hint | undefined,
    expectation: number | undefined,
    siblings: ReadonlyMap<number, Assertion>,
  ): number {
    const { family, weights, setting } = this;
    const features: Features | undefined = setting.onScore && {};
    let logit = weights.get('bias') ?? 0;
    const note: Note = (feature, value) => {
      if (!value) return;
      logit += (weights.get(feature) ?? 0) * Number(value);
      if (features) features[feature] = Number(value);
    };
    this.describer.describe(assertion, hint, strengthOf(this.denied, assertion.thing, assertion.value), note);
    describeExpectation(assertion, expectation, note);
    this.totals.describe(assertion, note);
    family.describe(assertion, note, siblings);
    if (features)
      setting.onScore?.(family.list, factId({ dimension: null, negated: false, ...this.claim(assertion) }), features);
    const isGuessed =
      expectation !== undefined && this.isLarge && family.essential?.includes(assertion, assertion.thing);
    if (this.isLarge && (expectation ?? 0) < MIN_EXPECTATION && family.isForeign?.(assertion)) logit -= FOREIGN_DOUBT;
    const score = max(logistic(logit), isGuessed ? EXPECTED_SHARE * logistic(expectation) : 0);
    if (!assertion.support?.clear) return score;
    // The weights were fitted to a corpus. Where there is little to check a statement against, how it is said counts.
    const atFaceValue = FACE_VALUE.least + FACE_VALUE.range * assertion.belief;
    return score + (1 - this.largeness) ** 2 * max(0, atFaceValue - score);
  }

  private typicality(assertion: Assertion, hint?: Hint, expectation?: number): number {
    const lent = hint ? lentBy(hint) : 0;
    const expected = expectation === undefined ? 0 : logistic(expectation);
    const share = min(1, 2 * sqrt(this.totals.share(assertion)));
    const attested = 0.35 * assertion.belief + 0.35 * share + 0.3 * sqrt(lent);
    const prominence = attested + EXPECTED_PROMINENCE * expected * (1 - attested);
    // A lion's head is mentioned in passing, but its mane is what people say of lions.
    const telling = min(1, TELLING.base * Math.exp(TELLING.power * this.totals.generality(assertion.value)));
    return telling * (this.family.salience?.(assertion) ?? 1) * (0.25 + 0.75 * prominence);
  }

  /** Of the thing, or of a class above it. */
  private isDenied(thing: number, value: number): boolean {
    const denies = (kind: number): boolean =>
      this.denied.has(kind) && strengthOf(this.denied, kind, value) > strengthOf(this.affirmed, kind, value);
    return denies(thing) || this.setting.lexicon.ancestors(thing).some(denies);
  }

  private isLikely({ assertion: { support }, score }: Scored): boolean {
    if (!support && score < (this.family.least.unstated ?? 0)) return false;
    if (!support?.clear) return score >= max(MIN_UNCLEAR_SCORE, this.floor);
    return score >= this.floor;
  }

  /** Ranks them. A thing's third colour comes to mind after its first taste. */
  private varied(items: Scored[]): Scored[] {
    const byRank = (a: Scored, b: Scored): number =>
      b.score * b.typicality - a.score * a.typicality || a.assertion.value - b.assertion.value;
    const { domainOf } = this.family;
    if (!domainOf) return items.sort(byRank);
    const discounts = new Map<number, number>();
    for (const item of items.sort(byRank)) {
      const domain = domainOf(item.assertion.value);
      const discount = discounts.get(domain) ?? 1;
      item.typicality *= discount;
      discounts.set(domain, discount * REPEAT_DISCOUNT);
    }
    return items.sort(byRank);
  }

  /** The likely ones, most typical first. A word is listed once, in its best sense. */
  private best(candidates: Scored[]): Scored[] {
    const { essential, limit } = this.family;
    const names = new Set<string>();
    let wanted = this.isLarge ? (essential?.count ?? 0) : 0;
    return this.varied(candidates.filter((item) => item.score >= min(this.floor, MIN_ESSENTIAL_SCORE))).filter(
      (item) => {
        const { thing, value, valueName, support } = item.assertion;
        if (names.has(valueName) || strengthOf(this.denied, thing, value) > (support?.strength ?? 0)) return false;
        const isWanted =
          essential?.includes(item.assertion, thing) === true && item.score >= essential.score && wanted-- > 0;
        return (isWanted || (names.size < limit && this.isLikely(item))) && names.add(valueName);
      },
    );
  }
}
