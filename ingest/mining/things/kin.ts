/** People rarely write the obvious. What holds of a thing's class, its kinds and the things most like it fills the gaps. */
import { ensure, topK } from '../../../src/core/collections.js';
import { loadVectors } from '../../../src/learn/vectors.js';
import { categoriesOf, maskOf } from '../../../src/lexicon/categories.js';
import type { Lexicon } from '../../../src/lexicon/lexicon.js';
import type { Assertion, Assertions, Family } from './family.js';
import type { Census } from './pairs.js';

/** Each class is represented by so many of its best-described members. */
const MAX_MEMBERS = 50;
/** Cousins are sought in ever wider classes until so many are found. */
const MIN_COUSINS = 25;
const MAX_COUSIN_STEPS = 4;
/** What is said of "objects" and "wholes" is said of some one of them. */
const MIN_CLASS_DEPTH = 6;
/** Two senses of a word that share one of these are often one thing seen in two ways. */
const TWINS = [maskOf('food', 'plantPart'), maskOf('animal'), maskOf('plant'), maskOf('artifact')];
const MAX_LENDERS = 4;
const MIN_EXAMPLE_BELIEF = 0.4;
const REALMS = new Set(['noun.animal', 'noun.artifact', 'noun.food']);
const NEIGHBOURS = 10;
const ANCESTOR_DECAY = 0.85;
const COUSIN_DECAY = 0.7;
/** A thing with this much belief in all is half described: its silence about a value counts half. */
const HALF_DESCRIBED = 2;
/** Beliefs below this are too often accidents to be lent to others. */
const MIN_LENT_BELIEF = 0.15;

/** What a thing's kin say of one value, each from 0 to 1. */
export interface Hint {
  /** The belief of an ancestor, less for a far one. */
  ancestor: number;
  /** The same, where a definition or a generic statement says it. */
  ancestorGeneral: number;
  /** The mean belief of the most similar things. */
  neighbours: number;
  /** The mean belief of its own kinds. */
  kinds: number;
  /** The mean belief in its nearest large class. */
  peers: number;
  /** The belief of another sense of its name that is nearly the same thing: the onion as a bulb, for the vegetable. */
  namesake: number;
  /** The mean belief in all food, all animals or all made things, if it is among the commonest there. */
  realm: number;
  /** The assertions that lent the most, weightiest first. */
  lenders: { assertion: Assertion; weight: number }[];
}

type Voice = Exclude<keyof Hint, 'lenders'>;

interface Member {
  thing: number;
  /** From 0 to 1, how much is known of it. */
  described: number;
  /** Of its name in the word vectors. */
  row: number;
  beliefs: Assertion[];
  /** All that is said of it, by value. */
  values: ReadonlyMap<number, Assertion>;
}

const isLent = ({ belief }: Assertion): boolean => belief >= MIN_LENT_BELIEF;

function lend(lenders: Hint['lenders'], assertion: Assertion, weight: number): void {
  if (lenders.length === MAX_LENDERS && lenders[MAX_LENDERS - 1].weight >= weight) return;
  let place = Math.min(lenders.length, MAX_LENDERS - 1);
  for (; place > 0 && lenders[place - 1].weight < weight; place--) lenders[place] = lenders[place - 1];
  lenders[place] = { assertion, weight };
}

/** A well-described thing has hundreds of beliefs, so a few values are looked up and not searched for. */
function beliefsIn({ beliefs, values }: Member, only?: ReadonlyMap<number, unknown>): Assertion[] {
  if (!only || only.size >= beliefs.length) return beliefs;
  const found: Assertion[] = [];
  for (const value of only.keys()) {
    const assertion = values.get(value);
    if (assertion && isLent(assertion)) found.push(assertion);
  }
  return found;
}

export class Kin {
  private readonly members = new Map<number, Member>();
  private readonly membersOfClass = new Map<number, Member[]>();
  private readonly commonplacesOfRealm = new Map<string, Hint['lenders']>();
  private readonly examplesOfClass = new Map<number, Map<string, Assertion>>();
  private readonly vectors = loadVectors();

  constructor(
    assertions: Assertions,
    private readonly census: Census,
    private readonly lexicon: Lexicon,
    private readonly commonplaceCount: number,
    private readonly keyOf: Family['expectedAs'],
  ) {
    for (const [thing, values] of assertions) {
      const beliefs = [...values.values()].filter(isLent);
      const total = beliefs.reduce((sum, { belief }) => sum + belief, 0);
      if (total > 0)
        this.members.set(thing, {
          thing,
          described: total / (total + HALF_DESCRIBED),
          row: this.row(thing),
          beliefs,
          values,
        });
    }
    for (const member of [...this.members.values()].sort((a, b) => b.described - a.described || a.thing - b.thing)) {
      for (const ancestor of lexicon.ancestors(member.thing)) {
        const members = ensure(this.membersOfClass, ancestor, () => []);
        if (members.length < MAX_MEMBERS) members.push(member);
        this.noteExamples(ancestor, member);
      }
    }
  }

  /** The best-described things below a class, with how well each is described. */
  kindsOf(thing: number): readonly Pick<Member, 'thing' | 'described'>[] {
    return this.membersOfClass.get(thing) ?? [];
  }

  /** The surest assertion of an expected value in each of the thing's classes, nearest first. */
  examples(thing: number, key: string): Assertion[] {
    const found = this.lexicon
      .ancestors(thing)
      .flatMap((ancestor) => this.examplesOfClass.get(ancestor)?.get(key) ?? []);
    return [...new Set(found)].filter((example) => example.thing !== thing);
  }

