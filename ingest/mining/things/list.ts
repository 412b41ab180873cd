/** Scores the assertions of one list, stated or suggested by kin, and picks those worth keeping. */
import { activityTerm } from '../../../src/core/activity.js';
import { factId, type Term } from '../../../src/core/fact.js';
import { scoreFloor } from '../../../src/core/things.js';
import { type Features, probability, readModels } from '../calibration.js';
import type { Assertion, Assertions, Experiment, Family } from './family.js';
import { type Hint, Kin } from './kin.js';
import type { Pair } from './pairs.js';
import { type Background, commonFeatures, SCORES_PATH, Totals } from './scoring.js';
import { chooseSenses, isPhrase } from './senses.js';
import { Support } from './support.js';

const { max, min, sqrt } = Math;

/** Facts are inferred for things that are mentioned this often. Rarer ones inherit when they are asked about. */
const MIN_MENTIONS = 8;
const MIN_HINT = 0.12;
/** What no sentence clearly states must score this much, however small the input. */
const MIN_UNCLEAR_SCORE = 0.65;
/** A general statement that scores this much is kept, however large the input. */
const MIN_GENERAL_SCORE = 0.5;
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
      if (!broader || !narrow.support || family.fit(narrow.thing, broader.value) === 0) continue;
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
  private readonly weights: Features;
  private readonly floor: number;

  constructor(
    pairs: readonly Pair[],
    readonly family: Family,
    private readonly setting: Setting,
  ) {
    const { census, lexicon } = setting;
    ({ affirmed: this.affirmed, denied: this.denied } = chooseSenses(pairs, family, setting));
    broaden(this.affirmed, family);
    this.totals = new Totals(this.affirmed);
    this.kin = new Kin(setting.withoutKin ? new Map() : this.affirmed, census, lexicon);
    this.weights = readModels(SCORES_PATH)[family.list];
    this.floor = scoreFloor(census.total);
    const isCommon = (thing: number): boolean => census.mentions(thing) >= MIN_MENTIONS && family.isThing(thing);
    for (const thing of new Set([...this.affirmed.keys(), ...census.synsets().filter(isCommon)])) {
      const scored = this.scoreThing(thing, isCommon(thing));
      this.scores.set(thing, new Map(scored.map(({ assertion, score }) => [assertion.value, score])));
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
        const isKept = strength > opposed && assertion.support?.clear && score >= min(MIN_GENERAL_SCORE, this.floor);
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
    for (const [value, hint] of hints) {
      const suggested = lentBy(hint) >= MIN_HINT;
      if (own.has(value) || !suggested || family.fit(thing, value) === 0 || this.isDenied(thing, value)) continue;
      const { valueName } = hint.lenders.reduce((a, b) => (b.weight > a.weight ? b : a)).assertion;
      assertions.push({ thing, value, thingName, valueName, certainty: { thing: 1, value: 1 }, belief: 0 });
    }
    return assertions.map((assertion) => {
      const hint = hints.get(assertion.value);
      const features = Object.assign(
        commonFeatures(assertion, hint, strengthOf(this.denied, thing, assertion.value), setting),
        this.totals.features(assertion),
        family.features(assertion, own),
      );
      setting.onScore?.(family.list, factId({ dimension: null, negated: false, ...this.claim(assertion) }), features);
      const score = probability(this.weights, features);
      const lenders = assertion.support || score < MIN_UNCLEAR_SCORE ? [] : (hint?.lenders ?? []);
      const premises =
        assertion.narrower ?? lenders.sort((a, b) => b.weight - a.weight).map((lender) => lender.assertion);
      return { assertion, score, typicality: this.typicality(assertion, hint), premises };
    });
  }

  private typicality(assertion: Assertion, hint?: Hint): number {
    const lent = hint ? lentBy(hint) : 0;
    const share = min(1, 2 * sqrt(this.totals.share(assertion)));
    const prominence = 0.35 * assertion.belief + 0.35 * share + 0.3 * sqrt(lent);
    return (this.family.salience?.(assertion) ?? 1) * (0.25 + 0.75 * prominence);
  }

  /** Of the thing, or of a class above it. */
  private isDenied(thing: number, value: number): boolean {
    return [thing, ...this.setting.lexicon.ancestors(thing)].some(
      (kind) => strengthOf(this.denied, kind, value) > strengthOf(this.affirmed, kind, value),
    );
  }

  /** The likely ones, most typical first. A word is listed once, in its best sense. */
  private best(candidates: Scored[]): Scored[] {
    const names = new Set<string>();
    return candidates
      .filter(({ assertion: { thing, value, support }, score }) => {
        if (strengthOf(this.denied, thing, value) > (support?.strength ?? 0)) return false;
        if (!support?.clear) return score >= MIN_UNCLEAR_SCORE;
        return score >= (support.general > 0 ? min(MIN_GENERAL_SCORE, this.floor) : this.floor);
      })
      .sort((a, b) => b.score * b.typicality - a.score * a.typicality || a.assertion.value - b.assertion.value)
      .filter(({ assertion }) => !names.has(assertion.valueName) && names.add(assertion.valueName))
      .slice(0, this.family.limit);
  }
}
