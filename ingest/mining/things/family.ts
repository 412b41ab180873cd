import type { Claim, FactDraft, Term } from '../../../src/core/fact.js';
import type { HeritableList } from '../../../src/core/things.js';
import type { Pos } from '../../../src/lexicon/lexicon.js';
import type { Features } from '../calibration.js';
import type { Pair } from './pairs.js';
import type { Support } from './support.js';

/** A claim about one sense of a thing. */
export interface Assertion {
  thing: number;
  /** A synset, or a number past WordNet's last for a verb with its object. */
  value: number;
  /** The words that the evidence uses most. */
  thingName: string;
  valueName: string;
  /** Absent if no sentence states it. */
  support?: Support;
  /** How sure the two senses are, from 0 to 1. */
  certainty: { thing: number; value: number };
  /** A first guess at its truth, from its own support alone. */
  belief: number;
  /** If no sentence states it, the narrower assertions whose support it has: steel, for metal. */
  narrower?: Assertion[];
}

/** Assertions by thing, then by value. */
export type Assertions = Map<number, Map<number, Assertion>>;

/** Takes one feature of an assertion. Millions are scored, so none is kept unless training asks. */
export type Note = (feature: string, value: number | boolean) => void;

/** What sets one list of things' facts apart from the others. The rest of the work is the same for all. */
export interface Family {
  list: HeritableList;
  valuePos: Pos;
  /** The most facts that one thing keeps. */
  limit: number;
  /** The share of its kinds that have what a class is said in passing to have, before any kind is heard from. */
  heritability: number;
  /** In a large input: the least score that is kept, that of what is `unstated`, and the least support that is looked at. */
  least: { score: number; unstated?: number; strength: number };
  /** A pair is dropped if its value is less likely than this to be of the right type: "young" is no quality. */
  minValueProbability: number;
  isThing(synset: number): boolean;
  isValue(synset: number): boolean;
  /** 0 if the types forbid the claim, 1 if they allow it, and more if something speaks for these two senses. */
  fit(thing: number, value: number, pair?: Pair): number;
  /** A coarse label of a value, such as its relation. Which things bear each label is learnt before the assertions. */
  domainOf?(value: number): number;
  /** A value that this one implies. */
  broader?(assertion: Assertion): Pick<Assertion, 'value' | 'valueName'> | undefined;
  /** Notes the features that this list adds. `siblings` are all that is said of the same thing. */
  describe(assertion: Assertion, note: Note, siblings: ReadonlyMap<number, Assertion>): void;
  /** How many of the commonest values of all food, animals or made things are tried on each of them. */
  commonplaces?: number;
  /** Every thing has some colour and some material, so the best `count` such values need only this `score`. */
  essential?: {
    count: number;
    score: number;
    includes(value: Pick<Assertion, 'value' | 'valueName'>, thing: number): boolean;
  };
  /** The key of a value among the expectations: its sense, or its name where each class has a sense of its own. */
  expectedAs?(value: Pick<Assertion, 'value' | 'valueName'>): string;
  /** Whether the value belongs to things of quite another class, as feathers do to birds. */
  isForeign?(assertion: Assertion): boolean;
  /** How readily values of this sort come to mind, from 0 to 1. */
  salience?(assertion: Assertion): number;
  claim(
    thing: Term,
    value: Term,
    assertion: Assertion,
  ): Pick<Claim, 'subject' | 'relation' | 'object'> & Partial<FactDraft>;
}

/** Switches for ablation and for training. A build uses none. */
export interface Experiment {
  /** Take the first sense of the right type, or the one that context alone prefers. */
  senses?: 'first' | 'context';
  /** Infer nothing from a thing's kin. */
  withoutKin?: boolean;
  /** Sees every claim that is scored. */
  onScore?(model: string, id: string, features: Features): void;
}
