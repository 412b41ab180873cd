/** What speaks for and against each assertion, and the score that follows. */
import { packagePath } from '../../../src/core/paths.js';
import { loadVectors } from '../../../src/learn/vectors.js';
import { perLexicon } from '../../../src/lexicon/categories.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import type { Topics } from '../topics.js';
import type { Assertion, Assertions, Note } from './family.js';
import type { Hint } from './kin.js';
import type { Census } from './pairs.js';
import { UNSCORED } from './support.js';

const { exp, log, log1p, max, min, sqrt } = Math;

export const SCORES_PATH = packagePath('kb', 'models', 'thing-scores.json');

/** The strength at which a claim about a seldom-mentioned thing is about two thirds believed. */
const BELIEF_SCALE = 1.6;
/** The more is said of a thing, the more is said of it by accident. */
const ACCIDENT_RATE = 0.012;
const SMOOTHING = 3;
const MAX_PMI = 6;

/** Sums of strength, from which a claim's share and association follow. */
export class Totals {
  private readonly things = new Map<number, number>();
  private readonly values = new Map<number, { strength: number; general: number }>();
  /** By value, how many assertions use each of its names. */
  private readonly names = new Map<number, Map<string, number>>();
  private all = 0;
  private allGeneral = 0;

  /** Also sets the belief of each assertion. */
  constructor(assertions: Assertions) {
    for (const [thing, values] of assertions) {
      let total = 0;
      for (const { value, support: { strength = 0, general = 0 } = {} } of values.values()) {
        const known = this.values.get(value) ?? { strength: 0, general: 0 };
        this.values.set(value, { strength: known.strength + strength, general: known.general + general });
        total += strength;
        this.allGeneral += general;
      }
      this.things.set(thing, total);
      this.all += total;
      for (const assertion of values.values()) {
        const names = this.names.get(assertion.value) ?? new Map<string, number>();
        this.names.set(assertion.value, names.set(assertion.valueName, (names.get(assertion.valueName) ?? 0) + 1));
        const strength = (assertion.support?.strength ?? 0) * sqrt(assertion.certainty.value);
        assertion.belief = 1 - exp(-strength / (BELIEF_SCALE + ACCIDENT_RATE * total));
      }
    }
  }

  /** The word that most assertions use for a value: "edible", and not "eatable". */
  usualName(value: number): string {
    let [usual, most] = ['', 0];
    for (const [name, count] of this.names.get(value) ?? []) if (count > most) [usual, most] = [name, count];
    return usual;
  }

  /** The part of all that is said of its thing. */
  share({ thing, support }: Assertion): number {
    return (support?.strength ?? 0) / ((this.things.get(thing) ?? 0) + SMOOTHING);
  }

  /** "Empty" is said in passing and "oval" in definitions, and only one of them tends to last. 0 is the average. */
  generality(value: number): number {
    const { strength = 0, general = 0 } = this.values.get(value) ?? {};
    const usual = (this.allGeneral + 1) / (this.all + SMOOTHING);
    return max(-2, log((general + SMOOTHING * usual) / (strength + SMOOTHING) / usual));
  }

  describe(assertion: Assertion, note: Note): void {
    const thing = this.things.get(assertion.thing) ?? 0;
    const value = this.values.get(assertion.value) ?? { strength: 0, general: 0 };
    const strength = assertion.support?.strength ?? 0;
    const expected = (thing * value.strength) / (this.all + SMOOTHING);
    note('share', sqrt(this.share(assertion)));
    note('valueShare', sqrt(strength / (value.strength + SMOOTHING)));
    note('association', max(-1, min(1, log((strength + 0.3) / (expected + 0.3)) / (MAX_PMI / 2))));
    note('generality', this.generality(assertion.value));
    // Of a thing that is much talked of, what was never said is less likely to be true.
    note(strength > 0 ? 'talkedOf' : 'silence', log1p(thing) / 5);
  }
}

export interface Background {
  census: Census;
  lexicon: Lexicon;
  topics: Topics;
}

function describeSupport({ support, certainty, belief }: Assertion, note: Note): void {
  note('unstated', !support);
  if (!support) return;
  note('belief', belief);
  note('strength', log1p(support.strength));
  note('documents', log(support.documents) / 2);
  note('sources', log(support.sources.length));
  note('thingDoubt', 1 - certainty.thing);
  note('valueDoubt', 1 - certainty.value);
  for (const cue in support.cues) if (!cue.startsWith(UNSCORED)) note(cue, min(2, log1p(support.cues[cue])));
}

/** `logOdds` is absent for a value that has no model of its own. */
export function describeExpectation({ support }: Assertion, logOdds: number | undefined, note: Note): void {
  if (logOdds === undefined) return;
  note(support ? 'expectable' : 'expectableOnly', 1);
  note('expected', logOdds / 2);
  note('expectedOnly', support ? 0 : logOdds / 2);
}

/** Each voice of the kin counts apart where it is all the evidence there is. */
const VOICES = (['ancestor', 'ancestorGeneral', 'neighbours', 'kinds', 'peers', 'namesake'] as const).map(
  (voice) => [voice, `${voice}Only`] as const,
);

/** The features that every list shares, for the assertions of one thing after another. */
export class Describer {
  private readonly vectors = loadVectors();
  private readonly rows = new Map<string, number[]>();
  private thing = -1;
  private topics: ReadonlyMap<string, number>[] = [];

  constructor(private readonly background: Background) {}

  /** `denial` is the strength of the opposite claim. */
  describe(assertion: Assertion, hint: Hint | undefined, denial: number, note: Note): void {
    const { thing, thingName, valueName, support } = assertion;
    const { lexicon, topics } = this.background;
    describeSupport(assertion, note);
    const [row] = this.rowsOf(thingName);
    let relatedness = 0;
    for (const other of this.rowsOf(valueName)) relatedness = max(relatedness, this.vectors.cosine(row, other));
    note('relatedness', 2 * relatedness);
    if (thing !== this.thing) {
      this.thing = thing;
      this.topics = [thingName, lexicon.id(thing)].flatMap((topic) => topics.get(topic) ?? []);
    }
    let prominence = 0;
    for (const topic of this.topics) prominence = max(prominence, min(1, topic.get(valueName) ?? 0));
    note(support ? 'mentioned' : 'mentionedOnly', prominence);
    note('unmentioned', prominence === 0 && topics.has(thingName));
    if (denial > 0) note('denied', denial / (denial + (support?.strength ?? 0)));
    if (hint) for (const [voice, alone] of VOICES) note(support ? voice : alone, sqrt(hint[voice]));
  }

  /** The vectors of a name's head word, or of a verb and of its object. */
  private rowsOf(name: string): number[] {
    let rows = this.rows.get(name);
    if (!rows) {
      rows = name.split('+').map((words) => this.vectors.headRow(words));
      this.rows.set(name, rows);
    }
    return rows;
  }
}

const valueFeatures = perLexicon(() => new Map<number, string>());

/** The feature by which one value has a bias of its own: few things are "good" as a kind, and many have a "handle". */
export function valueFeature(lexicon: Lexicon, value: number): string {
  const known = valueFeatures(lexicon);
  if (!known.has(value)) known.set(value, `value ${lexicon.id(value)}`);
  return known.get(value) as string;
}