  /** By value. With `only`, just those values are looked at. */
  hints(thing: number, only?: ReadonlyMap<number, unknown>): Map<number, Hint> {
    const hints = new Map<number, Hint>();
    const hear = (voice: Voice, assertion: Assertion, weight: number): void => {
      if (only && !only.has(assertion.value)) return;
      let hint = hints.get(assertion.value);
      if (!hint) {
        hint = {
          ancestor: 0,
          ancestorGeneral: 0,
          neighbours: 0,
          kinds: 0,
          peers: 0,
          namesake: 0,
          realm: 0,
          lenders: [],
        };
        hints.set(assertion.value, hint);
      }
      hint[voice] =
        voice === 'ancestor' || voice === 'ancestorGeneral' || voice === 'namesake'
          ? Math.max(hint[voice], weight)
          : hint[voice] + weight;
      if (voice !== 'ancestorGeneral') lend(hint.lenders, assertion, weight);
    };
    const vote = (voice: Voice, voters: readonly [Member, number][], abstention: number): void => {
      const total = voters.reduce((sum, [, weight]) => sum + weight, abstention);
      for (const [member, weight] of voters) {
        for (const assertion of beliefsIn(member, only)) hear(voice, assertion, (assertion.belief * weight) / total);
      }
    };
    const byDescription = (members: readonly Member[]): [Member, number][] =>
      members.filter((member) => member.thing !== thing).map((member) => [member, member.described]);

    const categories = categoriesOf(this.lexicon);
    for (const other of this.lexicon.senses(this.census.name(thing), 'n')) {
      if (other === thing || !TWINS.some((mask) => categories.any(thing, mask) && categories.any(other, mask)))
        continue;
      for (const assertion of this.members.get(other)?.beliefs ?? []) hear('namesake', assertion, assertion.belief);
    }
    const ancestors = this.lexicon
      .ancestors(thing)
      .filter((ancestor) => this.lexicon.depth(ancestor) >= MIN_CLASS_DEPTH);
    ancestors.forEach((ancestor, step) => {
      for (const assertion of this.members.get(ancestor)?.beliefs ?? []) {
        const weight = assertion.belief * ANCESTOR_DECAY ** step;
        hear('ancestor', assertion, weight);
        if (assertion.support?.general) hear('ancestorGeneral', assertion, weight);
      }
    });
    vote('kinds', byDescription(this.membersOfClass.get(thing) ?? []), 1);
    const large = ancestors.find((ancestor) => this.kindsOf(ancestor).length >= MIN_COUSINS / 2);
    vote('peers', byDescription(this.membersOfClass.get(large ?? -1) ?? []), 1);
    for (const { assertion, weight } of this.commonplaces(this.lexicon.lexname(thing)))
      hear('realm', assertion, weight);
    vote('neighbours', this.neighbours(thing), 0.05);
    return hints;
  }

  private noteExamples(ancestor: number, { beliefs }: Member): void {
    if (!this.keyOf) return;
    const examples = this.examplesOfClass.get(ancestor) ?? new Map<string, Assertion>();
    this.examplesOfClass.set(ancestor, examples);
    for (const assertion of beliefs) {
      if (assertion.belief <= MIN_EXAMPLE_BELIEF) continue;
      const key = this.keyOf(assertion);
      if (assertion.belief > (examples.get(key)?.belief ?? 0)) examples.set(key, assertion);
    }
  }

  /** The values that most things of a realm are believed to have, each with the surest assertion of it. */
  private commonplaces(realm: string): Hint['lenders'] {
    let commonest = this.commonplacesOfRealm.get(realm);
    if (commonest) return commonest;
    const members = REALMS.has(realm)
      ? [...this.members.values()].filter(({ thing }) => this.lexicon.lexname(thing) === realm)
      : [];
    const values = new Map<number, Hint['lenders'][number]>();
    for (const assertion of members.flatMap(({ beliefs }) => beliefs)) {
      const known = values.get(assertion.value) ?? { assertion, weight: 0 };
      known.weight += assertion.belief / members.length;
      if (assertion.belief > known.assertion.belief) known.assertion = assertion;
      values.set(assertion.value, known);
    }
    commonest = [...values.values()].sort((a, b) => b.weight - a.weight).slice(0, this.commonplaceCount);
    this.commonplacesOfRealm.set(realm, commonest);
    return commonest;
  }

  /** Things near in the taxonomy whose names are used alike. */
  private neighbours(thing: number): [Member, number][] {
    const row = this.row(thing);
    const found = new Map<Member, number>();
    for (const [step, ancestor] of this.lexicon.ancestors(thing).slice(0, MAX_COUSIN_STEPS).entries()) {
      if (found.size >= 2 * MIN_COUSINS) break;
      const decay = COUSIN_DECAY ** step;
      for (const member of this.membersOfClass.get(ancestor) ?? []) {
        if (member.thing === thing || found.has(member)) continue;
        const cosine = row < 0 || member.row < 0 ? 0.4 : Math.max(0, this.vectors.cosine(row, member.row));
        found.set(member, member.described * cosine ** 3 * decay);
      }
    }
    return topK(found, NEIGHBOURS, ([, weight]) => Math.max(weight, Number.MIN_VALUE));
  }

  private row(thing: number): number {
    return this.vectors.row(this.census.name(thing));
  }
}
